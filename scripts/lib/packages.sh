# shellcheck shell=bash
# The Debian 12 packages behind each script, and their installation. Source this file.

# shellcheck disable=SC2034  # each script picks the lists that it needs
{
    BUILD_PACKAGES=(
        cmake ninja-build make g++ pkg-config verilator libsystemc-dev zlib1g-dev gnuplot-nox
        librandom123-dev libopenblas-dev liblapacke-dev libgsl-dev libglib2.0-dev libinih-dev
        libjansson-dev libcsv-dev libpopt-dev libfftw3-dev libngspice0-dev libsqlite3-dev
        liblz4-dev dataset-fashion-mnist
    )
    TEST_PACKAGES=(libcriterion-dev libgmp-dev iverilog yosys z3 libxml2-utils python3-venv
                   libpython3-dev sqlite3 groff-base)
    CLANG_PACKAGES=(clang libclang-rt-dev libomp-dev)
    PACKAGING_PACKAGES=(dpkg-dev file)
    LINT_PACKAGES=(git jq clang-format clang-tidy libomp-dev shellcheck python3-venv)
}

# require_packages PACKAGE...: installs those that are missing, unless SRN_NO_INSTALL is set.
require_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This system has no dpkg. It needs what Debian calls: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if [[ -n ${SRN_NO_INSTALL:-} ]]; then
        echo "Going on without these packages, as --no-install asks: ${missing[*]}" >&2
        return
    fi
    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 3
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get -qq update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install -y --no-install-recommends "${missing[@]}" >&2
}
