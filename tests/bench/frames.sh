#!/bin/sh
# Counted frames a second; how soon the game answers; and a month left open.
# shellcheck source=tests/bench/saves.sh
. "${top_srcdir:?}/tests/bench/saves.sh"

"${MAKE:-make}" -s -C "$top_builddir" tests/bench/delays tests/bench/month >/dev/null
take_save act3 game.db
# Not by cp: Linux caches such a copy in large pages, and counts each as written whole.
dd if=game.db of=month.db bs=4096 2>/dev/null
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
