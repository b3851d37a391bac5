# Completion for boutbook in bash.
_boutbook() {
    local line=${COMP_LINE:0:COMP_POINT} word lead=
    # Bash replaces only what follows an = or a colon.
    local before=${line%"$2"}
    [[ $before == *[=:] ]] && lead=${before##* }
    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("${word#"$lead"}")
    done < <(_BOUTBOOK_LINE=$line "${1/#\~/$HOME}" 2>/dev/null)

    if (( ${#COMPREPLY[@]} != 1 )); then
        compopt -o filenames 2>/dev/null
        return 0
    fi
    # As a file's name, a game's folder would gain a slash, and an = a backslash.
    [[ $COMPREPLY == *[=/] ]] && compopt -o nospace 2>/dev/null
    if [[ $before != *[\'\"] ]]; then
        printf -v word %q "$COMPREPLY"
        [[ $word == '\~/'* ]] && word=${word:1}
        COMPREPLY=("$word")
    fi
}
complete -F _boutbook boutbook
