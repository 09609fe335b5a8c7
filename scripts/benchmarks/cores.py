"""A sweep on two cores, against one. A unit is a trial."""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks.race import Contender, srn

CELLS, TRIALS = 6, 100
STUDY = "[grid]\nnode = sr, sigmoid\nneurons = 50, 100, 200\n"


def sweep(threads: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        study = Path(folder, "study.ini")
        study.write_text(STUDY)
        srn("sweep", study, "--trials", TRIALS, "--threads", threads, "--out", folder)
    return ""


def contenders() -> list[Contender]:
    return [Contender(f"srn, --threads {n}", CELLS * TRIALS, partial(sweep, n)) for n in (2, 1)]
