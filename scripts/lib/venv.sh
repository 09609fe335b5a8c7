# shellcheck shell=bash
# Python tools for development. srn itself needs none. Source this file.

# use_venv NAME: puts the packages of scripts/requirements/NAME.txt first on the PATH.
use_venv() {
    local root requirements venv
    root=$(cd "${BASH_SOURCE[0]%/*}/../.." && pwd -P)
    requirements=$root/scripts/requirements/$1.txt
    venv=$root/build-venv/$1
    if ! cmp -s "$requirements" "$venv/installed.txt"; then
        if [[ -n ${SRN_NO_INSTALL:-} ]]; then
            echo "Going on without the packages of $requirements, as --no-install asks." >&2
            return
        fi
        echo "Installing with pip, in $venv: $(xargs <"$requirements")" >&2
        python3 -m venv --clear "$venv"
        "$venv/bin/pip" install --quiet --disable-pip-version-check -r "$requirements" >&2
        cp "$requirements" "$venv/installed.txt"
    fi
    PATH=$venv/bin:$PATH
}
