# shellcheck shell=bash
# What the entry scripts share. Source this file, with the script's arguments in place: it takes
# --no-install out of them, answers --help with the script's opening comment, and sets `root`.
set -euo pipefail
root=$(cd "${BASH_SOURCE[0]%/*}/../.." && pwd -P)
source "$root/scripts/lib/packages.sh"
source "$root/scripts/lib/venv.sh"

kept=()
for argument in "$@"; do
    case $argument in
    --no-install) export SRN_NO_INSTALL=1 ;;
    -h | --help)
        sed -n '2,/^[^#]/s/^# \?//p' "$0"
        exit 0
        ;;
    *) kept+=("$argument") ;;
    esac
done
set -- "${kept[@]}"

# build_in FOLDER [CMAKE_OPTION]... [-- TARGET...]: compiler warnings are errors where CI is set.
build_in() {
    local folder=$root/$1 options=()
    shift
    while (($#)) && [[ $1 != -- ]]; do
        options+=("$1")
        shift
    done
    [[ -z ${CI:-} ]] || options+=(-DSRN_WERROR=ON)
    [[ -e $folder/CMakeCache.txt ]] || options+=(-G Ninja)
    cmake -S "$root" -B "$folder" --log-level=WARNING "${options[@]}" >&2
    cmake --build "$folder" --parallel "$(nproc)" ${2:+--target "${@:2}"} >&2
}
