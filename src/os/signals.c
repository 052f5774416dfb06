#include "os/signals.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

struct os_signals {
    os_signal_fn *take;
    void *context;
    sigset_t taken;
    pthread_t thread;
    atomic_bool stopping;
};

/* Some systems throw away a blocked signal whose default is to be ignored. */
static void keep_pending(int signal_number)
{
    (void)signal_number;
}

static void add_signal(sigset_t *set, int signal_number, bool ignored_by_default)
{
    struct sigaction action;
    (void)sigaction(signal_number, NULL, &action);
    if (!ignored_by_default && action.sa_handler == SIG_IGN)
        return;
    (void)sigaddset(set, signal_number);
    if (ignored_by_default) {
        action = (struct sigaction){.sa_handler = keep_pending};
        (void)sigemptyset(&action.sa_mask);
        (void)sigaction(signal_number, &action, NULL);
    }
}

static void block_signals(sigset_t *taken)
{
    static const int ending[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
    (void)sigemptyset(taken);
    for (size_t i = 0; i < MEM_COUNT(ending); i++)
        add_signal(taken, ending[i], false);
    add_signal(taken, SIGCONT, true);
    add_signal(taken, SIGWINCH, true);
    sigset_t blocked = *taken;
    (void)sigaddset(&blocked, SIGPIPE);
    (void)sigaddset(&blocked, SIGXFSZ);
    (void)pthread_sigmask(SIG_BLOCK, &blocked, NULL);
}

static void *take_signals(void *context)
{
    struct os_signals *signals = context;
    int signal_number = 0;
    while (sigwait(&signals->taken, &signal_number) == 0 && !atomic_load(&signals->stopping))
        signals->take(signals->context, signal_number);
    return NULL;
}

struct os_signals *os_signals_start(os_signal_fn *take, void *context, struct error *error)
{
    struct os_signals *signals = mem_new(1, sizeof *signals);
    signals->take = take;
    signals->context = context;
    block_signals(&signals->taken);
    const int cause = pthread_create(&signals->thread, NULL, take_signals, signals);
    if (cause != 0) {
        error_set(error, ERROR_INVALID, "cannot start a thread: %s", strerror(cause));
        free(signals);
        return NULL;
    }
    return signals;
}

void os_signals_stop(struct os_signals *signals)
{
    if (signals == NULL)
        return;
    atomic_store(&signals->stopping, true);
    (void)pthread_kill(signals->thread, SIGWINCH);
    (void)pthread_join(signals->thread, NULL);
    free(signals);
}

/* Raises SIGTSTP rather than SIGSTOP, because the system discards SIGTSTP when there is no shell
 * that could continue the process. */
void os_signals_suspend(void)
{
    const struct sigaction by_default = {.sa_handler = SIG_DFL};
    struct sigaction old_action;
    sigset_t stop;
    sigset_t old_mask;
    (void)sigemptyset(&stop);
    (void)sigaddset(&stop, SIGTSTP);
    (void)sigaction(SIGTSTP, &by_default, &old_action);
    (void)pthread_sigmask(SIG_UNBLOCK, &stop, &old_mask);
    (void)raise(SIGTSTP);
    (void)pthread_sigmask(SIG_SETMASK, &old_mask, NULL);
    (void)sigaction(SIGTSTP, &old_action, NULL);
}
