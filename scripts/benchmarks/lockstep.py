"""One step of 200 SR neurons on the Verilated core.

srn's time is that of a whole `srn cosim`, with its start, its loading and its fit, over its steps.
The peers time their steps alone.
"""

import contextlib
import io
from pathlib import Path

import cocotb
from cocotb.runner import get_runner

from benchmarks.race import ROOT, Contender, Timed, output_of, srn

STEPS = 3100
FASTEST = ("-O3", "--x-assign", "fast", "--x-initial", "fast", "-Wno-fatal", "-Wno-lint")


def contenders(exported: Path) -> list[Contender]:
    sources = [ROOT / "rtl" / name for name in (ROOT / "rtl/srn.f").read_text().split()]
    output_of(
        *("verilator", "--cc", "--exe", "--build", *FASTEST, "--top-module", "srn_core", *sources),
        *(Path(__file__).with_name("bare_loop.cpp"), "-CFLAGS", f"-I{exported}"),
        *("-MAKEFLAGS", "OPT_FAST=-O2", "-MAKEFLAGS", "OPT_GLOBAL=-O2"),
        folder=exported,
    )
    runner = get_runner("verilator")
    with contextlib.redirect_stdout(io.StringIO()):
        runner.build(
            sources=[*sources, exported / "srn_tb.sv"],
            hdl_toplevel="srn_tb",
            build_args=[*FASTEST, "--timing", "--timescale", "1ns/1ns", "-CFLAGS", "-O2"],
            build_dir=exported / "cocotb",
            log_file=exported / "build.log",
        )

    def ours() -> str:
        return f"{srn('cosim')['rtl']['compared'] // STEPS} words compared"

    def bare() -> Timed:
        return Timed("", float(output_of(exported / "obj_dir/Vsrn_core")))

    def in_python() -> Timed:
        with contextlib.redirect_stdout(io.StringIO()):
            runner.test(
                "benchmarks.cocotb_monitor",
                "srn_tb",
                test_dir=exported,
                log_file=exported / "test.log",
            )
        seconds, words = (exported / "cocotb.txt").read_text().split()
        return Timed(f"{words} words gathered", float(seconds))

    return [
        Contender("srn cosim", STEPS, ours),
        Contender("a bare Verilator loop", 1, bare),
        Contender(f"cocotb {cocotb.__version__} on Verilator", 1, in_python),
    ]
