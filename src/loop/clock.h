/* The time that a loop runs on. It is injected, so that a test can play a month in a moment. */
#ifndef LOOP_CLOCK_H
#define LOOP_CLOCK_H

#include <poll.h>
#include <stdint.h>

#define LOOP_MS INT64_C(1000000) /* in nanoseconds */
#define LOOP_S INT64_C(1000000000)

struct loop_clock {
    void *context;
    /* Never decreases. Only differences between readings have a meaning. */
    int64_t (*now_ns)(void *context);
    /* Returns after `length_ns`, or as soon as one of `fds` is ready, having set every `revents`.
     * With a length of 0 it checks `fds` and does not wait. */
    void (*sleep)(void *context, struct pollfd *fds, int fd_count, int64_t length_ns);
};

/* CLOCK_MONOTONIC, and a relative poll(). */
const struct loop_clock *loop_clock_real(void);

#endif
