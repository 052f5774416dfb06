#!/bin/sh
# `tidemill wait` sleeps until a condition holds, follows the save and never writes to it.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

expect 1 tidemill --save game.db wait 'cash >= 1'
expect 0 tidemill --save game.db --pack "$lemonade" new
expect 0 tidemill --save game.db buy stand 10
cp game.db before.db

expect 0 tidemill --save game.db wait 'stand = 10 and franchise < 1'
assert_equal "$out" ''
expect 0 tidemill --save game.db --json wait made cash '>=' 10
[ "$(json_value "$out" total_time_ms)" -ge 600 ] || fail "woke too soon: $out"
cmp game.db before.db

expect 1 tidemill --save game.db wait 'csah >= 1'
assert_contains "$err" csah
expect 2 tidemill --save game.db wait 'cash >='
expect 2 tidemill --save game.db wait
expect 2 tidemill --save game.db wait 60s
assert_contains "$err" sleep

expect 0 tidemill --save game.db pause
tidemill --save game.db wait 'stand >= 11' 2>warning &
waiter=$!
stop_at_exit "$waiter"
wait_until grep -q paused warning
! has_ended "$waiter" || fail 'it did not wait'
expect 0 tidemill --save game.db buy stand
wait_until has_ended "$waiter"
wait "$waiter"
