#!/bin/sh
# No shell command and no page of plain mode names a thing that the player has not seen. The ids and
# words of every such thing here hold a marker. tests/screen/spoiler_test.c covers the later acts.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

cp "$lemonade" secret.pack
# secret KIND ID KEYS: a thing that comes to light within a day, but not within the test.
secret() {
    printf '[%s %szq]\ntitle = Zq\ntext = Zq.\nneeds = time >= 20h\n%b\n' "$@" >>secret.pack
}
secret resource gem 'lasts = ever'
secret generator mine 'cost = 1 cash\nmakes = 1 gemzq'
secret upgrade lamp 'cost = 1 cash\neffect = stand x2'
secret choice left 'group = sides'
secret layer winter 'gives = gemzq\nfrom = cash\nat = 1'
secret notch dusk 'resets = winterzq\nlasts = ever'
secret ending finis 'cost = 1 gemzq'
secret port haven 'goal = minezq'
secret achievement deed ''
secret story tale ''
cat >>secret.pack <<'END'
[tag sides]
[upgrade sign]
cost = 1 cash, 1 gemzq
shows = stand
needs = lampzq
effect = minezq x2, stand +1% per lampzq
END
expect 0 tidemill --pack secret.pack --save game.db new
expect 0 tidemill --save game.db buy stand 5
expect 0 tidemill --save game.db order buy upgrades
expect 0 tidemill --save game.db queue sign

{
    printf '%s\n' status list goal owned book achievements choices queue orders offers race resets \
        ports moon runs help 'forecast 2d' 'try buy stand'
    for verb in about why offers buy queue choose reset turn sail go 'order buy' 'try buy'; do
        for id in sign stand cash gem mine lamp left winter dusk finis haven deed; do
            echo "$verb $id"
        done
    done
} >lines

while read -r line; do
    # shellcheck disable=SC2086 # a command and its arguments
    {
        tidemill --save game.db $line
        tidemill --save game.db --json $line
    } 2>&1 || true
done <lines >shown
for verb in about buy queue choose reset turn sail order; do
    tidemill --save game.db complete -- $verb '' >>shown
done
tidemill --save game.db wait 'gem >= 1' >>shown 2>&1 || true
tidemill --save game.db log >>shown
tidemill --save game.db --plain <lines >plain 2>&1

assert_contains "$(cat shown)" 'Lemonade stand'
assert_contains "$(cat plain)" '???'
assert_equal "$(grep -i zq shown plain | sort -u)" ''
