#!/bin/sh
# Each link in the manual leads to a page and a heading, and each page is listed and installed.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

# anchors PAGE
anchors() { sed -n 's/^##* //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9\n_-'; }
links() { tr ']' '\n' <"$1" | sed -n 's/^(\([a-z#][a-z0-9/#._-]*\)).*/\1/p'; }

assert_contains "$(links "$top_srcdir/README")" docs/playing.md
for page in "$top_srcdir/README" "$top_srcdir"/docs/*.md; do
    for link in $(links "$page"); do
        case $link in
        '#'*) target=$page ;;
        *) target=$(dirname "$page")/${link%%#*} ;;
        esac
        [ -f "$target" ] || fail "$page: $link is no page"
        [ "$link" = "${link#*#}" ] || anchors "$target" | grep -qx -- "${link#*#}" ||
            fail "$page: $link is no heading"
    done
done

for page in "$top_srcdir"/docs/*.md; do
    for list in README docs/local.mk; do
        grep -qF "docs/${page##*/}" "$top_srcdir/$list" || fail "$list lacks ${page##*/}"
    done
done
