#!/bin/sh
# Hosts that differ from the usual one: no UTF-8, a host that forwards arguments, and Arch.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

sed 's/^title = Lemonade stand/title = Thé 水/' "$lemonade" >tea.pack
game() { tidemill --save thé.db "$@"; }
in_c() { (LANG=C game "$@"); }
expect 0 in_c --pack tea.pack new
assert_contains "$out" thé.db
for command in list 'buy stand'; do
    # shellcheck disable=SC2086 # the words of a command
    assert_contains "$(in_c $command)" 'The ??'
done
assert_contains "$(echo list | in_c --plain)" 'The ??'
assert_contains "$(echo list | game --plain)" 'Thé 水'
assert_contains "$(in_c --json list)" 'Thé 水'

# With all three given by the host, no argument can name another file.
echo 'a secret' >secret
for option in --save --pack --config --; do
    expect 1 game --restricted --pack tea.pack --config /dev/null check-pack "$option" secret
    assert_lacks "$out$err" 'a secret'
done

# A fresh Arch image, with man-db and no package database. Its pacman only notes what it is asked.
mkdir arch
for tool in sh dirname id; do ln -s "$(command -v "$tool")" arch; done
printf '#!/bin/sh\necho "$*" >>asked; exit 1\n' >arch/pacman
printf '#!/bin/sh\nexec "$@"\n' >arch/sudo
touch arch/mandb
chmod +x arch/pacman arch/sudo arch/mandb
expect 1 env PATH="$scratch/arch" CI= sh "$top_srcdir/quickstart" check
assert_contains "$(cat asked)" '-Syu --needed'
assert_contains "$(cat asked)" ' tmux '
assert_lacks "$(cat asked)" mandoc
