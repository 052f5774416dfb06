#!/bin/sh
# `play --estuary`: in plain mode and in a terminal, with no save, and its file of best plans.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"

need tmux
XDG_DATA_HOME=$PWD/data
export XDG_DATA_HOME
bests=data/tidemill/estuaries

# plain ID LINE...
plain() {
    id=$1
    shift
    printf '%s\n' "$@" >typed
    expect 0 tidemill play --plain --estuary "$id" <typed
}

expect 2 tidemill play --plain --depth 3
plain 2026-12-21 'buy everything' rules plan days
assert_contains "$out" 'New to estuaries?'
assert_contains "$out" "No: 'buy everything' is no part of a plan"
assert_contains "$out" 'Plan: layout set'
[ ! -e data ] || fail 'looking wrote a file'

plain lesson-1 ':place grist 3' 'lift grist' undo
assert_contains "$out" 'Tidemill lesson 1 [##.] silver, 80% of par'
expect 0 tidemill estuary --code "$(printf '%s\n' "$out" | tail -n 1)"
assert_contains "$out" 'Time: 2h 19m 12s'
assert_equal "$(ls data/tidemill)" estuaries

# A worse plan does not replace the best.
kept=$(cat "$bests")
plain lesson-1 restart
assert_contains "$out" 'Your best plan is resumed'
assert_equal "$(cat "$bests")" "$kept"

# A damaged line is reported, and outlives the next save.
damaged=$(printf '%s\n' "$kept" | sed 's/ 167021 / 167020 /')
printf '%s\n' "$damaged" >"$bests"
plain lesson-1 'place grist 3'
assert_contains "$out" '1 damaged line is left as found'
assert_equal "$(cat "$bests")" "$damaged
$kept"

# A file that cannot be read is reported too.
rm "$bests"
mkdir "$bests"
plain lesson-1 'place grist 3'
assert_contains "$out" 'your best plans are not being kept'
rmdir "$bests"

# Hints are about the table, and a host gives none for a day that is not over.
plain lesson-2 hint 'hint 3' 'hint 4'
assert_contains "$out" "'hint 2' tells more"
assert_contains "$out" 'Mill gate: ...f.w.w'
assert_contains "$out" "No: say 'hint', 'hint 2' or 'hint 3'"
expect 0 tidemill --restricted --save guest.db play --plain --estuary 9000-01-06 <typed
assert_contains "$out" 'no hints here until the day is over'

# A plain game lends its input to a puzzle, and takes it back.
printf '%s\n' 'estuary lesson-1' 'place grist 3' quit crank >typed
expect 0 tidemill --save mill.db play --plain <typed
assert_contains "$out" 'Time: 2h 19m 12s'
assert_contains "$out" 'Back at the mill'
assert_contains "$(tidemill --save mill.db log)" crank
rm "$bests"
printf 'place grist 3\n' >typed

# A host keeps them for each save.
expect 0 tidemill --restricted --save guest.db play --plain --estuary lesson-1 <typed
assert_equal "$(echo guest.*) $(ls data/tidemill)" 'guest.db.estuaries '

# On the screen a best is saved while the player stays, beside what another program has saved.
pane_start puzzle 80 24 \
    "env -u TMUX XDG_DATA_HOME='$XDG_DATA_HOME' tidemill play --estuary lesson-1; exec cat"
pane_wait puzzle 'Time 3h 42m 41s'
plain lesson-2 'lift grist' 'place grist 1'
pane_keys puzzle 2
pane_wait puzzle 'Site 1 has'
pane_keys puzzle Up
pane_wait puzzle 'Grist mill: 2 Meal/s'
pane_keys puzzle Right Right
pane_wait puzzle 'Put Grist mill on site 3?'
pane_keys puzzle Enter
pane_wait puzzle 'Time 2h 19m 12s'
wait_until grep -q '^lesson-1 ' "$bests"
assert_equal "$(grep -c '^lesson-[12] ' "$bests") $(ls data/tidemill)" '2 estuaries'
pane_keys puzzle q
pane_wait puzzle 'Tidemill lesson 1 [##.] silver'
