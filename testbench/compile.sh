#!/bin/sh
# Compiles one part of a harness into the file `product`. srn runs this in a scratch folder that
# holds the part's recipe (see sim/rtl/build.c). Verilator's own makefile is not used: it would
# compile the runtime again for every design, and it refuses a path with a space.
set -eu

systemc_include=
systemc_library=
# shellcheck source=/dev/null
. ./toolchain
verilator_include=$(verilator --getenv VERILATOR_ROOT)/include

compile() {
    g++ -std=c++17 -pthread -pipe -c -I. -isystem "$verilator_include" \
        -isystem "$verilator_include/vltstd" "$@"
}

# One translation unit reads the large headers once, which is most of the work.
unite() {
    printf '#include "%s"\n' "$@"
}

# The sources are read where they lie, in the folder $1, so that messages name the user's own files.
verilate() {
    workshop=$PWD
    (
        cd "$1"
        xargs -d '\n' verilator --cc --prefix Vdesign --Mdir "$workshop/model" -O3 --assert \
            --x-initial unique --x-assign unique <"$workshop/options"
        sha256sum --check --status "$workshop/sources.sha256" ||
            { echo "a source changed while it was being compiled" >&2 && exit 1; }
    )
    sed -n 's/^ *VL_\(IN\|OUT\)[0-9]*(&\(.*\));$/PORT_\1(\2)/p' model/Vdesign.h >model/ports.inc
}

design() {
    verilate "$1"
    set -- -w -Imodel -DVM_TRACE="$(grep -cx -e --trace-fst options || true)" \
        -DVM_COVERAGE="$(grep -cx -e --coverage-line options || true)"
    unite device/verilated_device.cpp model/*.cpp >all.cpp
    grep -v -e __Slow all.cpp >fast.cpp
    grep -e __Slow all.cpp >slow.cpp
    compile "$@" "$(cat optimisation)" fast.cpp
    compile "$@" -O0 slow.cpp
    g++ -r -o product fast.o slow.o
}

case $1 in
design)
    design "$2"
    ;;
bench)
    unite main.cpp block/*.cpp bus/*.cpp check/*.cpp core/*.cpp host/*.cpp lstm/*.cpp \
        reservoir/*.cpp >all.cpp
    compile -I"$systemc_include" -O2 -o product all.cpp
    ;;
runtime)
    unite verilated.cpp verilated_threads.cpp >all.cpp
    compile -w -O1 -o product all.cpp
    ;;
tracer)
    compile -w -O1 -o product "$verilator_include/verilated_fst_c.cpp"
    ;;
counter)
    compile -w -O2 -o product "$verilator_include/verilated_cov.cpp"
    ;;
harness)
    set --
    if grep -q tracer parts; then
        set -- -lz
        # Later Verilators write waveforms through LZ4 too.
        [ ! -d "$verilator_include/fstcpp" ] || set -- -lz -llz4
    fi
    g++ -pthread -o product @parts libsrn.a "$systemc_library" "$@" \
        -Wl,-rpath,"$(dirname "$systemc_library")"
    ;;
esac
