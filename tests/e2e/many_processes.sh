#!/bin/sh
# Four shells and two live games buy at once, with `status` in a loop beside them. Nothing is lost,
# no time is counted twice, and the ledger verifies.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"
need sqlite3
# shellcheck source=tests/e2e/time_lib.sh
. "$top_srcdir/tests/e2e/time_lib.sh"

each=${TIDEMILL_PURCHASES:-12}
new_pebble_game
offset=$(stamp_offset)

buy_in_a_shell() {
    for _ in $(seq "$each"); do
        tidemill --save game.db buy pebble
    done
}
# It stays open, and autosaving, until all the others have finished too.
buy_in_a_game() {
    {
        yes 'buy pebble' | head -n "$each"
        eventually test -e finished
    } | tidemill --save game.db --plain play
}
watch_status() {
    until [ -e finished ]; do
        tidemill --save game.db status
        sleep 0.05
    done
}

shells=
for name in 1 2 3 4; do
    buy_in_a_shell >"shell$name" &
    shells="$shells $!"
done
buy_in_a_game >game1 &
others=$!
buy_in_a_game >game2 &
others="$others $!"
watch_status >statuses &
others="$others $!"
at_exit 'touch finished'

for pid in $shells; do
    wait "$pid" || fail "a shell's purchase failed"
done
has_bought_all() { [ "$(acknowledged "$1")" = "$each" ]; }
wait_until has_bought_all game1
wait_until has_bought_all game2
touch finished
for pid in $others; do
    wait "$pid" || fail "a live game or status failed"
done

assert_equal "$(pebbles)" $((6 * each))
assert_near "$(stamp_offset)" "$offset" 50
expect 0 tidemill --save game.db verify
