#!/bin/sh
# `simulate`: exact results, scripts as people save them, bots, and keeping the result.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

simulate() { tidemill --pack "$lemonade" simulate "$@"; }

printf 'buy stand 10\nwait 60s\n' >example
expect 0 simulate example --json
for part in '"pack": "lemonade"' '"total_time_ms": 60000' '"paused": false' \
    '"cash": {"amount": "1046.73420815488", "rate": "16.7"' \
    '"stand": {"bought": 10, "amount": "10", "price": {"cash": "7.86860542915826"}' \
    '"franchise": {"bought": 0, "amount": "0", "price": {"cash": "10000"}' '"upgrades": []'; do
    assert_contains "$out" "$part"
done
example=$out
hash=$(json_value "$out" hash)
expect 0 simulate <example
assert_contains "$out" '1,046'
assert_equal "$(ls -A "$HOME")" ''

same_as_example() {
    expect 0 simulate --json "$@"
    assert_equal "$out" "$example"
}
same_as_example --step example
printf '\357\273\277# plan\r\n\r\n\tBUY  Stand\t10\r\n  Wait 59S\r\nwait 970ms\rwait 30ms' >untidy
same_as_example - <untidy
printf '\377\376b\0u\0y\0 \0s\0t\0a\0n\0d\0 \0001\0000\0\n\0w\0a\0i\0t\0 \0001\0m\0' >utf16
same_as_example utf16

printf 'buy stand\npause\nwait 1h\nresume\nwait 1s\n' >paused
for way in --step --json; do
    expect 0 simulate --json "$way" paused
    assert_equal "$(json_value "$out" total_time_ms)" 1000
done

# stops STATUS MESSAGE SCRIPT
stops() {
    printf '%b' "$3" >script
    expect "$1" simulate script
    assert_contains "$err" "$2"
    assert_equal "$out" ''
}
stops 1 'script:3: ' 'crank\n\nbuy parasol\ncrank\n'
stops 1 'script:1: ' 'buy yacht\n'
stops 2 'script:2: ' 'crank\nwait\n'
stops 2 'script:1: ' 'dance\n'
stops 3 'script:2: ' 'wait 200y\nwait 1s\n'
stops 3 'script:1: ' 'buy \033[2J\n'
expect 3 simulate absent
assert_contains "$err" absent

printf 'buy stand 10\nwait 60s\npause\n' >script
expect 0 simulate script --output kept.db --json
kept_hash=$(json_value "$out" hash)
assert_differ "$kept_hash" "$hash"
expect 0 tidemill --save kept.db status --json
assert_equal "$(json_value "$out" hash)" "$kept_hash"
expect 0 tidemill --save kept.db verify
expect 1 simulate example --output kept.db
assert_contains "$err" '--force'
expect 1 simulate --restricted - --output other.db <example
expect 1 simulate --restricted example
[ ! -e other.db ] || fail 'wrote a file under --restricted'

expect 0 simulate --bot active --for 2m --json --output bot.db
assert_contains "$out" '"kind": "generator", "id": "stand"'
assert_equal "$(json_value "$out" total_time_ms)" 120000
expect 0 tidemill --save bot.db verify

# With no upgrade or builder to order, a bot still has the foreman buy and reset.
cat >small.pack <<'END'
[pack]
name = small
crank = 1 cash
[resource cash]
[resource gold]
lasts = sell
[generator stand]
cost = 40 cash
makes = 1 cash
[layer sell]
gives = gold
from = cash
at = 1000
END
expect 0 tidemill --pack small.pack simulate --bot active --for 10m --json
assert_contains "$out" '"orders": ["buy makers", "reset sell if age >= 2m"]'
