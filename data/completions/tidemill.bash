# shellcheck shell=bash
# Completion for tidemill(6). The program supplies the words, from the save that the line names.

# _tidemill_files PARTIAL
_tidemill_files() {
    compopt -o filenames
    mapfile -t COMPREPLY < <(compgen -f -- "$1")
}

# Fills `line` with the words up to the cursor. bash cuts --save=FILE in three; this makes it two.
_tidemill_split() {
    local i
    for ((i = 1; i <= COMP_CWORD; i++)); do
        if [[ ${COMP_WORDS[i]} != = || ${COMP_WORDS[i - 1]} != --* ]]; then
            line+=("${COMP_WORDS[i]}")
        elif ((i == COMP_CWORD)); then
            line+=('')
        fi
    done
}

# _tidemill_unquote WORD: sets `word` to it without its quoting, and evaluates nothing.
_tidemill_unquote() {
    word=${1//[\\\"\']/}
    word=${word/#\~\//$HOME/}
    word=${word/#\$HOME\//$HOME/}
}

_tidemill() {
    local line=() game=() args=() option='' word partial
    _tidemill_split
    partial=${line[${#line[@]} - 1]}
    for word in "${line[@]:0:${#line[@]}-1}"; do
        _tidemill_unquote "$word"
        case $option:$word in
        --save:* | --pack:*) game+=("$option" "$word") option= ;;
        --*:*) option= ;;
        :--save | :--pack | :--config | :--harbour | :--with | :--output | :--cast) option=$word ;;
        :--fps | :--depth | :--code | :--estuary | :--format | :--bot | :--for | :--timeout | :--at | :--size | :--neglect) option=$word ;;
        :--*) ;;
        *) args+=("$word") ;;
        esac
    done

    COMPREPLY=()
    case $option in
    --save | --pack | --config | --harbour | --with | --output | --cast) _tidemill_files "$partial" && return ;;
    --bot | --neglect | --estuary) args=("$option") ;;
    --*) return ;;
    esac
    case ${args[*]}:$partial in
    *:-*) ;;
    export:* | import:* | simulate:* | check-pack:* | host:* | 'orders import':* | 'queue import':*)
        _tidemill_files "$partial" && return
        ;;
    esac
    _tidemill_unquote "$1"
    mapfile -t COMPREPLY < <("$word" "${game[@]}" complete -- "${args[@]}" "$partial" 2>/dev/null)
}

complete -F _tidemill tidemill
