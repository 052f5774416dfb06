#include "ui/term/signal_thread.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "base/mem.h"
#include "os/signals.h"
#include "os/wake.h"

enum {
    SIGNAL_THREAD_POLITE_MS = 700, /* the time that the screen thread is given to end by itself */
    SIGNAL_THREAD_THAWED_MS = 400, /* the further time, after its output has been discarded */
    SIGNAL_THREAD_SAVE_MS = 600,
    SIGNAL_THREAD_FOLLOW_MS =
        200, /* for the SIGTERM that a shell's `kill` sends along with SIGCONT */
};

struct signal_thread {
    struct os_signals *signals;
    struct os_wake news_wake;
    struct os_wake done_wake;
    _Atomic(struct updater *) updater;
    atomic_uint news;
    atomic_bool quitting;
    atomic_bool lent;
    bool has_modes;
    struct termios modes; /* as they were found */
};

static bool signal_thread_await(int fd, int timeout_ms)
{
    struct pollfd watch = {.fd = fd, .events = POLLIN};
    return poll(&watch, 1, timeout_ms) > 0;
}

static void signal_thread_tell(struct signal_thread *signal_thread, enum signal_thread_news news)
{
    atomic_fetch_or(&signal_thread->news, news);
    os_wake_ring(&signal_thread->news_wake);
}

/* A background process that changes the terminal's modes is stopped by SIGTTOU. */
static bool signal_thread_in_background(void)
{
    const pid_t group = tcgetpgrp(STDOUT_FILENO);
    return group > 0 && group != getpgrp();
}

/* Off and then on, since on alone does not undo a Ctrl-S. */
static void signal_thread_thaw(void)
{
    (void)tcflush(STDOUT_FILENO, TCOFLUSH);
    (void)tcflow(STDOUT_FILENO, TCOOFF);
    (void)tcflow(STDOUT_FILENO, TCOON);
}

static void signal_thread_end(struct signal_thread *signal_thread)
{
    struct updater *updater = atomic_load(&signal_thread->updater);
    atomic_store(&signal_thread->quitting, true);
    signal_thread_tell(signal_thread, SIGNAL_THREAD_QUIT);
    if (signal_thread_await(signal_thread->done_wake.fd, SIGNAL_THREAD_POLITE_MS))
        return;
    const bool ours = signal_thread->has_modes && !atomic_load(&signal_thread->lent) &&
                      !signal_thread_in_background();
    if (updater != NULL)
        (void)updater_finish(updater, 0);
    if (ours)
        signal_thread_thaw();
    if (signal_thread_await(signal_thread->done_wake.fd, SIGNAL_THREAD_THAWED_MS))
        return;
    if (updater != NULL)
        (void)updater_finish(updater, SIGNAL_THREAD_SAVE_MS);
    if (ours)
        (void)tcsetattr(STDOUT_FILENO, TCSANOW, &signal_thread->modes);
    _exit(EXIT_SUCCESS);
}

static void signal_thread_stop_process(struct signal_thread *signal_thread)
{
    struct updater *updater = atomic_load(&signal_thread->updater);
    if (updater != NULL)
        updater_hold(updater);
    os_signals_suspend();
    if (updater != NULL)
        updater_release(updater);
}

static void signal_thread_signalled(void *context, int signal_number)
{
    struct signal_thread *signal_thread = context;
    const bool lent = atomic_load(&signal_thread->lent);
    if (signal_number == SIGWINCH)
        signal_thread_tell(signal_thread, SIGNAL_THREAD_RESIZED);
    else if (signal_number == SIGCONT)
        signal_thread_tell(signal_thread, SIGNAL_THREAD_CONTINUED);
    else if (signal_number == SIGTSTP && lent)
        signal_thread_stop_process(signal_thread);
    else if (signal_number == SIGTSTP)
        signal_thread_tell(signal_thread, SIGNAL_THREAD_SUSPEND);
    else if (!lent || signal_number == SIGTERM || signal_number == SIGHUP)
        signal_thread_end(signal_thread);
}

struct signal_thread *signal_thread_start(struct error *error)
{
    struct signal_thread *signal_thread = mem_new(1, sizeof *signal_thread);
    signal_thread->has_modes = tcgetattr(STDOUT_FILENO, &signal_thread->modes) == 0;
    if (os_wake_open(&signal_thread->news_wake, error)) {
        if (os_wake_open(&signal_thread->done_wake, error)) {
            signal_thread->signals =
                os_signals_start(signal_thread_signalled, signal_thread, error);
            if (signal_thread->signals != NULL)
                return signal_thread;
            os_wake_close(&signal_thread->done_wake);
        }
        os_wake_close(&signal_thread->news_wake);
    }
    free(signal_thread);
    return NULL;
}

void signal_thread_guard(struct signal_thread *signal_thread, struct updater *updater)
{
    atomic_store(&signal_thread->updater, updater);
}

void signal_thread_stop(struct signal_thread *signal_thread)
{
    if (signal_thread == NULL)
        return;
    os_wake_ring(&signal_thread->done_wake);
    os_signals_stop(signal_thread->signals);
    os_wake_close(&signal_thread->news_wake);
    os_wake_close(&signal_thread->done_wake);
    free(signal_thread);
}

int signal_thread_fd(const struct signal_thread *signal_thread)
{
    return signal_thread->news_wake.fd;
}

unsigned signal_thread_take(struct signal_thread *signal_thread)
{
    os_wake_clear(&signal_thread->news_wake);
    return atomic_exchange(&signal_thread->news, 0);
}

bool signal_thread_quitting(const struct signal_thread *signal_thread)
{
    return atomic_load(&signal_thread->quitting);
}

void signal_thread_lend(struct signal_thread *signal_thread, bool lent)
{
    atomic_store(&signal_thread->lent, lent);
}

/* After `bg` there is no terminal to draw on, so it stops again until `fg`. */
bool signal_thread_suspend(struct signal_thread *signal_thread)
{
    for (;;) {
        signal_thread_stop_process(signal_thread);
        if (!signal_thread_in_background())
            return !signal_thread_quitting(signal_thread);
        (void)poll(NULL, 0, SIGNAL_THREAD_FOLLOW_MS);
        if (signal_thread_quitting(signal_thread))
            return false;
    }
}
