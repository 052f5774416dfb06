#!/bin/sh
# Playing a save from the shell. The game is paused, so that every figure is exact.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

game() { tidemill --save game.db "$@"; }
hash_now() { json_value "$(game status --json)" hash; }

# With no --pack, the game is the one in the source tree, wherever the program is run from.
ln -s "$tidemill" linked
expect 0 ./linked new --json
assert_equal "$(json_value "$out" save)" "$XDG_DATA_HOME/tidemill/tidemill.db"
expect 0 tidemill status --json
assert_equal "$(json_value "$out" pack)" tidemill
expect 0 tidemill new --pack "$lemonade"
assert_contains "$out" "$XDG_DATA_HOME/tidemill/lemonade.db"

# A pack is read once, so it can come through a pipe.
piped() { sed 's/^name = .*/name = piped/' "$lemonade" | tidemill --pack /dev/stdin "$@"; }
expect 0 piped new
expect 0 piped buy stand

expect 0 game new --pack="$lemonade"
expect 1 game new --pack "$lemonade"
assert_contains "$err" --force
expect 1 tidemill status --save "$XDG_DATA_HOME/tidemill/tidemill.db" --pack "$lemonade"
assert_contains "$err" "the pack is 'lemonade'"

expect 0 game pause
expect 0 game buy stand 10 --json
assert_contains "$out" '"id": "stand", "count": 10, "cost": {"cash": "55.265791845118"}'
expect 0 game 'BUY stand'
assert_contains "$out" 'Lemonade stand'
expect 0 game undo
expect 1 game buy stand 100
assert_contains "$err" "too dear: that costs 97,427 cash, and there is 44.7; 'tidemill list'"
expect 1 game buy stnad
assert_contains "$err" 'did you mean'
expect 2 game buy stand -1
expect 2 game buy

cp game.db before.db
expect 0 game status --format '{cash} +{cash.rate}/s'
assert_equal "$out" '44.7 +16.7/s'
expect 0 game status --json --format '{stand}'
assert_equal "$out" '{"text": "10"}'
expect 2 game status --format '{nothing}'
expect 0 game list
assert_contains "$out" 7.87
expect 0 game list --json
assert_contains "$out" '"7.86860542915826"'
expect 0 game complete -- buy st
assert_equal "$out" stand
printf 'resume\nbuy stand 2\n' >plan
expect 0 game forecast 1m --with plan --json
assert_contains "$out" '"bought": 12'
echo 'buy stand 99' >>plan
expect 1 game forecast 1m --with - <plan
assert_contains "$err" 'standard input:3: '
expect 1 game forecast 1m --with plan --restricted
expect 3 game forecast 1m --with 'buy stand'
assert_contains "$err" 'put the commands in a file'
cmp game.db before.db || fail 'a report wrote to the save'

printf 'notation = scientific\n' >config
printf 'buy stand 10\nwait 1d\n' >plan
expect 0 tidemill --config config --pack "$lemonade" simulate plan
assert_contains "$out" 1.44e6
expect 3 game status --config absent

expect 0 game order buy stand if stand '<' 50 and cash '>=' 1e6
expect 0 game queue parasol
expect 0 game orders
assert_contains "$out" '(buy stand if stand < 50 and cash >= 1e6): '
assert_contains "$out" paused
expect 0 game queue --json
assert_equal "$(json_value "$out" entry)" 'buy parasol'
assert_equal "$(json_value "$out" next_ms)" 12300

# A malformed text leaves the old orders, and the player's typing is kept.
hash=$(hash_now)
printf 'buy parasol\nbuy stand if\n' >bad
game orders import bad 2>message && fail 'took a malformed order'
assert_contains "$(cat message)" 'bad:2: '
TMPDIR=$scratch EDITOR='cp bad' game orders edit 2>message && fail 'took a malformed edit'
assert_contains "$(cat message)" 'orders:2: '
cmp bad tidemill-orders.* || fail 'lost the edit'
rm tidemill-orders.*
expect 1 env EDITOR=false tidemill --save game.db orders edit
expect 0 env EDITOR=true tidemill --save game.db queue edit
expect 1 env EDITOR='touch edited' tidemill --save game.db orders edit --restricted
[ ! -e edited ] || fail 'started an editor under --restricted'
expect 1 game --restricted orders import bad
expect 1 game --restricted status --save other.db
assert_equal "$(hash_now)" "$hash"

game orders export >exported
printf 'off buy parasol\r\n' >good
expect 0 env TMPDIR="$scratch" EDITOR='cat good >>' tidemill --save game.db orders edit
expect 0 game orders --json
assert_contains "$out" '"order": "buy parasol", "on": false'
expect 0 game --restricted orders import - <exported
assert_equal "$(hash_now)" "$hash"
assert_equal "$(find . -name 'tidemill-*')" ''

expect 0 game new --force --pack "$lemonade" --json
expect 0 tidemill status --json --save "$(json_value "$out" backup)"
assert_equal "$(json_value "$out" hash)" "$hash"

# A voyage's queue does not take the place of home's when the voyage ends under the editor.
{ cat "$lemonade" && printf '[port isle]\ngoal = made cash >= 1e9\n'; } >isle.pack
printf 'queue parasol\nsail isle\n' >voyage
expect 0 tidemill --pack isle.pack simulate voyage --output isle.db
expect 1 env TMPDIR="$scratch" EDITOR='tidemill --save isle.db abandon; echo buy stand 99 >' \
    tidemill --save isle.db queue edit
assert_contains "$err" 'the queue at isle'
expect 0 tidemill --save isle.db status --json
assert_contains "$out" '"queue": ["buy parasol"]'

# What another shell queues under the editor is kept.
expect 0 env TMPDIR="$scratch" EDITOR='tidemill --save isle.db queue franchise; : >' \
    tidemill --save isle.db queue edit
expect 0 tidemill --save isle.db status --json
assert_contains "$out" '"queue": ["buy franchise"]'

# A title stays text in a tmux status bar.
sed 's/^title = Cash/title = #[fg=red]Cash/' "$lemonade" >styled.pack
expect 0 tidemill new --pack styled.pack --save styled.db
expect 0 env TMUX=socket,1,0 tidemill status --save styled.db
assert_contains "$out" '##[fg=red]Cash'

echo 'not a save' >notes
expect 3 tidemill --save notes crank
expect 3 tidemill --save notes new --force
assert_equal "$(cat notes)" 'not a save'
