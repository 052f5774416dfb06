#!/bin/sh
# The real program, with the wall clock moved a day either way while it is closed and while it runs.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"
need sqlite3 faketime
# shellcheck source=tests/e2e/time_lib.sh
. "$top_srcdir/tests/e2e/time_lib.sh"

day_ms=86400000
hour_ms=3600000 # far more than the test takes

# Where the wall clock stands is in the file `shift`, which is read afresh each time.
library=$(faketime -f +0 printenv LD_PRELOAD)
shifted() {
    LD_PRELOAD=$library FAKETIME_TIMESTAMP_FILE=$scratch/shift FAKETIME_NO_CACHE=1 \
        FAKETIME_DONT_FAKE_MONOTONIC=1 NO_FAKE_STAT=1 \
        tidemill --save game.db "$@"
}
shift_to() { echo "$1" >shift.new && mv shift.new shift; }
shifted_total_ms() {
    expect 0 shifted --json status
    json_value "$out" total_time_ms
}

# Closed: a day forward is paid. Going back takes nothing away, and play goes on.
new_pebble_game
shift_to +1d
assert_near "$(shifted_total_ms)" "$day_ms" "$hour_ms"
expect 0 shifted buy pebble
paid_ms=$(stored total_time)
shift_to +0
assert_equal "$(shifted_total_ms)" $((paid_ms / 50 * 50))
expect 0 shifted status
assert_contains "$err" 'dated in the future'
expect 1 shifted buy pebble 2000000000
has_moved_on() { [ "$(shifted_total_ms)" -gt $((paid_ms + 100)) ]; }
wait_until has_moved_on

# Running: the step forward is paid, as it is to a closed game. The step back takes nothing away,
# and is stamped without waiting for an autosave.
mkdir -p "$XDG_CONFIG_HOME/tidemill"
printf 'autosave = 1h\nrest-autosave = 1h\n' >"$XDG_CONFIG_HOME/tidemill/config"
{
    echo 'buy pebble'
    eventually test -e finished
} | shifted --plain play >screen &
game=$!
at_exit 'touch finished'
wait_until grep -q '[Bb]ought' screen
offset=$(stamp_offset)
is_stamped() {
    moved_ms=$(($(stamp_offset) - offset - $1))
    [ "${moved_ms#-}" -lt 1000 ]
}
shift_to +1d
has_been_paid() { [ "$(stored total_time)" -gt $((2 * day_ms)) ]; }
wait_until has_been_paid
is_stamped 0 || fail "the step forward was not counted exactly once"
shift_to +0
wait_until is_stamped $((-day_ms))
touch finished
wait "$game"
assert_near "$(shifted_total_ms)" $((2 * day_ms)) "$hour_ms"
expect 0 shifted verify
