#include "os/idle.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static unsigned limit_s;
static atomic_bool expired;

static void expire(int signal_number)
{
    (void)signal_number;
    expired = true;
    (void)kill(getpid(), SIGTERM);
}

void os_idle_limit(int64_t limit_ms)
{
    struct sigaction action = {.sa_handler = expire, .sa_flags = SA_RESTART};
    (void)sigemptyset(&action.sa_mask);
    (void)sigaction(SIGALRM, &action, NULL);
    limit_s = (unsigned)((limit_ms + 999) / 1000);
    os_idle_touch();
}

void os_idle_touch(void)
{
    if (limit_s > 0)
        (void)alarm(limit_s);
}

bool os_idle_expired(void)
{
    return expired;
}
