#!/bin/sh
# Stands in for the test against MPFR where it cannot be built, so that its absence shows.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

skip "this test of big numbers needs MPFR (Debian: libmpfr-dev)"
