"""Proofs that a mutant cannot be told from the core, by ABC's property-directed reachability."""

import json
from pathlib import Path

from .miter import Miter
from .mutants import Mutant
from .tools import run, yosys

# How many registers a difference may pass through before it must have died out.
LAYERS = (1, 3, 7)
SECONDS = 20


def is_equivalent(mutant: Mutant, work: Path) -> bool:
    """False if no proof was found, which does not show that there is none."""
    folder = work / f"mutant-{mutant.number}"
    planting = f"{mutant.command} -ctrl mutsel 1 1"
    yosys(["read_rtlil ../core.il", planting, "write_json mutant.json"], folder / "mutant.log")
    netlist = folder / "mutant.json"
    module = json.loads(netlist.read_text(encoding="utf-8"))["modules"]["srn_core"]
    for layers in LAYERS:
        miter = {"modules": {"miter": Miter(module, layers).module()}}
        netlist.write_text(json.dumps(miter), encoding="utf-8")
        script = [
            "read_json mutant.json; opt_clean; check -assert; techmap; setundef -zero; aigmap",
            "opt_clean; write_aiger -zinit miter.aig",
        ]
        yosys(script, folder / "miter.log")
        log = folder / f"proof-{layers}.log"
        run(["yosys-abc", "-c", f"read miter.aig; strash; scleanup; pdr -T {SECONDS}"], log)
        if "Property proved" in log.read_text(encoding="utf-8"):
            return True
    return False
