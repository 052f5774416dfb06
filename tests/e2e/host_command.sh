#!/bin/sh
# `tidemill host`, given what sshd would give it. play_ssh.sh has the real sshd.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"
need sha256sum mkfifo

mkdir mill
operate() { tidemill host mill "$@"; }
# as KEY COMMAND
as() {
    echo "publickey ssh-ed25519 $1" >"auth.$1"
    SSH_USER_AUTH=auth.$1 SSH_ORIGINAL_COMMAND=$2 tidemill host mill --pack "$lemonade"
}
# typing KEY LINE...
typing() {
    key=$1
    shift
    printf '%s\n' "$@" | as "$key" plain
}
folder_of() { echo "mill/$(echo "$1" | sha256sum | cut -c 1-32)"; }
cards() { tidemill --harbour mill harbour --json; }

# A login needs a key, and a key needs a name.
echo password >auth
expect 1 env SSH_USER_AUTH=auth SSH_ORIGINAL_COMMAND=plain tidemill host mill
assert_contains "$err" 'no SSH key'
expect 1 env -u SSH_USER_AUTH tidemill host mill
expect 1 as A status
assert_contains "$err" 'choose a name'
expect 1 typing A '../ann'
assert_equal "$(find mill -name game.db)" ''
expect 0 typing A ann crank
expect 0 typing B ANN bob
assert_contains "$err" "'ANN' is taken"
assert_contains "$(cards)" '"name": "bob"'

# Only what is listed is run.
for line in 'status --json' crank 'estuary daily' export restore repair "status --format '{cash} x'"; do
    expect 0 as A "$line"
done
assert_contains "$out" ' x'
for line in 'host mill ban bob' 'ban bob' list 'new --force' 'status --save x' 'status --config=x' \
    'status --pack x' '--harbour x' --version 'crank --help' 'estuary word' 'estuary --solve' \
    'play --estuary word' 'orders edit' 'simulate -' "status '"; do
    expect 2 as A "$line"
done
expect 1 as A 'export stolen'
expect 1 as A 'replay --cast stolen'
expect 2 as A 'replay --at 0s --output stolen'
expect 0 as A 'replay --cast -'
[ ! -e stolen ] || fail 'a player named a file'
expect 1 as A 'buy nonesuch --json'
assert_contains "$out" '"error"'
as A export >ann.txt
expect 0 as A import <ann.txt

# A code joins one key, once, and in time.
printf 'registration = closed\ngreeting = Mind the wheel\n' >mill/host.conf
code=$(as A add-key | tail -n 1)
expect 1 typing C carol 1111-1111-1111-1111
assert_contains "$err" 'Mind the wheel'
expect 0 typing A2 "$code" 'set notation scientific'
assert_contains "$(cat "$(folder_of A)/config")" scientific
expect 1 typing C "$code"
code=$(as A add-key | tail -n 1)
sed "s/$code [0-9]*/$code 1/" mill/players >aged && mv aged mill/players
expect 1 typing C "$code"

# Release 1.0's folders are taken over, whatever the length of the key.
for length in 54 55 63 68 200; do
    key=$(printf "%0${length}d" 7)
    tidemill --save "$(folder_of "$key")/game.db" import ann.txt >/dev/null
    expect 0 as "$key" status
done
expect 0 typing "$key" olive
assert_contains "$(tidemill --save "$(folder_of "$key")/game.db" log)" crank

# The host's limits hold against the config file, the option and the prompt.
printf 'max-fps = 10\nmin-autosave = 5m\nquota = 1\n' >mill/host.conf
printf 'fps = 144\nautosave = 1s\n' >"$(folder_of A)/config"
out=$(printf '%s\n' 'set fps 11' 'set rest-autosave 1m' set | as A 'plain --fps 60')
assert_contains "$out" 'at most 10'
assert_contains "$out" 'at least 5m'
echo "$out" | grep -q '^ *fps[ :=]*10' || fail "fps is not held down: $out"
echo "$out" | grep -q '^ *autosave[ :=]*5m' || fail "autosave is not held up: $out"
dd if=/dev/zero of="$(folder_of A)/game.db.backups/ballast" bs=1024 count=1024 2>/dev/null
expect 1 as A import <ann.txt
assert_contains "$err" quota
expect 0 as A crank
echo 'max-fsp = 10' >mill/host.conf
expect 3 operate list
assert_contains "$err" "host.conf:1: a host has no setting 'max-fsp'; did you mean 'max-fps'?"

mkfifo keys
exec 3<>keys
echo 'idle-timeout = 1s' >mill/host.conf
as B plain <keys >/dev/null 2>idle || true
assert_contains "$(cat idle)" 'logged out after 1s'
rm mill/host.conf

# The operator.
expect 1 operate rename bob Ann
expect 0 operate rename bob rob
assert_contains "$(cards)" '"name": "rob"'
assert_lacks "$(cards)" '"name": "bob"'
as B plain <keys >/dev/null 2>&1 &
login=$!
is_in() { contains "$(operate list --json)" '"logged_in": true'; }
wait_until is_in
expect 0 operate ban rob
wait "$login" || true
expect 1 as B status
assert_contains "$err" banned
assert_lacks "$(cards)" '"name": "rob"'
expect 0 operate unban rob
expect 0 as B status
echo damage >"$(folder_of A)/game.db"
expect 0 operate repair ann
expect 0 as A2 status
expect 0 operate remove ann
expect 1 as A2 status
expect 0 tidemill --save mill/removed/ann.*/game.db verify
assert_lacks "$(cards)$(operate list)" ann
assert_contains "$(operate list)" olive
expect 1 operate ban ann
