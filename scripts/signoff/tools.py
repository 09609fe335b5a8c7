"""Running Yosys and the other tools that the sign-off scripts share."""

import argparse
import re
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SRN = ROOT / "build/bin/srn"
# Every optional part, with memories small enough for a test to fill.
SMALL_CORE = [
    "STATE_BITS=18",
    "MAX_NEURONS=32",
    "MAX_ENTRIES=128",
    "INPUTS=2",
    "OUTPUTS=2",
    "TAPS=1",
    "LANES=2",
]
# Plain synth_xilinx gives a wrong netlist in Yosys 0.23. It drops the enable of a shift register
# that it packs into a LUT; and the copy of a sign bit from a register that it packs into a DSP,
# unless wreduce has removed that copy first.
SYNTH_XILINX = (
    "flatten; opt; wreduce; opt_clean; wreduce; opt_clean; synth_xilinx -family xc7 -noiopad -nosrl"
)


class ToolError(Exception):
    pass


def run(command: list[str], log: Path) -> None:
    """Runs a tool in the folder of its log."""
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("w", encoding="utf-8") as output:
        result = subprocess.run(command, cwd=log.parent, stdout=output, stderr=output, check=False)
    if result.returncode != 0:
        tail = log.read_text(encoding="utf-8").splitlines()[-5:]
        raise ToolError("\n".join([f"{command[0]} failed; {log} ends:", *tail]))


def yosys(script: list[str], log: Path) -> None:
    log.parent.mkdir(parents=True, exist_ok=True)
    log.with_suffix(".ys").write_text("\n".join(script) + "\n", encoding="utf-8")
    run(["yosys", log.with_suffix(".ys").name], log)


def rtl_sources(top: str = "srn_core") -> list[Path]:
    listing = "srn_lstm.f" if top == "srn_lstm_core" else "srn.f"
    names = (ROOT / "rtl" / listing).read_text(encoding="utf-8").split()
    return [ROOT / "rtl" / name for name in names]


def elaborate(
    top: str, settings: Iterable[str], sources: Iterable[Path] = (), options: str = ""
) -> list[str]:
    """The Yosys commands that read a design, by default the core, with PARAMETER=VALUE settings."""
    files = " ".join(f'"{path}"' for path in sources or rtl_sources(top))
    overrides = " ".join("-chparam " + setting.replace("=", " ") for setting in settings)
    return [
        f"read_verilog -sv -defer {options} {files}",
        f"hierarchy -check -top {top} {overrides}",
        f"rename -top {top}",
        "proc",
    ]


def parameter_setting(text: str) -> str:
    if not re.fullmatch(r"[A-Z_]+=[0-9]+", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not PARAMETER=VALUE")
    return text


def parser_for(name: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"scripts/{name}", description=description)
    parser.add_argument(
        "--work",
        type=lambda text: Path(text).resolve(),
        default=ROOT / "build" / name,
        help=f"folder for logs and netlists (default: build/{name})",
    )
    return parser


def exit_with(check: Callable[[], bool]) -> None:
    """Exits as srn does: with 0 if the check passes, 1 if it fails, and 3 if a tool does."""
    try:
        sys.exit(0 if check() else 1)
    except (ToolError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(3)
