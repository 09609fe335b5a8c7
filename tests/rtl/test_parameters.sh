#!/bin/bash
# Verilator, Icarus and Yosys each refuse an illegal parameter, and name its rule.
set -euo pipefail
cd "$(dirname "$0")/../../rtl"

with_verilator() { verilator --lint-only -Wno-fatal -F srn.f --top-module srn_core "${@/#/-G}"; }
with_lstm() { verilator --lint-only -Wno-fatal -F srn_lstm.f --top-module srn_lstm_core "${@/#/-G}"; }
with_icarus() { iverilog -g2012 -t null -s srn_core "${@/#/-Psrn_core.}" -c srn.f; }
with_yosys() {
    local overrides=("${@/#/-chparam }")
    yosys -q -p "read_verilog -sv -defer $(grep -v _rom srn.f | xargs)
                 hierarchy -check -top srn_core ${overrides[*]/=/ }"
}

# refuses TOOL PARAMETER=VALUE...: the last parameter is the one whose rule must be named.
refuses() {
    local tool=$1 last=${*: -1} output
    shift
    if output=$("with_$tool" "$@" 2>&1) || [[ $output != *"${last%=*}_must_be"* ]]; then
        printf '%s does not refuse %s by its rule:\n%s\n' "$tool" "$*" "$output" >&2
        exit 1
    fi
}

for setting in STATE_BITS={11,49} SAMPLE_BITS={31,49} {WEIGHT,CONSTANT,READOUT}_BITS={3,33} \
    ROUNDING=3 MAX_NEURONS={0,8193} MAX_ENTRIES=1023 {IN,OUT}PUTS=9 {TAPS,HAS_SR,HAS_SIGMOID}=2 \
    LANES={3,8}; do
    refuses verilator "$setting"
done
refuses verilator STATE_BITS=12 SAMPLE_BITS=17
refuses verilator HAS_SR=0 HAS_SIGMOID=0
refuses icarus LANES=3
refuses yosys LANES=3
for setting in STATE_BITS={7,17} ROUNDING=3 MAX_PIXELS=4097 MAX_UNITS=129 MAX_CLASSES=65 TAPS=2; do
    refuses lstm "$setting"
done
iverilog -g2012 -t null -s srn_lstm_core -c srn_lstm.f
