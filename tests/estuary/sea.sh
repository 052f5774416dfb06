#!/bin/sh
# The open sea from outside: its call for attention, a plan made in a plain game, and its board.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

need jq
mkdir -m 1777 quay
cat >sea.pack <<'PACK'
[pack]
name = sea
[resource meal]
start = 2000
[generator quern]
cost = 1 meal
makes = 1 meal
[feature open-sea]
title = The open sea
needs = quern >= 1
stores = meal
passage = 12h
halved-by = 3
holds = 1
PACK
# as PLAYER ARGUMENT...
as() {
    player=$1
    shift
    tidemill --save "$player.db" --harbour quay "$@"
}
par() { tidemill estuary "$1" --depth "$2" --solve --json | jq -r "$3"; }

for player in ann bob; do
    expect 0 as $player new --pack sea.pack
    expect 1 as $player wait attention sea --timeout 0s
    expect 0 as $player buy quern
    expect 0 as $player wait attention sea --timeout 0s
    expect 0 as $player harbour join $player
done

# An offer is opened by its name, at its own depth, and leaving it gives the line that wins it.
{
    echo 'estuary sea-1b'
    par sea-1b 3 '.plan[]'
    echo quit
} >typed
expect 0 as ann play --plain <typed
code=$(par sea-1b 3 .code)
assert_contains "$out" "To win it: landfall $code"
expect 0 as ann landfall "$code"
expect 1 as ann wait attention sea --timeout 0s
assert_equal "$(as ann status --format '{attention}')" ''

# The ship's arrival calls, and a second win puts its owner first.
expect 0 as bob landfall "$(par sea-1a 1 .code)"
need faketime
later() { FAKETIME_DONT_FAKE_MONOTONIC=1 faketime -f +13h tidemill --save bob.db --harbour quay "$@"; }
assert_equal "$(later status --format '{attention}')" 'an estuary in sight'
expect 0 later landfall "$(par sea-2a 1 .code)"
expect 0 later harbour --json
assert_equal "$(printf '%s\n' "$out" |
    jq -c '[.boards[] | select(.kind == "depth") | .places[] | .name, .value]')" '["bob",2,"ann",1]'
