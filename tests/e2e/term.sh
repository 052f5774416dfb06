# shellcheck shell=sh
# What the tests of play in a terminal share, beyond lib.sh.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

# game_start NAME WORDS: plays game.db in an 80x24 pane, as if watched, and sets $game to its id.
game_start() {
    pane_start "$1" 80 24 "exec env -u TMUX tidemill --save game.db $2"
    game=$(private_tmux display -p -t "$1" '#{pane_pid}')
    stop_at_exit "$game"
}

# pane_prompt NAME LINE: Enter must come apart from the line, or both are taken for a paste.
pane_prompt() {
    pane_keys "$1" ":$2"
    pane_wait "$1" ":$2"
    sleep 0.05
    pane_keys "$1" Enter
}

pane_lacks() { ! pane_shows "$1" "$2"; }
pane_matches() { pane_text "$1" | grep -Eq "$2"; }

# logged SAVE TEXT
logged() { contains "$(tidemill --save "$1" log 2>&1)" "$2"; }
total_ms() { json_value "$(tidemill --save "$1" --json status)" total_time_ms; }
time_passed() { [ "$(total_ms "$1")" -ge "$2" ]; }

# stops_growing FILE: whether it stays the same for longer than a frame at rest.
stops_growing() {
    size_before=$(wc -c <"$1")
    sleep 0.7
    [ "$(wc -c <"$1")" = "$size_before" ]
}
has_grown() { [ "$(wc -c <"$1")" -gt "$2" ]; }
