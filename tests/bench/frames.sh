#!/bin/sh
# Counted frames a second; how soon the game answers; and a month left open.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

"${MAKE:-make}" -s -C "$top_builddir" tests/bench/delays tests/bench/month >/dev/null
tidemill simulate --bot casual --for 4d --output month.db >/dev/null
# The month gets the original. Linux caches a copy in large pages, and counts each as written whole.
cp month.db game.db
"$top_builddir/tests/bench/delays" game.db "$lemonade"

for fps in 30 60 144; do
    expect 0 tidemill --save game.db --json profile --for 6s --fps $fps
    awk -v target=$fps -v fps="$(json_value "$out" fps)" 'BEGIN {
        off = 100 * (fps > target ? fps - target : target - fps) / target
        printf "counted FPS at %d: %.2f, %.2f%% off; target 3%% %s\n", target, fps, off,
            (off <= 3 ? "ok" : "MISS")
    }'
done

"$top_builddir/tests/bench/month" month.db
