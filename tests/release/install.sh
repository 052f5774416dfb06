#!/bin/sh
# install.sh TARBALL [full]: builds, installs and plays the tarball as a user without root would,
# with no tool but a compiler, make and the base utilities. Run it through `make check-install`.
#
# `full` also runs the tests there, and builds a clone of the repository to compare.
tarball=${1:?which tarball?}
depth=${2:-quick}
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

# The builds here are a stranger's, and owe nothing to the make that runs them.
unset MAKEFLAGS MAKELEVEL MFLAGS CC CFLAGS CPPFLAGS LDFLAGS LIBS DESTDIR

prefix=$HOME/.local
jobs=-j$(getconf _NPROCESSORS_ONLN)
flags=-O0
[ "$depth" = quick ] || flags='-O1 -g'

as_user=
if [ "$(id -u)" = 0 ]; then
    need setpriv
    as_user="$(command -v setpriv) --reuid=65534 --regid=65534 --clear-groups"
fi
hand_over() { [ -z "$as_user" ] || chown -R 65534:65534 "$scratch"; }

mkdir tools
for tool in cc as ld ar ranlib nm make sh awk basename cat chmod cksum cmp comm cp cut date dd \
    diff dirname du env expr false find fold grep head id install join kill ln ls mkdir mkfifo \
    mktemp mv nice od paste printf rm rmdir sed sleep sort split tail tee test touch tr true uname \
    uniq wc xargs; do
    # Not `command -v`, which may find a built-in or a compiler cache.
    for folder in /usr/bin /bin; do
        [ ! -x "$folder/$tool" ] || ln -sf "$folder/$tool" tools/
    done
done

# bare STATUS COMMAND...
bare() {
    wanted_status=$1
    shift
    # shellcheck disable=SC2086 # a command and its options
    expect "$wanted_status" $as_user env -i HOME="$HOME" PATH="$scratch/tools" "$@"
}

# hide HEADER...: as if its package were not installed.
hide() {
    rm -f "$scratch"/hidden/*.h
    for header in "$@"; do echo '#error not installed' >"$scratch/hidden/$header"; done
}

# configure STATUS OPTION...
configure() {
    wanted_status=$1
    shift
    bare "$wanted_status" ./configure CPPFLAGS="-I$scratch/hidden" CFLAGS="$flags" "$@"
}

files_in() { (cd "$1" && find . ! -type d | LC_ALL=C sort); }

step() { printf '%s\n' "$*"; }

# plays COMMAND: a new player cranks and quits in a terminal, and the crank is kept.
plays() {
    pane_start game 80 24 "env -u TMUX $1; echo \"ended with \$?\"; exec sleep 600"
    pane_wait game 'crank'
    pane_keys game Space
    wait_until has_cranked "$1"
    pane_keys game q
    pane_wait game 'ended with 0'
    private_tmux kill-session -t game
    expect 0 sh -c "$1 verify"
}

has_cranked() { contains "$(sh -c "$1 log" 2>&1)" crank; }

need tmux
mkdir hidden source
tar -xzf "$tarball" -C source --strip-components=1
hand_over
cd source

step 'configure names the package that is missing'
hide curses.h
configure 1
assert_contains "$err" libncurses-dev
hide sqlite3.h
configure 1
assert_contains "$err" libsqlite3-dev

step "it builds without Check, MPFR, pkg-config or the autotools, with the builder's flags"
hide check.h mpfr.h
configure 0 --prefix=/usr --bindir=/usr/games --datadir=/usr/share/games
bare 0 make "$jobs" V=1
compiles=$(echo "$out" | grep -- ' -c -o ')
assert_equal "$(echo "$compiles" | grep -v -- " $flags -MT")" ''
assert_lacks "$compiles" -O2
assert_lacks "$compiles" -Werror

step "it installs under DESTDIR in Debian's layout, and uninstalls"
bare 0 make install DESTDIR="$scratch/stage"
assert_equal "$(files_in "$scratch/stage" | grep -Ev '^./usr/share/(games/tidemill/tidemill|doc/tidemill/docs)/')" \
    './usr/games/tidemill
./usr/share/bash-completion/completions/tidemill.bash
./usr/share/doc/tidemill/NEWS
./usr/share/doc/tidemill/README
./usr/share/fish/vendor_completions.d/tidemill.fish
./usr/share/games/tidemill/lemonade.pack
./usr/share/man/man5/tidemill-pack.5
./usr/share/man/man6/tidemill.6
./usr/share/zsh/site-functions/_tidemill'
diff -r "$top_srcdir/data/tidemill" "$scratch/stage/usr/share/games/tidemill/tidemill"
diff -r -x local.mk -x "loop_example" -x "*.o" -x ".d*" "$top_srcdir/docs" "$scratch/stage/usr/share/doc/tidemill/docs"
! grep -rl "$scratch" "$scratch/stage" || fail "these hold a path of the build"
bare 0 make uninstall DESTDIR="$scratch/stage"
assert_equal "$(files_in "$scratch/stage")" ''

step 'configured again for ~/.local, it installs there'
configure 0 --prefix="$prefix"
bare 0 make "$jobs" install
cp -R "$prefix" "$scratch/from-tarball"

if [ "$depth" = full ]; then
    step 'the tests that lack a tool are skipped, and the rest pass'
    bare 0 make "$jobs" check VERBOSE=1
    assert_contains "$out" 'SKIP: tests/unit/without_check.sh'
    assert_contains "$out" 'SKIP: tests/e2e/play_tmux.sh'
    echo "$out" | grep -E '^# (PASS|SKIP)'
fi

step 'it plays with the source deleted'
cd "$scratch"
rm -rf source
plays "$as_user $prefix/bin/tidemill"

[ "$depth" = full ] || exit 0

step 'a clone, built out of tree, installs the same bytes, and plays with the source deleted'
need git autoreconf
rm -rf "$prefix"
git clone -q "file://$top_srcdir" clone
expect 0 autoreconf -fi clone
mkdir elsewhere
hand_over
cd elsewhere
bare 0 ../clone/configure CFLAGS="$flags" --prefix="$prefix"
bare 0 make "$jobs" install
cd "$scratch"
rm -rf clone elsewhere
diff -r from-tarball "$prefix" || fail "the two builds differ; is everything committed?"
plays "$as_user $prefix/bin/tidemill"
