/* A loop on a fake clock, whose callbacks count their calls and cost what a test says. */
#ifndef TESTS_LOOP_RIG_H
#define TESTS_LOOP_RIG_H

#include "loop/loop.h"
#include "unit/fake_clock.h"
#include "unit/suite.h"

struct rig {
    struct fake_clock clock;
    struct loop loop;

    int64_t tick_cost_ns;
    int64_t frame_cost_ns;
    int tick_result;
    int frame_result;
    int jump_result;
    void (*on_tick)(struct loop *loop);
    void (*on_frame)(struct loop *loop);

    int64_t ticks;
    int64_t frames;
    int64_t jumps[LOOP_JUMP_ASKED + 1];
    int64_t jumped_steps;
    struct loop_time tick_time;
    struct loop_time frame_time;
    struct loop_history history;
};

/* Adds the clock and the callbacks to `config`. */
void rig_start(struct rig *rig, struct loop_config config);
void rig_cycles(struct rig *rig, int count);
/* Lets `delta_ns` pass and runs a cycle whose sleep takes no time. Returns its single ticks. */
int64_t rig_cycle_after(struct rig *rig, int64_t delta_ns);

void loop_task_tests_fill(TCase *tests);
void os_tests_fill(TCase *tests);

#endif
