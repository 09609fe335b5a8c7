"""Random mutants of the core, all in one netlist, where the input `mutsel` picks one."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from .tools import elaborate, yosys

SELECT_BITS = 16


@dataclass(frozen=True)
class Mutant:
    number: int
    command: str  # of Yosys, which plants it for good

    def option(self, name: str) -> str:
        words = shlex.split(self.command.replace("\\", "\\\\"))
        return words[words.index(name) + 1] if name in words else ""

    def describe(self) -> str:
        lines = re.findall(r"(\w+\.sv:\d+)", self.command)
        wire = (
            f" ({self.option('-wire')}[{self.option('-wirebit')}])" if self.option("-wire") else ""
        )
        cell = re.sub(r"\$flatten\\|\\|/.*/", "", self.option("-cell"))
        return (
            f"{self.option('-mode')} on {self.option('-port')}[{self.option('-portbit')}] "
            f"of {cell}{wire}, {' '.join(dict.fromkeys(lines))}"
        )


def make_mutants(settings: list[str], count: int, seed: int, work: Path) -> list[Mutant]:
    """Leaves the core in core.il."""
    script = [
        *elaborate("srn_core", settings),
        # Constants and unused bits go first, as a synthesis would remove them too.
        "flatten; opt -nodffe -nosdff -fine; wreduce; memory_collect; opt -nodffe -nosdff -fine",
        "setundef -zero; opt_clean -purge",
        "write_rtlil core.il",
        f"mutate -list {count} -seed {seed} -o mutants.txt",
    ]
    yosys(script, work / "core.log")
    commands = (work / "mutants.txt").read_text(encoding="utf-8").splitlines()
    return [Mutant(number, command) for number, command in enumerate(commands, 1)]


def plant(mutants: list[Mutant], work: Path) -> Path:
    """Writes the core with all of these in it."""
    planting = [f"{each.command} -ctrl mutsel {SELECT_BITS} {each.number}" for each in mutants]
    yosys(
        ["read_rtlil core.il", *planting, "opt_clean", "write_verilog -noattr mutants.v"],
        work / "mutants.log",
    )
    # Verilator would decode an input again at every edge.
    netlist = (work / "mutants.v").read_text(encoding="utf-8").replace("mutsel ==", "chosen ==")
    port = f"input [{SELECT_BITS - 1}:0] mutsel;"
    chosen = f"reg [{SELECT_BITS - 1}:0] chosen;\n  initial chosen = mutsel;"
    (work / "mutants.v").write_text(netlist.replace(port, f"{port}\n  {chosen}"), encoding="utf-8")
    return work / "mutants.v"
