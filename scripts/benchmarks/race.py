"""Runs contenders in turn, so that a change in the machine's speed falls on all alike."""

import json
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SRN = ROOT / "build/bin/srn"


@dataclass(frozen=True)
class Timed:
    """The result of a turn that has timed itself, to leave out its setting up."""

    result: str
    seconds: float


@dataclass(frozen=True)
class Contender:
    name: str
    units: int  # of work in one turn
    # Does a turn's work, and describes its result, which shows that the work was real.
    turn: Callable[[], str | Timed]


def output_of(*command: object, folder: Path | None = None) -> str:
    """What a program prints. Its progress is shown only if it fails."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, cwd=folder)
    if done.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def srn(*arguments: object) -> Any:
    return json.loads(output_of(SRN, *arguments, "--json"))


def timed(contender: Contender) -> Timed:
    start = time.perf_counter()
    result = contender.turn()
    return result if isinstance(result, Timed) else Timed(result, time.perf_counter() - start)


def print_header() -> None:
    print("| Work | Contender | Median ms | Range | Times srn's | Result |")
    print("| --- " * 6 + "|")


def race(work: str, contenders: Sequence[Contender], rounds: int) -> None:
    """Prints a row for each contender. Ratios are to the first, round by round."""
    results = [timed(contender).result for contender in contenders]  # also warms every cache
    times: list[list[float]] = [[] for _ in contenders]
    for _ in range(rounds):
        for contender, own in zip(contenders, times, strict=True):
            own.append(1e3 * timed(contender).seconds / contender.units)
    for contender, own, result in zip(contenders, times, results, strict=True):
        ratio = median(theirs / ours for theirs, ours in zip(own, times[0], strict=True))
        print(
            f"| {work} | {contender.name} | {median(own):.3g} | {min(own):.3g} to {max(own):.3g} "
            f"| {ratio:.3g} | {result} |",
            flush=True,
        )
