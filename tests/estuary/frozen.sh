#!/bin/sh
# A released generator never changes: each id keeps its estuary, its par and its code.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

"$top_builddir/tests/estuary/hashes" >found
diff "$top_srcdir/tests/estuary/version-1.txt" found ||
    fail 'version 1 of the estuaries has changed: see "Versions" in docs/estuaries.md'
