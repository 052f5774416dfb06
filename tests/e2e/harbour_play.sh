#!/bin/sh
# The harbour in a running game: on the screen, in plain mode, and on the daily board.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"
need tmux jq faketime

mkdir -m 1777 quay
unset XDG_CACHE_HOME
field() { printf '%s\n' "$out" | jq -r "$1"; }
# on DATE ARGUMENT...
on() {
    date=$1
    shift
    TZ=UTC faketime "$date 12:00" tidemill --harbour quay "$@"
}
ann_is() { [ "$(tidemill --save bob.db harbour --json | jq ".players[0].$1")" = "$2" ]; }

expect 0 tidemill simulate --bot active --for 3m --output ann.db
expect 0 tidemill --save bob.db new
printf 'harbour join bob\nharbour note nobody hello\nharbour\n' >lines
expect 0 tidemill --save bob.db --harbour quay --plain <lines
assert_contains "$out" 'You are in the harbour as bob'
assert_contains "$out" 'No: there is nobody called'
assert_contains "$out" 'bob: you,'

printf 'paste-guard = off\n' >config
pane_start ann 80 24 'env -u TMUX tidemill --save ann.db --config config --harbour quay'
pane_wait ann Harbour
say() { pane_keys ann -l ":$1" && pane_keys ann Enter; }
say harbour
pane_wait ann 'you have not joined'
say 'harbour join ann'
pane_wait ann '2 players'
wait_until ann_is playing true
say pause
wait_until ann_is paused true
expect 0 tidemill --save bob.db harbour note ann 'Mind the tide'
pane_wait ann 'A note from bob: Mind the tide'
say 'harbour visit bob'
pane_wait ann 'own clock'
say quit
wait_until ann_is playing false
expect 0 tidemill --save ann.db book
assert_contains "$out" 'a note from bob: Mind the tide'
echo 'book 50' >lines
expect 0 tidemill --save ann.db --plain <lines
assert_contains "$out" 'a note from bob: Mind the tide'

# A day well after the saves were made, so that their clocks only go forward.
today=$(date -u -d '+2 days' +%F)
tomorrow=$(date -u -d '+3 days' +%F)
expect 0 tidemill estuary "$today" --with /dev/null --json
code=$(field .code)
time_ms=$(field .time_ms)
expect 1 tidemill --save bob.db harbour post "$code"
assert_contains "$err" "only today's"
expect 3 on "$today" --save bob.db harbour post "${code}X"
expect 0 on "$today" --save bob.db harbour post "$code" --json
expect 0 on "$today" --save ann.db harbour --json
assert_equal "$(field '.daily[] | "\(.name) \(.time_ms)"')" "bob $time_ms"
assert_lacks "$out" "$code"
expect 0 on "$tomorrow" --save ann.db harbour --json
assert_equal "$(field '"\(.daily | length) \(.yesterday[0].code)"')" "0 $code"
expect 0 on "$tomorrow" --save ann.db harbour
assert_contains "$out" "Yesterday's plan by bob"
