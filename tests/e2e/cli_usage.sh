#!/bin/sh
# Options, help and exit statuses: all that needs no save.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

expect 0 env -u HOME -u XDG_DATA_HOME -u TERM tidemill --version
assert_contains "$out" 'tidemill 2.'
expect 0 tidemill --json --version
assert_contains "$out" '{"version": "2.'

expect 0 env -u HOME -u XDG_DATA_HOME -u TERM tidemill --help
for part in '--save FILE' 'forecast DURATION' 'buy THING' 'order edit' 'Exit status'; do
    assert_contains "$out" "$part"
done
assert_equal "$(echo "$out" | awk 'length > 80')" ''
expect 0 tidemill simulate --help
assert_contains "$out" '--step'
assert_lacks "$out" '--csv'
about_simulate=$out
expect 0 tidemill help simulate
assert_equal "$out" "$about_simulate"

# The manual names every command and option that the tables have.
tidemill --help --json | tr '{' '\n' | sed -n 's/^"name": "\([^"]*\)".*/\1/p' >names
assert_contains "$(cat names)" 'orders import'
while read -r name; do
    grep -Eq "(\`|--)${name}[ \`]" "$top_srcdir/docs/commands.md" || fail "docs/commands.md lacks $name"
done <names

# refused MESSAGE ARG...
refused() {
    message=$1
    shift
    expect 2 tidemill "$@"
    assert_contains "$err" "$message"
    assert_equal "$out" ''
}
refused "did you mean 'status'" stauts
refused "did you mean '--json'" status --jsno
refused "unknown option '-x'" -x
refused '--save needs a value' status --save
refused '--json takes no value' status --json=yes
refused 'list takes no --force' --force list
refused 'too many arguments' status now
refused 'usage: tidemill forecast DURATION' forecast
refused "'soon' is not a duration" forecast soon
refused 144 status --fps 145
refused 144 --fps=0 status
refused 'go together' simulate --bot idle
refused 'active, casual, idle or careless' simulate --bot keen --for 1m
refused 'is for a bot' simulate --neglect layout
refused 'choices or notches' simulate --bot idle --for 1m --neglect donkeys
refused "unknown command '?[2J'" "$(printf '\033[2J')"

expect 2 tidemill --bogus --json
assert_equal "$(json_value "$out" status)" 2
assert_contains "$(json_value "$out" error)" 'unknown option'

for command in status list orders queue crank 'forecast 1h'; do
    # shellcheck disable=SC2086 # a command and its argument
    expect 1 tidemill $command
done
assert_equal "$(ls -A "$HOME")" ''

expect 3 sh -c 'tidemill --help >&-'
assert_contains "$err" 'cannot write to standard output'
if [ -w /dev/full ]; then
    expect 3 sh -c 'tidemill --version >/dev/full'
    assert_contains "$err" 'No space left'
fi

expect 0 tidemill complete -- for
assert_equal "$out" forecast
expect 0 tidemill complete -- simulate --st
assert_equal "$out" --step
expect 0 tidemill complete -- orders im
assert_equal "$out" import
