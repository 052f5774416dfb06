/* Takes the signals of a game in play. Most it passes on to the screen thread. One that ends the
 * program is seen through even if that thread is stuck in a write to a frozen terminal: the game is
 * saved and the process gone within two seconds. */
#ifndef UI_SENTRY_H
#define UI_SENTRY_H

#include "app/updater.h"

/* Bits. */
enum sentry_news {
    SENTRY_QUIT = 1,
    SENTRY_SUSPEND = 2, /* Ctrl-Z: give up the terminal, then call sentry_suspend */
    SENTRY_CONTINUED = 4,
    SENTRY_RESIZED = 8,
};

struct sentry;

/* Call it before starting any other thread, and before changing the terminal's modes. */
struct sentry *sentry_start(struct error *error);
/* The updater to be finished in an emergency. It must outlive the sentry. */
void sentry_guard(struct sentry *sentry, struct updater *updater);
/* Call it once the game is saved and the terminal given back. NULL is allowed. */
void sentry_stop(struct sentry *sentry);

/* Readable while there is news, which sentry_take clears. */
int sentry_fd(const struct sentry *sentry);
unsigned sentry_take(struct sentry *sentry);
/* Whether SENTRY_QUIT has ever been sent. */
bool sentry_quitting(const struct sentry *sentry);

/* While an editor has the terminal, Ctrl-C is its business, and Ctrl-Z stops both. */
void sentry_lend(struct sentry *sentry, bool lent);
/* Returns on being continued: false if that was only so as to be ended. */
bool sentry_suspend(struct sentry *sentry);

#endif
