#!/bin/sh
# The rules that keep the layers apart, held against the source and against librules.a.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

pure='base num pack sim game query predict describe bot'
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

allowed="predict|describe"
for folder in $folders; do
    allowed=$allowed${allowed:+|}$folder
    forbid 'a folder includes one after it' \
        "$(includes '"' "$folder" | grep -Ev "include *\"($allowed)/" || true)"
done

forbid 'the loop knows no game' "$(includes '"(num|pack|sim|game|query|predict|describe|bot)/' loop)"
forbid 'the store knows no rules' "$(includes '"(pack|sim|game|query|predict|describe|bot)/' store)"
forbid 'the screen and the bots read the game through query' "$(includes '"(sim|game)/' ui bot)"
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
    "$(grep -rEn "(^|[^_a-z.>])($inexact)\(" pack sim game || true)"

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

# Names that begin with a dot or two underscores are the compiler's, as for a sanitiser.
if nm -A -f sysv librules.a >"$scratch/symbols" 2>/dev/null; then
    forbid 'a pure folder has a global that can change' \
        "$(grep -E '\|(\.t?bss|\.t?data|\*COM\*)' "$scratch/symbols" |
            grep -Ev '\|\.data\.rel\.ro|:(\.|__)|SECTION' || true)"
fi

[ ! -e "$scratch/faults" ] || fail "$(cat "$scratch/faults")"
