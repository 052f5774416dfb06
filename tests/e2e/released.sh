#!/bin/sh
# What release 1.0 read and answered still holds: its packs, ledgers, scripts, config and JSON.
# The fixtures were made by that release's program, and are never made again.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"
need jq gzip

release=$top_srcdir/tests/fixtures/release-1.0
cp -R "$release"/* "$top_srcdir"/tests/fixtures/saves/*.db .
chmod -R u+w .

# An import is replayed from tick 0.
while read -r name hash; do
    gzip -d "ledgers/$name.txt.gz"
    expect 0 tidemill --save "$name.db" import "ledgers/$name.txt"
    expect 0 tidemill --save "$name.db" --json status
    assert_equal "$name $(json_value "$out" hash)" "$name $hash"
done <ledgers/hashes

# The lines that made the ledger "odd", as they were typed, still make the same game.
gzip -d ledgers/odd.script.gz
expect 0 tidemill --pack pack --json simulate ledgers/odd.script
assert_equal "odd $(json_value "$out" hash)" "$(grep '^odd ' ledgers/hashes)"

# The file holds a line of arguments, and then the answer to them.
set -f
while read -r arguments && read -r old; do
    # shellcheck disable=SC2086 # a list of arguments
    new=$(tidemill --json $arguments 2>/dev/null </dev/null) || true
    lost=$(jq -nr --argjson old "$old" --argjson new "$new" -f "$top_srcdir/tests/release/kept.jq")
    [ -z "$lost" ] || fail "tidemill --json $arguments: $lost"
done <answers
set +f

expect 0 tidemill --config config --save act1.db status
assert_contains "$out" 550e24
# The names of actions and keys are checked only when the screen starts.
need tmux
pane_start game 80 24 "env -u TMUX tidemill --config config --save act1.db 2>&1; echo ended; read -r _"
pane_wait game 'brought up to date'
pane_keys game C-f # "back", in this config
pane_wait game 550e24

expect 1 sh "$top_srcdir/tests/fixtures/freeze.sh" odd odd.db ledgers
assert_contains "$err" 'never made again'
