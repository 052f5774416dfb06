#!/bin/sh
# Past a stated limit the refusal is clear, and needs little memory; and text stays text.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

# A sanitizer reserves terabytes, so under one only the messages are checked. The cap on CPU time
# is far above what is needed, and is there to end a run that has gone quadratic.
# shellcheck disable=SC3045 # dash, bash and the BSD shells all have these
capped() (
    [ -z "$cap_kib" ] || ulimit -v "$cap_kib" -t 20
    exec tidemill "$@"
)
cap_kib=131072
capped --version >/dev/null 2>&1 || cap_kib=

# refused STATUS CAUSE ARGUMENT...
refused() {
    status=$1 cause=$2
    shift 2
    expect "$status" capped "$@"
    assert_contains "$err" "$cause"
}

# lemonade_and COUNT FORMAT: the example, and then a line for each number and the one before it.
lemonade_and() {
    cat "$lemonade"
    awk -v n="$1" -v f="$2" 'BEGIN { for (i = 1; i <= n; i++) printf f "\n", i, i - 1 }'
}

dd if=/dev/null of=huge bs=1048576 seek=1024 2>/dev/null
refused 3 'the limit is 16 MiB' check-pack huge
refused 3 'the limit is 16 MiB' check-pack /dev/zero
refused 3 'the limit is' --pack "$lemonade" simulate huge
refused 3 'the limit is' --pack "$lemonade" --config huge simulate /dev/null
refused 3 'the limit is' --save game.db import huge
refused 3 'not text' check-pack "$tidemill"

awk 'BEGIN { for (i = 0; i < 4000; i++) printf "0123456789" }' >long
refused 3 'long:1: the line is too long: the limit is 32768' check-pack long
refused 3 'long:1: the line is too long' --pack "$lemonade" simulate long
refused 3 'long:1: the line is too long' --pack "$lemonade" --config long simulate /dev/null

lemonade_and 60000 '[story s%d]' >many.pack
refused 3 'too many sections: the limit is 50000' check-pack many.pack
lemonade_and 49000 '[story s%d]' >many.pack
expect 0 capped check-pack many.pack
lemonade_and 20000 '[upgrade u%d]\ncost = 1 v%d' >wrong.pack
refused 3 'stopped after 200 faults' check-pack wrong.pack
lemonade_and 20000 '[generator g%d]\ncost = 1 cash\nmakes = 1 g%d' | sed 's/ g0$/ stand/' >deep.pack
refused 3 'too deep: the limit is 32' check-pack deep.pack
sed 's/^makes = 1 stand$/makes = 1 g20000/' deep.pack >round.pack
refused 3 'a cycle of generators' check-pack round.pack
sed 's/1e4/1e99999999999999999999/' "$lemonade" >vast.pack
refused 3 'out of range' check-pack vast.pack

# A shop near the limit can be listed, completed and drawn.
lemonade_and 40000 '[generator g%d]\ncost = 1%d cash\nmakes = 1 cash' >wide.pack
expect 0 tidemill --pack wide.pack --save wide.db new
# shellcheck disable=SC3045
wide() (
    ulimit -t 20
    exec tidemill --save wide.db "$@"
)
wide list >listed || fail 'list failed'
assert_equal "$(grep -c '^g[0-9]' listed)" 40000
wide complete -- buy g >words || fail 'complete failed'
assert_equal "$(grep -c '^g[0-9]' words)" 40000
expect 0 wide profile --for 100ms

# No control character comes back out, whether from a title, a script, a setting or a file's name.
escape=$(printf '\033')
sed "s/Lemonade stand/A$escape]0;owned/" "$lemonade" >"a${escape}b.pack"
refused 3 'U+001B' check-pack "a${escape}b.pack"
assert_lacks "$out$err" "$escape"
echo "buy ${escape}[2J" >script
refused 3 'script:1: ' --pack "$lemonade" simulate script
assert_lacks "$out$err" "$escape"
echo "fps = ${escape}[2J" >config
refused 3 'config:1: ' --pack "$lemonade" --config config simulate /dev/null
assert_lacks "$out$err" "$escape"
