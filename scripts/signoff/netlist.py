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


def main() -> bool:
    parser = parser_for("netlist", __doc__)
    parser.add_argument("settings", nargs="*", type=parameter_setting, metavar="PARAMETER=VALUE")
    arguments, for_srn = parser.parse_known_args()
    script = [
        *elaborate("srn_core", arguments.settings or SMALL_CORE),
        # Yosys has no simulation model of the block RAMs, so memories go into LUTs.
        f"{SYNTH_XILINX} -noclkbuf -nobram -top srn_core",
        "stat; select -assert-none t:$*; select -assert-min 1 t:DSP48E1",
        "splitnets; opt_clean -purge; write_verilog -noattr cells.v",
        # Each cell becomes its model, with the constants of its pins and parameters worked in.
        "design -reset; read_verilog -defer -nowb +/xilinx/cells_sim.v; read_verilog cells.v",
        "hierarchy -check -top srn_core; proc; flatten -wb; opt_expr; opt_clean -purge",
        "write_verilog -noattr netlist.v",
    ]
    yosys(script, arguments.work / "netlist.log")
    netlist = arguments.work / "netlist.v"
    return subprocess.run([SRN, "regress", "--rtl", netlist, *for_srn], check=False).returncode == 0


if __name__ == "__main__":
    exit_with(main)
