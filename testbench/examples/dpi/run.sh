#!/bin/bash
# Usage: run.sh PREFIX EXPORTED [SOURCE]...
# Binds the scoreboard into the testbench that srn export wrote in the folder EXPORTED, and runs it
# in Verilator. PREFIX is srn's build folder or installation.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$(realpath "$1")
cd "$2"
shift 2

# Verilator's makefile refuses a path with a space.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ln -s "$prefix" "$work/srn"

verilator --binary -j 0 --top-module srn_tb --Mdir "$work/model" -MAKEFLAGS "-s OPT_FAST=-O0" \
    -CFLAGS "-I$work/srn/include" -F "$work/srn/share/srn/rtl/srn.f" srn_tb.sv \
    "$work/srn/share/srn/testbench/dpi/"{srn_dpi_pkg.sv,srn_dpi.c} "$here/srn_scoreboard.sv" "$@" \
    "$work/srn/lib/libsrn.a" >"$work/log" || { cat "$work/log" && exit 1; }
"$work/model/Vsrn_tb"
