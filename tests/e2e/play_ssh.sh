#!/bin/sh
# The host that the manual describes, through a real sshd of this test's own on loopback.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"
PATH=$PATH:/usr/sbin
need tmux ssh ssh-keygen sshd sha256sum

manual=$top_srcdir/docs/ssh-and-tmux.md
sed -n '/^#!\/bin\/sh$/,/^```$/p' "$manual" | sed '$d' >host
printf '#!/bin/sh\necho $$ >"%s/pid"\nexec sh "%s/host" "$@"\n' "$scratch" "$scratch" >noting-host
chmod +x noting-host
for key in server alice bob; do
    ssh-keygen -q -t ed25519 -N '' -f "$key"
done
cat alice.pub bob.pub >authorized
[ "$(id -u)" != 0 ] || mkdir -p /run/sshd

has_settled() { grep -q 'Server listening' sshd.log || has_ended "$server"; }
serve() {
    {
        printf '%s\n' "ListenAddress 127.0.0.1:$port" "HostKey $scratch/server" 'PidFile none' \
            'StrictModes no' 'UsePAM no' "SetEnv PATH=$top_builddir:/usr/bin:/bin HOME=$HOME"
        sed -n '/^Match User/,/^```$/p' "$manual" | sed -e '$d' -e "s|User .*|User $(id -un)|" \
            -e "s|/usr/local/bin/tidemill-host .*|$scratch/noting-host $scratch/players|" \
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
for player in alice bob; do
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

# Each key has a game of its own.
printf 'crank\n' | as bob plain >/dev/null
tidemill --save lemonade.db --pack "$lemonade" new >/dev/null
tidemill --save lemonade.db export - | as alice import >/dev/null
set -- players/*/game.db
assert_equal $# 2
for save in "$@"; do
    logged "$save" crank || alices=$save
done
assert_contains "$(as alice status)" Cash
assert_lacks "$(as bob status)" Cash

# The player names no file and starts no program.
expect 2 as alice 'export stolen'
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
