#!/bin/sh
# `tidemill watch`: what it refuses, and that it rests at once and leads back to the game.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"
need tmux

expect 2 tidemill --save game.db watch
assert_contains "$err" 'needs a terminal'
expect 2 tidemill --save game.db --plain watch
assert_contains "$err" 'tidemill status'
pane_start none 80 24 'tidemill --save game.db watch; echo "status $?"; sleep 60'
pane_wait none 'status 1'
[ ! -e game.db ] || fail "watching made a save"

expect 0 tidemill --save game.db --pack "$lemonade" new
expect 0 tidemill --save game.db buy stand
game_start idle '--restricted watch'
pane_wait idle 'esc back  q quit'
pane_lacks idle fps || fail "the frame of the game is on show"
wait_until pane_lacks idle 'q quit'
pane_keys idle Escape
pane_wait idle ' fps'
pane_lacks idle resting || fail "it still rests"
pane_keys idle W
pane_wait idle 'esc back  q quit'
pane_keys idle q
wait_until has_ended "$game"

# In play the screen's thread sleeps 30 times a second, and at rest twice.
[ -r /proc/self/status ] || exit 0
sleeps() { sed -n 's/^voluntary_ctxt_switches:[[:space:]]*//p' "/proc/$game/status"; }
game_start rests watch
pane_wait rests 'q quit'
before=$(sleeps)
wait_until pane_lacks rests 'q quit'
[ $(($(sleeps) - before)) -lt 40 ] || fail "it woke $(($(sleeps) - before)) times in four seconds"
