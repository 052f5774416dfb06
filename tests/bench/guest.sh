#!/bin/sh
# What the game costs its host at each pace, at 80x24, beside two baselines in the same minute.
# It reads Linux's /proc. GUEST_SECONDS and GUEST_GAMES make it shorter.
# shellcheck source=tests/e2e/lib.sh
. "${top_srcdir:?}/tests/e2e/lib.sh"

need tmux tty-clock
[ -r /proc/self/schedstat ] || skip 'there is no /proc/self/schedstat'
seconds=${GUEST_SECONDS:-60}
games=${GUEST_GAMES:-200}
"${MAKE:-make}" -s -C "$top_builddir" tests/bench/bare_curses >/dev/null
tidemill simulate --bot active --for 20m --output early.db >/dev/null
tidemill simulate --bot casual --for 4d --output mid.db >/dev/null
echo 'rest-after = 1s' >restless

# run GROUP COMMAND: in a pane of its own, noting its id in GROUP.ids.
count=0
run() {
    count=$((count + 1))
    private_tmux new-session -d -s "$1-$count" -x 80 -y 24 -P -F '#{pane_pid}' "exec $2" >>"$1.ids"
    stop_at_exit "$(tail -n 1 "$1.ids")"
}
# game GROUP SAVE COMMAND
game() {
    cp "$2" "$count.db"
    run "$1" "$3 --save $count.db"
}

while [ "$count" -lt "$games" ]; do
    game crowd mid.db 'tidemill --config restless'
done
pane_wait "crowd-$count" resting
run bare "'$top_builddir/tests/bench/bare_curses'"
run clock 'tty-clock -s'
game detached mid.db 'tidemill --config restless'
for stage in early mid; do
    # Caught up first, so that the report on the time away does not cover the picture.
    tidemill --save $stage.db pause >/dev/null && tidemill --save $stage.db resume >/dev/null
    game play-$stage $stage.db 'env -u TMUX tidemill'
    game rest-$stage $stage.db 'env -u TMUX tidemill --config restless'
done
sleep 8

# Totals so far, a line for each group. Only the first thread writes to the terminal.
sample() {
    for list in *.ids; do
        files=
        while read -r id; do
            files="$files $(echo /proc/"$id"/task/*/schedstat /proc/"$id"/task/*/status)"
            files="$files /proc/$id/task/$id/io"
        done <"$list"
        # shellcheck disable=SC2086
        awk -v group="${list%.ids}" 'FILENAME ~ /schedstat/ { cpu += $1 }
            /^voluntary_ctxt/ { wakes += $2 } /^wchar/ { bytes += $2 } /^syscw/ { writes += $2 }
            /^VmRSS/ && $2 > rss { rss = $2 }
            END { printf "%s %.0f %d %d %d %d\n", group, cpu, wakes, bytes, writes, rss }' $files
    done
}
sample >before
sleep "$seconds"
sample >after

awk -v s="$seconds" -v games="$games" '
function say(words, holds) { print words, (holds ? "ok" : "MISS") }
function cpu_of(label, group, base, name, most) {
    say(sprintf("%s: CPU %.3f ms/s; %s %.3f, so %.2f times; target %s times", label, cpu[group],
        name, cpu[base], cpu[group] / cpu[base], most), cpu[group] <= most * cpu[base])
}
function bytes_of(label, group, base, name, most) {
    say(sprintf("%s: %.0f B/s; %s %.0f; target %d", label, bytes[group], name, bytes[base], most),
        bytes[group] <= most)
}
function wakes_of(label, group, target, most) {
    say(sprintf("%s: %.2f wake-ups a second; tty-clock %.2f; target %s", label, wakes[group],
        wakes["clock"], target), wakes[group] <= most)
}
function stage(name, when,    play, rest) {
    play = "play-" name; rest = "rest-" name
    cpu_of("in play, " when, play, "bare", "bare curses", 1.25)
    bytes_of("in play, " when, play, "bare", "bare curses", 1500)
    say(sprintf("in play, %s: %.2f writes a frame; bare curses %.2f; target 1", when,
        writes[play] / 30, writes["bare"] / 30), writes[play] <= 30)
    say(sprintf("in play, %s: RSS %.1f MB; bare curses %.1f; target 7", when, rss[play], rss["bare"]),
        rss[play] <= 7)
    cpu_of("at rest, " when, rest, "clock", "tty-clock", 4)
    wakes_of("at rest, " when, rest, "about 4", 4.5)
    bytes_of("at rest, " when, rest, "clock", "tty-clock", 300)
}
{
    sign = FILENAME == "before" ? -1 : 1
    cpu[$1] += sign * $2 / 1e6 / s; wakes[$1] += sign * $3 / s
    bytes[$1] += sign * $4 / s; writes[$1] += sign * $5 / s; rss[$1] = $6 * 1024 / 1e6
}
END {
    stage("early", "minute 20"); stage("mid", "day 4")
    cpu_of("detached", "detached", "clock", "tty-clock", 0.5)
    wakes_of("detached", "detached", 1, 1)
    bytes_of("detached", "detached", "clock", "tty-clock", 0)
    share = cpu["crowd"] / 10
    say(sprintf("%d detached games: %.2f%% of a core; target %.2f%%", games, share, games / 40),
        share < games / 40)
}' before after
