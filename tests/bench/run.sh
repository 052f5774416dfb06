#!/bin/sh
# Runs each bench named, one at a time so that none disturbs another, or those with $ONLY in their
# names. A bench prints a line for each figure, with its baseline and target, ending in "ok" or
# "MISS". It exits with 77 if it lacks a tool. This fails if any bench does, or if any figure misses.

: "${top_srcdir:?run this through make bench}" "${top_builddir:?}"
report=$top_builddir/bench.log
status_file=$(mktemp)
trap 'rm -f "$status_file"' EXIT
trap 'exit 130' HUP INT TERM
: >"$report"

ran=0 skipped=0 broken=0
for bench in "$@"; do
    case ${bench##*/} in *"${ONLY:-}"*) ;; *) continue ;; esac
    program=$top_builddir/$bench
    [ -f "$program" ] || program=$top_srcdir/$bench
    [ -f "$program" ] || program=$bench
    missed_before=$(grep -c 'MISS$' "$report")
    {
        printf '\n== %s\n' "${bench##*/}"
        "$program" </dev/null
        echo $? >"$status_file"
    } 2>&1 | tee -a "$report"
    ran=$((ran + 1))
    case $(cat "$status_file") in
    0) ;;
    77) skipped=$((skipped + 1)) ;;
    *) [ "$(grep -c 'MISS$' "$report")" -gt "$missed_before" ] || broken=$((broken + 1)) ;;
    esac
done

if [ "$ran" = 0 ]; then
    echo "no bench has '${ONLY:-}' in its name; there are: $*" >&2
    exit 2
fi
missed=$(grep -c 'MISS$' "$report")
printf '\n%s figures ok, %s missed; %s benches skipped, %s failed to run. All this is in bench.log.\n' \
    "$(grep -c ' ok$' "$report")" "$missed" "$skipped" "$broken"
[ "$missed" = 0 ] && [ "$broken" = 0 ]
