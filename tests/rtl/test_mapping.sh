#!/bin/bash
# Yosys maps the core to block RAM and DSP cells, with no latch and no memory left in flip-flops.
set -euo pipefail
cd "$(dirname "$0")/../../rtl"

# The matrix alone, 16384 entries of 30 bits, needs 14 RAMs of 36 Kibit. A single vector of 1024
# 32-bit words would need 32768 flip-flops.
yosys -q -p "
    read_verilog -sv -defer $(grep '\.sv$' srn.f | xargs)
    hierarchy -check -top srn_core; proc
    select -assert-none t:\$*latch*
    synth_xilinx -flatten -noiopad -top srn_core
    tee -o /dev/stdout stat
    select -assert-none t:LD* t:\$*
    select -assert-min 14 t:RAMB*
    select -assert-min 18 t:DSP48E1
    select -assert-max 32767 t:FD*"
