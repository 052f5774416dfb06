#!/bin/sh
# A reset, a save and a load in one instant: the run has no length, and every number is finite.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

cat "$lemonade" - >winter.pack <<'END'

[resource fame]
lasts = winter

[layer winter]
gives = fame
from = cash
at = 1
effect = cash +10% per fame
END

# Paused at tick 0, so that neither the runs nor the game have any age to divide by.
game() { tidemill --save game.db "$@"; }
printf 'pause\ncrank\nreset winter\ncrank\norder buy stand if price <= 1s\n' >script
expect 0 tidemill --pack winter.pack simulate script --output game.db
expect 0 game reset winter --json
hash=$(json_value "$out" hash)
expect 0 game status --json
assert_equal "$(json_value "$out" total_time_ms) $(json_value "$out" hash)" "0 $hash"
assert_contains "$out" '"cash": {"amount": "100", "rate": "0"}, "fame": {"amount": "2", "rate": "0"}'
expect 0 game verify --json
assert_equal "$(json_value "$out" hash)" "$hash"

printf 'resume\nbuy stand\n' >plan
for report in status list orders 'forecast 1h --with plan'; do
    for form in "" --json; do
        # shellcheck disable=SC2086
        game $report $form
    done
done >shown
printf 'about stand\nwhy cash\nabout winter\ntry buy stand\nruns\ngoal\n' | game --plain >>shown
assert_contains "$(cat shown)" 'pays for itself'
! grep -Eiw 'nan|inf|infinity' shown || fail 'a number is not finite'
