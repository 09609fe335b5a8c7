# shellcheck shell=bash
# Completes commands, options, choices and keys from what srn --help prints, and else file names.
_srn() {
    local current=$2 previous=$3 words='' help
    if ((COMP_CWORD == 1)); then
        words=$("$1" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')
    elif help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null); then
        if [[ $previous == --set ]]; then
            words=$(sed -n 's/^  \([a-z]\+\.[a-z0-9_]*\).*/\1=/p' <<<"$help")
            compopt -o nospace 2>/dev/null
        elif [[ $current == -* ]]; then
            words=$(sed -n 's/^  \(--[a-z-]\+\).*/\1/p' <<<"$help")
        elif [[ $previous =~ ^--[a-z-]+$ ]]; then
            # Each entry becomes one line, so that its list of choices is whole.
            words=$(sed -z 's/\n \{3,\}/ /g' <<<"$help" |
                sed -n "s/^  $previous .*(one of \([^;]*\);.*/\1/p" | tr -d ,)
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _srn srn
