# Completion for tidemill(6). The program supplies the words, from the save that the line names.

function __tidemill_complete
    set -l line (commandline -opc)
    set -l program $line[1]
    set -e line[1]
    set line (string replace -r -- '^(--[a-z]+)=' '$1\n' $line)
    set -l partial (commandline -ct)
    set -l lead (string match -r -- '^--[a-z]+=' "$partial")
    if test -n "$lead"
        set -a line (string trim -r -c = -- $lead)
        set partial (string replace -- $lead '' "$partial")
    end

    set -l game
    set -l args
    set -l option
    for word in (string replace -r -- '^(~|\$HOME)/' "$HOME/" $line)
        if test -n "$option"
            contains -- $option --save --pack; and set -a game $option $word
            set option
        else if contains -- $word --save --pack --config --harbour --with --output --cast --fps --format --bot --for --timeout --at --size --depth --code --estuary --neglect
            set option $word
        else if not string match -q -- '--*' $word
            set -a args $word
        end
    end

    set -l wants_file false
    if contains -- "$option" --save --pack --config --harbour --with --output --cast
        set wants_file true
    else if contains -- "$option" --bot --neglect --estuary
        set args $option
    else if test -n "$option"
        return
    else if contains -- "$args" export import simulate check-pack host 'orders import' 'queue import'
        string match -q -- '-*' "$partial"; or set wants_file true
    end

    if $wants_file
        printf '%s\n' "$lead"(__fish_complete_path "$partial")
    else
        set program (string replace -r -- '^~/' "$HOME/" $program)
        printf '%s\n' "$lead"($program $game complete -- $args "$partial" 2>/dev/null)
    end
end

complete -c tidemill -f -k -a '(__tidemill_complete)'
