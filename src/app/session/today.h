/* The date by the real wall clock, which names the daily estuary. */
#ifndef APP_SESSION_TODAY_H
#define APP_SESSION_TODAY_H

#include "estuary/id.h"
#include "os/clock.h"

/* In days since 1970-01-01. */
static inline int today_utc(void)
{
    return estuary_day_of(os_clock_wall_ms(os_clock_real()));
}

#endif
