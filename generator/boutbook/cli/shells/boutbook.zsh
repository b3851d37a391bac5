# Completion for boutbook in zsh.
_boutbook() {
    local line="${words[1,CURRENT-1]} $QIPREFIX$PREFIX"
    local -a found
    found=(${(f)"$(_BOUTBOOK_LINE=$line ${~words[1]} 2>/dev/null)"})
    # Otherwise the ~ would be quoted, and no longer mean the home folder.
    compset -P '\~/' && found=(${found#\~/})
    compadd -S '' -- ${(M)found:#*[=/]}
    compadd -- ${found:#*[=/]}
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
compdef _boutbook boutbook
