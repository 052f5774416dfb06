/* A pipe with which one thread wakes another. Both ends are non-blocking, and closed on exec. */
#ifndef OS_WAKE_H
#define OS_WAKE_H

#include "base/error.h"

struct os_wake {
    int fd; /* for loop_watch: readable from a ring until it is cleared */
    int write_fd;
};

bool os_wake_open(struct os_wake *wake, struct error *error);
void os_wake_close(struct os_wake *wake);

/* Makes `fd` readable. It may be called from any thread, or from a signal handler. */
void os_wake_ring(const struct os_wake *wake);
/* Empties the pipe. Call it before checking what has changed, so that no change is missed. */
void os_wake_clear(const struct os_wake *wake);

#endif
