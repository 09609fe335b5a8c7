"""A circuit whose output `differs` can never rise if a mutant is equivalent to the core.

It is the core, and beside it a second copy of the cells that the mutation can reach through a few
registers. `differs` rises if the two disagree on anything that leaves those cells. While they
agree, the rest of the mutant is the core itself, and so need not be copied. Memories and
multipliers give any value at all, but the same in both copies for the same inputs.
"""

import re
from collections import defaultdict
from typing import Any

Bit = int | str
Cell = dict[str, Any]
Module = dict[str, Any]

# Each output that means nothing unless another is high.
QUALIFIERS = {
    r"(s_axil_[rb]|m_axis_t)(data|resp|last)": r"\1valid",
    r"(\w+_out)_data_o": r"\1_valid_o",
    r"(probe_[a-z]+)_o": r"\1_valid_o",
}
# The inputs and the output of each cell that is left out.
FUNCTIONS = {"$mul": (("A", "B"), "Y"), "$mem_v2": (("RD_ADDR",), "RD_DATA")}


def bits_of(cell: Cell, direction: str) -> list[Bit]:
    ports = [port for port, way in cell["port_directions"].items() if way == direction]
    return [bit for port in ports for bit in cell["connections"][port]]


class Miter:
    def __init__(self, mutant: Module, layers: int) -> None:
        """`mutant` is the core in Yosys's JSON, with an input `mutsel` that makes it the mutant."""
        self.cells: list[Cell] = list(mutant["cells"].values())
        self.ports: dict[str, Any] = mutant["ports"]
        self.next_bit = 1 + max(
            bit
            for net in mutant["netnames"].values()
            for bit in net["bits"]
            if isinstance(bit, int)
        )
        self.built: list[Cell] = []
        self.free: list[Bit] = []
        self.faults: list[Bit] = []
        (self.select,) = self.ports["mutsel"]["bits"]
        # The mutant's own bit for each bit of the core that it may change.
        self.twin: dict[Bit, Bit] = {self.select: "1"}
        self.copied = self.find_cone(layers)
        self.started = self.new_bits(1)
        self.add("$dff", CLK=self.ports["clk_i"]["bits"], D=["1"], Q=self.started)

    def new_bits(self, count: int) -> list[Bit]:
        self.next_bit += count
        return list(range(self.next_bit - count, self.next_bit))

    def free_bits(self, count: int) -> list[Bit]:
        self.free += (bits := self.new_bits(count))
        return bits

    def find_cone(self, layers: int) -> set[int]:
        readers: dict[Bit, list[int]] = defaultdict(list)
        for index, cell in enumerate(self.cells):
            ports = FUNCTIONS[cell["type"]][0] if cell["type"] in FUNCTIONS else None
            inputs = (
                [b for p in ports for b in cell["connections"][p]]
                if ports
                else bits_of(cell, "input")
            )
            for bit in inputs:
                readers[bit].append(index)
        cone: set[int] = set()
        reached = [self.select]
        for layer in range(layers + 1):
            registers: list[int] = []
            while reached:
                for index in readers[reached.pop()]:
                    if self.cells[index]["type"] == "$dff":
                        registers.append(index)
                    elif index not in cone:
                        reached += self.take(cone, index)
            if layer < layers:
                reached = [bit for index in set(registers) - cone for bit in self.take(cone, index)]
        return cone

    def take(self, cone: set[int], index: int) -> list[Bit]:
        cone.add(index)
        outputs = bits_of(self.cells[index], "output")
        self.twin.update(zip(outputs, self.new_bits(len(outputs)), strict=True))
        return outputs

    def of_core(self, bits: list[Bit]) -> list[Bit]:
        return ["0" if bit == self.select else bit for bit in bits]

    def of_mutant(self, bits: list[Bit]) -> list[Bit]:
        return [self.twin.get(bit, bit) for bit in bits]

    def add(self, kind: str, **connections: list[Bit]) -> None:
        if kind in ("$dff", "$mux"):
            width = len(connections["Q" if kind == "$dff" else "Y"])
            parameters = {"WIDTH": width} | ({"CLK_POLARITY": 1} if kind == "$dff" else {})
        else:
            parameters = {f"{port}_WIDTH": len(bits) for port, bits in connections.items()}
            parameters |= {f"{port}_SIGNED": 0 for port in connections if port != "Y"}
        self.built.append({"type": kind, "parameters": parameters, "connections": connections})

    def gate(self, kind: str, a: list[Bit], b: list[Bit]) -> list[Bit]:
        self.add(kind, A=a, B=b, Y=(result := self.new_bits(1)))
        return result

    def disagree(self, bits: list[Bit]) -> list[Bit]:
        return self.gate("$ne", self.of_core(bits), self.of_mutant(bits))

    def compare(self, bits: list[Bit], when: list[Bit]) -> None:
        if any(bit in self.twin for bit in bits):
            self.faults += self.gate("$logic_and", self.disagree(bits), self.of_core(when))

    def add_function(self, cell: Cell, is_copied: bool) -> None:
        pins = cell["connections"]
        inputs, output = FUNCTIONS[cell["type"]]
        self.free += pins[output]
        if is_copied:
            differ = self.disagree([bit for port in inputs for bit in pins[port]])
            other = self.free_bits(len(pins[output]))
            self.add("$mux", A=pins[output], B=other, S=differ, Y=self.of_mutant(pins[output]))
        if pins.get("WR_EN"):
            self.compare(pins["WR_EN"] + pins["WR_CLK"], ["1"])
            self.compare(pins["WR_ADDR"] + pins["WR_DATA"], pins["WR_EN"])

    def add_register(self, cell: Cell, is_copied: bool) -> None:
        clock, d, q = (cell["connections"][port] for port in ("CLK", "D", "Q"))
        self.compare(clock if is_copied else clock + d, ["1"])
        if is_copied:
            # Both copies power up with the same value.
            self.add(
                "$dff",
                CLK=self.ports["clk_i"]["bits"],
                D=self.of_mutant(d),
                Q=(own := self.new_bits(len(q))),
            )
            self.add("$mux", A=q, B=own, S=self.started, Y=self.of_mutant(q))

    def add_cell(self, cell: Cell, is_copied: bool) -> None:
        if cell["type"] in FUNCTIONS:
            self.add_function(cell, is_copied)
            return
        copies = [self.of_core]
        if cell["type"] == "$dff":
            self.add_register(cell, is_copied)
        elif is_copied:
            copies.append(self.of_mutant)
        for copy in copies:
            pins = {port: copy(bits) for port, bits in cell["connections"].items()}
            if "CLK" in pins:
                pins["CLK"] = self.ports["clk_i"]["bits"]
            self.built.append(cell | {"connections": pins})

    def compare_output(self, name: str) -> None:
        when = self.started
        for pattern, valid in QUALIFIERS.items():
            if re.fullmatch(pattern, name):
                when = self.gate(
                    "$logic_and", when, self.ports[re.sub(pattern, valid, name)]["bits"]
                )
        self.compare(self.ports[name]["bits"], when)

    def module(self) -> Module:
        for index, cell in enumerate(self.cells):
            self.add_cell(cell, index in self.copied)
        for name, port in self.ports.items():
            if port["direction"] == "output":
                self.compare_output(name)
            elif name not in ("mutsel", "rst_ni"):
                self.free += port["bits"]
        # A reset in the first clock, and at any later time.
        self.add("$and", A=self.started, B=self.free_bits(1), Y=self.ports["rst_ni"]["bits"])
        differs = self.gate("$logic_or", self.faults, ["0"])
        return {
            "ports": {
                "free": {"direction": "input", "bits": self.free},
                "differs": {"direction": "output", "bits": differs},
            },
            "cells": {f"c{number}": cell for number, cell in enumerate(self.built)},
            "netnames": {"started": {"bits": self.started, "attributes": {"init": "0"}}},
        }
