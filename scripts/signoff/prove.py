"""Proves the properties in testbench/formal by induction, with yosys-smtbmc and z3.

Each proof then runs on a copy of the RTL with a fault planted, and must find a counterexample.
Models, logs and counterexample waveforms stay in the work folder.
"""

import subprocess
import tomllib
from pathlib import Path
from typing import TypedDict

from .tools import ROOT, ToolError, elaborate, exit_with, parser_for, rtl_sources, yosys

FORMAL = ROOT / "testbench/formal"


class Fault(TypedDict):
    file: str
    right: str
    wrong: str


class Proof(TypedDict):
    depth: int
    parameters: list[str]
    faults: list[Fault]


def sources(fault: Fault | None, folder: Path) -> list[Path]:
    # The tables take seconds to read, and no proof uses them.
    paths = {
        str(path.relative_to(ROOT / "rtl")): path
        for path in rtl_sources()
        if not path.name.endswith("_rom.sv")
    }
    if fault:
        text = paths[fault["file"]].read_text(encoding="utf-8")
        if text.count(fault["right"]) != 1:
            raise ToolError(f"{fault['file']} does not hold '{fault['right']}' exactly once")
        paths[fault["file"]] = folder / "faulty.sv"
        paths[fault["file"]].write_text(text.replace(fault["right"], fault["wrong"]), "utf-8")
    return list(paths.values())


def write_model(name: str, parameters: str, fault: Fault | None, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    files = [*sources(fault, folder), FORMAL / "source_rules.sv", FORMAL / f"prove_{name}.sv"]
    script = [
        *elaborate(f"prove_{name}", parameters.split(), files, "-formal"),
        # Memories become named wires first, so that a proof can reach their words.
        "memory_collect; memory_map; flatten",
        "check -assert; select -assert-min 1 t:$assert",
        "opt -keepdc; dffunmap; write_smt2 -wires model.smt2",
    ]
    yosys(script, folder / "model.log")


def holds(folder: Path, depth: int, induction: bool) -> bool:
    stem = "induction" if induction else "base"
    mode = "-i" if induction else "--presat"
    options = f"-s z3 --unroll --noprogress {mode} -t {depth} --dump-vcd {stem}.vcd model.smt2"
    command = ["yosys-smtbmc", *options.split()]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    (folder / f"{stem}.log").write_text(result.stdout + result.stderr, encoding="utf-8")
    if result.returncode == 0 and "Status: PASSED" in result.stdout:
        return True
    if "Assert failed" in result.stdout:
        return False
    raise ToolError(f"yosys-smtbmc gave no verdict: see {folder / stem}.log")


def verdict(good: bool, text: str, folder: Path) -> bool:
    print(f"ok    {text}" if good else f"FAIL  {text}: see {folder}", flush=True)
    return good


def run_proof(name: str, proof: Proof, work: Path) -> bool:
    good = True
    for number, parameters in enumerate(proof["parameters"]):
        folder = work / f"{name}-{number}"
        write_model(name, parameters, None, folder)
        proved = all(holds(folder, proof["depth"], induction) for induction in (False, True))
        good &= verdict(proved, f"{name} holds {parameters}".strip(), folder)
    for number, fault in enumerate(proof["faults"]):
        folder = work / f"{name}-fault-{number}"
        write_model(name, proof["parameters"][0], fault, folder)
        caught = not holds(folder, proof["depth"], induction=False)
        good &= verdict(caught, f"{name} catches `{fault['wrong']}`", folder)
    return good


def main() -> bool:
    proofs: dict[str, Proof] = tomllib.loads((FORMAL / "proofs.toml").read_text(encoding="utf-8"))
    parser = parser_for("prove", __doc__)
    parser.add_argument("names", nargs="*", metavar="PROOF", help=", ".join(proofs))
    arguments = parser.parse_args()
    for name in set(arguments.names) - set(proofs):
        parser.error(f"no proof '{name}': choose from {', '.join(proofs)}")
    results = [run_proof(name, proofs[name], arguments.work) for name in arguments.names or proofs]
    return all(results)


if __name__ == "__main__":
    exit_with(main)
