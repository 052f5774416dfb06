/* Every write of a session: catch up unlocked, lock, check, apply, append, commit. */
#include "app/session/session_private.h"

#include <assert.h>
#include <string.h>

#include "app/recovery/backup.h"
#include "query/known.h"
#include "query/world/ports.h"
#include "solver/landfall.h"
#include "store/write.h"

enum {
    LOCK_TRIES = 5, /* each failure means that the save was replaced or deleted just then */
    /* A command also stores a checkpoint once there is this much to replay without one. */
    CHECKPOINT_EVENTS = 128,
    CHECKPOINT_TICKS = 10 * 60 * SIM_TICKS_PER_S,
};

/* Brings the session up to `head`, which is of the same game, while the lock is held. That is
 * quick, because any other writer left a recent checkpoint. One reading of the clocks gives both
 * the event's tick and the stamp. */
static bool join_head(struct session *session, const struct store_head *head, struct error *error)
{
    if (store_same_ledger(head, &session->head))
        session_adopt(session, head);
    else if (!session_load(session, head, error))
        return false;
    session->loads += total_time_check_clock(&session->time, head, &session->moment);
    const int64_t total_us = session->moment.total_us;
    if (!session_check_limit(session, total_us, error) ||
        !session_advance(session, session->game, total_us / TOTAL_TIME_TICK_US, error))
        return false;
    store_stamp(session->store, total_us / 1000, total_time_wall_ms(&session->moment, head));
    session->new_checkpoint = session->checkpoint;
    return true;
}

static bool was_moved(const struct store *store)
{
    return store_fault(store) == STORE_CHANGED || store_fault(store) == STORE_MISSING;
}

/* On success a transaction is open and stamped, and the game has advanced to the time of that
 * stamp. */
static bool lock(struct session *session, struct error *error)
{
    assert(!session->config.read_only);
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        struct store_head head = {0};
        if (!session_follow(session, error) || !session_catch_up(session, error))
            return false;
        const bool locked = store_begin(session->store, &head, error);
        if (!locked && !was_moved(session->store))
            return false;
        const bool same_game = locked && head.game_id == session->head.game_id;
        if (same_game && join_head(session, &head, error))
            return true;
        store_rollback(session->store);
        if (same_game)
            return false;
        session->must_load = true;
    }
    return error_set(error, ERROR_INVALID, "%s keeps being replaced; try again",
                     store_path(session->store));
}

static bool commit(struct session *session, struct error *error)
{
    if (!store_commit(session->store, error))
        return false;
    session->head = *store_head(session->store);
    session->checkpoint = session->new_checkpoint;
    total_time_stored(&session->time, &session->moment, session->time.paused);
    return true;
}

bool session_add_event(struct store *store, const struct game_event *event, struct error *error)
{
    const struct store_event stored = {event->number, event->tick, event->command, event->cost};
    return store_add_event(store, &stored, error);
}

bool session_add_checkpoint(struct store *store, const struct game_checkpoint *made,
                            struct error *error)
{
    const struct store_checkpoint stored = {.event = made->event,
                                            .tick = made->tick,
                                            .rules = made->rules,
                                            .snapshot = made->snapshot.bytes};
    return store_add_checkpoint(store, &stored, error);
}

bool session_commit_event(void *context, const struct game_event *event, struct error *error)
{
    struct session *session = context;
    if (!session_add_event(session->store, event, error) || !commit(session, error))
        return false;
    session->command_tick = event->tick;
    return true;
}

static int64_t wall_ms(const struct session *session)
{
    return os_clock_wall_ms(session->time.clock);
}

static bool is_past(struct session_mark mark, struct session_mark from, int64_t events,
                    int64_t ticks)
{
    return mark.event - from.event >= events || mark.tick - from.tick >= ticks;
}

static struct session_mark game_mark(const struct session *session)
{
    return (struct session_mark){game_last_event(session->game), query_tick(session_sim(session))};
}

/* A checkpoint holds the state before every command that can still be undone, so during a quick
 * series of commands it hardly advances. It is stored only if it is `events` or `ticks` past the
 * last one. */
static bool add_checkpoint(struct session *session, int64_t events, int64_t ticks,
                           struct error *error)
{
    struct game_checkpoint made = {0};
    game_checkpoint(session->game, &made);
    const struct session_mark mark = {made.event, made.tick};
    bool added = true;
    if (is_past(mark, session->checkpoint, events, ticks)) {
        added = session_add_checkpoint(session->store, &made, error);
        session->new_checkpoint = mark;
    }
    text_free(&made.snapshot);
    return added;
}

static bool fill_and_command(struct session *session, const char *line, struct sim_outcome *outcome,
                             struct error *error)
{
    struct text filled = {0};
    const bool done = solver_fill_line(session_sim(session), line, &filled, error) &&
                      game_command(session->game, text_string(&filled), outcome, error);
    text_free(&filled);
    return done;
}

bool session_command(struct session *session, const char *line, struct sim_outcome *outcome,
                     struct error *error)
{
    if (session->config.read_only)
        return error_set(error, ERROR_REFUSED, "this game is open for reading only");
    if (!lock(session, error))
        return false;
    const struct session_mark mark = game_mark(session);
    const bool due = is_past(mark, session->considered, CHECKPOINT_EVENTS, CHECKPOINT_TICKS);
    const bool done =
        (!due || add_checkpoint(session, CHECKPOINT_EVENTS / 2, CHECKPOINT_TICKS / 2, error)) &&
        fill_and_command(session, line, outcome, error);
    store_rollback(session->store);
    if (due && game_last_event(session->game) > mark.event)
        session->considered = mark;
    if (query_paused(session_sim(session)) != session->time.paused) {
        total_time_stored(&session->time, &session->moment, query_paused(session_sim(session)));
        session->loads++;
    }
    recent_update(&session->recent, session->store, &session->head);
    /* Under a wrong stamp time stands still between commands, so even a refused one corrects it. */
    if (total_time_stamp_is_stale(&session->time))
        (void)session_save(session, false, NULL);
    return done;
}

bool session_save(struct session *session, bool checkpoint, struct error *error)
{
    if (!lock(session, error) || (checkpoint && !add_checkpoint(session, 1, 1, error)) ||
        !commit(session, error))
        return false;
    if (checkpoint)
        session->considered = game_mark(session);
    return true;
}

bool session_would_take(const struct session *session, const struct pack *pack)
{
    const struct pack *own = query_pack(session_sim(session));
    return strcmp(pack->name, own->name) == 0 && pack->revision > own->revision;
}

/* A voyage was begun for the old pack's goal and season, and could be lost under the new one's. */
static bool is_between_voyages(const struct session *session, struct error *error)
{
    return query_voyage(session_sim(session)).port == PACK_NONE ||
           error_set(error, ERROR_REFUSED,
                     "the game will be brought up to date at the first start after this voyage");
}

bool session_offer_rules(struct session *session, const struct pack *pack, struct error *error)
{
    if (!session_would_take(session, pack))
        return true;
    if (!is_between_voyages(session, error) ||
        !backup_make(session->store, BACKUP_RULES, wall_ms(session), NULL, error) ||
        !lock(session, error))
        return false;
    /* Another process may have made the change meanwhile. */
    const bool done =
        !session_would_take(session, pack) ||
        (is_between_voyages(session, error) &&
         store_add_rules(session->store, pack->source, error) &&
         game_change_rules(session->game, pack, session->head.rules_count + 1, error));
    store_rollback(session->store);
    session->loads++;
    return done;
}

bool session_back_up(struct session *session, struct error *error)
{
    return backup_if_due(session->store, wall_ms(session), error);
}
