#!/bin/sh
# log, verify, export, import, restore and repair, as a player types them.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

# Paused, so that its hash stands still.
printf 'buy stand 10\nwait 90s\ncrank\nbuy stand\npause\n' >script
expect 0 tidemill --pack "$lemonade" simulate script --output a.db
hash_of() { json_value "$(tidemill --save "$1" --json status)" hash; }
hash=$(hash_of a.db)
cp a.db untouched

expect 0 tidemill --save a.db log
assert_equal "$(printf '%s\n' "$out" | awk 'END { print NR }')" 4
assert_contains "$out" 'buy stand 10'
assert_contains "$out" '1m30s'
expect 0 tidemill --save a.db log --csv
assert_equal "$(printf '%s\n' "$out" | sed -n '1p;3p')" 'number,tick,at_ms,command,cost
2,1800,90000,crank,'
expect 0 tidemill --save a.db log --json
assert_equal "$(json_value "$out" command)" 'buy stand 10'
expect 2 tidemill --save a.db log --json --csv
expect 0 tidemill --save a.db verify --json
assert_equal "$(json_value "$out" hash) $(json_value "$out" events)" "$hash 4"
expect 0 tidemill --save a.db repair
assert_contains "$out" 'needs no repair'
expect 0 tidemill --save a.db export a.txt
assert_equal "$(find a.txt -perm 600)" a.txt
expect 0 tidemill --save a.db export
assert_equal "$out" "$(cat a.txt)"
expect 1 tidemill --save a.db export a.db
expect 3 tidemill --save a.db export no/such/folder
cmp a.db untouched || fail "a command that only reads changed the save"

for command in log verify export repair; do
    expect 1 tidemill --save none.db "$command"
done
[ ! -e none.db ] || fail "a save appeared"

# Through a clipboard that wraps lines and ends them with CRLF, to where lemonade's games are kept.
fold -w 31 a.txt | awk '{ printf "%s\r\n\r\n", $0 }' >pasted
expect 0 tidemill import - <pasted
assert_equal "$(hash_of "$XDG_DATA_HOME/tidemill/lemonade.db")" "$hash"

expect 0 tidemill --save b.db --pack "$lemonade" new
expect 0 tidemill --save b.db pause
other_hash=$(hash_of b.db)
sed 3d a.txt >holed
expect 3 tidemill --save b.db import holed
assert_contains "$err" 'checksum'
assert_equal "$(hash_of b.db)" "$other_hash"
sed 's/^name = .*/name = limeade/' "$lemonade" >limeade.pack
expect 1 tidemill --save b.db --pack limeade.pack import a.txt
expect 0 tidemill --save b.db import a.txt
assert_equal "$(hash_of b.db)" "$hash"
expect 0 tidemill --save b.db restore
assert_contains "$out" 'before-import'
expect 1 tidemill --save b.db restore 3
expect 0 tidemill --save b.db restore 1
assert_equal "$(hash_of b.db)" "$other_hash"
expect 0 tidemill --save b.db restore --json
assert_equal "$(json_value "$out" reason) $(json_value "$out" events)" 'before-restore 4'

: >b.db
for command in status crank log verify export; do
    expect 3 tidemill --save b.db "$command"
    assert_contains "$err" "it is empty; run 'tidemill repair'"
done
expect 0 tidemill --save b.db repair --json
[ -f "$(json_value "$out" damaged_file)" ] || fail "the damaged file was not kept: $out"
assert_equal "$(hash_of b.db)" "$hash"

# A game that is only ever played from the shell has a backup to come back from.
expect 0 tidemill --save c.db --pack "$lemonade" new
expect 0 tidemill --save c.db buy stand 3
dd if=/dev/null of=c.db bs=1 seek=$(($(wc -c <c.db) / 2)) 2>/dev/null
expect 3 tidemill --save c.db status
expect 0 tidemill --save c.db repair
expect 0 tidemill --save c.db status --format '{stand}'
assert_equal "$out" 3

# An export that lacks some of the save's events is warned of, and --newer refuses it.
expect 0 tidemill --save c.db export old.txt
expect 0 tidemill --save d.db import --newer old.txt
expect 0 tidemill --save d.db crank
expect 0 tidemill --save d.db export forked.txt
expect 0 tidemill --save c.db buy stand
expect 0 tidemill --save c.db export new.txt
for case in 'old.txt:is older' 'forked.txt:has diverged' 'a.txt:no event in common'; do
    cp c.db untouched
    expect 1 tidemill --save c.db import --newer "${case%:*}"
    assert_contains "$err" "${case#*:}"
    cmp c.db untouched || fail "a refused import changed the save"
    expect 0 tidemill --save untouched import "${case%:*}"
    assert_contains "$err" 'of its 2 events'
done
expect 0 tidemill --save e.db import old.txt
expect 0 tidemill --save e.db import --newer new.txt
assert_equal "$err" ''

echo 'dear diary' >diary
for command in status verify repair 'import a.txt' 'new --force'; do
    # shellcheck disable=SC2086
    expect 3 tidemill --save diary --pack "$lemonade" $command
    assert_contains "$err" 'not a Tidemill save'
done
assert_equal "$(cat diary*)" 'dear diary'
