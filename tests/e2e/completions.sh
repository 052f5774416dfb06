#!/bin/sh
# In each real shell, completion offers what the program's tables hold and what the save knows.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

completions=$top_srcdir/data/completions
"$top_builddir/tests/e2e/print_tables" >tables
expect 0 tidemill --pack "$lemonade" --save "$HOME/my game.db" new
expect 0 tidemill --pack "$lemonade" new
: >unique.file

# Each case is a line as it is typed, a bar, and the line after one press of Tab.
{
    cat <<'END'
chec|check-pack
--pack PACK buy st|--pack PACK buy stand
buy --pack=PACK --json st|buy --pack=PACK --json stand
--save ~/my\ game.db order buy st|--save ~/my\ game.db order buy stand
--pack PACK buy stand m|--pack PACK buy stand max
--pack PACK buy fr|--pack PACK buy fr
--save absent.db buy st|--save absent.db buy st
buy uniq|buy uniq
orders imp|orders import
simulate --bot cas|simulate --bot casual
simulate --bot=cas|simulate --bot=casual
simulate --neglect sl|simulate --neglect sluices
--save=uniq|--save=unique.file
status --cs|status --cs
play --estuary dai|play --estuary daily
END
    awk -F: '
        function complete(before, word) { print before substr(word, 1, length(word) - 1) "|" before word }
        $1 == "command" && $3 == "file" { complete($2 " ", "unique.file") }
        $1 == "command" && $4 != "" && $2 != "profile" {
            count = split($4, own, " ")
            complete($2 " ", own[count])
        }
        $1 == "option" && $4 == "any" { complete("", $2) }
        $1 == "option" && $3 ~ /^(FILE|PATH|SCRIPT)$/ { complete($2 " ", "unique.file") }
        $1 == "option" { complete($2 ($3 == "" ? " " : " value "), "forecast") }' tables
} | sed 's/PACK/lemonade.pack/g' >cases
cp "$lemonade" lemonade.pack

# The shells ask the program for the names of commands.
assert_equal "$(tidemill complete -- '' | sort)" \
    "$(grep -E '^(command|verb):' tables | cut -d: -f2 | cut -d' ' -f1 | sort -u)"

cat >bashrc <<END
PS1='ready> '
. '$completions/tidemill.bash'
bind -x '"\C-t": echo "\$READLINE_LINE" >>got; READLINE_LINE='
END
cat >"$HOME/.zshrc" <<END
PS1='ready> '
fpath=('$completions' \$fpath)
autoload -U compinit && compinit -u -D
keep() { print -r -- "\$BUFFER" >>got; BUFFER=; }
zle -N keep && bindkey -e && bindkey '^T' keep
END

has_all_lines() { [ "$(grep -c '' got)" = "$(grep -c '' cases)" ]; }

# press_tab NAME COMMAND: types each case into an interactive shell, where Ctrl-T keeps the line.
press_tab() {
    : >got
    pane_start "$1" 200 24 "$2"
    pane_wait "$1" 'ready>'
    sed -e 's/^/tidemill /' -e "s/|.*/$(printf '\t\024')/" cases | tr -d '\n' >keys
    private_tmux load-buffer keys \; paste-buffer -t "$1"
    wait_until has_all_lines
}

# fish can be asked without a terminal. It also offers what merely contains the word.
ask_fish() {
    # shellcheck disable=SC2016 # fish's own variables
    cut -d'|' -f1 cases | fish --no-config -c '
        set fish_function_path $__fish_data_dir/functions
        source $argv[1]
        while read -l typed
            set -l found (complete -C "tidemill $typed" | string replace -r "\t.*" "")
            test (count $found) = 1; and set typed (string replace -r -- "[^ ]*\$" "" $typed)$found
            echo "tidemill $typed"
        end' "$completions/tidemill.fish" >got
}

compare() {
    sed -e 's/^tidemill //' -e 's/ $//' got >completed
    cut -d'|' -f2 cases | diff - completed || fail "$1: < was wanted, > is what it made of the line"
}

need bash tmux
press_tab bash 'exec bash --rcfile bashrc'
compare bash
need zsh
press_tab zsh 'unset ZDOTDIR; exec zsh -d'
compare zsh
need fish
ask_fish
compare fish
