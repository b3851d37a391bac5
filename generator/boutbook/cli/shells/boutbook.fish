# Completion for boutbook in fish.
function __boutbook_candidates
    set --local --export _BOUTBOOK_LINE (commandline --current-process --cut-at-cursor | string join ' ')
    boutbook 2>/dev/null
end
complete --command boutbook --no-files --arguments '(__boutbook_candidates)'
