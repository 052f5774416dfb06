#!/bin/sh
# Play in real tmux: a kill, other panes, the mouse, the editor, Ctrl-Z and a damaged save.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"
need tmux bash

expect 2 tidemill
assert_contains "$err" 'needs a terminal'

# Keeps the server alive from one game to the next.
pane_start shell 80 24 'exec env -u TMUX PS1=ready: bash --norc --noprofile'

# A kill -9 loses neither a purchase nor any time.
game_start first "--pack '$lemonade'"
pane_wait first 'Lemonade stand'
began_s=$(date +%s)
pane_keys first Space
wait_until logged game.db crank
pane_keys first Enter
pane_wait first Bought
kill -9 "$game"
wait_until has_ended "$game"
sleep 2
game_start second ''
wait_until pane_matches second 'Lemonade stand[ *]+1 '
elapsed_s=$(($(date +%s) - began_s))
pane_keys second q
wait_until has_ended "$game"
logged game.db 'buy stand' || fail 'the purchase is lost'
time_passed game.db $((elapsed_s > 2 ? elapsed_s * 1000 - 1000 : 2000)) || fail 'time is lost'
expect 0 tidemill --save game.db verify

# Another pane's purchase shows, the FPS is counted, and the picture follows the pane's size.
cat >editor <<'END'
#!/bin/sh
cp "$1" offered
cat next-edit >"$1"
END
chmod +x editor
pane_keys shell 'EDITOR=./editor tidemill --save game.db --fps 10' Enter
pane_wait shell 'Lemonade stand'
tidemill --save game.db buy stand 2 >/dev/null
wait_until pane_matches shell 'Lemonade stand[ *]+3 '
pane_wait shell '10 fps'
private_tmux resize-window -t shell -x 30 -y 1
wait_until pane_lacks shell 'Lemonade stand'
pane_wait shell Cash
private_tmux resize-window -t shell -x 80 -y 24
pane_wait shell 'Lemonade stand'

# A click on the selected row buys it; a paste, in brackets or not, does not.
private_tmux set-buffer 'max me
some more
'
private_tmux paste-buffer -t shell
pane_wait shell Pasted
private_tmux paste-buffer -p -t shell
row=$(pane_text shell | grep -n '> Lemonade stand' | cut -d: -f1)
column=$(pane_text shell | awk '(at = index($0, "> Lemonade stand")) { print at + 4 }')
pane_keys shell "$(printf '\033[<0;%d;%dM' "$column" "$row")"
wait_until pane_matches shell 'Lemonade stand[ *]+4 '

# A malformed order is refused with its place, and offered again to be mended.
echo 'buy stnad' >next-edit
pane_prompt shell 'edit orders'
pane_wait shell 'orders:1:'
echo 'buy stand if stand < 2' >next-edit
pane_prompt shell 'edit orders'
wait_until logged game.db 'buy stand if stand < 2'
assert_equal "$(cat offered)" 'buy stnad'

# A setting changed in play is kept.
pane_prompt shell 'set fps 5'
pane_wait shell ' 5 fps'
assert_equal "$(cat "$XDG_CONFIG_HOME/tidemill/config")" 'fps = 5'

# Ctrl-Z gives the shell a sound terminal, and fg takes it back.
modes() { private_tmux display -p -t shell '#{alternate_on}#{mouse_any_flag}#{cursor_flag}'; }
assert_equal "$(modes)" 110
pane_keys shell C-z
pane_wait shell Stopped
assert_equal "$(modes)" 001
pane_keys shell 'clear; fg' Enter
pane_wait shell 'Lemonade stand'
assert_equal "$(modes)" 110
pane_keys shell C-z
pane_wait shell Stopped
pane_keys shell 'clear; kill %1; while jobs %1; do sleep 0.1; done; echo gone$?' Enter
pane_wait shell gone0

# A damaged save is never replaced unasked, and is repaired on a yes.
tidemill --save game.db export game.txt >/dev/null
tidemill --save game.db import game.txt >/dev/null
: >game.db
pane_keys shell 'clear; tidemill --save game.db; echo ended$?' Enter
pane_wait shell 'Repair it?'
pane_keys shell n Enter
pane_wait shell ended3
[ ! -s game.db ] || fail 'the damaged save was changed'
pane_keys shell 'clear; tidemill --save game.db; echo done$?' Enter
pane_wait shell 'best repair'
pane_keys shell y Enter
wait_until pane_matches shell 'Lemonade stand[^0-9]+4 '
pane_keys shell q
pane_wait shell done0
pane_shows shell 'damaged file is kept' || fail 'not told where the damaged file is'
