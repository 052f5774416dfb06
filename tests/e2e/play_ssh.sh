#!/bin/sh
# The host that the manual describes, through a real sshd of this test's own on loopback.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"
PATH=$PATH:/usr/sbin
need tmux ssh ssh-keygen sshd

manual=$top_srcdir/docs/hosting.md
mkdir players
echo 'max-fps = 144' >players/host.conf
printf '#!/bin/sh\necho $$ >"%s/pid"\nexec tidemill "$@"\n' "$scratch" >noting-host
chmod +x noting-host
for key in server alice bob laptop; do
    ssh-keygen -q -t ed25519 -N '' -f "$key"
done
cat alice.pub bob.pub laptop.pub >authorized
[ "$(id -u)" != 0 ] || mkdir -p /run/sshd

has_settled() { grep -q 'Server listening' sshd.log || has_ended "$server"; }
serve() {
    {
        printf '%s\n' "ListenAddress 127.0.0.1:$port" "HostKey $scratch/server" 'PidFile none' \
            'StrictModes no' 'UsePAM no' "SetEnv PATH=$top_builddir:/usr/bin:/bin HOME=$HOME"
        sed -n '/^Match User/,/^```$/p' "$manual" | sed -e '$d' -e "s|User .*|User $(id -un)|" \
            -e "s|/usr/local/bin/tidemill host .*|$scratch/noting-host host $scratch/players|" \
            -e "s|AuthorizedKeysFile .*|AuthorizedKeysFile $scratch/authorized|"
    } >sshd.conf
    : >sshd.log
    "$(command -v sshd)" -D -f "$scratch/sshd.conf" -E "$scratch/sshd.log" &
    server=$!
    wait_until has_settled
    grep -q 'Server listening' sshd.log
}
first_port=$((20000 + $$ % 10000))
port=$first_port
until serve; do
    port=$((port + 1))
    [ "$port" -lt $((first_port + 5)) ] || skip "sshd will not start: $(cat sshd.log)"
done
stop_at_exit "$server"

echo "[127.0.0.1]:$port $(cat server.pub)" >known
for player in alice bob laptop; do
    printf '%s\n' "Host $player" 'HostName 127.0.0.1' "Port $port" "IdentityFile $scratch/$player" \
        'IdentitiesOnly yes' 'IdentityAgent none' 'BatchMode yes' "UserKnownHostsFile $scratch/known" \
        'StrictHostKeyChecking yes' 'KexAlgorithms curve25519-sha256'
done >ssh.conf
as() { ssh -F "$scratch/ssh.conf" "$@"; }

# log_in PANE PLAYER: sets $client and $game. The client is not the pane's own process, which tmux
# would wake at once if it were stopped.
log_in() {
    pane_start "$1" 80 24 "sh -c 'echo \$\$ >client-pid; exec ssh -F ssh.conf $2'; true"
    pane_wait "$1" 'Lemonade stand'
    client=$(cat client-pid)
    game=$(cat pid)
    stop_at_exit "$client"
}
pane_start keeper 10 2 cat

# Two players register, and one adds a key.
printf 'bob\ncrank\n' | as bob plain >/dev/null
pane_start naming 80 24 'ssh -F ssh.conf alice'
pane_wait naming 'Name or code:'
pane_keys naming alice Enter
pane_wait naming 'q quit'
code=$(as alice add-key | tail -n 1)
echo "$code" | as laptop plain >/dev/null
assert_contains "$(tidemill host players list --json)" '"name": "alice", "keys": 2'

# They visit each other, and meet on the daily board. Midnight would empty it.
say() { echo "$2" | as "$1" plain; }
for visit in laptop:bob bob:alice; do
    told=$(say "${visit%:*}" "harbour visit ${visit#*:}")
    assert_contains "$told" "${visit#*:}"
    assert_lacks "$told" 'No:'
done
assert_contains "$(say bob 'harbour visit carol')" 'No:'
day=$(date -u +%F)
plan=$(as bob 'estuary daily --json' | sed 's/.*"code": "\([^"]*\)".*/\1/')
say bob "harbour post $plan" >/dev/null
say laptop "harbour post $plan" >/dev/null
board=$(tidemill --harbour players harbour --json | sed 's/.*"daily": \[\([^]]*\)\].*/\1/')
if [ "$(date -u +%F)" = "$day" ]; then
    assert_contains "$board" '"name": "alice", "time_ms"'
    assert_contains "$board" '"name": "bob", "time_ms"'
fi

# Renaming ends a login. Each player has a game of their own.
expect 0 tidemill host players rename alice alicia
tidemill --save lemonade.db --pack "$lemonade" new >/dev/null
tidemill --save lemonade.db export - | as alice import >/dev/null
set -- players/*/game.db
assert_equal $# 2
for save in "$@"; do
    logged "$save" crank || alices=$save
done
assert_contains "$(as laptop status)" Cash
assert_lacks "$(as bob status)" Cash

# The player names no file and starts no program.
expect 1 as alice 'export stolen'
expect 2 as alice "host $scratch/players ban bob"
expect 2 as alice 'touch started'
log_in first alice
pane_prompt first 'edit orders'
pane_wait first 'allows no editor'
sleep 0.9 # or this Enter would be taken for a repeat of the last
pane_keys first C-z
pane_keys first Enter
pane_wait first Bought

# The connection is cut.
saved=$(cksum <"$alices")
sleep 0.2
kill -9 "$client"
wait_until has_ended "$game"
assert_differ "$(cksum <"$alices")" "$saved"
logged "$alices" 'buy stand' || fail 'the purchase is lost'

# The client freezes, and the host shuts the game down.
log_in second alice
saved=$(cksum <"$alices")
kill -STOP "$client"
sleep 0.2
kill "$game"
wait_until has_ended "$game"
assert_contains "$(ps -o stat= -p "$client")" T
assert_differ "$(cksum <"$alices")" "$saved"
kill -9 "$client" 2>/dev/null || true

# The link is slow.
echo 'fps = 144' >"${alices%/*}/config"
tidemill --save "$alices" buy stand max >/dev/null
age_ms=$("$top_builddir/tests/term/slow_link" Lemonade ssh -F ssh.conf alice)
[ "$age_ms" -lt 500 ] || fail "the screen was $age_ms ms old"
expect 0 tidemill --save "$alices" verify
