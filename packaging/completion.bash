# shellcheck shell=bash
# Completion for bash. It reads the program's own help, so that the two cannot differ.
_flambeau() {
    local program=${COMP_WORDS[0]/#\~/$HOME} current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local word help words command=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}" ""; do
        help=$("$program" "${command[@]}" --help 2>/dev/null)
        words=$(sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\) .*/\1/p' <<<"$help")
        [[ $word && $'\n'$words$'\n' == *$'\n'"$word"$'\n'* ]] || break
        command+=("$word")
    done
    if [[ $current == -* ]]; then
        words=$(sed -n 's/^  \(-[a-z],\)\?\(--[a-z-]\+\).*/\2/p' <<<"$help")
    elif [[ $previous == --* ]]; then
        words=$(awk -v option="$previous" '$1 == option && $2 ~ /[|]/ { gsub(/[|]/, " ", $2); print $2 }' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _flambeau flambeau
