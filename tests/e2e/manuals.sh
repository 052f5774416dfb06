#!/bin/sh
# The manual pages and --help say what the program's tables say: no more, and no less.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

game_page=$top_builddir/data/man/tidemill.6
pack_page=$top_builddir/data/man/tidemill-pack.5
"$top_builddir/tests/e2e/print_tables" >tables

# rows KIND FIELDS
rows() { grep "^$1:" tables | cut -d: -f"$2"; }

# same WHAT WANTED FOUND: as sets of lines.
same() {
    [ -n "$2" ] || fail "the tables have no $1"
    echo "$2" | sort -u >wanted
    echo "$3" | sort -u | diff wanted - || fail "$1: < is only in the tables, > only in the text"
}

# section PAGE HEADING
section() { awk -v heading=".Sh $2" '/^\.Sh / { inside = $0 == heading } inside' "$1"; }
# The words that head each item, up to the next macro.
item_names() { sed -n 's/^\.It Ic \([a-z -]*[a-z]\)\( [A-Z].*\)\{0,1\}$/\1/p'; }
# The rows of --help under a heading, up to the first word that is not part of a name.
help_names() {
    tidemill --help | sed -n "/^$1/,/^\$/p" | sed -n 's/^  \([a-z-][^A-Z[]*\).*/\1/p' |
        sed -e 's/  .*//' -e 's/ --.*//' -e 's/ $//' -e 's/ home|$//' -e 's/^order buy$/order/'
}

same 'commands in --help' "$(rows command 2)" "$(help_names Commands)"
same 'game commands in --help' "$(rows verb 2)" "$(help_names Game)"
same 'options in --help' "$(rows option 2)" "$(help_names Options)"

same commands "$(rows command 2)" "$(section "$game_page" COMMANDS | item_names)"
same 'game commands' "$(rows verb 2)" "$(section "$game_page" 'GAME COMMANDS' | item_names)"
same options "$(rows option 2,3 | tr '[:upper:]' '[:lower:]')" \
    "$(section "$game_page" OPTIONS | awk '$1 == ".It" && $2 == "Fl" { print "-" $3 ":" $5 }')"
same "commands' options" \
    "$(rows command 2,4 | sed 's/ [a-z]*:/:/' |
        awk '{ for (i = 2; i <= NF; i++) if ($i ~ /^--/) print $1 $i }')" \
    "$(section "$game_page" COMMANDS |
        awk '$1 == ".It" { for (i = 4; i < NF; i++) if ($i == "Fl") print $3 ":-" $(i + 1) }')"
same settings "$(rows setting 2,3)" \
    "$(section "$game_page" SETTINGS | awk '$1 == ".It" && $6 == "Cm" { print $3 ":" $7 }')"

# The keys that the page gives, as KIND:KEY:required|optional. Shared keys have no kind.
{ section "$pack_page" 'SHARED KEYS' && section "$pack_page" SECTIONS; } | awk '
    {
        for (key in keys) print kind ":" key ":" ($0 == "Required." ? "required" : "optional")
        split("", keys)
    }
    $1 == ".Ss" { kind = substr($2, 2, length($2) - 4) }
    $1 == ".It" { for (i = 3; i <= NF; i += 2) keys[$i] }' >described
sed -n 's/^:\(.*\):optional$/\1/p' described >shared
# An optional key that is shared need not be described again.
own() { grep -v '^:' | grep -Ev ":($(paste -s -d '|' shared)):optional\$"; }

same sections "$(rows key 2)" "$(sed -n 's/^\.Ss \[\(.*\)\].*/\1/p' "$pack_page")"
same 'keys by section' "$(rows key 2- | own)" "$(own <described)"
same keys "$(rows key 3)" "$(cut -d: -f2 described)"
for word in $(rows word 3); do
    section "$pack_page" SECTIONS | grep '^\.Cm' | grep -qw "$word" || fail "no '$word' in the page"
done

sed -n '/^\.Bd -literal/,/^\.Ed/p' "$pack_page" | grep -v '^\.' >example.pack
expect 0 tidemill check-pack example.pack

need mandoc
# Which other pages are installed here is no fault of these.
assert_equal "$(mandoc -Tlint "$game_page" "$pack_page" 2>&1 |
    grep -Ev 'referenced manual not found|outdated mandoc.db')" ''
