/* The life cycle, and what a caller may change. src/loop/cycle.c runs the loop. */
#include "loop/loop.h"

#include <assert.h>
#include <stddef.h>

int64_t loop_now_ns(const struct loop *loop)
{
    return loop->config.clock->now_ns(loop->config.clock->context);
}

void loop_init(struct loop *loop, const struct loop_config *config)
{
    assert(config->step_ns > 0);
    *loop = (struct loop){.config = *config, .alarm_ns = INT64_MAX};
    if (config->period_ns <= 0)
        loop->config.period_ns = config->step_ns;
    if (config->panic_steps <= 0)
        loop->config.panic_steps = LOOP_PANIC_STEPS;
    if (config->clock == NULL)
        loop->config.clock = loop_clock_real();
}

static void reset_task(struct loop_task *task, int64_t at_ns)
{
    task->last_run_ns = at_ns;
    task->tried_cycle = 0;
}

void loop_add_task(struct loop *loop, struct loop_task *task)
{
    assert(task->run != NULL);
    struct loop_task **end = &loop->tasks;
    while (*end != NULL)
        end = &(*end)->next;
    *end = task;
    task->next = NULL;
    reset_task(task, loop_now_ns(loop));
}

void loop_start(struct loop *loop)
{
    if (loop->state != LOOP_STOPPED)
        return;
    const int64_t start_ns = loop_now_ns(loop);
    loop->state = LOOP_RUNNING;
    loop->stats = (struct loop_stats){.run.start_ns = start_ns};
    loop->meter = (struct loop_meter){0};
    loop->accumulator = (struct loop_accumulator){.step_ns = loop->config.step_ns,
                                                  .clamp_ns = loop->config.clamp_ns};
    loop->total_ns = loop->tick_cost_ns = 0;
    loop->slow_cycles = loop->respite_cycles = 0;
    loop->counted_ns = loop->deadline_ns = start_ns;
    for (struct loop_task *task = loop->tasks; task != NULL; task = task->next)
        reset_task(task, start_ns);
}

void loop_stop(struct loop *loop)
{
    loop->state = LOOP_STOPPED;
}

void loop_pause(struct loop *loop)
{
    if (loop->state != LOOP_RUNNING)
        return;
    loop->state = LOOP_PAUSED;
    loop->paused_ns = loop_now_ns(loop);
}

/* The time between the last cycle and the pause still counts. */
void loop_resume(struct loop *loop)
{
    if (loop->state != LOOP_PAUSED)
        return;
    loop->state = LOOP_RUNNING;
    loop->counted_ns += loop_now_ns(loop) - loop->paused_ns;
}

int loop_run(struct loop *loop)
{
    loop_start(loop);
    int failure = 0;
    while (loop->state != LOOP_STOPPED)
        failure = loop_cycle(loop);
    return failure;
}

void loop_set_period(struct loop *loop, int64_t period_ns)
{
    assert(period_ns > 0);
    if (loop->state != LOOP_STOPPED && loop->deadline_ns != loop->stats.run.start_ns)
        loop->deadline_ns += period_ns - loop->config.period_ns;
    loop->config.period_ns = period_ns;
}

void loop_wake_in(struct loop *loop, int64_t delay_ns)
{
    const int64_t at_ns = loop_now_ns(loop);
    if (delay_ns < INT64_MAX - at_ns && at_ns + delay_ns < loop->alarm_ns)
        loop->alarm_ns = at_ns + delay_ns;
}

void loop_set_jumping(struct loop *loop, bool jumping)
{
    assert(!jumping || loop->config.jump != NULL);
    loop->jumping = jumping;
}

void loop_skip_frame(struct loop *loop)
{
    loop->frame_skipped = true;
}

static int find_watch(const struct loop *loop, int fd)
{
    int at = 0;
    while (at < loop->watch_count && loop->watches[at].fd != fd)
        at++;
    return at;
}

void loop_watch(struct loop *loop, int fd)
{
    if (fd < 0 || find_watch(loop, fd) < loop->watch_count)
        return;
    assert(loop->watch_count < LOOP_WATCHES_MAX);
    loop->watches[loop->watch_count++] = (struct pollfd){.fd = fd, .events = POLLIN};
}

void loop_unwatch(struct loop *loop, int fd)
{
    const int at = find_watch(loop, fd);
    if (at < loop->watch_count)
        loop->watches[at] = loop->watches[--loop->watch_count];
}

int loop_ready(const struct loop *loop, int fd)
{
    const int at = find_watch(loop, fd);
    return at < loop->watch_count ? loop->watches[at].revents : 0;
}
