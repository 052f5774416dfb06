#!/bin/sh
# The film of a finished campaign: its start and its frame rate. Its memory, also after a year at sea.
# shellcheck source=tests/bench/saves.sh
. "${top_srcdir:?}/tests/bench/saves.sh"

need /usr/bin/time
"${MAKE:-make}" -s -C "$top_builddir" tests/bench/film >/dev/null
take_save ending ending.db
take_save sea sea.db
"$top_builddir/tests/bench/film" ending.db
cat film-figures

for stage in ending sea; do
    /usr/bin/time -o usage -f '%U %M' tidemill --save $stage.db replay --cast film.cast >/dev/null
    awk -v stage=$stage '{
        printf "film, --cast of the %s save: %.1f s of CPU, and %.1f MB; target 16 MB %s\n", stage,
            $1, $2 * 1024 / 1e6, ($2 * 1024 <= 16e6 ? "ok" : "MISS")
    }' usage
done
