"""Times srn and its peers in turn, on one core."""

import argparse
import os
import tempfile
from pathlib import Path

from benchmarks import commands, cores, lockstep, stepping
from benchmarks.race import print_header, race, srn

WORKS = ("cores", "trial", "step", "noise", "lockstep", "digits", "commands")

parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
parser.add_argument("--work", choices=WORKS, action="append", help="all if not given")
parser.add_argument("--rounds", type=int, default=7, help="turns of each contender")
parser.add_argument("--neurons", type=int, action="append", help="50, 200 and 1000 if not given")
parser.add_argument(
    "--data", type=Path, default=Path("/usr/share/datasets/fashion-mnist"), help="for digits"
)
arguments = parser.parse_args()
works = arguments.work or WORKS

if "commands" in works:
    with tempfile.TemporaryDirectory() as name:
        commands.time_all(Path(name))
if set(works) != {"commands"}:
    print_header()
if "cores" in works:
    race("a trial of a sweep", cores.contenders(), arguments.rounds)

# Children inherit the one core, and a peer that is loaded from here on makes no more threads.
os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    srn("export", "--out", folder)
    if "trial" in works:
        from benchmarks import trial

        for neurons in arguments.neurons or (50, 200, 1000):
            race(f"trial, N = {neurons}", trial.contenders(neurons), arguments.rounds)
    if "step" in works:
        race("a step", stepping.contenders(folder), arguments.rounds)
    if "noise" in works:
        race("a million Gaussian samples", stepping.gaussians(), arguments.rounds)
    if "lockstep" in works:
        race("a step in lockstep", lockstep.contenders(folder), arguments.rounds)
    if "digits" in works:
        from benchmarks import digits

        lstm = digits.Digits(arguments.data, folder)
        race("training an LSTM", lstm.training(), arguments.rounds)
        race("a point of the noise grid", lstm.noise_grid(), arguments.rounds)
