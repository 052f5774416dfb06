#!/bin/sh
# How long `status` takes on the shipped game, beside sqlite3 counting the events of a short ledger.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

need sqlite3 hyperfine
"${MAKE:-make}" -s -C "$top_builddir" tests/bench/long_save >/dev/null
"$top_builddir/tests/bench/long_save" "$top_srcdir/data/tidemill" long.db 1000000
tidemill simulate --bot active --for 30m --output short.db >/dev/null

# In turns, so that a busy spell of the machine falls on all alike. Each keeps its best median.
for _ in 1 2 3 4 5; do
    hyperfine -N --warmup 5 --runs 40 --export-csv times.csv \
        -n sqlite "sqlite3 short.db 'select count(*) from event'" \
        -n short 'tidemill --save short.db status' \
        -n long 'tidemill --save long.db status' >/dev/null 2>&1
    sed 1d times.csv
done | awk -F, '!($1 in ms) || 1000 * $4 < ms[$1] { ms[$1] = 1000 * $4 }
END {
    if (!("long" in ms)) exit 1
    printf "status: %.2f ms; sqlite3 %.2f ms, so %.2f times; target 4 times %s\n", ms["short"],
        ms["sqlite"], ms["short"] / ms["sqlite"], (ms["short"] <= 4 * ms["sqlite"] ? "ok" : "MISS")
    printf "status, 1,000,000 events: %.2f ms, %.2f times the above; target 1.5 times %s\n",
        ms["long"], ms["long"] / ms["short"], (ms["long"] <= 1.5 * ms["short"] ? "ok" : "MISS")
}'
