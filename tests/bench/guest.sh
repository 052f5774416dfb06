#!/bin/sh
# What the game costs its host at each pace, at 80x24, beside two baselines in the same minute.
# It reads Linux's /proc. GUEST_SECONDS and GUEST_GAMES make it shorter.
#
# First each save is taken through every view, to find its memory, the view that takes most CPU and
# the one that sends most bytes. Then those views are watched for longer, in play and at rest,
# beside `tidemill watch`.
# shellcheck source=tests/bench/saves.sh
. "${top_srcdir:?}/tests/bench/saves.sh"

need tmux tty-clock
[ -r /proc/self/schedstat ] || skip 'there is no /proc/self/schedstat'
seconds=${GUEST_SECONDS:-60}
games=${GUEST_GAMES:-200}
"${MAKE:-make}" -s -C "$top_builddir" tests/bench/bare_curses tests/e2e/print_tables >/dev/null
views=$("$top_builddir/tests/e2e/print_tables" | sed -n 's/^view://p')
echo 'paste-guard = off' >play.conf
printf 'paste-guard = off\nrest-after = 1s\n' >rest.conf

# run GROUP PANE COMMAND: notes the pane's process in GROUP.ids.
run() {
    private_tmux new-session -d -s "$2" -x 80 -y 24 -P -F '#{pane_pid}' "exec $3" \; \
        set -s exit-empty off >>"$1.ids"
    stop_at_exit "$(tail -n 1 "$1.ids")"
}

# game NAME STAGE PACE: one that takes its pane to be seen.
game() {
    take_save "$2" "$1.db"
    run "$1" "$1" "env -u TMUX tidemill --config $3.conf --save $1.db"
    pane_wait "$1" fps
}

# enter LINE PANE...: at the prompt, after leaving whatever was open.
enter() {
    line=$1
    shift
    for _ in 1 2; do
        for pane; do pane_keys "=$pane:" Escape; done
        sleep 0.15
    done
    for pane; do pane_keys "=$pane:" ":$line" Enter; done
}

# The prompt answers with its usage if the game has no such view yet.
was_taken() { ! pane_shows "=$1:" 'view NAME'; }

# sample GROUP...: totals so far, a line for each. Only the first thread writes to the terminal.
sample() {
    for group; do
        files=/proc/uptime
        while read -r id; do
            for task in /proc/"$id"/task/*; do files="$files $task/schedstat $task/status"; done
            files="$files /proc/$id/task/$id/io"
        done <"$group.ids"
        # shellcheck disable=SC2086
        awk -v group="$group" 'FILENAME ~ /uptime/ { at = $1 } FILENAME ~ /schedstat/ { cpu += $1 }
            /^voluntary_ctxt/ { wakes += $2 } /^wchar/ { bytes += $2 } /^syscw/ { writes += $2 }
            /^VmRSS/ { rss = $2 } /^RssAnon/ { own = $2 }
            END { printf "%s %s %.0f %d %d %d %d %d\n", group, at, cpu, wakes, bytes, writes, rss, own }' $files
    done
}

# watch_for SECONDS GROUP...: prints GROUP; CPU ms, wake-ups, bytes and writes a second; and the MB
# that are resident, and of those the MB that no other process could share.
watch_for() {
    length_s=$1
    shift
    sample "$@" >before
    sleep "$length_s"
    sample "$@" | paste before - | awk '{
        s = $10 - $2
        print $1, ($11 - $3) / 1e6 / s, ($12 - $4) / s, ($13 - $5) / s, ($14 - $6) / s,
            $15 * 1024 / 1e6, $16 * 1024 / 1e6
    }'
}

# shellcheck disable=SC2086
tour() {
    for stage in $stages; do game "$stage" "$stage" play; done
    enter crank $stages
    for view in $views; do
        enter "view $view" $stages
        sleep 0.7
        watch_for 2 $stages | while read -r stage cpu _ bytes _; do
            ! was_taken "$stage" || echo "$view $cpu $bytes" >>"$stage.views"
        done
    done
    enter 'view mill' $stages
    watch_for 1 $stages | while read -r stage _ _ _ _ rss own; do
        echo "$stage $(wc -l <"$stage.views") $rss $own"
        private_tmux kill-session -t "=$stage"
    done | awk '{
        printf "%s, after visiting %d views: RSS %.2f MB, %.2f of it unshared; target 7 %s\n",
            $1, $2, $3, $4, ($3 <= 7 ? "ok" : "MISS")
    }'
}

# ranked STAGE COLUMN: the views of the tour, from the greatest figure down. The film ends by itself
# after a minute, and has a bench of its own.
ranked() { grep -v '^film ' "$1.views" | sort -g -r -k "$2,$2"; }
worst() { ranked "$@" | awk 'NR == 1 { print $1 }'; }

tour
for stage in $stages; do
    ranked "$stage" 2 | awk -v stage="$stage" 'NR <= 5 {
        list = list sprintf("%s %s %.1f and %.0f", NR > 1 ? "," : "", $1, $2, $3)
    } END { print stage ", the costliest in a glance, in ms and bytes a second:" list }'
done
watched=
for stage in $stages; do
    for view in $({ echo mill && worst "$stage" 2 && worst "$stage" 3; } | sort -u); do
        for pace in play rest; do
            game "$pace-$stage-$view" "$stage" $pace
            watched="$watched $pace-$stage-$view"
        done
    done
done
for view in $views; do
    panes=$(echo "$watched" | tr ' ' '\n' | grep -e "-$view\$") || continue
    # shellcheck disable=SC2086
    enter "view $view" $panes
done
for stage in $stages; do
    take_save "$stage" "watch-$stage.db"
    run "watch-$stage" "watch-$stage" "env -u TMUX tidemill --config play.conf --save watch-$stage.db watch"
    pane_wait "watch-$stage" 'q quit'
    watched="$watched watch-$stage"
done

take_save act3 detached.db
count=0
while [ "$count" -lt "$games" ]; do
    count=$((count + 1))
    cp detached.db $count.db
    run crowd crowd-$count "tidemill --config rest.conf --save $count.db"
done
run detached detached 'tidemill --config rest.conf --save detached.db'
run bare bare "'$top_builddir/tests/bench/bare_curses'"
run clock clock 'tty-clock -s'
pane_wait detached resting
sleep 8

# shellcheck disable=SC2086
watch_for "$seconds" bare clock detached crowd $watched | awk -v games="$games" -v stages="$stages" '
function say(words, holds) { print words, (holds ? "ok" : "MISS") }
function cpu_of(label, group, base, name, most) {
    say(sprintf("%s: CPU %.3f ms/s; %s %.3f, so %.2f times; target %s times", label, cpu[group],
        name, cpu[base], cpu[group] / cpu[base], most), cpu[group] <= most * cpu[base])
}
function bytes_of(label, group, base, name, most) {
    say(sprintf("%s: %.0f B/s; %s %.0f; target %d", label, bytes[group], name, bytes[base], most),
        bytes[group] <= most)
}
function wakes_of(label, group, most) {
    say(sprintf("%s: %.2f wake-ups a second; tty-clock %.2f; target %s", label, wakes[group],
        wakes["clock"], most), wakes[group] < most + 0.005)
}
# Sets `group` to the one of this pace and stage with the greatest figure, and returns its label.
function worst(figures, pace, stage,    each) {
    group = ""
    for (each in figures)
        if (index(each, pace "-" stage "-") == 1 && (group == "" || figures[each] > figures[group]))
            group = each
    return (pace == "play" ? "in play, " : "at rest, ") stage ", " substr(group, length(pace stage) + 3)
}
{ cpu[$1] = $2; wakes[$1] = $3; bytes[$1] = $4; writes[$1] = $5 }
END {
    count = split(stages, stage, " ")
    for (i = 1; i <= count; i++) {
        label = worst(cpu, "play", stage[i]); cpu_of(label, group, "bare", "bare curses", 0.8)
        label = worst(bytes, "play", stage[i]); bytes_of(label, group, "bare", "bare curses", 1000)
        label = worst(writes, "play", stage[i])
        say(sprintf("%s: %.2f writes a frame; bare curses %.2f; target 1", label, writes[group] / 30,
            writes["bare"] / 30), writes[group] <= 30)
        label = worst(cpu, "rest", stage[i]); cpu_of(label, group, "clock", "tty-clock", 2.5)
        label = worst(bytes, "rest", stage[i]); bytes_of(label, group, "clock", "tty-clock", 200)
        label = worst(wakes, "rest", stage[i]); wakes_of(label, group, 4.5)
        label = "watching, " stage[i]; group = "watch-" stage[i]
        cpu_of(label, group, "clock", "tty-clock", 2.5)
        bytes_of(label, group, "clock", "tty-clock", 200)
        wakes_of(label, group, 4.5)
    }
    cpu_of("detached", "detached", "clock", "tty-clock", 0.5)
    bytes_of("detached", "detached", "clock", "tty-clock", 0)
    wakes_of("detached", "detached", 0.18)
    share = cpu["crowd"] / 10
    say(sprintf("%d detached games: %.2f%% of a core; target %.2f%%", games, share, games / 40),
        share < games / 40)
}'
