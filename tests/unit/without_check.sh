#!/bin/sh
# Stands in for the unit tests where they cannot be built, so that their absence shows.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

skip "the unit tests need Check (Debian: check)"
