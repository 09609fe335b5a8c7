"""Runs contenders in turn, so that a change in the machine's speed falls on all alike."""

import json
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

SRN = Path(__file__).resolve().parents[2] / "build/bin/srn"


@dataclass(frozen=True)
class Contender:
    name: str
    units: int  # of work in one turn
    # Does a turn's work, and describes its result, which shows that the work was real.
    turn: Callable[[], str]


def srn(*arguments: object) -> Any:
    command = [str(SRN), *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def print_header() -> None:
    print("| Work | Contender | Median ms | Range | Times srn's | Result |")
    print("| --- " * 6 + "|")


def race(work: str, contenders: Sequence[Contender], rounds: int) -> None:
    """Prints a row for each contender. Ratios are to the first, round by round."""
    results = [contender.turn() for contender in contenders]  # also warms every cache
    times: list[list[float]] = [[] for _ in contenders]
    for _ in range(rounds):
        for contender, own in zip(contenders, times, strict=True):
            start = time.perf_counter()
            contender.turn()
            own.append(1e3 * (time.perf_counter() - start) / contender.units)
    for contender, own, result in zip(contenders, times, results, strict=True):
        ratio = median(theirs / ours for theirs, ours in zip(own, times[0], strict=True))
        print(
            f"| {work} | {contender.name} | {median(own):.3g} | {min(own):.3g} to {max(own):.3g} "
            f"| {ratio:.1f} | {result} |",
            flush=True,
        )
