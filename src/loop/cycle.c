/* One cycle: ticks, frame, tasks, sleep. */
#include "loop/loop.h"

#include <stddef.h>

static int64_t earlier_ns(int64_t a_ns, int64_t b_ns)
{
    return a_ns < b_ns ? a_ns : b_ns;
}

static struct loop_time time_of(const struct loop *loop)
{
    return (struct loop_time){.step_ns = loop->config.step_ns,
                              .total_ns = loop->total_ns,
                              .progress = loop_progress(&loop->accumulator),
                              .on_beat = loop->on_beat};
}

/* Deadlines lie on a grid, so that lateness never adds up. Those missed altogether are skipped, and
 * a cycle that starts early leaves the next where it was. */
static void set_deadline(struct loop *loop, int64_t start_ns)
{
    const int64_t period_ns = loop->config.period_ns;
    loop->on_beat = start_ns >= loop->deadline_ns;
    if (loop->on_beat)
        loop->deadline_ns += ((start_ns - loop->deadline_ns) / period_ns + 1) * period_ns;
    if (start_ns >= loop->alarm_ns)
        loop->alarm_ns = INT64_MAX;
}

static int jump(struct loop *loop, struct loop_stats *stats, int64_t steps,
                enum loop_jump_cause cause)
{
    stats->panics += cause == LOOP_JUMP_PANIC;
    stats->lag_jumps += cause == LOOP_JUMP_LAG;
    if (loop->config.jump == NULL)
        return 0;
    stats->steps = steps;
    loop->total_ns += steps * loop->config.step_ns;
    const struct loop_time time = time_of(loop);
    return loop->config.jump(loop->config.context, &time, steps, cause);
}

static int tick_singly(struct loop *loop, struct loop_stats *stats, int64_t steps)
{
    int failure = 0;
    do {
        stats->steps++;
        loop->total_ns += loop->config.step_ns;
        const struct loop_time time = time_of(loop);
        if (loop->config.tick != NULL)
            failure = loop->config.tick(loop->config.context, &time);
    } while (stats->steps < steps && failure == 0 && loop->state == LOOP_RUNNING);
    /* Steps that a pause cut short are due again on resuming. */
    loop->counted_ns -= (steps - stats->steps) * loop->config.step_ns;
    loop->tick_cost_ns = (loop_now_ns(loop) - stats->ticks.start_ns) / stats->steps;
    loop->slow_cycles = loop->tick_cost_ns >= loop->config.step_ns ? loop->slow_cycles + 1 : 0;
    return failure;
}

/* If a tick takes longer than a step, each cycle has more steps due than the one before. Very slow
 * ticks would cause a panic in fewer than LOOP_LAG_CYCLES, so the cost of the steps now due is
 * checked too. */
static bool is_lagging(struct loop *loop, int64_t steps)
{
    const double debt_steps =
        (double)steps * (double)loop->tick_cost_ns / (double)loop->config.step_ns;
    if (loop->slow_cycles >= LOOP_LAG_CYCLES || 2 * debt_steps > (double)loop->config.panic_steps) {
        loop->respite_cycles = LOOP_RESPITE_CYCLES;
        loop->slow_cycles = 0;
        loop->tick_cost_ns = 0;
    }
    if (loop->respite_cycles == 0)
        return false;
    loop->respite_cycles--;
    return true;
}

static int run_ticks(struct loop *loop, struct loop_stats *stats)
{
    if (loop->state != LOOP_RUNNING)
        return 0;
    const int64_t delta_ns = stats->cycle.start_ns - loop->counted_ns;
    loop->counted_ns = stats->cycle.start_ns;
    const int64_t steps = loop_accumulate(&loop->accumulator, delta_ns);
    if (steps == 0)
        return 0;
    if (loop->jumping)
        return jump(loop, stats, steps, LOOP_JUMP_ASKED);
    if (steps > loop->config.panic_steps)
        return jump(loop, stats, steps, LOOP_JUMP_PANIC);
    if (loop->config.jump != NULL && is_lagging(loop, steps))
        return jump(loop, stats, steps, LOOP_JUMP_LAG);
    return tick_singly(loop, stats, steps);
}

static int run_frame(struct loop *loop, struct loop_stats *stats)
{
    if (loop->config.frame == NULL)
        return 0;
    loop->frame_skipped = false;
    const struct loop_time time = time_of(loop);
    const int failure = loop->config.frame(loop->config.context, &time);
    stats->total_frames += !loop->frame_skipped;
    return failure;
}

static int run_tasks(struct loop *loop, struct loop_stats *stats)
{
    const struct loop_turn turn = {.clock = loop->config.clock,
                                   .cycle = stats->number,
                                   .start_ns = stats->cycle.start_ns,
                                   .deadline_ns = loop->deadline_ns};
    int failure = 0;
    bool more = true;
    while (more && failure == 0 && loop->state != LOOP_STOPPED)
        more = loop_tasks_run_next(loop->tasks, &turn, &failure);
    return failure;
}

/* A loop that is late still polls its descriptors, or it would never see input. */
static int run_sleep(struct loop *loop, struct loop_stats *stats)
{
    const int64_t wake_ns = earlier_ns(earlier_ns(loop->deadline_ns, loop->alarm_ns),
                                       loop_tasks_deadline_ns(loop->tasks));
    const int64_t length_ns = wake_ns - (stats->tasks.start_ns + stats->tasks.length_ns);
    const struct loop_clock *clock = loop->config.clock;
    if (length_ns > 0 || loop->watch_count > 0)
        clock->sleep(clock->context, loop->watches, loop->watch_count,
                     length_ns > 0 ? length_ns : 0);
    return 0;
}

static struct loop_stats begin_stats(const struct loop *loop)
{
    struct loop_stats stats = loop->stats;
    stats.number++;
    stats.step_ns = loop->config.step_ns;
    stats.target_tps = (double)LOOP_S / (double)stats.step_ns;
    stats.cycle.start_ns = loop_now_ns(loop);
    stats.steps = 0;
    return stats;
}

static void end_stats(struct loop *loop, struct loop_stats *stats, struct loop_span sleep)
{
    const int64_t end_ns = sleep.start_ns + sleep.length_ns;
    stats->slept_ns = sleep.length_ns;
    stats->cycle.length_ns = end_ns - stats->cycle.start_ns;
    stats->run.length_ns = end_ns - stats->run.start_ns;
    stats->budget_ns = loop->config.period_ns;
    stats->lag_ns = loop->accumulator.lag_ns;
    stats->total_steps += stats->steps;
    loop_meter_count(&loop->meter, stats);
    loop->stats = *stats;
    if (loop->config.collect != NULL)
        loop->config.collect(loop->config.context, stats);
}

int loop_cycle(struct loop *loop)
{
    if (loop->state == LOOP_STOPPED)
        return 0;
    struct loop_stats stats = begin_stats(loop);
    struct loop_span sleep = {0};
    const struct {
        int (*run)(struct loop *loop, struct loop_stats *stats);
        struct loop_span *span;
    } parts[] = {{run_ticks, &stats.ticks},
                 {run_frame, &stats.frame},
                 {run_tasks, &stats.tasks},
                 {run_sleep, &sleep}};

    int failure = 0;
    int64_t at_ns = stats.cycle.start_ns;
    set_deadline(loop, at_ns);
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        *parts[i].span = (struct loop_span){.start_ns = at_ns};
        if (loop->state == LOOP_STOPPED)
            continue;
        failure = parts[i].run(loop, &stats);
        if (failure != 0)
            loop_stop(loop);
        at_ns = loop_now_ns(loop);
        parts[i].span->length_ns = at_ns - parts[i].span->start_ns;
    }
    end_stats(loop, &stats, sleep);
    return failure;
}
