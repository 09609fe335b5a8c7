#!/bin/bash
# test_mapping.sh WORK LEAST_RAMS LEAST_DSPS [PARAMETER=VALUE]...
# Yosys maps the core to block RAM and DSP cells, with no latch and no memory left in flip-flops: a
# single vector of 1024 12-bit words would need 12288 of them.
set -euo pipefail
work=$1 rams=$2 dsps=$3
shift 3

PYTHONPATH=$(dirname "$0")/../../scripts python3 -m signoff.synth --family xilinx7 --work "$work" "$@" |
    awk -F '|' -v rams="$rams" -v dsps="$dsps" '
        { print }
        /xilinx7/ { fits = $5 > 0 && $5 < 12288 && $6 >= dsps && $7 >= rams }
        END { exit !fits }'
