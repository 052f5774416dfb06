#!/bin/sh
# How long `status` takes after a week, a year and ten years away, with all automation on.
# shellcheck source=tests/bench/saves.sh
. "${top_srcdir:?}/tests/bench/saves.sh"

need sqlite3 hyperfine faketime
export FAKETIME_DONT_FAKE_MONOTONIC=1

# median_ms RUNS COMMAND [WRAPPER]...: the best of three medians, so that a busy spell does not count.
median_ms() {
    runs=$1 timed=$2
    shift 2
    for _ in 1 2 3; do
        "$@" hyperfine -N --warmup 1 --runs "$runs" --export-csv times.csv -n it "$timed" >/dev/null 2>&1
        sed 1d times.csv
    done | awk -F, 'NR == 1 || $4 < best { best = $4 } END { if (NR < 3) exit 1; print 1000 * best }'
}

for stage in $stages; do
    save=$stage.db
    take_save "$stage" "$save"
    tidemill --save "$save" orders set 'buy upgrades; buy generators' >/dev/null
    # Automatic resets come only in act III.
    tidemill --save "$save" order reset gate >/dev/null 2>&1 || true
    base=$(median_ms 30 "sqlite3 $save 'select count(*) from event'")
    week=$(median_ms 5 "tidemill --save $save status" faketime -f +7d)
    year=$(median_ms 3 "tidemill --save $save status" faketime -f +365d)
    decade=$(median_ms 3 "tidemill --save $save status" faketime -f +3650d)
    awk -v name="$stage" -v base="$base" -v week="$week" -v year="$year" -v decade="$decade" '
    function line(span, ms, against, of, target) {
        printf "catch-up, %s, %s: %.1f ms; %s %.1f ms, so %.1f times; target %d times %s\n", name,
            span, ms, against, of, ms / of, target, (ms <= target * of ? "ok" : "MISS")
    }
    BEGIN {
        line("a week", week, "sqlite3", base, 12)
        line("a year", year, "sqlite3", base, 50)
        line("ten years", decade, "a year", year, 3)
    }'
done
