#!/bin/sh
# A year in the open sea after the casual bot's ending: how often it wins, and how soon it verifies.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

need hyperfine
"${top_builddir:?}/tests/estuary/sea_year" "$top_srcdir/data/tidemill" year.db "${SEA_DAYS:-365}"

hyperfine -N --runs 1 --export-csv times.csv -n it 'tidemill --save year.db verify' >/dev/null
awk -F, 'NR == 2 {
    printf "open sea, verify: %.1f s; target 10 s %s\n", $4, ($4 <= 10 ? "ok" : "MISS")
    exit $4 > 10
}' times.csv
