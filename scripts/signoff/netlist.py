"""Runs the regression on the core as Yosys synthesises it for Xilinx 7."""

import subprocess

from .tools import SMALL_CORE, SRN, elaborate, exit_with, parameter_setting, parser_for, yosys


def main() -> bool:
    parser = parser_for("netlist", __doc__)
    parser.add_argument("settings", nargs="*", type=parameter_setting, metavar="PARAMETER=VALUE")
    arguments, for_srn = parser.parse_known_args()
    script = [
        *elaborate("srn_core", arguments.settings or SMALL_CORE),
        # Yosys has no simulation model of the block RAMs, so memories go into LUTs.
        "synth_xilinx -family xc7 -flatten -noiopad -noclkbuf -nobram -top srn_core",
        "stat; select -assert-none t:$*; select -assert-min 1 t:DSP48E1",
        # Each cell becomes its model, with the constants of its pins and parameters worked in.
        "read_verilog -overwrite -defer +/xilinx/cells_sim.v",
        "hierarchy -check -top srn_core; proc; flatten -wb; opt -fast; opt_clean -purge",
        "splitnets; write_verilog -noattr netlist.v",
    ]
    yosys(script, arguments.work / "netlist.log")
    netlist = arguments.work / "netlist.v"
    return subprocess.run([SRN, "regress", "--rtl", netlist, *for_srn], check=False).returncode == 0


if __name__ == "__main__":
    exit_with(main)
