/* A fixed-step game loop. One cycle is ticks, frame, tasks, sleep.
 *
 * This folder needs only C11 and POSIX, allocates nothing and has no globals. A loop belongs to one
 * thread; another reaches it by writing to a descriptor that it watches. Any function here but
 * loop_cycle and loop_run may be called from a callback. */
#ifndef LOOP_LOOP_H
#define LOOP_LOOP_H

#include <stdbool.h>

#include "loop/accumulator.h"
#include "loop/clock.h"
#include "loop/stats.h"
#include "loop/task.h"

enum {
    LOOP_PANIC_STEPS = 300,
    LOOP_LAG_CYCLES = 3,      /* in a row whose ticks fall behind, before jumps take over */
    LOOP_RESPITE_CYCLES = 20, /* of jumps, before ticks are tried again */
    LOOP_WATCHES_MAX = 8,
};

enum loop_state {
    LOOP_STOPPED,
    LOOP_RUNNING,
    LOOP_PAUSED, /* frames and tasks go on, but no time is counted */
};

enum loop_jump_cause {
    LOOP_JUMP_PANIC, /* more than `panic_steps` were due at once */
    LOOP_JUMP_LAG,   /* ticks have been taking longer than the time that they stand for */
    LOOP_JUMP_ASKED, /* by loop_set_jumping */
};

struct loop_time {
    int64_t step_ns;
    int64_t total_ns; /* of all the steps so far, those of this call included */
    double progress;  /* for a frame: lag / step */
    bool on_beat;     /* the period asked for this cycle; it is not an extra one */
};

/* Only `step_ns` is required. A callback that returns anything but 0 stops the loop at once, and
 * loop_cycle or loop_run returns that value. */
struct loop_config {
    int64_t step_ns;
    int64_t period_ns;              /* between cycles; by default, a step */
    int64_t clamp_ns;               /* the most of one delta that counts; by default, all */
    int64_t panic_steps;            /* by default, LOOP_PANIC_STEPS */
    const struct loop_clock *clock; /* by default, the real one. It must outlive the loop */

    void *context;
    int (*tick)(void *context, const struct loop_time *time);
    /* The panic callback: takes `steps` at once, in place of as many ticks. Without it, a panic
     * discards them. */
    int (*jump)(void *context, const struct loop_time *time, int64_t steps,
                enum loop_jump_cause cause);
    int (*frame)(void *context, const struct loop_time *time);
    void (*collect)(void *context, const struct loop_stats *stats);
};

/* Read `state` and `stats` freely, and leave the rest to the functions. */
struct loop {
    enum loop_state state;
    struct loop_stats stats; /* of the latest whole cycle */

    struct loop_config config;
    struct loop_accumulator accumulator;
    struct loop_meter meter;
    struct loop_task *tasks;
    struct pollfd watches[LOOP_WATCHES_MAX];
    int watch_count;
    int64_t total_ns;
    int64_t counted_ns;  /* the time up to which deltas have been taken */
    int64_t deadline_ns; /* of the next cycle that the period asks for */
    int64_t alarm_ns;
    int64_t paused_ns;
    int64_t tick_cost_ns;
    int slow_cycles;
    int respite_cycles;
    bool jumping;
    bool frame_skipped;
    bool on_beat;
};

/* Sets up a stopped loop. There is nothing to free. */
void loop_init(struct loop *loop, const struct loop_config *config);
/* `task` must outlive the loop. */
void loop_add_task(struct loop *loop, struct loop_task *task);

int64_t loop_now_ns(const struct loop *loop);

/* Each does nothing in a state where it makes no sense. Starting counts afresh from zero. */
void loop_start(struct loop *loop);
void loop_stop(struct loop *loop); /* from a callback: only `collect` is called after it */
void loop_pause(struct loop *loop);
void loop_resume(struct loop *loop);

/* Starts the loop if it is stopped, and cycles until it stops. */
int loop_run(struct loop *loop);
/* Runs one cycle of a started loop, for a caller that has its own `while`. */
int loop_cycle(struct loop *loop);

/* Changes the rate of cycles, from this cycle's sleep on. Any length will do: hours, if need be. */
void loop_set_period(struct loop *loop, int64_t period_ns);
/* Makes sure that a cycle starts within `delay_ns`, by adding an extra one if necessary. Later
 * cycles do not move. */
void loop_wake_in(struct loop *loop, int64_t delay_ns);
/* While this is set, all due steps go to `jump`, and that is not counted as a panic. It is for a
 * loop that sleeps for long periods. */
void loop_set_jumping(struct loop *loop, bool jumping);

/* Call this from the frame callback if it drew nothing. The cycle then does not count towards the
 * FPS. */
void loop_skip_frame(struct loop *loop);

/* Input on `fd`, or its hang-up, ends a sleep and starts an extra cycle, without moving later ones.
 * That cycle must read the input or unwatch `fd`, or the loop will never sleep. A negative `fd` is
 * ignored. */
void loop_watch(struct loop *loop, int fd);
void loop_unwatch(struct loop *loop, int fd);
/* What poll() said of `fd` in the last sleep: POLLIN, POLLHUP and so on, or 0. */
int loop_ready(const struct loop *loop, int fd);

#endif
