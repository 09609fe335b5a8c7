"""Times a whole trial in srn and in ReservoirPy."""

import argparse
import os

from benchmarks import trial
from benchmarks.race import print_header, race

parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
parser.add_argument("--rounds", type=int, default=7, help="turns of each contender")
parser.add_argument("--neurons", type=int, action="append", help="50, 200 and 1000 if not given")
arguments = parser.parse_args()

# Children inherit the one core.
os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
print_header()
for neurons in arguments.neurons or (50, 200, 1000):
    race(f"trial, N = {neurons}", trial.contenders(neurons), arguments.rounds)
