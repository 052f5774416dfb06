/* Following what other programs do to the save: writing to it, deleting it and replacing it. */
#include "app/session/session_private.h"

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

/* Whether the save at `path` has every event of the game in memory. */
static bool has_every_event(const struct session *session, const char *path)
{
    struct store *store = store_new(path, STORE_READ, SIM_ENGINE_VERSION);
    const bool has = store_open(store, NULL, NULL) && store_continues(store, &session->head);
    store_free(store);
    return has;
}

/* The replaced file is lost once it is closed, so the new one is not opened until this succeeds. */
static bool keep_replaced(struct session *session, struct error *error)
{
    return session->head.last_event == 0 || has_every_event(session, store_path(session->store)) ||
           backup_make_of_replaced(session->store, os_clock_wall_ms(session->time.clock), error);
}

/* Makes a backup of the game in memory from its recent events and the open save `base`. */
static bool rebuild_from(struct session *session, struct store *base)
{
    struct store *draft = recent_rebuild(&session->recent, base, &session->head);
    const bool kept =
        draft != NULL && backup_make_of_draft(draft, store_path(session->store),
                                              os_clock_wall_ms(session->time.clock), NULL);
    store_free(draft);
    return kept;
}

static bool rebuild(struct session *session, const struct backups *backups)
{
    bool kept = rebuild_from(session, session->store);
    for (size_t i = 0; !kept && i < backups->count; i++) {
        struct store *base = store_new(backups->items[i].path, STORE_READ, SIM_ENGINE_VERSION);
        kept = store_open(base, NULL, NULL) && rebuild_from(session, base);
        store_free(base);
    }
    return kept;
}

void session_keep_outgoing(struct session *session)
{
    if (session->config.read_only || session->head.last_event == 0 ||
        store_continues(session->store, &session->head))
        return;
    struct backups backups = backup_list(store_path(session->store));
    size_t i = 0;
    while (i < backups.count && !has_every_event(session, backups.items[i].path))
        i++;
    const bool found = i < backups.count;
    if (!found || !backup_is_before_a_replacement(&backups.items[i])) {
        session->notices++;
        error_set(&session->notice, ERROR_INVALID, "the save was replaced; %s",
                  found || rebuild(session, &backups)
                      ? "'tidemill restore' has the game as it was"
                      : "its last commands are lost, and 'tidemill restore' lists the backups");
    }
    backup_list_free(&backups);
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
    if (writes)
        recent_update(&session->recent, session->store, &session->head);
    session_check_clock(session);
    return session->loads == loads || session_catch_up(session, error);
}
