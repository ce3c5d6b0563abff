# Bash completion for palmares. The build appends _palmares_commands and _palmares_options, which
# it makes from each command's --help.

_palmares() {
    local word=${COMP_WORDS[COMP_CWORD]} command=${1##*/} choices
    command=${command#palmares}
    command=${command#-}
    if [ -z "$command" ] && [ "$COMP_CWORD" -gt 1 ]; then
        command=${COMP_WORDS[1]}
    fi
    if [ "${COMP_WORDS[COMP_CWORD - 1]}" = --lang ]; then
        choices='en fr'
    elif [[ $word == -* ]]; then
        choices=$(_palmares_options "${command:-palmares}")
    elif [ -z "$command" ]; then
        choices=$(_palmares_commands)
    else
        return 0 # the shell completes file names
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _palmares palmares palmares-{ingest,validate,rate,decay,champion,publish}
