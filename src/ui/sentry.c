#include "ui/sentry.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "base/mem.h"
#include "os/signals.h"
#include "os/wake.h"

enum {
    SENTRY_POLITE_MS = 700, /* for the screen thread to leave by itself */
    SENTRY_THAWED_MS = 400, /* and once its output has been thrown away */
    SENTRY_SAVE_MS = 600,
    SENTRY_FOLLOW_MS = 200, /* for the SIGTERM that a shell's `kill` sends along with SIGCONT */
};

struct sentry {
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

static bool sentry_await(int fd, int patience_ms)
{
    struct pollfd watch = {.fd = fd, .events = POLLIN};
    return poll(&watch, 1, patience_ms) > 0;
}

static void sentry_tell(struct sentry *sentry, enum sentry_news news)
{
    atomic_fetch_or(&sentry->news, news);
    os_wake_ring(&sentry->news_wake);
}

/* To touch the terminal from the background is to be stopped. */
static bool sentry_in_background(void)
{
    const pid_t group = tcgetpgrp(STDOUT_FILENO);
    return group > 0 && group != getpgrp();
}

/* Off and then on, since on alone does not undo a Ctrl-S. */
static void sentry_thaw(void)
{
    (void)tcflush(STDOUT_FILENO, TCOFLUSH);
    (void)tcflow(STDOUT_FILENO, TCOOFF);
    (void)tcflow(STDOUT_FILENO, TCOON);
}

static void sentry_end(struct sentry *sentry)
{
    struct updater *updater = atomic_load(&sentry->updater);
    atomic_store(&sentry->quitting, true);
    sentry_tell(sentry, SENTRY_QUIT);
    if (sentry_await(sentry->done_wake.fd, SENTRY_POLITE_MS))
        return;
    const bool ours = sentry->has_modes && !atomic_load(&sentry->lent) && !sentry_in_background();
    if (updater != NULL)
        (void)updater_finish(updater, 0);
    if (ours)
        sentry_thaw();
    if (sentry_await(sentry->done_wake.fd, SENTRY_THAWED_MS))
        return;
    if (updater != NULL)
        (void)updater_finish(updater, SENTRY_SAVE_MS);
    if (ours)
        (void)tcsetattr(STDOUT_FILENO, TCSANOW, &sentry->modes);
    _exit(EXIT_SUCCESS);
}

static void sentry_stop_process(struct sentry *sentry)
{
    struct updater *updater = atomic_load(&sentry->updater);
    updater_hold(updater);
    os_signals_suspend();
    updater_release(updater);
}

static void sentry_signalled(void *context, int signal_number)
{
    struct sentry *sentry = context;
    const bool lent = atomic_load(&sentry->lent);
    if (signal_number == SIGWINCH)
        sentry_tell(sentry, SENTRY_RESIZED);
    else if (signal_number == SIGCONT)
        sentry_tell(sentry, SENTRY_CONTINUED);
    else if (signal_number == SIGTSTP && lent)
        sentry_stop_process(sentry);
    else if (signal_number == SIGTSTP)
        sentry_tell(sentry, SENTRY_SUSPEND);
    else if (!lent || signal_number == SIGTERM || signal_number == SIGHUP)
        sentry_end(sentry);
}

struct sentry *sentry_start(struct error *error)
{
    struct sentry *sentry = mem_new(1, sizeof *sentry);
    sentry->has_modes = tcgetattr(STDOUT_FILENO, &sentry->modes) == 0;
    if (os_wake_open(&sentry->news_wake, error)) {
        if (os_wake_open(&sentry->done_wake, error)) {
            sentry->signals = os_signals_start(sentry_signalled, sentry, error);
            if (sentry->signals != NULL)
                return sentry;
            os_wake_close(&sentry->done_wake);
        }
        os_wake_close(&sentry->news_wake);
    }
    free(sentry);
    return NULL;
}

void sentry_guard(struct sentry *sentry, struct updater *updater)
{
    atomic_store(&sentry->updater, updater);
}

void sentry_stop(struct sentry *sentry)
{
    if (sentry == NULL)
        return;
    os_wake_ring(&sentry->done_wake);
    os_signals_stop(sentry->signals);
    os_wake_close(&sentry->news_wake);
    os_wake_close(&sentry->done_wake);
    free(sentry);
}

int sentry_fd(const struct sentry *sentry)
{
    return sentry->news_wake.fd;
}

unsigned sentry_take(struct sentry *sentry)
{
    os_wake_clear(&sentry->news_wake);
    return atomic_exchange(&sentry->news, 0);
}

bool sentry_quitting(const struct sentry *sentry)
{
    return atomic_load(&sentry->quitting);
}

void sentry_lend(struct sentry *sentry, bool lent)
{
    atomic_store(&sentry->lent, lent);
}

/* After `bg` there is no terminal to draw on, so it stops again until `fg`. */
bool sentry_suspend(struct sentry *sentry)
{
    for (;;) {
        sentry_stop_process(sentry);
        if (!sentry_in_background())
            return !sentry_quitting(sentry);
        (void)poll(NULL, 0, SENTRY_FOLLOW_MS);
        if (sentry_quitting(sentry))
            return false;
    }
}
