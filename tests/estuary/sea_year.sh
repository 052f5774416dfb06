#!/bin/sh
# A year in the open sea after the casual bot's ending: how often it wins, and what its save costs.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

need sqlite3 hyperfine faketime
export FAKETIME_DONT_FAKE_MONOTONIC=1
"${top_builddir:?}/tests/estuary/sea_year" "$top_srcdir/data/tidemill" year.db "${SEA_DAYS:-365}"

# median_ms RUNS COMMAND [WRAPPER]...
median_ms() {
    runs=$1 timed=$2
    shift 2
    "$@" hyperfine -N --runs "$runs" --export-csv times.csv -n it "$timed" >/dev/null 2>&1
    awk -F, 'NR == 2 { printf "%.0f", 1000 * $4 + 0.5 }' times.csv
}

missed=
# hold WHAT MS TARGET_MS
hold() {
    verdict=ok
    [ "$2" -le "$3" ] || verdict=MISS missed=yes
    echo "open sea, $1: $2 ms; target $3 ms $verdict"
}

base=$(median_ms 30 "sqlite3 year.db 'select count(*) from event'")
status='tidemill --save year.db status'
year=$(median_ms 3 "$status" faketime -f +365d)
hold verify "$(median_ms 1 'tidemill --save year.db verify')" 10000
hold 'a week away' "$(median_ms 3 "$status" faketime -f +7d)" $((20 * base))
hold 'a year away' "$year" $((200 * base))
hold 'ten years away' "$(median_ms 3 "$status" faketime -f +3650d)" $((3 * year))
[ -z "$missed" ]
