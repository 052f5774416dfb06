#!/bin/sh
# The harbour from the shell, with several saves of one user.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"
need jq faketime

mkdir -m 1777 quay
# as PLAYER ARGUMENT...; later OFFSET PLAYER ARGUMENT...
as() {
    player=$1
    shift
    tidemill --save "$player.db" --harbour quay "$@"
}
later() {
    offset=$1 player=$2
    shift 2
    faketime -f "$offset" tidemill --save "$player.db" --harbour quay "$@"
}
field() { printf '%s\n' "$out" | jq -r "$1"; }

expect 1 tidemill harbour --harbour nowhere
assert_contains "$err" 'mkdir -m 1777'
expect 0 tidemill harbour --harbour quay --json
assert_equal "$(field '.players | length')" 0

# Nothing is published before joining, and an import is marked.
expect 0 as ann new
expect 0 as ann crank
expect 0 as ann harbour
assert_equal "$(ls quay)" ''
expect 1 as ann harbour note ann hello
expect 2 as ann harbour join 'a/b'
expect 0 as ann harbour join Ann --json
assert_equal "$(field .name)" Ann
expect 0 as bob import "$top_srcdir/tests/fixtures/saves/act3.txt"
expect 1 as bob harbour join ann
assert_contains "$err" taken
expect 0 as bob resume
expect 0 as bob harbour join bob
cp "$top_srcdir/tests/fixtures/saves/act4.db" cat.db
chmod u+w cat.db
expect 0 as cat harbour join cat
expect 0 as cat harbour --json
assert_equal "$(field '[.players[] | .name + ":" + .basis] | join(" ")')" 'Ann:clock bob:import cat:clock'
assert_equal "$(field '[.boards[].kind] | unique | join(" ")' | cut -c 1-3)" act
assert_equal "$(field '[.boards[] | select(.kind == "port") | .places[] | select(.name == "bob") | .basis] | unique[]')" import

# A moment kept from the film is a fork, on every board that it reaches.
mkdir -m 1777 creek
expect 0 tidemill --save cat.db replay --at 1d --output road.db
expect 0 tidemill --save road.db --harbour creek harbour join road
expect 0 tidemill --save road.db --harbour creek harbour --json
assert_equal "$(field '[.players[].basis] | join(" ")')" fork
assert_equal "$(field '[.boards[].places[].basis] | unique | join(" ")')" fork

# A week on, a visit gives the very state that the owner would find.
week=$(date -u -d '+7 days' '+%Y-%m-%d %H:%M:%S')
expect 0 later "$week" bob status --json
wanted=$(field '.total_time_ms')
hash=$(field .hash)
expect 0 later "$week" cat harbour visit bob --json
assert_equal "$(field .exact)" true
[ "$(field .total_time_ms)" != "$wanted" ] || assert_equal "$(field .hash)" "$hash"
assert_equal "$(field "(.total_time_ms - $wanted) | fabs <= 50")" true

# A command writes the card again, without being told of the harbour.
expect 0 tidemill --save bob.db pause
expect 0 as bob status --json
hash=$(field .hash)
expect 0 as cat harbour visit bob --json
assert_equal "$(field .hash)" "$hash"
assert_contains "$out" Timber

# A new player is told of nothing that they have not seen.
for command in harbour 'harbour visit cat'; do
    # shellcheck disable=SC2086 # several words
    seen=$(as ann $command && as ann $command --json)
    assert_equal "$(echo "$seen" | grep -ciE 'timber|silt|donkey|Best at|Time to')" 0
done
assert_contains "$seen" 'that you have not met'

# Notes arrive once, stay text, stay out of the ledger, and outlast their sender.
expect 0 as ann log
ledger=$out
expect 0 as bob harbour note ann "$(printf 'Fine \033[2Jwheel')"
expect 2 as bob harbour note ann "$(printf '%0201d' 0)"
expect 1 as bob harbour note anne hello
assert_contains "$err" "did you mean 'Ann'"
expect 0 as ann harbour
expect 0 as ann harbour --json
assert_equal "$(field '.notes[] | .from + ": " + .text')" 'bob: Fine ?[2Jwheel'
expect 0 as ann log
assert_equal "$out" "$ledger"
expect 0 as ann harbour mute bob
expect 0 as cat harbour note ann 'From the cat'
expect 0 as ann harbour --json
assert_equal "$(field '.notes[].from')" cat
expect 0 as ann harbour unmute
expect 0 as bob harbour leave --json
expect 1 as bob harbour leave
expect 0 as bob resume
assert_lacks "$(ls quay)" bob
expect 0 as ann harbour --json
assert_equal "$(field '[.notes[].from] | join(" ")')" 'bob cat'

# The setting, a lost card, a lost membership, and a harbour that has gone.
echo "harbour = $scratch/quay" >config
expect 0 tidemill --config config harbour --json
assert_equal "$(field '.players | length')" 2
rm quay/Ann.*.card cat.db.harbour
expect 0 as ann harbour --json
assert_equal "$(field .you)" Ann
expect 0 as cat harbour join cat --force
assert_equal "$(find quay -name 'cat.*' | wc -l)" 2
expect 1 as ann --restricted harbour
rm -r quay
expect 0 as ann pause
assert_contains "$err" 'out of date'
expect 0 as ann harbour leave
