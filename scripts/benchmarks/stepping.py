"""One step of 200 SR neurons, and the noise generator.

APyTypes runs the exported network, and must give its outputs bit for bit. It is handed its noise.
"""

import ctypes
import re
import time
from pathlib import Path

import apytypes
import numpy as np
from apytypes import APyFixedArray, OverflowMode, QuantizationMode

from benchmarks.race import ROOT, Contender, Timed, output_of

FIRST_STATE_COLUMN, FEEDBACK_COLUMN, LONGEST_FILL = 17, 9, 65536


class NoiseAddress(ctypes.Structure):
    _fields_ = (
        ("seed", ctypes.c_uint32),
        ("stream", ctypes.c_uint32),
        ("step", ctypes.c_uint32),
        ("substep", ctypes.c_uint16),
    )


def gauss_fill(seed: int, first_step: int, rows: np.ndarray) -> None:
    fill = ctypes.CDLL(str(ROOT / "build/lib/libsrn.so")).srn_gauss_fill
    for step, row in enumerate(rows, first_step):
        fill(NoiseAddress(seed, 0, step, 0), len(row), ctypes.c_void_p(row.ctypes.data))


def gaussians() -> list[Contender]:
    """A unit is a million samples, drawn 65536 at a time into memory that is already there."""
    millions, fills = 50, 50_000_000 // LONGEST_FILL
    words, reals = np.empty(LONGEST_FILL, np.int32), np.empty(LONGEST_FILL)

    def ours() -> str:
        gauss_fill(1, 0, np.lib.stride_tricks.as_strided(words, (fills, LONGEST_FILL), (0, 4)))
        return f"deviation {words.std() / 2**13:.2f}"

    def theirs(out: np.ndarray) -> str:
        random = np.random.Generator(np.random.SFC64(1))
        for _ in range(fills):
            random.standard_normal(out=out, dtype=out.dtype)
        return f"deviation {out.std():.2f}"

    peer = f"NumPy {np.__version__}, SFC64"
    return [
        Contender("libsrn", millions, ours),
        Contender(f"{peer}, float64", millions, lambda: theirs(reals)),
        Contender(f"{peer}, float32", millions, lambda: theirs(reals.astype(np.float32))),
    ]


def image(path: Path) -> np.ndarray:
    return np.array([int(line, 16) for line in path.read_text().splitlines()[1:]])


def fixed(words: object, bits: int, fraction_bits: int) -> APyFixedArray:
    patterns = np.asarray(words, np.int64) & (2**bits - 1)
    return APyFixedArray(patterns.tolist(), bits=bits, frac_bits=fraction_bits)


def to_state(value: APyFixedArray) -> APyFixedArray:
    return value.cast(1, 31, QuantizationMode.TIES_EVEN, OverflowMode.SAT)


def whole(value: APyFixedArray) -> APyFixedArray:
    return value.cast(value.int_bits + 1, 31, QuantizationMode.TIES_EVEN)


def apytypes_steps(exported: Path) -> Timed:
    names = re.findall(r"SRN_REG_(\w+) (0x\w+)U", (exported / "srn_network.h").read_text())
    written = dict(zip(*np.divmod(image(exported / "settings.mem"), 2**32), strict=True))
    setting = {name: int(written.get(int(address, 16), 0)) for name, address in names}
    neurons, expected = setting["NEURONS"], image(exported / "expected.mem")
    entries = image(exported / "matrix.mem")
    rows = np.cumsum(entries >> 34) - (entries >> 34)
    matrix = np.zeros((neurons, FIRST_STATE_COLUMN + neurons), np.int64)
    matrix[rows, entries >> 18 & 0xFFFF] = entries & 0x3FFFF
    # APyTypes has no sparse matrix. An output word is read as a fraction of its span, as x is.
    shift = setting["DRIVE_SHIFT"]
    recurrent = fixed(matrix[:, FIRST_STATE_COLUMN:], 18, shift)
    feedback, bias = (
        fixed(matrix[:, FEEDBACK_COLUMN], 18, shift),
        fixed(matrix[:, 0], 18, shift + 2),
    )
    weights = image(exported / "readout.mem")
    readout = fixed(weights[None, 1:], 32, setting["READOUT_SHIFT"])
    offset = fixed(weights[:1], 32, setting["READOUT_SHIFT"])
    linear, cubic, gain = (
        fixed([setting[f"SR_{name}"]], 18, setting["SR_SHIFT"])[0]
        for name in ("LINEAR", "CUBIC", "GAIN")
    )
    sigma = np.empty((len(expected), neurons), np.int32)
    gauss_fill(setting["SEED"], setting["STEP"], sigma)
    noise = [fixed(row, 18, 13) for row in sigma]
    level = fixed([setting["SR_NOISE"]], 18, setting["SR_NOISE_SHIFT"])[0]
    x, y = (
        fixed(image(exported / "state.mem"), 32, 31),
        fixed(image(exported / "stimulus.mem"), 32, 31),
    )

    def force(z: APyFixedArray) -> APyFixedArray:
        return z * linear - to_state(to_state(z * z) * z) * cubic

    outputs = []
    started = time.perf_counter()
    for samples in noise:
        drive = to_state(recurrent @ x + feedback * y[0] + bias) * gain
        start, slope = x + to_state(samples * level), force(x) + drive
        guess = to_state(start + whole(slope))
        x = to_state(start + whole((slope + force(guess) + drive) >> 1))
        y = to_state(readout @ x + offset)
        outputs.append(y)
    seconds = time.perf_counter() - started
    if [word.to_bits()[0] for word in outputs] != expected.tolist():
        raise SystemExit("APyTypes does not give the exported outputs")
    return Timed("the same bits", seconds / len(outputs))


def contenders(exported: Path) -> list[Contender]:
    def ours(name: str, *options: object) -> Contender:
        command = (ROOT / "build/bin/srn-steps", *options)
        return Contender(f"srn, {name}", 1, lambda: Timed("", float(output_of(*command))))

    mismatch = ("--set", "analogue.output_gain=0.01", "--set", "analogue.output_offset=0.01")
    return [
        ours("32 bits"),
        ours("48 bits", "--width", 48),
        ours("with output noise and mismatch", "--noise", 0.001, *mismatch),
        Contender(f"APyTypes {apytypes.__version__}", 1, lambda: apytypes_steps(exported)),
    ]
