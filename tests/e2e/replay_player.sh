#!/bin/sh
# A real player shows a recording as it was drawn.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"
need asciinema tmux

cat "$lemonade" - >told.pack <<'END'
[story opened]
needs = stand >= 1
text = Opened "today" \u001b[2J in Zürich.
END
printf 'buy stand 10\nwait 60s\npause\n' | tidemill --pack told.pack simulate --output game.db
expect 0 tidemill --save game.db replay --cast film.cast --size 60x20
pane_start player 60 22 'asciinema play --speed 100 film.cast; echo "status $?"; sleep 600'
pane_wait player 'status 0'
assert_equal "$(pane_text player | head -n 1)" ' Day 1, 00:01     Cash 1,002'
assert_contains "$(pane_text player)" 'Opened "today" \u001b[2J in Zürich.'
