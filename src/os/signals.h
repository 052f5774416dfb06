/* Signals are handled on their own thread. The screen thread may be blocked in a write to a frozen
 * terminal, and very few calls are safe in a real signal handler. */
#ifndef OS_SIGNALS_H
#define OS_SIGNALS_H

#include "base/error.h"

/* Runs on the signal thread as ordinary code: it may lock, wait and call _exit. */
typedef void os_signal_fn(void *context, int signal_number);

struct os_signals;

/* Handles SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT and SIGWINCH, except any that were
 * ignored when the program started. It blocks them in the calling thread, so call it before
 * starting any other thread. SIGPIPE and SIGXFSZ are blocked too, so that the write fails
 * instead. */
struct os_signals *os_signals_start(os_signal_fn *take, void *context, struct error *error);
/* Waits for `take` to return, and ends the thread. The signals stay blocked, so that a late one
 * cannot cut short the tidying up. NULL is allowed. */
void os_signals_stop(struct os_signals *signals);

/* Stops the process as Ctrl-Z would have, and returns when it is continued. */
void os_signals_suspend(void);

#endif
