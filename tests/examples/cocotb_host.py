"""cocotbext-axi loads and runs the network that srn export wrote in the working folder."""

import itertools
import re
import sys
from pathlib import Path

import cocotb
from cocotb.clock import Clock
from cocotb.runner import get_results, get_runner
from cocotb.triggers import ClockCycles
from cocotbext.axi import (
    AxiLiteBus,
    AxiLiteMaster,
    AxiResp,
    AxiStreamBus,
    AxiStreamSink,
    AxiStreamSource,
)

RTL = Path(__file__).resolve().parents[2] / "rtl"


def image(name):
    return [int(line, 16) for line in Path(name).read_text().splitlines()[1:]]


@cocotb.test(timeout_time=1, timeout_unit="ms")
async def runs_the_exported_network(dut):
    header = Path("srn_network.h").read_text()
    register = {name: int(at, 16) for name, at in re.findall(r"SRN_REG_(\w+) (0x\w+)U", header)}
    writes = header.split("srn_network_writes[] = {")[1].split("};")[0]

    cocotb.start_soon(Clock(dut.clk_i, 10, "ns").start())
    dut.rst_ni.value = 0
    await ClockCycles(dut.clk_i, 2)
    master = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axil"), dut.clk_i)
    source = AxiStreamSource(AxiStreamBus.from_prefix(dut, "s_axis"), dut.clk_i, byte_lanes=1)
    sink = AxiStreamSink(AxiStreamBus.from_prefix(dut, "m_axis"), dut.clk_i, byte_lanes=1)
    master.write_if.w_channel.set_pause_generator(itertools.cycle([1, 1, 0, 1, 0]))
    sink.set_pause_generator(itertools.cycle([1, 1, 0]))
    await ClockCycles(dut.clk_i, 2)
    dut.rst_ni.value = 1

    async def write(address, data):
        return (await master.write(address, data.to_bytes(4, "little"))).resp

    assert await master.read_dword(register["ID"]) == int.from_bytes(b"SRN1", "big")
    assert await write(register["RUN"], 1) == AxiResp.SLVERR
    for address, data in re.findall(r"{(0x\w+), (0x\w+)}", writes):
        assert await write(int(address, 16), int(data, 16)) == AxiResp.OKAY

    stimulus = image("stimulus.mem")
    assert await write(register["RUN"], len(stimulus)) == AxiResp.OKAY
    for word in stimulus:
        await source.send([word])
    assert [(await sink.recv()).tdata[0] for _ in stimulus] == image("expected.mem")
    assert await master.read_dword(register["RUN"]) == 0


if __name__ == "__main__":
    runner = get_runner("icarus")
    sources = [RTL / name for name in (RTL / "srn.f").read_text().split()]
    runner.build(sources=sources, hdl_toplevel="srn_core", timescale=("1ns", "1ns"))
    results = runner.test(test_module="cocotb_host", hdl_toplevel="srn_core", test_dir=Path.cwd())
    sys.exit(0 if get_results(results) == (1, 0) else 1)
