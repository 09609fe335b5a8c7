#!/bin/sh
# Compiles one part of a harness into the file `product`. srn runs this in a scratch folder that
# holds a copy of the part's sources (see sim/rtl/build.c). Verilator's own makefile is not used: it
# would compile the runtime again for every design, and it refuses a path with a space.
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

verilate() {
    verilator --cc --prefix Vdesign --Mdir model -O3 --assert --x-initial unique --x-assign unique \
        --timescale-override 1ns/1ns --no-timing -Wno-fatal -Wno-lint -Wno-style \
        -Werror-USERERROR -Werror-USERFATAL -f options.f
    # The cache would not notice a change to a file that was not copied here.
    outside=$(sed -n 's/^S .*"\(.*\)"$/\1/p' model/Vdesign__verFiles.dat |
        grep -v -e 'verilator_bin$' -e '/verilated_std[^/]*$' |
        xargs -d '\n' realpath --relative-base=. | grep '^/' || true)
    if [ -n "$outside" ]; then
        echo "$outside is outside the RTL folder, or is named by an absolute path" >&2
        exit 1
    fi
    sed -n 's/^ *VL_\(IN\|OUT\)[0-9]*(&\(.*\));$/PORT(\2)/p' model/Vdesign.h >model/ports.inc
}

design() {
    verilate
    trace=$(grep -c -e --trace-fst options.f || true)
    unite device/verilated_device.cpp model/*.cpp >all.cpp
    grep -v -e __Slow all.cpp >fast.cpp
    grep -e __Slow all.cpp >slow.cpp
    compile -w -Imodel -DVM_TRACE="$trace" -O2 fast.cpp
    compile -w -Imodel -DVM_TRACE="$trace" -O0 slow.cpp
    g++ -r -o product fast.o slow.o
}

case $1 in
design)
    design
    ;;
bench)
    unite main.cpp bus/*.cpp check/*.cpp host/*.cpp reservoir/*.cpp >all.cpp
    compile -I"$systemc_include" -O2 -o product all.cpp
    ;;
runtime)
    unite verilated.cpp verilated_threads.cpp >all.cpp
    compile -w -O1 -o product all.cpp
    ;;
tracer)
    compile -w -O1 -o product "$verilator_include/verilated_fst_c.cpp"
    ;;
harness)
    compression=
    if grep -q tracer parts; then
        compression=-lz
    fi
    g++ -pthread -o product @parts libsrn.a "$systemc_library" ${compression:+"$compression"} \
        -Wl,-rpath,"$(dirname "$systemc_library")"
    ;;
esac
