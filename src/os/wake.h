/* A pipe by which one thread ends another's sleep. Neither end ever blocks or outlives an exec. */
#ifndef OS_WAKE_H
#define OS_WAKE_H

#include "base/error.h"

struct os_wake {
    int fd; /* for loop_watch: readable from a ring until it is cleared */
    int write_fd;
};

bool os_wake_open(struct os_wake *wake, struct error *error);
void os_wake_close(struct os_wake *wake);

/* From any thread, or a signal handler. */
void os_wake_ring(const struct os_wake *wake);
/* Clear it before looking for the news, so that none is missed. */
void os_wake_clear(const struct os_wake *wake);

#endif
