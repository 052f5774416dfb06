#!/bin/sh
# How fast `verify` replays the shipped game, and whether its memory grows with the ledger.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

need sqlite3
env time -f %M true 2>/dev/null || skip "GNU time is not installed"
"${MAKE:-make}" -s -C "$top_builddir" tests/bench/long_save >/dev/null
for events in 100000 1000000; do
    "$top_builddir/tests/bench/long_save" "$top_srcdir/data/tidemill" "$events.db" "$events"
done

# cost COMMAND...: the seconds and peak KB of the quickest of three runs.
cost() {
    for run in 1 2 3; do
        env time -f '%e %M' -o "run$run" "$@" >/dev/null || fail "'$*' failed"
    done
    sort -n run1 run2 run3 | sed 1q
}

short=$(cost tidemill --save 100000.db verify)
long=$(cost tidemill --save 1000000.db verify)
baseline=$(cost sqlite3 1000000.db 'select * from event')

echo "$short $long $baseline" | awk '{
    rate = 1e6 / $3
    printf "verify, 1,000,000 events: %d a second; sqlite3 prints %d; target 200000 or more %s\n",
        rate, 1e6 / $5, (rate >= 200000 ? "ok" : "MISS")
    printf "verify, peak memory: %d KB; %d KB for a tenth of the events; target 1.1 times %s\n",
        $4, $2, ($4 <= 1.1 * $2 ? "ok" : "MISS")
}'
