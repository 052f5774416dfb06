#!/bin/sh
# The rules that keep the layers apart, held against the source and against the objects.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

pure='base num pack sim estuary game query predict film solver harbour describe bot'
folders="$pure loop os store app ui cli"

# forbid WHAT FINDINGS
forbid() {
    [ -z "$2" ] || printf '%s:\n%s\n' "$1" "$2" >>"$scratch/faults"
}

# includes PATTERN FOLDER...: the lines that include a header that matches.
includes() {
    pattern=$1
    shift
    find "$@" -name '*.[ch]' -exec grep -En "^ *# *include *$pattern" /dev/null {} + || true
}

cd "$top_srcdir/src"

for folder in */; do
    contains " $folders " " ${folder%/} " || forbid 'a folder with no place in the order' "$folder"
done

allowed=
for folder in $folders; do
    allowed=$allowed${allowed:+|}$folder
    forbid 'a folder includes one after it' \
        "$(includes '"' "$folder" | grep -Ev "include *\"($allowed)/" || true)"
done

forbid 'the loop knows no game' "$(includes '"(num|pack|sim|game|query|predict|describe|bot)/' loop)"
forbid 'the store knows no rules' "$(includes '"(pack|sim|game|query|predict|describe|bot)/' store)"
forbid 'the screen and the bots read the game through query' "$(includes '"(sim|game)/' ui bot)"

# The members of the state are declared in state.h alone. No header that includes it may reach the
# layers above predict, so there the compiler refuses any use of a member.
opaque='describe bot app ui cli'
revealing='sim/state\.h'
while :; do
    more=$(includes "\"($revealing)\"" . | sed -n 's|^\./\([^:]*\.h\):.*|\1|p' |
        grep -Evx "$revealing" | sort -u | paste -sd'|' -)
    [ -n "$more" ] || break
    revealing="$revealing|$more"
done
# shellcheck disable=SC2086 # a list of folders
forbid 'the state is opaque above predict' "$(includes "\"($revealing)\"" $opaque)"

# The screen gets a thing's words only from query and describe, which hide what is unseen. So its
# files must compile with a pack.h in which a thing has no words.
mkdir "$scratch/pack"
sed -E '/^struct pack_thing \{/,/^\};/s/[ *](id|title|plural|text|hint|effects);/ hidden_\1;/' pack/pack.h \
    >"$scratch/pack/pack.h"
assert_equal "$(grep -c hidden_ "$scratch/pack/pack.h")" 6
# shellcheck disable=SC2046,SC2086 # a list of files, and a command with arguments
forbid 'the screen reads the words of a thing that may be unseen' \
    "$(${CC:-cc} -fsyntax-only -w -I"$scratch" -I. $(grep -rlE --include='*.c' 'things\b|pack_thing' ui) 2>&1 ||
        echo 'it does not compile')"

forbid 'only the store uses SQLite' "$(includes '<sqlite3' . | grep -v '^./store/' || true)"

curses_files=$(includes '<(n?curses|term\.h)' . | cut -d: -f1 | sort -u)
[ "$(echo "$curses_files" | grep -c '^./ui/')/$(echo "$curses_files" | grep -c .)" = 1/1 ] ||
    forbid 'exactly one file, in ui, touches curses' "${curses_files:-none does}"

standard='assert|float|inttypes|limits|math|stdalign|stdarg|stdatomic|stdbool|stddef|stdint'
# shellcheck disable=SC2086 # a list of folders
forbid 'a pure folder includes a header of the system' \
    "$(includes '<' $pure | grep -Ev "<($standard|stdio|stdlib|string)\.h>" || true)"

inexact='pow|exp|exp2|expm1|log|log2|log10|log1p|cbrt|sin|cos|fma|num_log10'
forbid 'the rules use mathematics that differs between C libraries' \
    "$(grep -rEn "(^|[^_a-z.>])($inexact)\(" pack sim estuary game solver || true)"

# What the compiler made of it shows what a search of the text would miss.
need nm
cd "$top_builddir"
nm -A -u librules.a >"$scratch/calls"
assert_contains "$(cat "$scratch/calls")" realloc

# calls NAMES: the objects that call one, in any of its fortified or renamed forms.
calls() { grep -E " _*(isoc[0-9]*_)?($1)(64)?(_chk)?\$" "$scratch/calls" || true; }

forbid 'a pure folder reads a clock, a file, the environment or chance' \
    "$(calls 'time|clock.*|f?open|f?read|f?write|f?printf|puts|getenv|s?rand(om)?|system' |
        grep -v ':mem\.o:')"
forbid 'a pure folder depends on the locale' \
    "$(calls 'strto(d|f|ld)|atof|s?scanf|strcoll|strn?casecmp|mb.*towc|wcwidth')"

# symbols OPTION FOLDER: "NAME OBJECT" for each symbol that its objects use (-u) or define (-g).
symbols() {
    (cd "$top_srcdir" && find "src/$2" -name '*.c') | sed 's/c$/o/' | xargs nm -A -P "$1" |
        awk -v used="$1" '(used == "-u") == ($3 == "U") { sub(/^_/, "", $2); print $2, $1 }'
}

later=$folders
for folder in $folders; do
    symbols -g "$folder" >"$scratch/defines.$folder"
    symbols -u "$folder" >"$scratch/uses.$folder"
done
assert_contains "$(cat "$scratch/defines.sim")" sim_read
assert_contains "$(cat "$scratch/uses.query")" sim_read

# uses FOLDER OTHER: the symbols of OTHER that FOLDER uses.
uses() {
    awk 'FILENAME == ARGV[1] { defined[$1]; next } $1 in defined' \
        "$scratch/defines.$2" "$scratch/uses.$1"
}

for folder in $folders; do
    later=${later#"$folder"}
    later=${later# }
    for other in $later; do
        forbid "$folder calls $other, which comes after it" "$(uses "$folder" "$other")"
    done
done

# only FOLDER NAMES: of the engine's functions, FOLDER uses no others.
only() {
    forbid "$1 calls the engine past query" "$(uses "$1" sim | grep -Ev "^sim_($2) " || true)"
}

# These read a line or the table of commands, and no state.
grammar='verb_of|verb_in|verb_info|command_subject'
handle='clone|copy|free'
only describe "$grammar"
only bot "$grammar"
only ui "$grammar|$handle"
only cli "$grammar|$handle|scope"
only app "$grammar|$handle|advance_within|skip_changes"
for folder in describe bot ui; do
    forbid "$folder calls game" "$(uses "$folder" game)"
done

# Names that begin with a dot or two underscores are the compiler's, as for a sanitiser.
if nm -A -f sysv librules.a >"$scratch/symbols" 2>/dev/null; then
    forbid 'a pure folder has a global that can change' \
        "$(grep -E '\|(\.t?bss|\.t?data|\*COM\*)' "$scratch/symbols" |
            grep -Ev '\|\.data\.rel\.ro|:(\.|__)|SECTION' || true)"
fi

[ ! -e "$scratch/faults" ] || fail "$(cat "$scratch/faults")"
