"""rtl/srn.f and the core's parameters as a FuseSoC core file."""

import re

from . import BANNER, ROOT


def files() -> dict[str, str]:
    sources = (ROOT / "rtl/srn.f").read_text(encoding="utf-8").split()
    core = (ROOT / "rtl/srn_core.sv").read_text(encoding="utf-8")
    parameters = re.findall(r"^    parameter int (\w+)", core, re.MULTILINE)
    (version,) = re.findall(
        r"project\(srn VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text("utf-8")
    )
    lines = [
        "CAPI=2:",
        f"# {BANNER}",
        f"name: srn:srn:core:{version}",
        "description: A reservoir of stochastic-resonance or sigmoid neurons, with AXI ports",
        "filesets:",
        "  rtl:",
        "    file_type: systemVerilogSource",
        "    files:",
        *(f"      - {source}" for source in sources),
        "parameters:",
        *(f"  {name}: {{datatype: int, paramtype: vlogparam}}" for name in parameters),
        "targets:",
        "  default:",
        "    filesets: [rtl]",
        "  lint:",
        "    filesets: [rtl]",
        "    toplevel: srn_core",
        "    flow: lint",
        "    flow_options: {tool: verilator, verilator_options: [-Wall]}",
        "    parameters:",
        *(f"      - {name}" for name in parameters),
    ]
    return {"rtl/srn.core": "\n".join(lines) + "\n"}
