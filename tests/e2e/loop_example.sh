#!/bin/sh
# The program in docs/loop.md is the one that was built, and it does what the page says.
set -eu
# shellcheck disable=SC2016
sed -n '/^```c$/,/^```$/p' "${top_srcdir:?}/docs/loop.md" | sed '1d;$d' |
    diff - "$top_srcdir/docs/loop_example.c"
"${top_builddir:?}/docs/loop_example" | tail -n 1 | grep 'saved 4\.00 gold'
