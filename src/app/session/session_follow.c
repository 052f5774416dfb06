/* Following what other programs do to the save: writing to it, deleting it and replacing it. */
#include "app/session/session_private.h"

#include <stdlib.h>

#include "app/recovery/backup.h"
#include "store/copy.h"

/* Another process may have made a file there first, so what is at the path is loaded afterwards. */
static bool write_again(struct session *session, struct error *error)
{
    session->is_gone = !store_rewrite(session->store, error);
    if (session->is_gone)
        return false;
    session->notices++;
    error_set(&session->notice, ERROR_INVALID,
              "the save was deleted, and has been written again: %s", store_path(session->store));
    return true;
}

static bool new_file_has_every_event(const struct session *session)
{
    struct store *store = store_new(store_path(session->store), STORE_READ, SIM_ENGINE_VERSION);
    const bool has = store_open(store, NULL, NULL) && store_continues(store, &session->head);
    store_free(store);
    return has;
}

/* The replaced file is lost once it is closed, so the new one is not opened until this succeeds. */
static bool keep_replaced(struct session *session, struct error *error)
{
    char *made = NULL;
    if (session->head.last_event == 0 || new_file_has_every_event(session))
        return true;
    if (!backup_make_of_replaced(session->store, os_clock_wall_ms(session->time.clock), &made,
                                 error))
        return false;
    if (made != NULL) {
        session->notices++;
        session->replaced_is_kept = true;
        error_set(&session->notice, ERROR_INVALID,
                  "the save was replaced; 'tidemill restore' has the game as it was: %s", made);
    }
    free(made);
    return true;
}

bool session_follow(struct session *session, struct error *error)
{
    const uint64_t loads = session->loads;
    struct store_head head = {0};
    const enum store_news news = store_look(session->store, &head);
    const bool writes = !session->config.read_only;
    session->is_gone = false;
    if (writes && news == STORE_GONE && !write_again(session, error))
        return false;
    session->must_load |= news != STORE_SAME && news != STORE_STAMPED;
    if (writes && news == STORE_REPLACED && !keep_replaced(session, error))
        return false;
    if (session->must_load) {
        if (!session_reopen(session, error))
            return false;
    } else if (news == STORE_STAMPED) {
        session_adopt(session, &head);
    }
    session_check_clock(session);
    return session->loads == loads || session_catch_up(session, error);
}
