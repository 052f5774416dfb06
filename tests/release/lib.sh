# shellcheck shell=sh
# What the checks of a release share, beyond the terminal tests' own.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"

# The builds here are a stranger's, and owe nothing to the make that runs them.
unset MAKEFLAGS MAKELEVEL MFLAGS CC CFLAGS CPPFLAGS LDFLAGS LIBS DESTDIR

step() { printf '%s\n' "$*"; }

# plays COMMAND: a new player cranks and quits in a terminal, and the crank is kept.
plays() {
    need tmux
    rm -rf "$XDG_DATA_HOME"/tidemill/*.db*
    pane_start game 80 24 "env -u TMUX $1; echo \"ended with \$?\"; exec sleep 600"
    pane_wait game 'crank'
    pane_type game Space
    wait_until has_cranked "$1"
    pane_type game q
    pane_wait game 'ended with 0'
    private_tmux kill-session -t game
    expect 0 sh -c "$1 verify"
}

has_cranked() { contains "$(sh -c "$1 log" 2>&1)" crank; }
