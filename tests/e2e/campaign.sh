#!/bin/sh
# A whole campaign, kept as a save: its ledger verifies, and survives an export and an import.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

expect 0 tidemill simulate --bot idle --for 30d --output game.db --json
assert_contains "$out" '"kind": "ending"'
hash=$(json_value "$out" hash)
expect 0 tidemill --save game.db verify --json
assert_equal "$(json_value "$out" hash)" "$hash"
tidemill --save game.db export | tidemill --save moved.db import -
expect 0 tidemill --save moved.db verify --json
assert_equal "$(json_value "$out" hash)" "$hash"
