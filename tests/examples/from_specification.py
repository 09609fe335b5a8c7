"""Check an export against the model as docs/numerics.md defines it, with none of srn's code."""

import math
import re
import sys
from itertools import zip_longest
from pathlib import Path
from statistics import NormalDist
from types import SimpleNamespace


def signed(word, bits):
    return (word + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def sat(a, bits):
    return max(-(2 ** (bits - 1)), min(a, 2 ** (bits - 1) - 1))


def rnd(a, n):
    floor, rest = divmod(a, 2**n)
    tie_goes_up = P.ROUNDING == 1 or floor % 2 == 1
    return floor + (P.ROUNDING != 2 and (2 * rest > 2**n or (2 * rest == 2**n and tie_goes_up)))


def threefry(key, counter):
    keys = (*key, key[0] ^ key[1] ^ 0x1BD11BDA)
    a, b = counter
    for n in range(20):
        if n % 4 == 0:
            a, b = a + keys[n // 4 % 3], (b + keys[(n // 4 + 1) % 3] + n // 4) % 2**32
        turn = (13, 15, 26, 6, 17, 29, 16, 24)[n % 8]
        a = (a + b) % 2**32
        b = (b << turn | b >> (32 - turn)) % 2**32 ^ a
    return (a + keys[2]) % 2**32, (b + keys[0] + 5) % 2**32


def gauss_entry(octave, segment):
    tails = ((1 + (segment + t) / 32) / 2 ** (octave + 2) for t in (0, 0.5, 1))
    z0, half, z1 = (-(2**16) * NormalDist().inv_cdf(tail) for tail in tails)
    return round(z0 - ((z0 + z1) / 2 - half) / 2), round(z0 - z1)


def tanh_entry(n):
    f0, half, f1 = (2**27 * math.tanh((n + t) / 64) for t in (0, 0.5, 1))
    b = 4 * half - 2 * f0 - 2 * f1
    return round(f0), round(f1 - f0 + b), round(b)


GAUSS_TABLE = [gauss_entry(octave, segment) for octave in range(64) for segment in range(32)]
TANH_TABLE = [tanh_entry(n) for n in range(1024)]


def sigma(step, substep, neuron):
    r0, r1 = threefry((R.SEED % 2**32, 0), (step, substep * 2**16 + neuron))
    tail = (r0 % 2**31 * 2**32 + r1) * 2 + 1
    octave = 64 - tail.bit_length()
    mantissa = tail << octave
    base, slope = GAUSS_TABLE[octave * 32 + (mantissa >> 58) % 32]
    magnitude = (base * 2**12 - slope * ((mantissa >> 46) % 2**12) + 2**14) >> 15
    return -magnitude if r0 >> 31 else magnitude


def sr_node(xi, s, step, neuron):
    def slope(z):
        cube = sat(rnd(sat(rnd(z * z, F), W) * z, F), W)
        return R.SR_LINEAR * z - R.SR_CUBIC * cube + R.SR_GAIN * s

    for substep in range(R.SR_SUBSTEPS):
        kick = sat(rnd(R.SR_NOISE * sigma(step, substep, neuron) * 2**18, R.SR_NOISE_SHIFT), W)
        result = sat(xi + kick + rnd(slope(xi), R.SR_SHIFT), W)
        if R.SR_METHOD == 1:  # Heun takes Euler's result as its predictor.
            result = sat(xi + kick + rnd(slope(xi) + slope(result), R.SR_SHIFT + 1), W)
        xi = result
    return xi


def sigmoid_node(xi, s):
    argument = rnd(R.SIGMOID_GAIN * s * 2**12, R.SIGMOID_GAIN_SHIFT + R.SIGMOID_CURVE)
    segment, offset = divmod(min(abs(argument), 2**28 - 1), 2**18)
    base, slope, bend = TANH_TABLE[segment]
    magnitude = base + (((slope - ((bend * offset) >> 18)) * offset) >> 18)
    tanh = -magnitude if argument < 0 else magnitude
    activation = (tanh + 2**27) >> 1 if R.SIGMOID_CURVE else tanh
    kept = R.SIGMOID_KEEP * xi * 2 ** max(0, 27 - F)
    return sat(rnd(kept + R.SIGMOID_BLEND * activation * 2 ** max(0, F - 27), R.SIGMOID_SHIFT), W)


def run():
    """Yield the output words of each step in turn."""
    rows, bits = [[]], P.WEIGHT_BITS
    for entry in image("matrix"):
        rows[-1].append(((entry >> bits) % 2**16, signed(entry, bits)))
        if entry >> (bits + 16):
            rows.append([])
    weights = (signed(word, P.READOUT_BITS) for word in image("readout"))
    readout = [[next(weights) for _ in range(1 + R.NEURONS)] for _ in range(R.OUTPUTS)]
    stimulus = (signed(word, V) for word in image("stimulus"))
    x, y = [signed(word, W) for word in image("state")], []  # With no taps, xi is x.
    for n in range(P.FORCED_STEPS + P.FREE_STEPS):
        u = [next(stimulus) for _ in range(R.INPUTS)]
        if n < P.FORCED_STEPS:
            y = [next(stimulus) for _ in range(R.OUTPUTS)]
        operands = [2 ** (V - 3), *(u + [0] * 8)[:8], *(y + [0] * 8)[:8]]
        operands += [a * 2 ** (V - W) for a in x]
        for i in range(R.NEURONS):
            s = sat(rnd(sum(w * operands[column] for column, w in rows[i]), R.DRIVE_SHIFT), W)
            x[i] = sigmoid_node(x[i], s) if R.NODE else sr_node(x[i], s, (R.STEP + n) % 2**32, i)
        sums = (sum(w * a for w, a in zip(row, [2**F, *x], strict=True)) for row in readout)
        y = [sat(rnd(total, R.READOUT_SHIFT), V) for total in sums]
        yield from y


def image(name):
    return [int(word, 16) for word in (FOLDER / f"{name}.mem").read_text().splitlines()[1:]]


if len(sys.argv) != 2:
    sys.exit("usage: from_specification.py FOLDER, where srn export wrote FOLDER")
FOLDER = Path(sys.argv[1])
# No image holds the format or the number of forced steps, but the testbench's package does.
package = (FOLDER / "srn_tb.sv").read_text().partition("endpackage")[0]
P = SimpleNamespace(**{k: int(v) for k, v in re.findall(r"int (\w+) = (\d+);", package)})
W, F, V = P.STATE_BITS, P.FRACTION_BITS, P.SAMPLE_BITS
names = {address: name[4:] for name, address in vars(P).items() if name.startswith("REG_")}
R = SimpleNamespace(**{names[word >> 32]: signed(word, 32) for word in image("settings")})

expected = [signed(word, V) for word in image("expected")]
for n, (got, want) in enumerate(zip_longest(run(), expected)):
    if got != want:
        print(f"FAIL: step {n // R.OUTPUTS}, output {n % R.OUTPUTS}: got {got}, expected {want}")
        sys.exit(1)
print(f"PASS: {len(expected)} outputs")
