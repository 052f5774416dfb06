#!/bin/sh
# The sluices from the shell and in plain mode.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

need jq
sed -n '/^    \[pack\]/,/^    clock = water/s/^    //p' "$top_srcdir/docs/sluices.md" >small.pack
game() { tidemill --pack small.pack --save game.db "$@"; }
game new >/dev/null

assert_equal "$(game sluices --json | jq -c .gates)" '[{"id":"sluice","row":"ff.w"}]'
assert_equal "$(game sluices --json | jq '.pace > 1 and .par >= .pace')" true
assert_contains "$(game sluices)" 'Step 4: sea 0 ft'

# Par's own table gives par, and `try` says so beforehand.
row=$(game sluices hint 3 | sed 's/.*: //')
game sluices set sluice .... >/dev/null
assert_equal "$(game sluices --json | jq '.pace == 1')" true
pace=$(game try sluices set sluice "$row" | sed -n 's/^The pace would be: \(x[0-9.]*\),.*/\1/p')
assert_contains "$(game sluices set sluice "$row")" "The pace at home is $pace."
assert_equal "$(game sluices --json | jq '.pace == .par')" true

game sluices save best >/dev/null
assert_equal "$(game complete -- sluices set '')" sluice
assert_equal "$(game complete -- sluices set sluice '')" "$row"
assert_equal "$(game complete -- sluices load '')" best
assert_contains "$(printf 'sluices\nsluices hint 2\nquit\n' | game --plain)" 'level with par'

# The letter for a pump is offered once any gate has one.
assert_lacks "$(game sluices)" 'p pump'
{ sed 's/^gates = sluice/&, back/' small.pack && printf '[gate back]\nfrom = pond\npump = 20\n'; } >pump.pack
tidemill --pack pump.pack --save pump.db new >/dev/null
assert_contains "$(tidemill --pack pump.pack --save pump.db sluices)" 'p pump'
