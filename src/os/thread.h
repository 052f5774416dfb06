/* Starting a thread that takes no signals. */
#ifndef OS_THREAD_H
#define OS_THREAD_H

#include <pthread.h>

#include "base/error.h"

/* The thread starts with all signals blocked, whatever the caller's mask is, and with a stack that
 * is large enough for the engine. Fails with ERROR_INVALID. */
bool os_thread_start(pthread_t *thread, void *(*run)(void *context), void *context,
                     struct error *error);

#endif
