#!/bin/sh
# check-pack, and packs, settings, scripts and orders as people save them.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

expect 0 tidemill check-pack "$lemonade"
assert_contains "$out" "'lemonade', revision 1, is sound"
expect 0 tidemill check-pack --json "$top_srcdir/tests/fuzz/corpus/packs/whole.pack"
assert_equal "$(json_value "$out" generator) $(json_value "$out" reset)" '5 2'
assert_equal "$(json_value "$out" challenge) $(json_value "$out" tag)" '2 2'
expect 0 tidemill check-pack
assert_contains "$out" "'tidemill'"

# Every fault has a line of its own, which begins with its place.
sed 's/1\.07/1,07/; s/stand x3/stnad x3/' "$lemonade" >bad.pack
expect 3 tidemill check-pack bad.pack
assert_equal "$(echo "$err" | grep -c '^bad\.pack:[0-9]*: ')" 2
assert_contains "$err" "bad.pack:14: growth: '1,07' is ambiguous"
assert_contains "$err" "did you mean 'stand'?"
expect 3 tidemill check-pack --json bad.pack
assert_contains "$out" '"bad.pack:14: '
expect 3 tidemill --pack bad.pack new
assert_contains "$err" 'bad.pack:14: '
expect 3 tidemill check-pack missing.pack
assert_contains "$err" 'missing.pack: cannot be read'

# Each thing that can never be reached gets a warning with its cause, and nothing else does.
expect 0 tidemill check-pack
assert_equal "$err" ''
grep -Ev '^(crank|start)' "$lemonade" >poor.pack
expect 0 tidemill check-pack poor.pack
assert_contains "$out" '4 of its things can never be reached'
assert_contains "$err" "warning: [resource cash] can never be reached: nothing that can be had makes"
assert_contains "$err" "[generator stand] can never be reached: its 'cost' asks for more 'cash'"
cat "$lemonade" - >stuck.pack <<'END'
[upgrade no-self]
cost = 1 cash
needs = no-self
[achievement no-second]
needs = parasol >= 2
[achievement no-egg]
needs = no-hen
[achievement no-hen]
needs = no-egg and stand
[resource gem]
start = 5
[upgrade no-crown]
cost = 6 gem
[upgrade ring]
cost = 5 gem
needs = later
[achievement no-miner]
needs = made gem >= 1
[layer no-winter]
by-hand = no
[port no-haven]
goal = no-self
[resource syrup]
[achievement later]
needs = made syrup >= 1e9 and fewest makers >= 10 and spring >= 3 and gift
[upgrade tap]
cost = 1 cash
effect = stand makes 1 syrup, start 10 gift
[generator gift]
cost = 1e9 gem
makes = 1 cash
[layer spring]
END
expect 0 tidemill check-pack --json stuck.pack
assert_contains "$out" "\"[upgrade no-self] can never be reached: its 'needs' asks for itself\""
assert_equal "$(echo "$err" | sed 's/^warning: \[[a-z]* \([a-z-]*\)\].*/\1/' | sort)" \
    "$(sed -n 's/^\[[a-z]* \(no-[a-z]*\)\]$/\1/p' stuck.pack | sort)"

# A folder is its *.pack files in the order of their names.
mkdir folder
expect 3 tidemill check-pack folder
assert_contains "$err" 'holds no *.pack'
cp "$lemonade" folder/10.pack
echo junk | tee folder/notes.txt folder/10.pack~ >folder/.#10.pack
expect 0 tidemill check-pack folder
printf '\n[resource stand]\n' >folder/20.pack
expect 3 tidemill check-pack folder/
assert_contains "$err" 'folder/20.pack:2: '
assert_contains "$err" 'folder/10.pack:11'

# save_as FORM: standard input, as another editor would have saved it.
save_as() {
    case $1 in
    plain) cat ;;
    crlf) awk '{ printf "%s\r\n", $0 }' ;;
    cr) tr '\n' '\r' ;;
    bom) printf '\357\273\277' && cat ;;
    utf-16le) printf '\377\376' && save_as crlf | iconv -f UTF-8 -t UTF-16LE ;;
    utf-16be) printf '\376\377' && iconv -f UTF-8 -t UTF-16BE ;;
    tabs) sed 's/^/  /; s/$/ /' | tr ' ' '\t' ;;
    capitals) tr '[:lower:]' '[:upper:]' ;;
    no-last-newline) printf %s "$(cat)" ;;
    numbers) sed 's/1e4/1E+04/; s/2000/2k/' ;;
    esac
}

need iconv
printf '# A plan.\nbuy stand 10\norder buy stand if cash >= 2000\nwait 1h\norder off 1\nwait 5h\n' >script
printf 'buy stand if stand < 50 and cash >= 1e4\noff buy franchise\n' >orders
printf 'notation = scientific\nrest-after = 2m\n' >config
expect 0 tidemill --pack "$lemonade" --json simulate script
hash=$(json_value "$out" hash)
expect 0 tidemill --pack "$lemonade" --save game.db new
for form in plain crlf cr bom utf-16le utf-16be tabs capitals no-last-newline numbers; do
    save_as $form <"$lemonade" >$form.pack
    for file in script orders config; do
        save_as $form <$file >$form.$file
    done
    expect 0 env LC_ALL=C tidemill --pack $form.pack --json simulate $form.script
    assert_equal "$form $(json_value "$out" hash)" "$form $hash"
    expect 0 tidemill --pack "$lemonade" --config $form.config simulate script
    assert_contains "$out" e6
    expect 0 tidemill --save game.db orders import $form.orders
    expect 0 tidemill --save game.db orders
    assert_contains "$(echo "$out" | tr '[:upper:]' '[:lower:]')" 'buy stand if stand < 50 and'
done

# The guide's examples make a game.
awk '/^```/ { inside = /ini/; next } inside' "$top_srcdir/docs/packs.md" >bees.pack
expect 0 tidemill --pack bees.pack simulate --bot active --for 10m
assert_contains "$out" keeper

# Bots buy a generator that has only an effect, in later runs too.
cat bees.pack - >smoker.pack <<'END'
[generator smoker]
cost = 100 honey
needs = winter
effect = skep +10% per smoker
END
for bot in active idle; do
    expect 0 tidemill --pack smoker.pack simulate --bot $bot --for 50h
    assert_contains "$out" smoker
done

# A pack cannot consume, and is told so.
awk '{ print } /^makes = 1.67/ { print "takes = 0.25 cash" }' "$lemonade" >takes.pack
expect 3 tidemill check-pack takes.pack
assert_contains "$err" 'cannot consume'

# The reference has every key in the reader's table.
sed -n 's/^    {"\([a-z-]*\)", [A-Z].*/\1/p' "$top_srcdir/src/pack/field.c" >keys
assert_contains "$(cat keys)" slowest-round
while read -r key; do
    grep -qw -- "$key" "$top_srcdir/docs/pack-reference.md" || fail "no '$key' in the reference"
done <keys
