#!/bin/sh
# kill -9 at random moments of play loses no purchase that was acknowledged, and no time.
# The full run is: TIDEMILL_KILLS=1000 make check TESTS=tests/e2e/random_kills.sh
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"
need sqlite3
# shellcheck source=tests/e2e/time_lib.sh
. "$top_srcdir/tests/e2e/time_lib.sh"

kills=${TIDEMILL_KILLS:-15}
new_pebble_game
offset=$(stamp_offset)
delays=$(awk -v count="$kills" \
    'BEGIN { srand(1); while (count-- > 0) printf "%.4f\n", rand() * 0.06 }')

has_bought() { [ "$(acknowledged screen)" -gt 0 ]; }

game=
kill_game() { [ -z "$game" ] || kill -9 "$game"; }
at_exit kill_game
had=0 round=0 journals=0
for delay in $delays; do
    : >screen
    yes 'buy pebble' | tidemill --save game.db --plain play >screen &
    game=$!
    # One kill in three may fall during start-up; the rest are sure to fall among purchases.
    round=$((round + 1))
    [ $((round % 3)) = 0 ] || wait_until has_bought
    sleep "$delay"
    kill -9 "$game" || fail "the game had ended: $(cat screen)"
    wait "$game" 2>/dev/null || true
    game=
    [ ! -e game.db-journal ] || journals=$((journals + 1))

    told=$((had + $(acknowledged screen)))
    had=$(pebbles)
    # One more may have been committed and not yet told of.
    [ "$had" = "$told" ] || assert_equal "$had" $((told + 1))
    assert_near "$(stamp_offset)" "$offset" 50
done
expect 0 tidemill --save game.db verify
echo "$kills kills, $journals of them in mid-commit; $had purchases;" \
    "$(($(stamp_offset) - offset)) ms lost"
