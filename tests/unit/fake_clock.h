/* Clocks that move only when told to, or when a loop sleeps on them. Any thread may use them. */
#ifndef TESTS_FAKE_CLOCK_H
#define TESTS_FAKE_CLOCK_H

#include <stdatomic.h>
#include <stdbool.h>

#include "os/clock.h"

#define FAKE_CLOCK_START_US INT64_C(1750000000000000) /* a day in June 2025 */

struct fake_clock {
    struct os_clock os; /* to inject; a loop takes &os.monotonic */
    _Atomic int64_t now_ns;
    _Atomic int64_t suspended_ns;
    _Atomic int64_t wall_offset_us; /* add to it to step the wall clock alone */
    _Atomic int64_t sleeps;
};

static inline void fake_clock_pass(struct fake_clock *clock, int64_t length_ns)
{
    clock->now_ns += length_ns;
}

static inline int64_t fake_clock_now_ns(void *context)
{
    return ((struct fake_clock *)context)->now_ns;
}

static inline int64_t fake_clock_suspended_ns(void *context)
{
    return ((struct fake_clock *)context)->suspended_ns;
}

static inline int64_t fake_clock_wall_us(void *context)
{
    struct fake_clock *clock = context;
    return clock->wall_offset_us + (clock->now_ns + clock->suspended_ns) / 1000;
}

/* The whole length passes at once, unless there is input already. */
static inline void fake_clock_sleep(void *context, struct pollfd *fds, int fd_count,
                                    int64_t length_ns)
{
    struct fake_clock *clock = context;
    clock->sleeps++;
    if (fd_count == 0 || poll(fds, (nfds_t)fd_count, 0) <= 0)
        fake_clock_pass(clock, length_ns);
}

/* The clock must not move in memory afterwards. */
static inline void fake_clock_init(struct fake_clock *clock)
{
    clock->os = (struct os_clock){
        .monotonic = {.context = clock, .now_ns = fake_clock_now_ns, .sleep = fake_clock_sleep},
        .suspended_ns = fake_clock_suspended_ns,
        .wall_us = fake_clock_wall_us};
    atomic_init(&clock->now_ns, 0);
    atomic_init(&clock->suspended_ns, 0);
    atomic_init(&clock->wall_offset_us, FAKE_CLOCK_START_US);
    atomic_init(&clock->sleeps, 0);
}

#endif
