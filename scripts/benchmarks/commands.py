"""Each command at a usual size and at a large or odd one, once: its time and its peak memory."""

import math
import os
import shlex
import subprocess
import time
from pathlib import Path

from benchmarks.race import SRN

ONE = "run --trials 1"
TINY = "--neurons 25 --set data.washout=50 --set data.train=200 --set data.test=20"
EIGHT = " ".join(f"--input u{k} --target y{k}" for k in range(8))

# In order, since some read what an earlier one wrote.
COMMANDS = (
    f"{ONE} --neurons 20",
    f"{ONE} --neurons 409",
    f"{ONE} --neurons 4096",
    f"{ONE} --neurons 317 --set network.connectivity=1",
    f"{ONE} --neurons 1001 --set network.connectivity=1",
    "run --set sr.substeps=16",
    "run --width 47",
    "run --engine float",
    "run --node leaky --width 13",
    "run --set readout.solver=svd",
    f"{ONE} --neurons 1001 --set readout.solver=svd",
    f"{ONE} --set data.train=200000",
    "run --external model",
    f"run --data eight.csv {EIGHT}",
    "train small.json --node leaky --data 1e4.csv --input u0 --target y0",
    "train large.json --node leaky --data 1e6.csv --input u0 --target y0",
    "predict small.json --data 1e4.csv --out .",
    "predict small.json --data 1e6.csv --out .",
    "export small.json",
    "export large.json",
    "replay small.json",
    "cosim",
    "cosim --neurons 997",
    f"sweep 1e4.ini {TINY} --trials 10000",
    f"sweep 1e5.ini {TINY} --trials 100000 --shard 0/2",
    f"sweep 1e5.ini {TINY} --trials 100000 --shard 1/2",
    "merge srn-results",
    "report srn-results/1e4.db",
    "report srn-results/1e5.db",
    "noise --samples 1e8",
    "noise --samples 1e9",
    "spectrum",
    "spectrum --data 1e6.csv --column u0",
    "resonance",
    "resonance --periods 320",
    "tune --neurons 63",
    "compare",
    "budget --node sr --neurons 63",
    "wordlength --neurons 63",
    "characterise --neurons 32",
    "regress",
    "digits --contrast 0.2 --level 0.1 --trials 1",
)


def write_table(path: Path, rows: int, channels: int) -> None:
    """Each target is its input, late and bent."""
    with path.open("w") as table:
        print(*(f"u{k},y{k}" for k in range(channels)), sep=",", file=table)
        for n in range(rows):
            angles = [0.1 * (1 + k / 7) * n + math.sin(0.013 * n) for k in range(channels)]
            cells = (f"{math.sin(a):.6f},{math.sin(a - 0.3) ** 3:.6f}" for a in angles)
            print(*cells, sep=",", file=table)


def measure(command: str, folder: Path) -> tuple[float, float]:
    """Seconds and megabytes. GNU time stands between, as a child's peak starts at its parent's."""
    timer = ("time", "--format", "%M", "--output", "peak.txt")
    started = time.perf_counter()
    done = subprocess.run([*timer, SRN, *shlex.split(command)], cwd=folder, capture_output=True)
    seconds = time.perf_counter() - started
    if done.returncode != os.EX_OK:
        print(f"srn {command} failed: {done.stderr.decode()}")
    if b"srn: building" in done.stderr:
        return measure(command, folder)
    return seconds, int((folder / "peak.txt").read_text().split()[-1]) / 1000


def time_all(folder: Path) -> None:
    write_table(folder / "eight.csv", 5000, 8)
    write_table(folder / "1e4.csv", 10**4, 1)
    write_table(folder / "1e6.csv", 10**6, 1)
    for name in ("1e4", "1e5"):
        (folder / f"{name}.ini").write_text("[grid]\nnode = sr\n")
    print("| `srn` | Seconds | MB |\n| --- | --- | --- |")
    for command in COMMANDS:
        seconds, megabytes = measure(command, folder)
        print(f"| `{command}` | {seconds:.3g} | {megabytes:.0f} |", flush=True)
