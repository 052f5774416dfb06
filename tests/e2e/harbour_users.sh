#!/bin/sh
# Two users in a folder of mode 1777, and a third who leaves every kind of bad card.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"
need jq
# Not every CI has root, so this may be skipped there too.
[ "$(id -u)" = 0 ] || CI=false skip 'only root can act as other users'
need setpriv timeout

ann=61001 bob=61002 eve=61003
chmod 755 .
cp "$tidemill" .
cp -R "$top_srcdir/data/tidemill" pack
chmod -R a+rX pack tidemill
mkdir -m 1777 quay
for user in $ann $bob $eve; do
    mkdir -m 700 "$user"
    chown "$user:$user" "$user"
done

# by USER COMMAND...; as USER ARGUMENT...
by() {
    who=$1
    shift
    timeout 120 setpriv --reuid="$who" --regid="$who" --clear-groups "$@"
}
as() {
    who=$1
    shift
    by "$who" ./tidemill --pack pack --save "$who/game.db" --harbour quay "$@"
}
field() { printf '%s\n' "$out" | jq -r "$1"; }
names() { field '[.players[].name] | join(" ")'; }

umask 077
for user in $ann $bob $eve; do
    expect 0 as "$user" new
done

# Eve makes first every file that Ann had the last time, and those that she might guess.
expect 0 as $ann harbour join ann
cp -p quay/ann.*.card old-card
for file in quay/ann.* quay/ann quay/ann.card quay/$ann.card; do
    echo "$file"
done >guesses
expect 0 as $ann harbour leave
while read -r file; do
    by $eve sh -c "umask 022; cat old-card >$file"
done <guesses
expect 0 as $ann harbour join ann
expect 0 as $bob harbour join bob
expect 1 as $eve harbour join ann
expect 1 as $eve harbour join root
assert_contains "$err" login

# She joins as "ann" in a harbour of her own, and moves those files in with an old date.
by $eve mkdir $eve/quay
expect 0 by $eve ./tidemill --pack pack --save $eve/game.db --harbour $eve/quay harbour join ann
by $eve sh -c "touch -d 2001-01-01 $eve/quay/* && cp -p $eve/quay/* quay"
expect 0 by $eve ./tidemill --pack pack --save $eve/game.db --harbour $eve/quay harbour join root
by $eve sh -c "cp -p $eve/quay/* quay"

card=$(echo quay/bob.*.card)
key=0123456789abcdef
by $eve sh -c "umask 022; cd quay
    mkfifo fifo.$key.card
    mkdir folder.$key.card
    ln -s ../$card link.$key.card
    ln -s /dev/zero zero.$key.card
    truncate -s 100G huge.$key.card
    : >empty.$key.card
    head -c 100 ../$card >cut.$key.card
    sed 's/^player bob/player eve/' ../$card >forged.$key.card
    sed '1s/ 1 / 2 /' ../$card >newer.$key.card
    cp ../$card copy.$key.card
    cp ../$card closed.$key.card && chmod 0 closed.$key.card
    echo junk >\"\$(printf '\033[2J').card\""

expect 0 as $bob harbour --json
assert_equal "$(names)" "ann ann@$eve bob root@$eve"
assert_equal "$(field '.players[0].user')" $ann
assert_equal "$(field .passed_over)" 15
expect 0 as $bob harbour
assert_lacks "$out" "$(printf '\033')"

# Ann and Bob meet, and neither can read the other's save.
expect 0 as $ann pause
expect 0 as $ann status --json
hash=$(field .hash)
expect 0 as $bob harbour visit ann --json
assert_equal "$(field .hash)" "$hash"
expect 0 as $ann harbour visit bob
expect 0 as $bob harbour note ann 'Good morning'
expect 0 as $ann harbour --json
assert_equal "$(field '.notes[] | .from + ": " + .text')" 'bob: Good morning'
expect 1 by $bob cat $ann/game.db.harbour
by $eve rm -f "$card" 2>/dev/null || true
[ -f "$card" ] || fail 'another user removed a card'

# A mute follows the user to a new name.
expect 0 as $ann harbour mute bob
expect 0 as $bob harbour join robert
expect 0 as $bob harbour note ann 'It is me again'
expect 0 as $ann harbour --json
assert_equal "$(field '.notes | length')" 0

# One user's share of the cards is limited.
for number in $(seq 15); do
    by $eve cp $eve/game.db "$eve/$number.db"
    expect 0 by $eve ./tidemill --save "$eve/$number.db" --harbour quay harbour join "eve$number"
done
expect 0 as $bob harbour --json
assert_equal "$(field "[.players[] | select(.user == \"$eve\")] | length")" 16

# Root runs Ann's game, and her card stays hers.
expect 0 ./tidemill --save $ann/game.db resume
expect 0 as $bob harbour --json
assert_equal "$(field '.players[] | select(.user == "61001") | "\(.user) \(.paused)"')" "$ann false"
