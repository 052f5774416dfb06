#include "loop/stats.h"

#include <stddef.h>

#include "loop/clock.h"

/* Far enough apart that the marks kept always reach back a second, at any rate of cycles. */
#define MARK_GAP_NS (LOOP_S / (LOOP_METER_MARKS - 2))

void loop_history_add(struct loop_history *history, const struct loop_stats *stats)
{
    history->cycles[history->added++ % LOOP_HISTORY_MAX] = *stats;
}

void loop_history_copy(struct loop_history *to, const struct loop_history *from)
{
    if (to->added < from->added - LOOP_HISTORY_MAX)
        to->added = from->added - LOOP_HISTORY_MAX;
    while (to->added < from->added)
        loop_history_add(to, &from->cycles[to->added % LOOP_HISTORY_MAX]);
}

const struct loop_stats *loop_history_at(const struct loop_history *history, int age)
{
    if (age < 0 || age >= LOOP_HISTORY_MAX || age >= history->added)
        return NULL;
    return &history->cycles[(history->added - 1 - age) % LOOP_HISTORY_MAX];
}

static const struct loop_mark *mark_at(const struct loop_meter *meter, int64_t age)
{
    return &meter->marks[(meter->added - 1 - age) % LOOP_METER_MARKS];
}

/* The newest mark that is a second old, or else the oldest. */
static const struct loop_mark *second_ago(const struct loop_meter *meter)
{
    int64_t age = 0;
    while (age + 1 < meter->added && age + 1 < LOOP_METER_MARKS &&
           meter->totals.at_ns - mark_at(meter, age)->at_ns < LOOP_S)
        age++;
    return mark_at(meter, age);
}

static double per_second(int64_t count, int64_t length_ns)
{
    return length_ns > 0 ? (double)count * (double)LOOP_S / (double)length_ns : 0;
}

/* A mark takes the time at which its cycle started, because that cycle's steps cover the time
 * before it. */
void loop_meter_count(struct loop_meter *meter, struct loop_stats *stats)
{
    struct loop_mark *now = &meter->totals;
    now->at_ns = stats->cycle.start_ns;
    now->steps = stats->total_steps;
    now->frames = stats->total_frames;
    now->cycles++;
    now->busy_ns += stats->cycle.length_ns - stats->slept_ns;
    if (meter->added == 0 || now->at_ns - mark_at(meter, 0)->at_ns >= MARK_GAP_NS)
        meter->marks[meter->added++ % LOOP_METER_MARKS] = *now;

    const struct loop_mark *then = second_ago(meter);
    stats->tps = per_second(now->steps - then->steps, now->at_ns - then->at_ns);
    stats->fps = per_second(now->frames - then->frames, now->at_ns - then->at_ns);
    stats->possible_fps = per_second(now->cycles - then->cycles, now->busy_ns - then->busy_ns);
}
