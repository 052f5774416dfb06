#!/bin/sh
# How long `status` takes on the shipped game, beside sqlite3 counting the events of a short ledger.
# shellcheck source=tests/bench/saves.sh
. "${top_srcdir:?}/tests/bench/saves.sh"

need sqlite3 hyperfine
"${MAKE:-make}" -s -C "$top_builddir" tests/bench/long_save >/dev/null
"$top_builddir/tests/bench/long_save" "$top_srcdir/data/tidemill" long.db 1000000
set -- -n sqlite "sqlite3 act1.db 'select count(*) from event'" -n long 'tidemill --save long.db status'
for stage in $stages; do
    take_save "$stage" "$stage.db"
    set -- "$@" -n "$stage" "tidemill --save $stage.db status"
done

# In turns, so that a busy spell of the machine falls on all alike. Each keeps its best median.
for _ in 1 2 3 4 5; do
    hyperfine -N --warmup 3 --runs 30 --export-csv times.csv "$@" >/dev/null 2>&1
    sed 1d times.csv
done | awk -F, -v stages="$stages" '
function line(name, words, against, base, target) {
    printf "status, %s: %.2f ms; %s %.2f ms, so %.2f times; target %s times %s\n", words, ms[name],
        against, ms[base], ms[name] / ms[base], target, (ms[name] <= target * ms[base] ? "ok" : "MISS")
}
!($1 in ms) || 1000 * $4 < ms[$1] { ms[$1] = 1000 * $4 }
END {
    if (!("long" in ms)) exit 1
    count = split(stages, stage, " ")
    for (i = 1; i <= count; i++) line(stage[i], stage[i], "sqlite3", "sqlite", 3)
    line("long", "1,000,000 events", "act1", "act1", 1.5)
}'
