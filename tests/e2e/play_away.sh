#!/bin/sh
# Coming back: to a tmux that was detached for an hour, and to a game that was closed for years.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"
need tmux faketime

# Every clock of the game stands as the file `shift` says.
cat >shifted <<END
#!/bin/sh
export LD_PRELOAD='$(faketime -f +0 printenv LD_PRELOAD)' FAKETIME_TIMESTAMP_FILE='$scratch/shift'
export FAKETIME_NO_CACHE=1 NO_FAKE_STAT=1 FAKETIME_DONT_FAKE_MONOTONIC=0
exec tidemill "\$@"
END
chmod +x shifted
shift_to() { echo "$1" >shift.new && mv shift.new shift; }
shift_to +0

tidemill --save game.db --pack "$lemonade" new >/dev/null
tidemill --save game.db buy stand 10 >/dev/null
echo 'rest-after = 1s' >restless
pane_start game 80 24 'exec ./shifted --save game.db --config restless'
pane_wait game resting
shift_to +1h
client() { tmux -S "$scratch/client" -f /dev/null "$@"; }
at_exit 'client kill-server 2>/dev/null'
client new-session -d -x 80 -y 25 "exec env -u TMUX tmux -S '$tmux_socket' attach"
pane_wait game 'away'
pane_wait game '1h'

# A foreman who buys at every round makes a long catch-up, which can be left without loss.
cat >busy.pack <<'END'
[pack]
name = busy
[resource cash]
start = 1
[generator stand]
cost = 1 cash
growth = 1
makes = 1e-9 cash
[generator spring]
cost = 1 cash
limit = 1
makes = 1 cash
END
tidemill --save busy.db --pack busy.pack new >/dev/null
tidemill --save busy.db buy spring >/dev/null
tidemill --save busy.db order buy stand >/dev/null
saved=$(cksum <busy.db)
shift_to +150y
pane_start long 80 24 'env -u TMUX ./shifted --save busy.db; echo ended$?; exec cat'
pane_wait long 'Catching up on'
pane_keys long q
pane_wait long ended0
assert_equal "$(cksum <busy.db)" "$saved"

# So can one that is killed: the absence is still there to be paid, once.
pane_start killed 80 24 'exec env -u TMUX ./shifted --save busy.db'
pane_wait killed 'Catching up on'
game=$(private_tmux display -p -t killed '#{pane_pid}')
kill -9 "$game"
wait_until has_ended "$game"
assert_equal "$(cksum <busy.db)" "$saved"

# A new revision waits for the end of a voyage, whose goal it would put out of reach. When it comes,
# the time away is still told.
sed 's/^    //' >port.pack <<'END'
    [pack]
    name = port
    revision = 1
    [resource cash]
    [generator spring]
    cost = 1 cash
    makes = 1 cash
    [feature gift]
    travels = yes
    effect = start 1 spring
    [port isle]
    season = 2h
    goal = made cash >= 3600
    [news raised]
    text = The isle asks more.
END
sed 's/revision = 1/revision = 2/; s/3600/1e9/' port.pack >raised.pack
shift_to +0
tidemill --save port.db --pack port.pack new >/dev/null
tidemill --save port.db sail isle >/dev/null
assert_contains "$(echo quit | ./shifted --save port.db --pack raised.pack --plain)" 'Note: the game will'
pane_start sailing 80 24 'env -u TMUX ./shifted --save port.db --pack raised.pack; echo ended$?; exec cat'
pane_wait sailing 'after this voyage'
pane_keys sailing q
pane_wait sailing ended0
shift_to +3h
pane_start landed 80 24 'exec env -u TMUX ./shifted --save port.db --pack raised.pack'
pane_wait landed 'The isle asks more'
pane_keys landed Enter
pane_wait landed 'isle was won'
