#!/bin/sh
# The `estuary` command, as a user with no save meets it.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

need jq faketime
field() { printf '%s\n' "$out" | jq -r ".$1"; }

expect 0 tidemill estuary 2027-01-25 --json
assert_equal "$(field id) $(field depth) $(field medal)" '2027-01-25 1 null'
par_ms=$(field par_ms) start_ms=$(field time_ms)
field 'plan[]' >start.txt
expect 0 tidemill estuary 2027-01-25 --with start.txt --json
assert_equal "$(field time_ms)" "$start_ms"

expect 0 tidemill estuary 2027-01-25 --solve --json
assert_equal "$(field time_ms) $(field medal)" "$par_ms gold"
code=$(field code) plan=$(field 'plan[]')
# As Windows saves it, and from standard input.
printf '\357\273\277%s\n' "$plan" | sed 's/$/\r/' >best.txt
expect 0 tidemill estuary 2027-01-25 --with - --json <best.txt
assert_equal "$(field code)" "$code"

posted=$(echo "\"$code\"" | tr '[:upper:]' '[:lower:]' | fold -w 12 | sed 's/^/> /')
expect 0 tidemill estuary --code "$posted" --json
assert_equal "$(field id) $(field time_ms) $(field medal)" "2027-01-25 $par_ms gold"
assert_equal "$(field 'plan[]')" "$plan"
# shellcheck disable=SC2086 # left unquoted, as a user might
expect 0 tidemill estuary --code ${posted#> }
assert_contains "$out" 'Tidemill 2027-01-25 [###] gold, 100% of par'
expect 3 tidemill estuary --code "${code%?}"
assert_contains "$err" 'the code is damaged'

echo 'layout set' >empty.txt
expect 0 tidemill estuary heron --depth 1 --with empty.txt --json
assert_equal "$(field time_ms) $(field medal)" 'null null'
printf '# mine\nbuy everything\n' >bad.txt
expect 2 tidemill estuary heron --depth 1 --with bad.txt
assert_contains "$err" 'bad.txt:2: '
expect 2 tidemill estuary 2027-02-30
expect 2 tidemill estuary heron --depth 0
expect 2 tidemill estuary heron --solve --with start.txt

# The day is that of UTC. It is Tuesday morning in Auckland, and still Monday there.
monday() {
    TZ=NZDT-13 faketime '2027-01-26 09:00:00' tidemill "$@"
}
expect 0 monday estuary daily --json
assert_equal "$(field id) $(field par_ms)" "2027-01-25 $par_ms"
for day in daily 2027-01-25 2027-1-26; do
    expect 1 monday --restricted estuary $day --solve
done
expect 0 monday --restricted estuary 2027-01-18 --solve
expect 0 monday --restricted estuary daily --with - <best.txt

assert_equal "$(find "$HOME" -type f)" ''
