# shellcheck shell=sh
# What every end-to-end test shares. A test, in sh or bash, begins:
#
#     #!/bin/sh
#     # shellcheck source=tests/e2e/lib.sh
#     . "${top_srcdir:?}/tests/e2e/lib.sh"
#
# It then runs under `set -eu` in a scratch folder, with a scratch home, and with the program just
# built first in PATH. On the way out its tmux server and whatever it named to `stop_at_exit` are
# ended, and the folder is removed.

set -eu

: "${top_srcdir:?run this through make check}" "${top_builddir:?}"
tidemill=$top_builddir/tidemill
lemonade=$top_srcdir/data/lemonade.pack

# Not under TMPDIR, which may be too long a path for a socket.
scratch=$(mktemp -d /tmp/tidemill-test.XXXXXX)
tmux_socket=$scratch/tmux
started_pids=
exit_commands=

HOME=$scratch/home
XDG_DATA_HOME=$HOME/.local/share
XDG_CONFIG_HOME=$HOME/.config
PATH=$top_builddir:$PATH
LANG=C.UTF-8
export HOME XDG_DATA_HOME XDG_CONFIG_HOME PATH LANG tidemill lemonade
unset TMUX TMUX_PANE STY NO_COLOR COLORFGBG EDITOR VISUAL LC_ALL LC_CTYPE LINES COLUMNS
# A sanitizer must let faketime's library load first. Its allocator must not read the clock, which
# under faketime allocates in turn, and hangs.
ASAN_OPTIONS=${ASAN_OPTIONS:-}:verify_asan_link_order=0:allocator_release_to_os_interval_ms=-1
TSAN_OPTIONS=${TSAN_OPTIONS:-}:allocator_release_to_os_interval_ms=-1
export ASAN_OPTIONS TSAN_OPTIONS
mkdir "$HOME"
cd "$scratch"

clean_up() {
    test_status=$?
    set +e
    eval "$exit_commands"
    for started_pid in $started_pids; do
        kill -9 "$started_pid" 2>/dev/null
    done
    [ ! -S "$tmux_socket" ] || private_tmux kill-server 2>/dev/null
    cd / && chmod -R u+rwx "$scratch" 2>/dev/null
    # A game that is just being hung up on may write once more.
    rm -rf "$scratch" 2>/dev/null || { sleep 1 && rm -rf "$scratch"; }
    exit "$test_status"
}
trap clean_up EXIT
trap 'exit 99' HUP INT TERM

# stop_at_exit PID; at_exit COMMAND
stop_at_exit() { started_pids="$started_pids $1"; }
at_exit() { exit_commands="$1; $exit_commands"; }

fail() {
    printf 'FAIL: %s\n' "$*" >&2
    exit 1
}

# skip REASON: a visible skip, or a failure in CI, which must run everything.
skip() {
    [ "${CI:-}" != true ] || fail "cannot skip in CI: $*"
    printf 'SKIP: %s\n' "$*" >&2
    exit 77
}

# need PROGRAM...
need() {
    for needed in "$@"; do
        command -v "$needed" >/dev/null 2>&1 || skip "$needed is not installed"
    done
}

# expect STATUS COMMAND...: runs it, leaving what it wrote in $out and $err.
expect() {
    expected_status=$1
    shift
    actual_status=0
    "$@" >"$scratch/.out" 2>"$scratch/.err" || actual_status=$?
    out=$(cat "$scratch/.out")
    err=$(cat "$scratch/.err")
    [ "$actual_status" = "$expected_status" ] ||
        fail "'$*' ended with $actual_status, not $expected_status: $out $err"
}

# assert_equal ACTUAL EXPECTED; assert_differ A B
assert_equal() { [ "$1" = "$2" ] || fail "got '$1', not '$2'"; }
assert_differ() { [ "$1" != "$2" ] || fail "got '$1' both times"; }

# contains TEXT PART, and assertions of it. PART is no pattern.
contains() { case $1 in *"$2"*) return 0 ;; *) return 1 ;; esac }
assert_contains() { contains "$1" "$2" || fail "no '$2' in: $1"; }
assert_lacks() { ! contains "$1" "$2" || fail "'$2' in: $1"; }

# json_value JSON KEY: the first string, number or truth under that key, without its quotes.
json_value() {
    printf '%s\n' "$1" | awk -v key="\"$2\":" '(at = index($0, key)) {
        rest = substr($0, at + length(key))
        sub(/^ */, "", rest)
        if (sub(/^"/, "", rest)) sub(/".*/, "", rest); else sub(/[],}].*/, "", rest)
        print rest
        exit
    }'
}

# eventually COMMAND...: whether it comes to succeed. The limit is only there to end a hang.
eventually() {
    tries_left=1200
    until "$@"; do
        tries_left=$((tries_left - 1))
        [ "$tries_left" -gt 0 ] || return 1
        sleep 0.05
    done
}
wait_until() { eventually "$@" || fail "gave up waiting for: $*"; }

# has_ended PID: a zombie counts.
has_ended() {
    need ps
    case $(ps -o stat= -p "$1" 2>/dev/null) in '' | *Z*) return 0 ;; *) return 1 ;; esac
}

# tmux on this test's own socket, with no configuration.
private_tmux() { tmux -S "$tmux_socket" -f /dev/null -u "$@"; }

# pane_start NAME COLUMNS ROWS SHELL-COMMAND: a detached session. The game draws nothing while no
# client is attached to its tmux, so run it under `env -u TMUX` unless that is what is being tested.
# The server outlives its last pane, or it could be exiting just as the next one starts.
pane_start() { private_tmux new-session -d -s "$1" -x "$2" -y "$3" "$4" \; set -s exit-empty off; }

# pane_keys NAME KEY...; pane_text NAME; pane_shows NAME TEXT; pane_wait NAME TEXT
pane_keys() { private_tmux send-keys -t "$@"; }
pane_text() { private_tmux capture-pane -p -t "$1"; }
pane_shows() { contains "$(pane_text "$1")" "$2"; }
pane_wait() {
    eventually pane_shows "$1" "$2" || fail "no '$2' on the screen:
$(pane_text "$1")"
}
