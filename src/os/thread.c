#include "os/thread.h"

#include <signal.h>
#include <string.h>

enum {
    STACK_BYTES = 2 << 20 /* some C libraries give a thread very little */
};

bool os_thread_start(pthread_t *thread, void *(*run)(void *context), void *context,
                     struct error *error)
{
    sigset_t all;
    sigset_t old;
    pthread_attr_t attributes;
    (void)sigfillset(&all);
    (void)pthread_attr_init(&attributes);
    (void)pthread_attr_setstacksize(&attributes, STACK_BYTES);
    (void)pthread_sigmask(SIG_SETMASK, &all, &old);
    const int cause = pthread_create(thread, &attributes, run, context);
    (void)pthread_sigmask(SIG_SETMASK, &old, NULL);
    (void)pthread_attr_destroy(&attributes);
    return cause == 0 ||
           error_set(error, ERROR_INVALID, "cannot start a thread: %s", strerror(cause));
}
