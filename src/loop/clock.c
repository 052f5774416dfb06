#include "loop/clock.h"

#include <limits.h>
#include <stddef.h>
#include <time.h>

static int64_t real_now_ns(void *context)
{
    (void)context;
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * LOOP_S + now.tv_nsec;
}

/* The length is rounded up, because waking before the deadline would waste a cycle. The wait is
 * relative, because absolute waits hang or return at once under tools such as faketime. */
static void real_sleep(void *context, struct pollfd *fds, int fd_count, int64_t length_ns)
{
    (void)context;
    const int64_t length_ms = length_ns / LOOP_MS + (length_ns % LOOP_MS > 0);
    if (poll(fds, (nfds_t)fd_count, length_ms < INT_MAX ? (int)length_ms : INT_MAX) < 0) {
        for (int i = 0; i < fd_count; i++)
            fds[i].revents = 0;
    }
}

const struct loop_clock *loop_clock_real(void)
{
    static const struct loop_clock real = {.now_ns = real_now_ns, .sleep = real_sleep};
    return &real;
}
