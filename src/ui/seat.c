#include "ui/seat.h"

#include <string.h>

#include "os/editor.h"
#include "ui/view/action.h"

enum {
    SEAT_PATIENCE_MS = 1000
};

bool seat_open(struct seat *seat, struct session *session, const struct updater_config *config,
               struct error *error)
{
    seat->sentry = sentry_start(error);
    if (seat->sentry == NULL) {
        session_close(session);
        return false;
    }
    struct updater_config own = *config;
    own.autosave_play_ms = seat->settings.autosave_ms;
    own.autosave_rest_ms = seat->settings.rest_autosave_ms;
    seat->updater = updater_start(session, &own, error);
    if (seat->updater == NULL) {
        sentry_stop(seat->sentry);
        return false;
    }
    sentry_guard(seat->sentry, seat->updater);
    return true;
}

/* The sentry stays on watch for as long as the last save may take. */
bool seat_close(struct seat *seat, struct error *error)
{
    while (!updater_finish(seat->updater, SEAT_PATIENCE_MS))
        continue;
    sentry_stop(seat->sentry);
    text_free(&seat->draft);
    return updater_stop(seat->updater, error);
}

bool seat_set(struct seat *seat, const char *name, const char *value, struct error *error)
{
    if (!action_set(&seat->settings, name, value, error))
        return false;
    updater_set_autosave(seat->updater, seat->settings.autosave_ms,
                         seat->settings.rest_autosave_ms);
    if (seat->config_path == NULL || settings_save(seat->config_path, name, value, error))
        return true;
    return error_prefix(error, "set until you quit, since ");
}

static bool seat_run_editor(struct seat *seat, const char *name, struct error *error)
{
    updater_set_pace(seat->updater, UPDATER_REST);
    sentry_lend(seat->sentry, true);
    const bool edited = os_edit_text(name, &seat->draft, error);
    sentry_lend(seat->sentry, false);
    if (!edited)
        text_free(&seat->draft);
    return edited;
}

bool seat_edit(struct seat *seat, enum query_sheet sheet, struct text *command, struct error *error)
{
    if (seat->restricted)
        return error_set(error, ERROR_REFUSED, "this host allows no editor");
    const char *name = sheet == QUERY_SHEET_ORDERS ? "orders" : "queue";
    struct text present = {0};
    const struct sim *sim = updater_look(seat->updater)->sim;
    query_sheet_write(sim, sheet, &present);
    if (seat->draft.length_bytes == 0 || seat->basis.sheet != sheet ||
        !query_basis_holds(sim, &seat->basis)) {
        text_clear(&seat->draft);
        text_add(&seat->draft, text_string(&present));
        query_basis_take(sim, sheet, &seat->basis);
    }
    const bool edited = seat_run_editor(seat, name, error);
    const bool same = strcmp(text_string(&seat->draft), text_string(&present)) == 0;
    text_free(&present);
    if (!edited)
        return false;
    sim = updater_look(seat->updater)->sim;
    if (!same && !(query_sheet_read(sim, sheet, name, text_string(&seat->draft),
                                    seat->draft.length_bytes, command, error) &&
                   query_sheet_merge(sim, &seat->basis, command, error)))
        return error_prefix(error, "not changed (edit again to mend it): ");
    text_free(&seat->draft);
    return true;
}
