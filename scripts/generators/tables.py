"""The inverse-CDF and tanh tables, as C initialisers and as SystemVerilog ROMs."""

import math
from statistics import NormalDist

from . import BANNER
from .constants import VALUES

GAUSS_FIELDS = (VALUES["GAUSS_BASE_BITS"], VALUES["GAUSS_SLOPE_BITS"])
TANH_FIELDS = (VALUES["TANH_BASE_BITS"], VALUES["TANH_SLOPE_BITS"], VALUES["TANH_BEND_BITS"])


def pack(values: tuple[float, ...], widths: tuple[int, ...]) -> int:
    """Rounds each value into its unsigned field, the first field in the top bits."""
    word = 0
    for value, width in zip(values, widths, strict=True):
        if not 0 <= round(value) < 1 << width:
            raise ValueError(f"{value} does not fit {width} unsigned bits")
        word = word << width | round(value)
    return word


def gauss_entry(index: int) -> int:
    """The segment's chord, lowered by half of its gap at the middle."""
    segments = 1 << VALUES["GAUSS_SEGMENT_BITS"]
    octave, segment = divmod(index, segments)
    unit = 1 << (VALUES["GAUSS_FRACTION_BITS"] + VALUES["GAUSS_GUARD_BITS"])
    start, middle, end = (
        -unit * NormalDist().inv_cdf(math.ldexp(1 + (segment + t) / segments, -2 - octave))
        for t in (0, 0.5, 1)
    )
    gap = (start + end) / 2 - middle
    return pack((start - gap / 2, start - end), GAUSS_FIELDS)


def tanh_entry(index: int) -> int:
    """The parabola through the segment's two ends and its middle."""
    width = 2.0 ** (VALUES["TANH_OFFSET_BITS"] - VALUES["TANH_ARGUMENT_FRACTION_BITS"])
    unit = 1 << VALUES["TANH_FRACTION_BITS"]
    start, middle, end = (unit * math.tanh((index + t) * width) for t in (0, 0.5, 1))
    bend = 4 * middle - 2 * (start + end)
    return pack((start, end - start + bend, bend), TANH_FIELDS)


def in_rows(items: list[str], per_row: int) -> list[str]:
    return [" ".join(items[i : i + per_row]) for i in range(0, len(items), per_row)]


def c_initialiser(words: list[int], bits: int) -> str:
    items = [f"0x{word:0{bits // 4}x}U," for word in words]
    return "\n".join([f"// {BANNER}", *in_rows(items, 256 // bits)]) + "\n"


def rom(name: str, words: list[int], bits: int) -> str:
    items = [f"rom[{i}] = {bits}'h{word:0{bits // 4}x};" for i, word in enumerate(words)]
    lines = [
        f"// {BANNER}",
        f"module {name} (",
        "    input  logic clk_i,",
        "    input  logic enable_i,",
        f"    input  logic [{(len(words) - 1).bit_length() - 1}:0] address_i,",
        f"    output logic [{bits - 1}:0] data_o",
        ");",
        f"  logic [{bits - 1}:0] rom[0:{len(words) - 1}];",
        "",
        "  always_ff @(posedge clk_i) if (enable_i) data_o <= rom[address_i];",
        "",
        "  initial begin",
        *(f"    {row}" for row in in_rows(items, 4)),
        "  end",
        "endmodule",
    ]
    return "\n".join(lines) + "\n"


def files() -> dict[str, str]:
    gauss = [gauss_entry(i) for i in range(64 << VALUES["GAUSS_SEGMENT_BITS"])]
    tanh = [tanh_entry(i) for i in range(1 << VALUES["TANH_SEGMENT_BITS"])]
    return {
        "cmodel/noise/gauss_table.inc": c_initialiser(gauss, sum(GAUSS_FIELDS)),
        "cmodel/node/tanh_table.inc": c_initialiser(tanh, sum(TANH_FIELDS)),
        "rtl/generated/srn_gauss_rom.sv": rom("srn_gauss_rom", gauss, sum(GAUSS_FIELDS)),
        "rtl/generated/srn_tanh_rom.sv": rom("srn_tanh_rom", tanh, sum(TANH_FIELDS)),
    }
