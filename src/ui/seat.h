/* What a player's sitting needs, whether on the screen or line by line: the update thread, the
 * signals, the settings and the editor. */
#ifndef UI_SEAT_H
#define UI_SEAT_H

#include "app/settings.h"
#include "app/updater.h"
#include "query/foreman.h"
#include "ui/sentry.h"

struct seat {
    /* Filled in by the caller. */
    struct settings settings;
    const char *config_path; /* where changed settings are kept, or NULL */
    bool restricted;

    struct sentry *sentry;
    struct updater *updater;
    struct text draft;        /* a refused edit, to be offered again */
    struct query_basis basis; /* of the draft */
};

/* Starts the threads. The session is the seat's even if this fails. The autosave periods of
 * `config` are ignored in favour of the settings. */
bool seat_open(struct seat *seat, struct session *session, const struct updater_config *config,
               struct error *error);
/* Saves and ends. Call it once the terminal is given back. False if the save failed. */
bool seat_close(struct seat *seat, struct error *error);

/* Changes a setting and keeps it in the config file. After ERROR_INVALID it holds until quitting;
 * after ERROR_USAGE nothing has changed. */
bool seat_set(struct seat *seat, const char *name, const char *value, struct error *error);

/* Has the player edit the orders or the queue, and fills `command` with the line that sets them, or
 * leaves it empty if nothing was changed. The terminal must be in its ordinary state. */
bool seat_edit(struct seat *seat, enum query_sheet sheet, struct text *command,
               struct error *error);

#endif
