#!/bin/bash
# survey.sh CACHE TOOLCHAIN PARAMETERS OPTION...
# Prints the SHA-256 of each file that Verilator reads under the options, as sha256sum does. A first
# line, "# lacks", lists those of the PARAMETERS that the top module does not have.
set -euo pipefail
cache=$1 toolchain=$2 parameters=$3
shift 3
work=$(mktemp -d "$cache/survey.XXXXXX")
trap 'rm -rf "$work"' EXIT

# Preprocessing is quick, and finds every file but those that Verilator looks up by module name.
verilator -E "$@" >"$work/text"
key=$(printf '%s\n' "$toolchain" "$parameters" "$@" | cat - "$work/text" | sha256sum)
memo=$cache/survey-${key:0:24}
if sha256sum --check --status "$memo" 2>/dev/null; then
    cat "$memo"
    exit
fi

# Verilator names unknown parameters before it elaborates. The last is sure to be one.
read -ra asked <<<"$parameters srn_unknown"
asked=("${asked[@]/#/-G}")
{ verilator --lint-only "$@" "${asked[@]/%/=1}" 2>&1 || true; } >"$work/log"
lacking=$(sed -n 's/.*not found in the design://p' "$work/log")

verilator --lint-only --skip-identical --prefix V --Mdir "$work" "$@" >&2
# Verilator 5.006 also lists the first word of a path that has a space.
sed -n 's/^S .*"\(.*\)"$/\1/p' "$work/V__verFiles.dat" |
    grep -v -e 'verilator_bin$' -e '/verilated_std[^/]*$' |
    while IFS= read -r file; do [[ ! -f $file ]] || echo "$file"; done >"$work/files"
{
    echo "# lacks$lacking "
    xargs -d '\n' sha256sum -- <"$work/files"
} | tee "$work/memo"

# A module that was looked up might be found elsewhere next time, so that survey is not kept.
sed -n 's/^`line [0-9]* "\(.*\)" 1$/\1/p' "$work/text" >"$work/preprocessed"
if ! grep -vxFf "$work/preprocessed" "$work/files" | grep -qv '\.\(f\|vc\)$'; then
    mv "$work/memo" "$memo"
fi
