# shellcheck shell=sh
# The saves that the benches share: the casual bot's, from the middle of each act, from just after
# its ending, and from a year into the open sea. A bench reads this in place of tests/e2e/lib.sh.
#
# They are slow to make, so they are kept in the build folder, paused, until the pack or
# the estuaries change.

# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

stages='act1 act2 act3 act4 ending sea'
kept_saves=$top_builddir/bench-saves

# first_ms FIELD VALUE: when the bot first reached such a thing.
first_ms() {
    at_ms=$(json_value "$(grep "\"$1\": *\"$2\"" firsts)" at_ms)
    [ -n "$at_ms" ] || fail "the bot reaches no $2"
    echo "$at_ms"
}

# make_halfway STAGE FROM_MS TO_MS: on a whole tick.
make_halfway() {
    ticks=$((($2 + $3) / 100))
    tidemill simulate --bot casual --for "$((ticks * 50))ms" --output "made/$1.db" >/dev/null
    tidemill --save "made/$1.db" pause >/dev/null
}

make_saves() {
    mkdir made
    tidemill --json simulate --bot casual --for 60d | tr '{' '\n' >firsts
    foreman_ms=$(first_ms id foreman)
    race_ms=$(first_ms id race)
    charts_ms=$(first_ms id charts)
    notch_ms=$(first_ms kind notch)
    ending_ms=$(first_ms kind ending)
    make_halfway act1 "$foreman_ms" "$race_ms"
    make_halfway act2 "$race_ms" "$charts_ms"
    make_halfway act3 "$charts_ms" "$notch_ms"
    make_halfway act4 "$notch_ms" "$ending_ms"
    make_halfway ending "$ending_ms" "$ending_ms"
    "${MAKE:-make}" -s -C "$top_builddir" tests/estuary/sea_year >/dev/null
    # How often the bot wins is for `make check-sea` to judge.
    "$top_builddir/tests/estuary/sea_year" "$top_srcdir/data/tidemill" made/sea.db 365 >/dev/null || true
    tidemill --save made/sea.db pause >/dev/null
    rm -rf "$kept_saves"
    mv made "$kept_saves"
}

pack_sum=$(cd "$top_srcdir" && cat data/tidemill/*.pack data/estuaries/*/*.txt src/estuary/*.c | cksum)
if [ "$(cat "$kept_saves/pack-sum" 2>/dev/null)" != "$pack_sum" ]; then
    echo "making the bot's saves, once for this pack"
    make_saves
    echo "$pack_sum" >"$kept_saves/pack-sum"
fi
for stage in $stages; do
    [ -f "$kept_saves/$stage.db" ] || fail "$kept_saves lacks $stage.db: remove that folder"
done

# take_save STAGE FILE: a copy, in which time runs from now.
take_save() {
    cp "$kept_saves/$1.db" "$2"
    tidemill --save "$2" resume >/dev/null
}
