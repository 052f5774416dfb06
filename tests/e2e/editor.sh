#!/bin/sh
# Which editor is started, and that what was typed in it is never lost.
# shellcheck source=tests/e2e/term.sh
. "${top_srcdir:?}/tests/e2e/term.sh"

export TMPDIR="$scratch"
tidemill --save game.db --pack "$lemonade" new >/dev/null
has_order() { contains "$(tidemill --save game.db orders)" "$1"; }

mkdir bin
for name in vi editor; do
    printf '#!/bin/sh\necho %s >started\n' "$name" >"bin/$name"
    chmod +x "bin/$name"
    expect 0 env PATH="$scratch/none:$scratch/bin" "$tidemill" --save game.db orders edit
    assert_equal "$(cat started)" "$name"
done

# shellcheck disable=SC2016 # for the editor's shell
expect 1 env EDITOR='echo buy parasol >"$1"; false' tidemill --save game.db orders edit
assert_equal "$(cat "${err##* }")" 'buy parasol'

# interrupt_and_write PANE ORDER: Ctrl-C reaches ed, its shell and the game alike.
interrupt_and_write() {
    pane_wait "$1" 'ed>'
    pane_keys "$1" C-c
    pane_wait "$1" '?'
    pane_keys "$1" a Enter "$2" Enter . Enter w Enter q Enter
    wait_until has_order "$2"
}

need tmux ed
export EDITOR='ed -p "ed>"'
pane_start shell 80 24 'exec tidemill --save game.db orders edit'
interrupt_and_write shell 'buy franchise'

pane_start plain 80 24 'exec tidemill --save game.db --plain'
pane_wait plain "or 'quit'"
pane_keys plain 'edit orders' Enter
interrupt_and_write plain 'buy parasol'

game_start game ''
pane_wait game 'Lemonade stand'
pane_prompt game 'edit orders'
interrupt_and_write game 'buy stand if stand < 1'
pane_wait game fps
