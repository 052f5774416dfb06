#!/bin/sh
# What calls the player: in the status bar, to `wait`, and by the bell.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"

cat >calls.pack <<'PACK'
[pack]
name = calls
crank = 1 cash
[resource cash]
[resource dust]
[generator broom]
cost = 1e9 cash
makes = 1 dust
[upgrade bucket]
cost = 1 cash
effect = broom x2
[tag way]
[choice left]
group = way
needs = age >= 1m
effect = broom x2
[choice right]
group = way
needs = age >= 1m
effect = broom x3
[tag door]
[choice front]
group = door
shows = age >= 1s
needs = age >= 1h
effect = broom x2
[choice back]
group = door
shows = age >= 1s
needs = age >= 1h
effect = broom x3
[ending rest]
cost = 3 cash
PACK
game() { tidemill --save game.db "$@"; }
lit() { game status --format '{attention}'; }
# begin LINE...
begin() {
    printf '%s\n' "$@" | tidemill --pack calls.pack simulate - --output game.db --force >/dev/null
}
config=$XDG_CONFIG_HOME/tidemill/config
mkdir -p "${config%/*}"

# An upgrade does not call, but can be waited for by name.
begin crank
assert_equal "$(lit)" ''
assert_contains "$(game status --json)" '"attention": "an upgrade to buy", "attention_kinds": ["upgrade"]'
expect 1 game wait attention --timeout 0s
assert_contains "$err" 'gave up'
expect 1 game wait cash '>=' 9 or attention choice ending --timeout 600ms
expect 0 game wait 'cash >= 9 or attention choice upgrade' --json
assert_contains "$out" '"attention_kinds": ["upgrade"]'
expect 0 game wait attention or cash '>=' 1 --timeout 1h
expect 2 game wait attention upgarde
assert_contains "$err" "did you mean 'upgrade'"
expect 2 game wait cash or
expect 2 game wait cash --timeout soon
assert_equal "$(game complete -- wait attention sl)" sluices

# A choice calls when it comes, unless it is muted, and stops at the player's next command.
begin 'wait 59s'
expect 0 game wait attention
assert_equal "$(lit)" 'a choice to make'
assert_contains "$(game status --json)" '"attention_calls": ["choice"]'
echo 'mute-attention = reset choice' >"$config"
assert_equal "$(lit)" ''
expect 1 game wait attention --timeout 0s
expect 0 game wait attention choice
echo 'mute-attention = chioce' >"$config"
expect 3 game status
rm "$config"
game crank >/dev/null
assert_equal "$(lit)" ''
assert_contains "$(game status --json)" '"attention_kinds": ["choice", "upgrade"]'
assert_contains "$(game status --json)" '"attention_calls": []'

# What was in reach at the last command does not call, however many checkpoints have followed.
begin crank 'wait 1s' crank 'wait 1s' crank 'wait 5m'
assert_equal "$(lit)" 'an ending is in reach'
game crank >/dev/null
assert_contains "$(game status --json)" '"attention_kinds": ["ending", "choice", "upgrade"]'
assert_equal "$(lit)" ''
need faketime
later() {
    offset=$1
    shift
    FAKETIME_DONT_FAKE_MONOTONIC=1 faketime -f "$offset" tidemill --save game.db "$@"
}
for offset in +5m +10m +15m +20m; do
    later $offset play --plain </dev/null >/dev/null
done
assert_equal "$(later +30m status --format '{attention}')" ''

# A choice that was seen while it was locked calls when it opens.
assert_equal "$(later +2h status --format '{attention}')" 'a choice to make'

# The bell flags the window.
need tmux
printf 'bell = on\npaste-guard = off\nmute-attention = choice\n' >"$config"
begin crank 'wait 2s'
game_start mill ''
pane_wait mill 'q quit'
is_flagged() { [ "$(private_tmux display -p -t mill '#{window_bell_flag}')" = 1 ]; }
pane_keys mill Space
game wait 'cash >= 2' --timeout 1m
! is_flagged || fail 'the bell rang for nothing'
pane_keys mill Space
wait_until is_flagged
assert_equal "$(lit)" 'an ending is in reach'
