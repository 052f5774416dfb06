/* The three clocks that a game needs, injected together. All may be read from any thread. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include "loop/clock.h"

struct os_clock {
    struct loop_clock monotonic; /* its context serves all three */
    /* How long the machine has been suspended without `monotonic` counting. Never goes back. */
    int64_t (*suspended_ns)(void *context);
    /* Since 1970. It may be wrong, and may step either way. */
    int64_t (*wall_us)(void *context);
};

const struct os_clock *os_clock_real(void);

int64_t os_clock_monotonic_ns(const struct os_clock *clock);
/* The monotonic time plus the time spent suspended. A running game counts this. */
int64_t os_clock_elapsed_us(const struct os_clock *clock);
int64_t os_clock_wall_us(const struct os_clock *clock);
int64_t os_clock_wall_ms(const struct os_clock *clock);

/* A descriptor that becomes readable when the real wall clock is set or the machine wakes, or -1
 * where the system has none. Clear it once it has, and close() it at the end. */
int os_clock_steps_open(void);
void os_clock_steps_clear(int fd);

#endif
