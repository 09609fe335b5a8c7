"""A cocotb bench in its fastest form: the exported testbench makes the clock, drives the buses and
checks the outputs in HDL. Python wakes once a clock to gather the probes' words, and checks none.
"""

import time
from pathlib import Path
from typing import Any

import cocotb
from cocotb.triggers import FallingEdge, RisingEdge

STEPS = 30


@cocotb.test()  # type: ignore[untyped-decorator]
async def gathers_the_probes(bench: Any) -> None:
    core = bench.u_core
    probes = [
        (getattr(core, f"probe_{name}_valid_o"), getattr(core, f"probe_{name}_o"))
        for name in ("drive", "noise", "inner", "xi")
    ]
    await RisingEdge(bench.out_valid)
    edge, out_valid, words = FallingEdge(bench.clk), bench.out_valid, []
    await FallingEdge(out_valid)
    started, steps = time.perf_counter(), 0
    while steps < STEPS:
        await edge
        for valid, data in probes:
            if valid.value:
                words.append(data.value.integer)
        steps += bool(out_valid.value)
    Path("cocotb.txt").write_text(
        f"{(time.perf_counter() - started) / STEPS} {len(words) // STEPS}"
    )
