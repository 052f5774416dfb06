#!/bin/sh
# The program run with another user's HOME, as `su` and `sudo -E` leave it.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

as_player=
if [ "$(id -u)" = 0 ]; then
    need setpriv
    as_player='setpriv --reuid=65534 --regid=65534 --clear-groups'
    chmod 755 .
    chown 65534:65534 "$HOME"
fi
cp "$tidemill" "$lemonade" .
player() { $as_player ./tidemill --pack lemonade.pack "$@"; }
expect 0 player new

mkdir -m 0 closed
# shellcheck disable=SC2086 # a command and its flags
expect 0 env XDG_CONFIG_HOME="$scratch/closed/.config" $as_player ./tidemill --pack lemonade.pack status
expect 3 player --config closed/config status
assert_contains "$err" 'Permission denied'

# The rest needs root, which not every CI has.
[ -n "$as_player" ] || exit 0
for notation in scientific engineering; do
    echo "set notation $notation" | tidemill --pack lemonade.pack --plain >/dev/null
    tidemill --pack lemonade.pack export "$HOME/export.txt" >/dev/null
done
expect 0 tidemill --pack lemonade.pack import "$HOME/export.txt"
assert_contains "$(cat "$XDG_CONFIG_HOME/tidemill/config")" engineering
assert_equal "$(find "$HOME" ! -user 65534)" ''
expect 0 player buy stand
