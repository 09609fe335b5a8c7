"""A trial: draw a network, 3000 teacher-forced steps, a ridge fit on 2000, 100 free steps.

srn's time includes starting the program, generating each series, measuring each network's ranges
and the nodes' own noise. Peers are given their series, and ReservoirPy's tanh nodes have no noise.
"""

import statistics
from collections.abc import Callable
from functools import partial

import numpy as np
import reservoirpy
from reservoirpy.datasets import mackey_glass
from reservoirpy.mat_gen import uniform
from reservoirpy.nodes import Reservoir, Ridge

from benchmarks import handwritten
from benchmarks.handwritten import CONNECTIVITY, KNOWN, TEST, WASHOUT
from benchmarks.race import Contender, srn

RADIUS = 0.8
SCALES = ("--set", "format.state_scale=32", "--set", "format.drive_scale=32")


def scaled_by_growth(neurons: int, seed: int) -> object:
    """W at its radius by srn's method, the growth of W^k v, in place of an eigenvalue solve."""
    matrix = uniform(neurons, neurons, connectivity=CONNECTIVITY, seed=seed)
    probe = np.ones(neurons)
    lengths = []
    for _ in range(2):
        for _ in range(56):
            probe = matrix @ probe
        lengths.append(np.linalg.norm(probe))
    radius = (lengths[1] / lengths[0]) ** (1 / 56) if lengths[0] else 0
    return matrix * (RADIUS / max(radius, np.sqrt(CONNECTIVITY * neurons / 3) / 2))


def reservoirpy_trial(series: np.ndarray, neurons: int, seed: int, own_scaling: bool) -> float:
    # The two nodes are run by hand, which spares the work of a Model.
    reservoir = Reservoir(
        neurons,
        lr=0.5,
        sr=RADIUS,
        rc_connectivity=CONNECTIVITY,
        input_connectivity=1.0,
        Win=uniform,
        W=uniform if own_scaling else scaled_by_growth(neurons, seed),
        bias=uniform(low=-0.2, high=0.2),
        seed=seed,
    )
    states = reservoir.run(series[: KNOWN - 1])
    readout = Ridge(1e-7).fit(states[WASHOUT:], series[WASHOUT + 1 : KNOWN])
    outputs = np.empty((TEST, 1))
    sample = series[KNOWN - 1]
    for step in range(TEST):
        sample = outputs[step] = readout.step(reservoir.step(sample))
    return min(1.0, float(np.mean((outputs - series[KNOWN:]) ** 2)))


def contenders(neurons: int) -> list[Contender]:
    series = np.tanh(mackey_glass(1000 + KNOWN + TEST, seed=1)[1000:] - 1)
    trials = max(3, 1000 // neurons)

    def ours(*options: str) -> str:
        result = srn("run", "--neurons", neurons, "--trials", 10 * trials, "--threads", 1, *options)
        return f"MSE {result['mse']['geomean']:.0e}"

    def theirs(trial: Callable[[int], float]) -> Callable[[], str]:
        return lambda: f"MSE {statistics.geometric_mean(map(trial, range(trials))):.0e}"

    tuning = srn("run", "--neurons", neurons, "--trials", 1)["tuning"]
    by_hand = partial(handwritten.trial, series, neurons, tuning)
    library = partial(reservoirpy_trial, series, neurons)
    peer = f"ReservoirPy {reservoirpy.__version__}"
    return [
        Contender("srn, 32-bit SR", 10 * trials, ours),
        Contender("srn, given its scales", 10 * trials, partial(ours, *SCALES)),
        Contender(f"{peer}, given W", trials, theirs(partial(library, own_scaling=False))),
        Contender(f"{peer}, scaling W itself", trials, theirs(partial(library, own_scaling=True))),
        *(
            Contender(name, trials, theirs(partial(by_hand, steps)))
            for name, steps in handwritten.FORMS
        ),
    ]
