#!/bin/sh
# A ledger gives the same game whatever the compiler, the C library or the processor. Run it through
# `make check-portable`; ONLY='musl s390x' picks targets.
#
# The ledgers are a whole campaign, played afresh so that no change of balance pins a hash here, and
# the frozen exports. Each must end in the hash that the real program gives, by way of the same states.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

# Name, emulator (env for none), Debian's packages, and how to compile.
targets='
gcc-O2  env           gcc                                            gcc -O2
gcc-O0  env           gcc                                            gcc -O0
clang   env           clang                                          clang -O2 -march=native
musl    env           musl-tools                                     musl-gcc -O2 -static
aarch64 qemu-aarch64  gcc-aarch64-linux-gnu,libc6-dev-arm64-cross    aarch64-linux-gnu-gcc -O2 -static
s390x   qemu-s390x    gcc-s390x-linux-gnu,libc6-dev-s390x-cross      s390x-linux-gnu-gcc -O2 -static
i686    qemu-i386     gcc-i686-linux-gnu,libc6-dev-i386-cross        i686-linux-gnu-gcc -O2 -static -msse2 -mfpmath=sse
'
frozen=$top_srcdir/tests/fixtures/saves
src=$top_srcdir/src
# These cannot be run here, so every source file is only compiled for them. Name, and zig's target.
systems='
macos   aarch64-macos
freebsd x86_64-freebsd
netbsd  x86_64-netbsd
'

choose_targets() {
    : >chosen_systems
    for name in ${ONLY:-$(echo "$targets$systems" | cut -d' ' -f1)}; do
        echo "$targets" | grep "^$name " || echo "$systems" | grep "^$name " >>chosen_systems ||
            fail "there is no target '$name'"
    done >chosen
    [ ! -s chosen_systems ] || command -v zig >/dev/null ||
        fail "put zig in PATH, for example from 'micromamba create -n zig -c conda-forge zig'"
    missing=
    while read -r name emulator packages compiler _; do
        command -v "$compiler" >/dev/null || missing="$missing $packages"
        command -v "$emulator" >/dev/null || contains "$missing" qemu || missing="$missing qemu-user"
    done <chosen
    [ -z "$missing" ] || fail "install these (by their Debian names):$(echo "$missing" | tr , ' ')"
}

# Leaves NAME.txt for each ledger, and in `hashes` what each must end in.
gather_ledgers() {
    expect 0 tidemill --json simulate --bot idle --for 60d --output campaign.db
    echo "$out" | grep -q '"kind": *"ending"' || fail "the bot reaches no ending"
    tidemill --save campaign.db pause >/dev/null
    tidemill --save campaign.db export campaign.txt >/dev/null
    expect 0 tidemill --save campaign.db --json status
    { echo "campaign $(json_value "$out" hash)" && cat "$frozen/hashes"; } >hashes
    cp "$frozen"/*.txt .
    for ledger in "$top_srcdir"/tests/fixtures/release-*/ledgers/*.txt.gz; do
        gzip -dc "$ledger" >"$(basename "$ledger" .gz)"
    done
    cat "$top_srcdir"/tests/fixtures/release-*/ledgers/hashes >>hashes
}

# build NAME COMPILER...: the pure layers, compiled once, as the programs NAME and NAME-estuaries.
build() {
    program=$1
    shift
    mkdir "$program-objects"
    for source in "$src"/base/*.c "$src"/num/*.c "$src"/pack/*.c "$src"/pack/*/*.c "$src"/sim/*.c \
        "$src"/sim/*/*.c "$src"/estuary/*.c "$src"/game/*.c "$src"/solver/*.c \
        "$src/predict/sluices/sluice_search.c" "$src/app/recovery/export_encoding.c" \
        "$top_builddir"/data/estuaries/*.c; do
        # shellcheck disable=SC2086 # a list of flags
        "$@" ${PORTABLE_CFLAGS:?} -Werror -I"$src" -c "$source" \
            -o "$program-objects/$(echo "$source" | cksum | cut -d' ' -f1).o"
    done
    # shellcheck disable=SC2086
    "$@" $PORTABLE_CFLAGS -Werror -I"$src" -o "$program" "$program-objects"/*.o \
        "$top_srcdir/tests/release/replay_export.c" -lm
    # shellcheck disable=SC2086
    "$@" $PORTABLE_CFLAGS -Werror -I"$src" -o "$program-estuaries" "$program-objects"/*.o \
        "$top_srcdir/tests/estuary/hashes.c" -lm
}

# estuaries NAME EMULATOR: the generator and the solver give the golden hashes.
estuaries() {
    program=$1-estuaries runner=$2
    "$runner" "./$program" | diff "$top_srcdir/tests/estuary/version-1.txt" - ||
        fail "$program gives other estuaries"
    echo "$program: the same"
}

# replay NAME EMULATOR. The first target's states are those that the others must match.
replay() {
    while read -r ledger hash; do
        result=$("$2" "./$1" <"$ledger.txt") || fail "$1 cannot replay $ledger"
        printf '%-8s %-9s %s\n' "$1" "$ledger" "$result"
        [ -f "$ledger.trail" ] || echo "${result% *}" >"$ledger.trail"
        assert_equal "$result" "$(cat "$ledger.trail") $hash"
    done <hashes
}

# compile_for NAME TARGET. zig has each system's C headers. Those of ncurses and SQLite are this
# machine's, copied to a folder of their own so that the rest of /usr/include is not seen.
compile_for() {
    mkdir -p include
    printf '#include <%s.h>\n' curses term sqlite3 >libraries.c
    # shellcheck disable=SC2086 # a list of flags
    for header in $(cc ${LIBRARY_CFLAGS:-} -M libraries.c); do
        case ${header##*/} in *curses*.h | term.h | unctrl.h | sqlite3.h) cp -f "$header" include ;; esac
    done
    find "$src" -name '*.c' >sources
    # shellcheck disable=SC2086 # a list of flags
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -I FILE zig cc -target "$2" ${PORTABLE_CFLAGS:?} -Werror \
        -g0 -I"$src" -isystem include -DPACKAGE_VERSION='"0"' -DPKGDATADIR='"/"' \
        -DLOCALSTATEDIR='"/"' -c FILE -o "$1.o" \
        <sources || fail "the sources do not compile for $1"
    echo "$(grep -c . sources) files compile for $1."
}

choose_targets
while read -r name target; do
    compile_for "$name" "$target"
done <chosen_systems
[ -s chosen ] || exit 0
gather_ledgers
printf '%-8s %-9s %-16s %s\n' target ledger 'on the way' 'at the end'
while read -r name emulator _ command; do
    # shellcheck disable=SC2086 # a command and its flags
    build "$name" $command
    replay "$name" "$emulator"
    estuaries "$name" "$emulator"
done <chosen
echo "The same hashes from $(grep -c . chosen) builds."
