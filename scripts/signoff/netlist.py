"""Runs the regression on the core as Yosys synthesises it for Xilinx 7."""

import subprocess

from .tools import (
    SMALL_CORE,
    SRN,
    SYNTH_XILINX,
    elaborate,
    exit_with,
    parameter_setting,
    parser_for,
    yosys,
)

SMALL_LSTM = ["STATE_BITS=12", "MAX_PIXELS=20", "MAX_UNITS=3", "MAX_CLASSES=4", "TAPS=1"]


def main() -> bool:
    parser = parser_for("netlist", __doc__)
    parser.add_argument("settings", nargs="*", type=parameter_setting, metavar="PARAMETER=VALUE")
    parser.add_argument("--lstm", action="store_true", help="check srn_lstm_core")
    arguments, for_srn = parser.parse_known_args()
    top, small = ("srn_lstm_core", SMALL_LSTM) if arguments.lstm else ("srn_core", SMALL_CORE)
    folder = arguments.work / top
    script = [
        *elaborate(top, arguments.settings or small),
        # Yosys has no simulation model of the block RAMs, so memories go into LUTs.
        f"{SYNTH_XILINX} -noclkbuf -nobram -top {top}",
        "stat; select -assert-none t:$*; select -assert-min 1 t:DSP48E1",
        "splitnets; opt_clean -purge; write_verilog -noattr cells.v",
        # Each cell becomes its model, with the constants of its pins and parameters worked in.
        "design -reset; read_verilog -defer -nowb +/xilinx/cells_sim.v; read_verilog cells.v",
        f"hierarchy -check -top {top}; proc; flatten -wb; opt_expr; opt_clean -purge",
        "write_verilog -noattr netlist.v",
    ]
    yosys(script, folder / "netlist.log")
    netlist = folder / "netlist.v"
    command = [
        str(SRN),
        "regress",
        "--rtl",
        str(netlist),
        "--block",
        "lstm" if arguments.lstm else "core",
    ]
    return subprocess.run([*command, *for_srn], check=False).returncode == 0


if __name__ == "__main__":
    exit_with(main)
