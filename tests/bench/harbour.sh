#!/bin/sh
# The boards of a large harbour, and what belonging to one costs an idle game. It reads Linux's
# /proc. GUEST_SECONDS makes it shorter.
# shellcheck source=tests/bench/saves.sh
. "${top_srcdir:?}/tests/bench/saves.sh"

need hyperfine jq tmux
[ -r /proc/self/schedstat ] || skip 'there is no /proc/self/schedstat'
unset XDG_CACHE_HOME
"${MAKE:-make}" -s -C "$top_builddir" tests/bench/many_cards >/dev/null
take_save act3 game.db
tidemill --save game.db pause >/dev/null

for count in 1000 10000; do
    mkdir $count
    "$top_builddir/tests/bench/many_cards" game.db $count $count
    XDG_CACHE_HOME=$scratch/cache-$count tidemill --save game.db --harbour $count harbour --json >first
    [ "$(jq '.daily | length' first)" -gt $((count / 2)) ] || fail 'too few of the plans count'
done
look='tidemill --save game.db harbour --json --harbour'
hyperfine -N --warmup 2 --runs 10 --export-csv times.csv \
    -n small "env XDG_CACHE_HOME=$scratch/cache-1000 $look 1000" \
    -n large "env XDG_CACHE_HOME=$scratch/cache-10000 $look 10000" >/dev/null 2>&1
awk -F, '{ ms[$1] = 1000 * ($5 + $6) }
END {
    printf "boards, 1,000 players: %.0f ms of CPU; target 200 %s\n", ms["small"],
        (ms["small"] < 200 ? "ok" : "MISS")
    printf "boards, 10,000 players: %.0f ms, %.1f times the above; target 12 times %s\n", ms["large"],
        ms["large"] / ms["small"], (ms["large"] <= 12 * ms["small"] ? "ok" : "MISS")
}' times.csv

# Two games at rest, of which one has joined. The threads are compared by their wake-ups, which
# unlike their CPU time do not depend on how busy the machine is.
tidemill --save game.db resume >/dev/null
echo 'rest-after = 1s' >restless
for game in alone joined; do
    cp game.db $game.db
    [ $game = alone ] || tidemill --save $game.db --harbour 1000 harbour join idler >/dev/null
    private_tmux new-session -d -s $game -x 80 -y 24 -P -F '#{pane_pid}' \
        "exec env -u TMUX tidemill --config restless --save $game.db" >$game.id
    stop_at_exit "$(cat $game.id)"
    pane_wait $game resting
done
sleep 8

sample() {
    for game in alone joined; do
        id=$(cat $game.id)
        awk -v game=$game 'FILENAME ~ /schedstat/ { cpu += $1 } /^voluntary_ctxt/ { wakes += $2 }
            /^VmRSS/ { rss = $2 } END { printf "%s %.0f %d %d\n", game, cpu, wakes, rss }' \
            /proc/"$id"/task/*/schedstat /proc/"$id"/task/*/status
    done
}
seconds=${GUEST_SECONDS:-20}
card=$(ls -i 1000/idler.*.card)
sample >before
sleep "$seconds"
sample >after
assert_equal "$(ls -i 1000/idler.*.card)" "$card"
awk -v s="$seconds" '{
    sign = FILENAME == "before" ? -1 : 1
    cpu[$1] += sign * $2 / 1e6 / s; wakes[$1] += sign * $3 / s; rss[$1] = $4 * 1024 / 1e6
}
END {
    printf "at rest among 1,000: %.2f wake-ups a second, CPU %.2f ms/s, RSS %.1f MB; ", wakes["joined"],
        cpu["joined"], rss["joined"]
    printf "alone %.2f, %.2f and %.1f; target the same wake-ups, within a tenth %s\n", wakes["alone"],
        cpu["alone"], rss["alone"], (wakes["joined"] <= 1.1 * wakes["alone"] ? "ok" : "MISS")
}' before after
