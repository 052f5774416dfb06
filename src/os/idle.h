/* A host's time-out: the program is sent SIGTERM once the player has been idle for too long. */
#ifndef OS_IDLE_H
#define OS_IDLE_H

#include <stdbool.h>
#include <stdint.h>

/* Call it before any thread is started. 0 means no limit. */
void os_idle_limit(int64_t limit_ms);
/* The player has typed something. With no limit, this does nothing. */
void os_idle_touch(void);
bool os_idle_expired(void);

#endif
