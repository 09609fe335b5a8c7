"""Each core's file list and parameters as a FuseSoC core file."""

import re

from . import BANNER, ROOT

# File list: the top module, the core's name, and what it is.
CORES = {
    "srn": (
        "srn_core",
        "core",
        "A reservoir of stochastic-resonance or sigmoid neurons, with AXI ports",
    ),
    "srn_lstm": ("srn_lstm_core", "lstm", "An LSTM that classifies images, with AXI ports"),
}


def core_file(listing: str, top: str, name: str, description: str) -> str:
    sources = (ROOT / f"rtl/{listing}.f").read_text(encoding="utf-8").split()
    core = (ROOT / f"rtl/{top}.sv").read_text(encoding="utf-8")
    parameters = re.findall(r"^    parameter int (\w+)", core, re.MULTILINE)
    (version,) = re.findall(
        r"project\(srn VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text("utf-8")
    )
    lines = [
        "CAPI=2:",
        f"# {BANNER}",
        f"name: srn:srn:{name}:{version}",
        f"description: {description}",
        "filesets:",
        "  rtl:",
        "    file_type: systemVerilogSource",
        "    files:",
        *(f"      - {source}" for source in sources),
        "parameters:",
        *(f"  {each}: {{datatype: int, paramtype: vlogparam}}" for each in parameters),
        "targets:",
        "  default:",
        "    filesets: [rtl]",
        "  lint:",
        "    filesets: [rtl]",
        f"    toplevel: {top}",
        "    flow: lint",
        "    flow_options: {tool: verilator, verilator_options: [-Wall]}",
        "    parameters:",
        *(f"      - {each}" for each in parameters),
    ]
    return "\n".join(lines) + "\n"


def files() -> dict[str, str]:
    return {f"rtl/{listing}.core": core_file(listing, *core) for listing, core in CORES.items()}
