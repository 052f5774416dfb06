#!/bin/sh
# The slowest frame with orders that are chosen to be slow, and the cost of many achievements.
# shellcheck source=tests/bench/saves.sh
. "${top_srcdir:?}/tests/bench/saves.sh"

need hyperfine
"${MAKE:-make}" -s -C "$top_builddir" tests/bench/slowest_frame >/dev/null
take_save act4 base.db

# least_ms COMMAND: the quickest of five runs.
least_ms() {
    hyperfine -N --runs 5 --export-csv times.csv -n it "$1" >/dev/null 2>&1
    awk -F, 'NR == 2 { print 1000 * $7 }' times.csv
}

# with_orders FORMAT LAST: makes game.db, with 62 orders numbered by FORMAT and then LAST.
with_orders() {
    cp base.db game.db
    orders=$(awk -v format="$1" 'BEGIN { for (n = 1; n <= 62; n++) printf format "; ", n }')
    tidemill --save game.db orders set "$orders$2" >/dev/null
}

frame() {
    ms=$("$top_builddir/tests/bench/slowest_frame" game.db) || fail "no frame was drawn"
    awk -v name="$1" -v ms="$ms" 'BEGIN {
        printf "slowest frame, %s: %.1f ms; target 100 ms %s\n", name, ms, (ms <= 100 ? "ok" : "MISS")
    }'
}

slow='buy generators if price <= %ds and income flour < 1e900'
usual_ms=$(least_ms "tidemill --save base.db forecast 1y")
with_orders "$slow" ''
frame "62 slow orders"
awk -v ms="$(least_ms "tidemill --save game.db forecast 1y")" -v usual="$usual_ms" 'BEGIN {
    printf "a year of 62 slow orders: %.0f ms; the bot'\''s own %.0f ms, so %.1f times; target 3 times %s\n",
        ms, usual, ms / usual, (ms <= 3 * usual ? "ok" : "MISS")
}'
with_orders 'buy generators if income flour < 1e9%02d' 'buy upgrades; reset gate'
tidemill --save game.db reset gate >/dev/null
frame "62 orders that buy singly, after a reset"
with_orders "$slow" 'buy upgrades'
tidemill --save game.db sail bore >/dev/null
frame "62 slow orders, on a voyage"

printf 'buy stand 10\nwait 1d\n' >script
for count in 4500 45000; do
    awk -v count=$count 'BEGIN {
        for (n = 1; n <= count; n++) printf "[achievement a%d]\nneeds = made cash >= %d\n", n, 10 * n
    }' | cat "$lemonade" - >$count.pack
done
awk -v few="$(least_ms "tidemill --pack 4500.pack simulate script")" \
    -v many="$(least_ms "tidemill --pack 45000.pack simulate script")" 'BEGIN {
    printf "earning 45,000 achievements: %.0f ms; 4,500 %.0f ms, so %.1f times; target 15 times %s\n",
        many, few, many / few, (many <= 15 * few ? "ok" : "MISS")
}'
