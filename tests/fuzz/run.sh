#!/bin/sh
# Builds the fuzz targets with libFuzzer, ASan and UBSan, and runs them one after another. `make
# fuzz` calls it with the sources to compile. Work is kept in fuzz-work/, so a run goes on from the
# last. A finding is left there too: mend it, then copy it to tests/fuzz/corpus/TARGET/.
set -eu

here=${top_srcdir:?run this through make fuzz}/tests/fuzz
work=${FUZZ_WORK:-fuzz-work}
flags='-std=c11 -O1 -g -ffp-contract=off -fsanitize=address,undefined -fno-sanitize-recover=all'

export UBSAN_OPTIONS=print_stacktrace=1

compile() {
    # shellcheck disable=SC2086 # these are lists of words
    ${FUZZ_CC:-clang} $flags $FUZZ_CPPFLAGS "$@"
}

build_library() {
    rm -rf "$work/objects"
    mkdir -p "$work/objects"
    for source in "$@"; do
        case $source in
        src/ui/* | src/cli/* | *.h) ;;
        data/*) compile -c "$source" -o "$work/objects/${source##*/}.o" ;; # made by make
        # Tracing every byte of a checksum would teach the fuzzer nothing.
        src/base/checksum.c) compile -c "$top_srcdir/$source" -o "$work/objects/checksum.o" ;;
        *) compile -fsanitize=fuzzer-no-link -c "$top_srcdir/$source" \
            -o "$work/objects/$(echo "$source" | tr / -).o" ;;
        esac
    done
    ar rcs "$work/objects/all.a" "$work"/objects/*.o
}

run_target() {
    case $1 in
    cards) max_bytes=32768 ;;
    numbers) max_bytes=64 ;;
    codes) max_bytes=128 ;;
    *) max_bytes=8192 ;;
    esac
    mkdir -p "$work/$1"
    # shellcheck disable=SC2086
    compile -fsanitize=fuzzer -DFUZZ_TARGET="fuzz_$1" "$here/entry.c" "$work/objects/all.a" \
        $FUZZ_LIBS -o "$work/$1-fuzzer"
    if ! "$work/$1-fuzzer" -max_total_time="${FUZZ_SECONDS:-600}" -max_len=$max_bytes -timeout=120 \
        -dict="$here/words.dict" -artifact_prefix="$work/$1-" "$work/$1" "$here/corpus/$1" \
        >"$work/$1.log" 2>&1; then
        grep -v "^#[0-9]" "$work/$1.log" | tail -n 60
        exit 1
    fi
    echo "$1: $(tail -n 1 "$work/$1.log")"
}

build_library "$@"
for target in ${ONLY:-$(ls "$here/corpus")}; do
    run_target "$target"
done
