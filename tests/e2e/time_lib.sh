# shellcheck shell=sh
# What the tests of time and of many processes share: a save, game.db, in which a pebble can always
# be afforded. Source it after lib.sh.

new_pebble_game() {
    cat >pebbles.pack <<'PACK'
[pack]
name = pebbles
[resource sand]
start = 1e9
[resource moss]
[generator pebble]
cost = 1 sand
growth = 1
makes = 1 moss
PACK
    expect 0 tidemill --save game.db --pack pebbles.pack new
}

status_value() {
    expect 0 tidemill --save game.db --json status
    json_value "${out:?}" "$1"
}
pebbles() { status_value bought; }

# acknowledged FILE: how many purchases a game has told its player of.
acknowledged() { grep -c '[Bb]ought' "$1" || true; }

stored() { sqlite3 -cmd '.timeout 60000' game.db "SELECT $1 FROM save"; }

# The stored wall time less the stored total time. It moves only if time is lost or counted twice.
stamp_offset() { stored 'wall_time - total_time'; }

# assert_near ACTUAL EXPECTED TOLERANCE
assert_near() {
    if [ "$1" -lt $(($2 - $3)) ] || [ "$1" -gt $(($2 + $3)) ]; then
        fail "got $1, not within $3 of $2"
    fi
}
