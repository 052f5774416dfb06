#!/bin/sh
# Plain mode, and `profile`: the two ways to run the game's threads without a terminal.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"

# say SAVE LINE...: leaves the answers in $out.
say() {
    save=$1
    shift
    printf '%s\n' "$@" >typed
    expect 0 tidemill --plain --save "$save" <typed
}

tidemill --save game.db --pack "$lemonade" new >/dev/null
say game.db pause 'buy stand 10' list 'about lemonade stand' 'why stand' 'try buy stand' \
    'queue stand 50' queue 'order buy stand' orders 'forecast 1m resume' 'buy castle' lsit \
    "$(printf 'about \033[2J')" 'set notation scientific' help quit crank
for answer in 'Bought 10 Lemonade stands' 'Lemonade stand (stand): own 10, costs 7.87 Cash, ready now' \
    'One more: +10%' 'It would cost: 7.87 Cash' '1. 50 Lemonade stands' '(buy stand): ' \
    'Franchise' "No: " "did you mean 'list'" 'notation: scientific' 'quit: '; do
    assert_contains "$(echo "$out" | sed 's/franchise/Franchise/')" "$answer"
done
assert_lacks "$out" "$(printf '\033')"
! logged game.db crank || fail 'a line after quit was obeyed'

# No part of a line that is too long is obeyed, and the next line is.
say game.db "$(printf '%60000s' crank)" 'about stand'
assert_contains "$out" 'Lemonade stand (stand)'
! logged game.db crank || fail 'the end of a long line was obeyed'

say game.db 'buy lemonade-stand'
assert_contains "$out" "did you mean 'stand'"

printf 'edit orders\n' >typed
expect 0 env EDITOR='touch started;:' tidemill --plain --restricted --save game.db <typed
assert_contains "$out" 'allows no editor'
[ ! -e started ] || fail 'an editor was started'
expect 0 env EDITOR='echo buy parasol >' tidemill --plain --save game.db <typed
logged game.db 'orders set buy parasol' || fail 'the edit is lost'

# What a busy foreman keeps out of sight is not said never to come.
{ cat "$lemonade" && printf '[resource gem]\n[upgrade ring]\ncost = 1 gem\n'; } |
    sed 's/^growth = 1.07/growth = 1.001/' >busy.pack
printf 'buy stand 10\norder buy stand\n' >busy
expect 0 tidemill --pack busy.pack simulate busy --output busy.db
echo 'about ring' >typed
expect 0 tidemill --plain --save busy.db <typed
assert_contains "$out" 'ready later'

printf 'key-qiut = x\n' >bad-keys
expect 3 tidemill --plain --save game.db --config bad-keys </dev/null
assert_contains "$err" 'bad-keys:1:'

# The shipped game tells its story, and keeps its later pages back.
say new.db crank crank crank
assert_contains "$out" 'Day book: '
assert_contains "$out" "type 'crank'"
assert_lacks "$out" 'press '

# The shell has the same pages, and only reads the save.
expect 0 tidemill --save new.db goal --json
assert_contains "$out" '{"topic": "goal", "rows": [{"key": "goal", "label": "Next", "text": "Turn'
expect 1 tidemill --save new.db about bore
expect 2 tidemill --save new.db why
before=$(cksum <game.db)
expect 0 tidemill --save game.db try buy stand
assert_contains "$out" 'It would cost: '
assert_equal "$(cksum <game.db)" "$before"
expect 0 tidemill --save game.db complete -- about st
assert_equal "$out" stand
say new.db race
assert_contains "$out" "there is no 'race' yet"

# In the last act every page has something to say, and each kind of move can be made.
cat "$top_srcdir/tests/fixtures/saves/act4.db" >late.db
say late.db help
pages=$(echo "$out" | sed -n '/^status:/,/^wait /s/^\([a-z]*\)\(:\| \[\).*/\1/p' | sed '$d')
assert_contains "$pages" moon
for page in $pages; do
    set -- "$@" "$page"
done
say late.db "$@" 'about bore' 'why gate'
assert_lacks "$out" 'No: '
for answer in 'Site 1: ' 'Warmth: ' 'Keep: ' 'Ships at sea: ' 'Lanes: ' 'Earned: '; do
    assert_contains "$out" "$answer"
done
say late.db 'try lift forge' 'lift forge' 'unroute home' 'sail mere' 'go home' abandon 'reset gate'
assert_lacks "$out" 'No: '
logged late.db 'reset gate' || fail "no reset: $out"

# The outlook of a voyage and the warning of a notch are told here as on the screen.
cat >fork.pack <<'PACK'
[pack]
name = fork
[resource cash]
start = 10
[generator stall]
cost = 10 cash
makes = 1 cash
[layer era]
by-hand = no
[port isle]
season = 1h
goal = made cash >= 1e9
[notch dusk]
lasts = era
resets = era
[ending rest]
cost = 1e9 cash
needs = made cash >= 1e9
shows = cash >= 1
unless = notches >= 1
PACK
printf 'sail isle\n' >voyage
expect 0 tidemill --pack fork.pack simulate voyage --output fork.db
for line in ports goal 'about isle'; do
    say fork.db "$line"
    assert_contains "$out" 'Outlook: falls short, at '
done
say fork.db 'go home'
for line in moon 'about dusk' 'try turn dusk'; do
    say fork.db "$line"
    assert_contains "$out" 'It rules out the ending "rest".'
done
# At a terminal it waits for a yes. This form of `script` is the one in util-linux.
if script --version 2>/dev/null | grep -q util-linux; then
    printf 'turn dusk\nno\nabandon\nyes\nquit\n' >typed
    expect 0 script -qec 'tidemill --plain --save fork.db' /dev/null <typed
    assert_contains "$out" 'dusk: begin a new run?'
    ! logged fork.db 'turn dusk' || fail 'a no was taken for a yes'
    logged fork.db abandon || fail "a yes was not taken: $out"
fi
say fork.db 'turn dusk'
assert_contains "$out" 'It rules out the ending "rest".'
logged fork.db 'turn dusk' || fail "a script was asked: $out"

saved=$(cksum <game.db)
expect 0 tidemill --save game.db profile --for 300ms
assert_equal "$(echo "$out" | head -n 1 | tr -s ' ')" \
    ' elapsed cycle TPS FPS budget tick frame tasks sleep loop'
assert_contains "$out" screen
expect 0 tidemill --save game.db --json profile --for 1s --fps 10
[ "$(json_value "$out" elapsed_ms)" -ge 1000 ] || fail "it stopped early: $out"
[ "$(json_value "$out" frames)" -ge 1 ] || fail "nothing was drawn: $out"
[ "$(json_value "$out" frames)" -le $(($(json_value "$out" elapsed_ms) / 100 + 1)) ] ||
    fail "too many frames: $out"
[ "$(json_value "$out" ticks)" -ge 1 ] || fail "nothing was ticked: $out"
assert_equal "$(cksum <game.db)" "$saved"
expect 0 tidemill --save none.db profile --for 50ms
[ ! -e none.db ] || fail 'profile made a save'
expect 2 tidemill profile
