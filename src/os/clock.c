#include "os/clock.h"

#include <stdatomic.h>
#include <stddef.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/timerfd.h>
#endif

enum {
    NS_PER_US = 1000,
    US_PER_MS = 1000,
    US_PER_S = 1000000,
};

static int64_t real_now_ns(void *context)
{
    return loop_clock_real()->now_ns(context);
}

static void real_sleep(void *context, struct pollfd *fds, int fd_count, int64_t length_ns)
{
    loop_clock_real()->sleep(context, fds, fd_count, length_ns);
}

#ifdef __linux__
/* The two clocks cannot be read at the same instant. Read in this order, the difference can only be
 * too small. So the greatest one seen is the most accurate, and it never decreases. */
static int64_t real_suspended_ns(void *context)
{
    static _Atomic int64_t greatest_ns;
    struct timespec boot = {0};
    (void)clock_gettime(CLOCK_BOOTTIME, &boot);
    const int64_t gained_ns = (int64_t)boot.tv_sec * LOOP_S + boot.tv_nsec - real_now_ns(context);
    int64_t known_ns = atomic_load(&greatest_ns);
    while (gained_ns > known_ns) {
        if (atomic_compare_exchange_weak(&greatest_ns, &known_ns, gained_ns))
            return gained_ns;
    }
    return known_ns;
}

/* Sets a timer that never expires, but is cancelled whenever the wall clock is set. */
static int arm_steps(int fd)
{
    const struct itimerspec never = {{0, 0}, {0, 0}};
    return timerfd_settime(fd, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &never, NULL);
}

int os_clock_steps_open(void)
{
    const int fd = timerfd_create(CLOCK_REALTIME, TFD_NONBLOCK | TFD_CLOEXEC);
    if (fd >= 0 && arm_steps(fd) != 0) {
        (void)close(fd);
        return -1;
    }
    return fd;
}

void os_clock_steps_clear(int fd)
{
    uint64_t expiries = 0;
    if (read(fd, &expiries, sizeof expiries) < 0)
        (void)arm_steps(fd);
}
#else
/* On macOS and the BSDs the monotonic clock counts through a suspension. */
static int64_t real_suspended_ns(void *context)
{
    (void)context;
    return 0;
}

int os_clock_steps_open(void)
{
    return -1;
}

void os_clock_steps_clear(int fd)
{
    (void)fd;
}
#endif

static int64_t real_wall_us(void *context)
{
    (void)context;
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * US_PER_S + now.tv_nsec / NS_PER_US;
}

const struct os_clock *os_clock_real(void)
{
    static const struct os_clock real = {.monotonic = {.now_ns = real_now_ns, .sleep = real_sleep},
                                         .suspended_ns = real_suspended_ns,
                                         .wall_us = real_wall_us};
    return &real;
}

int64_t os_clock_monotonic_ns(const struct os_clock *clock)
{
    return clock->monotonic.now_ns(clock->monotonic.context);
}

int64_t os_clock_elapsed_us(const struct os_clock *clock)
{
    const int64_t suspended_ns = clock->suspended_ns(clock->monotonic.context);
    return (os_clock_monotonic_ns(clock) + suspended_ns) / NS_PER_US;
}

int64_t os_clock_wall_us(const struct os_clock *clock)
{
    return clock->wall_us(clock->monotonic.context);
}

int64_t os_clock_wall_ms(const struct os_clock *clock)
{
    return os_clock_wall_us(clock) / US_PER_MS;
}
