#!/bin/bash
# run_bench.sh BENCH [PARAMETER=VALUE]...
# Runs BENCH.sv in Icarus, where an unset register is X. It passes only by printing PASS.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
bench=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$here/../../rtl"
iverilog -g2012 -I "$here" -s "$bench" "${@/#/-P$bench.}" -o "$work/bench" \
    -c srn.f "$here/$bench.sv"
vvp -n "$work/bench" | tee "$work/log"
grep -q '^PASS' "$work/log"
