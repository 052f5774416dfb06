#include "unit/loop/loop_rig.h"

static int tick(void *context, const struct loop_time *time)
{
    struct rig *rig = context;
    rig->ticks++;
    rig->tick_time = *time;
    fake_clock_pass(&rig->clock, rig->tick_cost_ns);
    if (rig->on_tick != NULL)
        rig->on_tick(&rig->loop);
    return rig->tick_result;
}

static int jump(void *context, const struct loop_time *time, int64_t steps,
                enum loop_jump_cause cause)
{
    struct rig *rig = context;
    rig->jumps[cause]++;
    rig->jumped_steps += steps;
    rig->tick_time = *time;
    return rig->jump_result;
}

static int frame(void *context, const struct loop_time *time)
{
    struct rig *rig = context;
    rig->frames++;
    rig->frame_time = *time;
    fake_clock_pass(&rig->clock, rig->frame_cost_ns);
    if (rig->on_frame != NULL)
        rig->on_frame(&rig->loop);
    return rig->frame_result;
}

static void collect(void *context, const struct loop_stats *stats)
{
    loop_history_add(&((struct rig *)context)->history, stats);
}

void rig_start(struct rig *rig, struct loop_config config)
{
    *rig = (struct rig){0};
    fake_clock_init(&rig->clock);
    config.clock = &rig->clock.os.monotonic;
    config.context = rig;
    config.tick = tick;
    config.jump = jump;
    config.frame = frame;
    config.collect = collect;
    loop_init(&rig->loop, &config);
    loop_start(&rig->loop);
}

void rig_cycles(struct rig *rig, int count)
{
    for (int i = 0; i < count; i++)
        ck_assert_int_eq(loop_cycle(&rig->loop), 0);
}

static void skip_sleep(void *context, struct pollfd *fds, int fd_count, int64_t length_ns)
{
    (void)length_ns;
    fake_clock_sleep(context, fds, fd_count, 0);
}

int64_t rig_cycle_after(struct rig *rig, int64_t delta_ns)
{
    const int64_t ticks = rig->ticks;
    fake_clock_pass(&rig->clock, delta_ns);
    rig->clock.os.monotonic.sleep = skip_sleep;
    rig_cycles(rig, 1);
    rig->clock.os.monotonic.sleep = fake_clock_sleep;
    return rig->ticks - ticks;
}
