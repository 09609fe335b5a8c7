"""Mutation testing: how many random faults in the core does srn regress catch?"""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from .equivalence import is_equivalent
from .mutants import Mutant, make_mutants, plant
from .tools import SMALL_CORE, SRN, ToolError, exit_with, parameter_setting, parser_for

Result = TypeVar("Result")

# A netlist of many mutants is slow, so it runs only the tests that kill the most.
FIRST_TESTS = "--test identity --test power-up.*.0 --test random.*.0"
CONTROLS = 10


def for_each(action: Callable[[Mutant], Result], mutants: list[Mutant]) -> list[Result]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(action, mutants))


def regress(netlist: Path, number: int, options: str) -> str:
    """The test that fails, or nothing."""
    command = [
        *(str(SRN), "regress", "--rtl", netlist.name, "--set", f"ties.mutsel={number}"),
        *["--baseline", "baseline.csv", "--fail-fast", "--set", "regress.shrink=no", "--json"],
        *options.split(),
    ]
    result = subprocess.run(
        command, cwd=netlist.parent, capture_output=True, text=True, check=False
    )
    if result.returncode not in (0, 1):
        raise ToolError(f"mutant {number}: {result.stderr}")
    failures = json.loads(result.stdout)["failures"]
    return str(failures[0]["cases"][0]).split(".")[0] if failures else ""


def hunt(mutants: list[Mutant], options: str, work: Path, kills: Counter[str]) -> list[Mutant]:
    """Returns the survivors."""
    if not mutants:
        return []
    print(f"{len(mutants)} mutants: srn regress {options}", file=sys.stderr)
    netlist = plant(mutants, work)
    if regress(netlist, 0, f"{options} --update-baseline"):
        raise ToolError(f"the core fails with no mutant chosen: see {work}/srn-results")
    killers = for_each(
        lambda each: regress(netlist, each.number, f"{options} --threads 1"), mutants
    )
    kills.update(filter(None, killers))
    return [each for each, killer in zip(mutants, killers, strict=True) if not killer]


def unproved(mutants: list[Mutant], work: Path) -> list[Mutant]:
    print(f"{len(mutants)} mutants: equivalence", file=sys.stderr)
    proofs = for_each(lambda each: is_equivalent(each, work), mutants)
    return [each for each, is_proved in zip(mutants, proofs, strict=True) if not is_proved]


def parse_arguments() -> argparse.Namespace:
    parser = parser_for("mutate", __doc__)
    parser.add_argument("settings", nargs="*", type=parameter_setting, metavar="PARAMETER=VALUE")
    parser.add_argument("--count", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--min-killed", type=float, default=98)
    return parser.parse_args()


def main() -> bool:
    arguments = parse_arguments()
    work: Path = arguments.work
    mutants = make_mutants(arguments.settings or SMALL_CORE, arguments.count, arguments.seed, work)
    kills: Counter[str] = Counter()
    after_first = hunt(mutants, FIRST_TESTS, work, kills)
    after_smoke = hunt(after_first, "--level smoke", work, kills)
    distinct = unproved(after_smoke, work)
    survivors = hunt(distinct, "--level nightly --skip soak", work, kills)

    # A prover that proves a killed mutant proves nothing. These outlived the first tests.
    controls = [each for each in after_first if each not in after_smoke][:CONTROLS]
    if unproved(controls, work) != controls:
        raise ToolError("a mutant that a test killed was proved equivalent")

    equivalent = [each for each in after_smoke if each not in distinct]
    for label, group in (("equivalent", equivalent), ("SURVIVED", survivors)):
        for each in group:
            print(f"{label} {each.number}: {each.describe()}")
    print("Killed by " + ", ".join(f"{test} {count}" for test, count in kills.most_common()))
    counted = len(mutants) - len(equivalent)
    share = 100 * kills.total() / max(counted, 1)
    print(f"{len(mutants)} mutants, {len(equivalent)} proved equivalent.")
    print(f"{kills.total()} of the other {counted} were killed: {share:.1f}%.")
    print(f"The smoke level alone killed {len(mutants) - len(after_smoke)}.")
    return bool(share >= arguments.min_killed)


if __name__ == "__main__":
    exit_with(main)
