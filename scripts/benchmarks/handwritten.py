"""srn's trial of SR nodes in float64, as one would write it for speed in NumPy or JAX.

W is sparse, all the noise is drawn at once, and both forms fit by BLAS's symmetric product and a
Cholesky solve. JAX compiles its loop once, outside the timing.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import jax
import numpy as np
from jax import numpy as jnp
from scipy import linalg, sparse

jax.config.update("jax_enable_x64", True)

WASHOUT, TRAIN, TEST = 1000, 2000, 100
KNOWN = WASHOUT + TRAIN + 1
CONNECTIVITY = 0.01


class Network(NamedTuple):
    recurrent: Any  # in compressed rows
    feedback: np.ndarray
    bias: np.ndarray
    alpha: float


# Steps from a state, one for each row of kicks: on a teacher, or else free through a readout.
Steps = Callable[[Network, np.ndarray, np.ndarray, np.ndarray, np.ndarray | None], np.ndarray]


def heun(state: Any, drive: Any, kick: Any, alpha: float) -> Any:
    start = state + kick
    first = alpha * state * (1 - state * state) + drive
    guess = start + first
    return start + 0.5 * (first + alpha * guess * (1 - guess * guess) + drive)


def numpy_steps(
    network: Network,
    state: np.ndarray,
    kicks: np.ndarray,
    teacher: np.ndarray,
    readout: np.ndarray | None,
) -> np.ndarray:
    neurons = len(state)
    matrix = network.recurrent.toarray() if neurons < 100 else network.recurrent
    drives = np.outer(teacher, network.feedback) + network.bias
    drive = drives[0]
    for step, kick in enumerate(kicks):
        if readout is None:
            drive = drives[step]
        # A row of kicks is spent, and takes the states.
        state = kicks[step] = heun(state, matrix @ state + drive, kick, network.alpha)
        if readout is not None:
            drive = network.feedback * (readout[0] + readout[1:] @ state) + network.bias
    return kicks


def scan(network: Network, state: Any, kicks: Any, teacher: Any, readout: Any) -> Any:
    def step(carried: Any, given: Any) -> Any:
        (state, output), (kick, taught) = carried, given
        weight, column = network.recurrent
        fed = taught if readout is None else output
        drive = (weight * state[column]).sum(0) + network.feedback * fed + network.bias
        state = heun(state, drive, kick, network.alpha)
        return (state, output if readout is None else readout[0] + readout[1:] @ state), state

    return jax.lax.scan(step, (state, teacher[0]), (kicks, jnp.resize(teacher, len(kicks))))[1]


jitted_scan = jax.jit(scan)


def jax_steps(
    network: Network,
    state: np.ndarray,
    kicks: np.ndarray,
    teacher: np.ndarray,
    readout: np.ndarray | None,
) -> np.ndarray:
    """W goes in rows padded to one length, which XLA gathers faster than it scatters."""
    matrix = network.recurrent
    lengths = np.diff(matrix.indptr)
    rows = np.repeat(np.arange(len(state)), lengths)
    places = np.arange(matrix.nnz) - matrix.indptr[rows]
    weight = np.zeros((lengths.max(), len(state)))
    column = np.zeros(weight.shape, np.uint32)
    weight[places, rows], column[places, rows] = matrix.data, matrix.indices
    return np.asarray(
        jitted_scan(network._replace(recurrent=(weight, column)), state, kicks, teacher, readout)
    )


FORMS = ((f"NumPy {np.__version__}", numpy_steps), (f"JAX {jax.__version__}, jitted", jax_steps))


def draw(neurons: int, tuning: Mapping[str, float], random: np.random.Generator) -> Network:
    places = random.choice(neurons**2, round(CONNECTIVITY * neurons**2), replace=False)
    weights = random.uniform(-1, 1, len(places))
    matrix = sparse.csr_array((weights, np.divmod(places, neurons)), (neurons, neurons))
    # The circular law gives the radius, which spares the peer a power iteration.
    matrix *= tuning["radius"] / np.sqrt(CONNECTIVITY * neurons / 3)
    feedback, bias = random.uniform(-1, 1, (2, neurons))
    return Network(matrix, tuning["input"] * feedback, tuning["bias"] * bias, tuning["alpha"])


def fit(states: np.ndarray, target: np.ndarray, ridge: float) -> np.ndarray:
    mean = states.mean(0)
    centred = states - mean
    gram = linalg.blas.dsyrk(1, centred.T)
    gram[np.diag_indices(len(mean))] += max(ridge, 1e-12) * np.trace(gram) / len(mean)
    factor = linalg.cho_factor(gram, overwrite_a=True, check_finite=False)
    weight = linalg.cho_solve(factor, target @ centred, check_finite=False)
    return np.concatenate(([target.mean() - weight @ mean], weight))


def trial(
    series: np.ndarray, neurons: int, tuning: Mapping[str, float], steps: Steps, seed: int
) -> float:
    random = np.random.Generator(np.random.SFC64(seed))
    network = draw(neurons, tuning, random)
    kicks = random.standard_normal((KNOWN - 1 + TEST, neurons))
    kicks *= tuning["node_noise"]
    signal = series[:, 0]
    states = steps(
        network, random.standard_normal(neurons), kicks[:-TEST], signal[: KNOWN - 1], None
    )
    readout = fit(states[WASHOUT:], signal[WASHOUT + 1 : KNOWN], tuning["ridge"])
    with np.errstate(all="ignore"):
        free = steps(network, states[-1], kicks[-TEST:], signal[KNOWN - 1 : KNOWN], readout)
        error = np.mean((readout[0] + free @ readout[1:] - signal[KNOWN:]) ** 2)
    return float(np.fmin(1, error))
