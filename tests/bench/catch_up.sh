#!/bin/sh
# How long `status` takes after a week, a year and ten years away, with all automation on, from the
# middle of each act of the casual bot's campaign and from just after its ending.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

need sqlite3 hyperfine faketime
export FAKETIME_DONT_FAKE_MONOTONIC=1
tidemill --json simulate --bot casual --for 60d | tr '{' '\n' >firsts

# first_ms FIELD VALUE: when the bot first reached such a thing.
first_ms() {
    at_ms=$(json_value "$(grep "\"$1\": *\"$2\"" firsts)" at_ms)
    [ -n "$at_ms" ] || fail "the bot reaches no $2"
    echo "$at_ms"
}

# median_ms COMMAND [WRAPPER]...: the best of three medians, so that a busy spell does not count.
median_ms() {
    timed=$1
    shift
    for _ in 1 2 3; do
        "$@" hyperfine -N --warmup 1 --runs "$runs" --export-csv times.csv -n it "$timed" >/dev/null 2>&1
        sed 1d times.csv
    done | awk -F, 'NR == 1 || $4 < best { best = $4 } END { if (NR < 3) exit 1; print 1000 * best }'
}

# measure NAME TIME_MS
measure() {
    save=$scratch/$2.db
    tidemill simulate --bot casual --for "$2ms" --output "$save" >/dev/null
    tidemill --save "$save" orders set 'buy upgrades; buy generators' >/dev/null
    # Automatic resets come only in act III.
    tidemill --save "$save" order reset gate >/dev/null 2>&1 || true
    runs=30
    base=$(median_ms "sqlite3 $save 'select count(*) from event'")
    runs=3
    week=$(median_ms "tidemill --save $save status" faketime -f +7d)
    year=$(median_ms "tidemill --save $save status" faketime -f +365d)
    decade=$(median_ms "tidemill --save $save status" faketime -f +3650d)
    awk -v name="$1" -v base="$base" -v week="$week" -v year="$year" -v decade="$decade" '
    function line(span, ms, against, of, target) {
        printf "catch-up, %s, %s: %.1f ms; %s %.1f ms, so %.1f times; target %d times %s\n", name,
            span, ms, against, of, ms / of, target, (ms <= target * of ? "ok" : "MISS")
    }
    BEGIN {
        line("a week", week, "sqlite3", base, 20)
        line("a year", year, "sqlite3", base, 200)
        line("ten years", decade, "a year", year, 3)
    }'
}

# halfway_ms FROM TO: on a whole tick.
halfway_ms() {
    ticks=$((($1 + $2) / 100))
    echo $((ticks * 50))
}

race_ms=$(first_ms id race)
charts_ms=$(first_ms id charts)
notch_ms=$(first_ms kind notch)
ending_ms=$(first_ms kind ending)
measure "act I" "$(halfway_ms "$(first_ms id foreman)" "$race_ms")"
measure "act II" "$(halfway_ms "$race_ms" "$charts_ms")"
measure "act III" "$(halfway_ms "$charts_ms" "$notch_ms")"
measure "act IV" "$(halfway_ms "$notch_ms" "$ending_ms")"
measure "after the ending" "$ending_ms"
