#!/bin/sh
# Resting, and going unseen in a detached tmux or GNU screen.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"
need tmux screen

tidemill --save game.db --pack "$lemonade" new >/dev/null
tidemill --save game.db buy stand 10 >/dev/null
echo 'rest-after = 1s' >restless

game_start rest '--config restless'
pane_wait rest resting
wait_until pane_matches rest ' 2 fps'
pane_keys rest j
wait_until pane_lacks rest resting

# The game's own tmux, whose client runs in a pane of the other.
inner() { tmux -S "$scratch/inner" -f /dev/null "$@"; }
at_exit 'inner kill-server 2>/dev/null'
is_attached() { [ -n "$(inner list-clients)" ]; }
inner new-session -d -x 80 -y 24 'exec tidemill --save game.db'
inner pipe-pane "cat >>'$scratch/drawn'"
pane_start client 80 25 "exec env -u TMUX tmux -S '$scratch/inner' attach"
pane_wait client 'Lemonade stand'
pane_wait client ' 30 fps'

# The client dies, as when SSH drops. Nothing is drawn, whatever happens to the game.
kill -9 "$(private_tmux display -p -t client '#{pane_pid}')"
wait_until eval '! is_attached'
wait_until stops_growing drawn
size=$(wc -c <drawn)
tidemill --save game.db buy stand >/dev/null
stops_growing drawn
assert_equal "$(wc -c <drawn)" "$size"
pane_start again 80 25 "exec env -u TMUX tmux -S '$scratch/inner' attach"
wait_until pane_matches again 'Lemonade stand[ *]+11 '
inner kill-server

# The same in GNU screen.
mkdir -m 700 screens
export SCREENDIR="$scratch/screens"
printf 'logfile %s\nlogfile flush 0\ndeflog on\nstartup_message off\n' "$scratch/logged" >screenrc
at_exit 'screen -S game -X quit >/dev/null 2>&1'
in_screen="exec env -u TMUX SCREENDIR='$SCREENDIR' screen -c screenrc"
pane_start screen 80 24 "$in_screen -S game env -u TMUX tidemill --save game.db"
wait_until pane_matches screen 'Lemonade stand[ *]+11 '
pane_keys screen Enter
wait_until pane_matches screen 'Lemonade stand[ *]+12 '
screen -S game -d >/dev/null
wait_until stops_growing logged
size=$(wc -c <logged)
pane_start screen-again 80 24 "$in_screen -r game"
wait_until has_grown logged $((size + 200))
pane_wait screen-again 'Lemonade stand'
pane_keys screen-again q
wait_until eval '! screen -S game -X select . >/dev/null'
