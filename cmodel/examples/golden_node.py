"""Golden words for a testbench in Python: four 18-bit SR nodes, with the core's own noise.

Usage: python3 golden_node.py [PATH/TO/libsrn.so]
"""

import ctypes
import sys
from ctypes import byref, c_char, c_int, c_int32, c_int64, c_uint16, c_uint32


def structure(**fields: type) -> type[ctypes.Structure]:
    return type("Structure", (ctypes.Structure,), {"_fields_": list(fields.items())})


def integers(names: str) -> type[ctypes.Structure]:
    return structure(**dict.fromkeys(names.split(), c_int))


# As in srn/fixed.h, srn/node.h, srn/noise.h and srn/error.h.
Format = integers(
    "state_bits sample_bits weight_bits constant_bits readout_bits rounding integer_bits"
)
SrNode = integers("method substeps linear cubic gain shift noise noise_shift")
SigmoidNode = integers("curve gain gain_shift keep blend shift")
Node = structure(kind=c_int, sr=SrNode, sigmoid=SigmoidNode)
Address = structure(seed=c_uint32, stream=c_uint32, step=c_uint32, substep=c_uint16)
Error = structure(status=c_int, message=c_char * 4096)
SR, HEUN, COUNT = 0, 1, 4

srn = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else "libsrn.so")
srn.srn_format_default.restype = Format
srn.srn_node_check.restype = ctypes.c_bool

words, error = srn.srn_format_default(18), Error()
node = Node(SR, SrNode(HEUN, 1, 6554, 104858, 1638, 16, 1000, 28))
if not srn.srn_node_check(byref(node), byref(words), byref(error)):
    sys.exit(error.message.decode())

drive = (c_int64 * COUNT)(-20000, -100, 100, 20000)
state, predictor, sigma = (c_int64 * COUNT)(), (c_int64 * COUNT)(), (c_int32 * COUNT)()
for step in range(3):
    srn.srn_gauss_fill(Address(seed=1, step=step), COUNT, sigma)
    srn.srn_node_pass(byref(node), byref(words), COUNT, drive, sigma, predictor, state)
    print(f"step {step}: noise {list(sigma)}, state {list(state)}")
