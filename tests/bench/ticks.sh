#!/bin/sh
# Counted ticks a second over a minute, in the middle of the shipped game.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

"${MAKE:-make}" -s -C "$top_builddir" tests/bench/ticks >/dev/null
tidemill simulate --bot active --for 30m --output game.db >/dev/null
"$top_builddir/tests/bench/ticks" game.db
