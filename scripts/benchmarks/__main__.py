"""Times srn and its peers in turn, on one core."""

import argparse
import os
import tempfile
from pathlib import Path

from benchmarks import digits, trial
from benchmarks.race import print_header, race

WORKS = ("trial", "digits")

parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
parser.add_argument("--work", choices=WORKS, action="append", help="all if not given")
parser.add_argument("--rounds", type=int, default=7, help="turns of each contender")
parser.add_argument("--neurons", type=int, action="append", help="50, 200 and 1000 if not given")
parser.add_argument(
    "--data", type=Path, default=Path("/usr/share/datasets/fashion-mnist"), help="for digits"
)
arguments = parser.parse_args()
works = arguments.work or WORKS

# Children inherit the one core.
os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
print_header()
if "trial" in works:
    for neurons in arguments.neurons or (50, 200, 1000):
        race(f"trial, N = {neurons}", trial.contenders(neurons), arguments.rounds)
if "digits" in works:
    with tempfile.TemporaryDirectory() as folder:
        lstm = digits.Digits(arguments.data, Path(folder))
        race("training an LSTM", lstm.training(), arguments.rounds)
        race("a point of the noise grid", lstm.noise_grid(), arguments.rounds)
