#!/bin/sh
# Saves and exports from each act, as players have them, still give the games that they gave.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

frozen=$top_srcdir/tests/fixtures/saves
[ -s "$frozen/hashes" ] || fail "there are no frozen saves"

gives() {
    expect 0 tidemill --save "$1" --json "$2"
    assert_equal "$1 $2 $(json_value "$out" hash)" "$1 $2 $hash"
}

while read -r name hash; do
    cat "$frozen/$name.db" >"$name.db"
    gives "$name.db" status
    gives "$name.db" verify
    # An import is replayed from tick 0, so `status` is enough.
    expect 0 tidemill --save "$name-imported.db" import "$frozen/$name.txt"
    gives "$name-imported.db" status
    expect 0 tidemill --save "$name.db" resume
done <"$frozen/hashes"
