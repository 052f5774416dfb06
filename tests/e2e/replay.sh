#!/bin/sh
# `tidemill replay`: in words, as a recording, as a fork, and on the screen.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"
need jq sqlite3 tmux

hash_of() { json_value "$(tidemill --json "$@")" hash; }
# keep_paused SAVE SCRIPT [OPTION]...
keep_paused() {
    save=$1 script=$2
    shift 2
    printf '%b\npause\n' "$script" | tidemill "$@" simulate --output "$save" >/dev/null
}

cat "$lemonade" - >told.pack <<END
[story opened]
needs = stand >= 1
text = Opened "today" \\ in Zürich.

[story shaded]
needs = parasol
text = A parasol at last.
END
early='buy stand 10\nwait 60s\nbuy stand 2\nwait 10s'
keep_paused game.db "$early\nundo\nwait 10m\nbuy parasol\nwait 2h" --pack told.pack
chmod 400 game.db
before=$(cksum <game.db)

# In words.
expect 0 tidemill --save game.db replay
assert_contains "$out" 'Day 1, 00:11: A parasol at last.'
assert_contains "$out" 'Day 1, 02:11: 371,909 Cash made, and 10 Lemonade stands.'
expect 0 tidemill --save game.db --json replay --at 1h
assert_equal "$(echo "$out" | jq -r '[.rows[].id // empty] | join(" ")')" shaded

# A fork is the game as it stood, also before an undo, and goes on from there.
expect 0 tidemill --save game.db --json replay --at 1m5s --output road.db
wanted=$(printf 'buy stand 10\nwait 60s\nbuy stand 2\nwait 5s\n' | hash_of --pack told.pack simulate)
assert_equal "$(json_value "$out" hash) $(hash_of --save road.db verify)" "$wanted $wanted"
wait_until time_passed road.db 65100
[ "$(total_ms road.db)" -lt 3600000 ] || fail "the fork was credited with the original's time"
expect 0 tidemill --save road.db buy stand
expect 0 tidemill --save game.db replay --at 2h11m10s --output same.db
assert_equal "$(hash_of --save same.db verify)" "$(hash_of --save game.db verify)"

# refused STATUS CAUSE WORD...
refused() {
    status=$1 cause=$2
    shift 2
    expect "$status" tidemill --save game.db replay "$@"
    assert_contains "$err" "$cause"
}
road=$(cksum <road.db)
refused 1 'already there' --at 1s --output road.db
refused 1 'already there' --at 1s --output game.db
refused 1 'is a save' --cast road.db
refused 1 'the game is 2h11m10s old' --at 3h --output new.db
refused 2 '--at:' --at soon
refused 2 'needs the moment' --output new.db
refused 2 'not both' --at 1s --output new.db --cast new.cast
refused 2 'columns by rows' --cast new.cast --size 80
refused 2 'columns by rows' --cast new.cast --size 9999x24
refused 2 'goes with --cast' --size 80x24
refused 3 'nowhere/new.cast' --cast nowhere/new.cast
refused 1 'no file' --restricted --cast new.cast
refused 1 'no file' --restricted --at 1s --output new.db
refused 2 'standard output' --restricted --at 1s --output -
assert_equal "$(cksum <road.db) $(find . -name 'new.*' -o -name -)" "$road "

# A recording holds only the escapes that it makes itself, and its times never fall.
expect 0 tidemill --save game.db replay --cast film.cast --size 60x20
assert_equal "$(head -n 1 film.cast | jq -c '[.version, .width, .height]')" '[2,60,20]'
assert_equal "$(tail -n +2 film.cast | jq -s 'map(.[0]) | . == sort and length > 50')" true
assert_equal "$(tail -n +2 film.cast | jq -s '[.[][2] | gsub("\u001b\\[[?0-9;]*[mHCJlh]|\r\n"; "") |
    explode[] | select(. < 32)] | length')" 0
assert_equal "$(tidemill --save game.db --restricted replay --cast - --size 60x20)" "$(cat film.cast)"

# On the screen: it stops at the end, and can be scrubbed back.
game_start film replay
pane_wait film 'pause'
pane_keys film End
pane_wait film 'paused at 2h11m10s'
pane_wait film 'A parasol at last.'
pane_keys film Home
pane_wait film 'paused at 0s'
pane_lacks film parasol || fail "the start shows what came later"
pane_keys film Escape
wait_until has_ended "$game"
assert_equal "$(cksum <game.db) $(echo game.db*)" "$before game.db"

# A new game has a film. So has one that is open, and one of release 1.0 that has taken this pack.
expect 0 tidemill --save fresh.db new
expect 0 tidemill --save fresh.db replay --cast fresh.cast
rm -f game.db
cat "$top_srcdir/tests/fixtures/saves/act2.db" >game.db
old_hash=$(hash_of --save game.db verify)
old_ms=$(total_ms game.db)
expect 0 tidemill --save game.db resume
game_start open play
wait_until logged game.db 'rules 2'
expect 0 tidemill --save game.db pause
before=$(tidemill --save game.db log)
pane_prompt open 'view film'
pane_wait open 'space pause'
pane_wait open 'Day 1, 00:0'
pane_keys open End
pane_wait open 'paused at'
expect 0 tidemill --save game.db replay
assert_contains "$out" 'The sea gate, with'
expect 0 tidemill --save game.db --json replay --at "$((old_ms - 50))ms" --output old.db
assert_equal "$(sqlite3 old.db 'select count(*) from rules')" 1
expect 0 tidemill --save game.db replay --at "$(total_ms game.db)ms" --output revised.db
assert_equal "$(hash_of --save revised.db verify)" "$(hash_of --save game.db verify)"
assert_differ "$(hash_of --save revised.db verify)" "$old_hash"
assert_equal "$(tidemill --save game.db log)" "$before"

# Damage is named before anything is shown or written.
sqlite3 old.db "update event set command = 'crank ' where number = 2"
expect 3 tidemill --save old.db replay --cast new.cast
assert_contains "$err" "run 'tidemill repair'"
[ ! -e new.cast ] || fail "a damaged save left a recording"
