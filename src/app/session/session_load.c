/* From a ledger on disk to a game in memory: the newest good checkpoint, and the events after it.
 */
#include "app/session/session_private.h"

#include <stdlib.h>
#include <string.h>

#include "app/recovery/replay.h"
#include "pack/read.h"
#include "pack/source.h"
#include "query/known.h"

enum {
    EVENTS_IN_A_SLICE = 1024,
    OPEN_TRIES = 5, /* each failure means that the file was replaced while loading */
};

struct load {
    struct session *session;
    const struct store_head *head;
    struct game *game;
    struct session_mark checkpoint;
    bool continues; /* it has the id and all the events of the game in memory */
};

static bool has_same_id(const struct session *session, const struct store_head *head)
{
    return session->game != NULL && session->head.game_id == head->game_id;
}

/* The current pack is reused if its text is the same. That avoids parsing it after each write by
 * another process, and lets the screen keep its caches. */
const struct pack *session_read_rules(void *context, int64_t number, struct error *error)
{
    struct session *session = context;
    if (session->loading == NULL && session->game != NULL && number == game_rules(session->game))
        return pack_hold(query_pack(session_sim(session)));
    const struct store_head *head = session->loading != NULL ? session->loading : &session->head;
    char *source = store_read_rules(session->store, head, number, error);
    if (source == NULL)
        return NULL;
    const struct pack *pack =
        session->game != NULL ? query_pack(session_sim(session)) : session->config.likely_pack;
    if (session->config.without_art)
        return pack_read_without_art(store_path(session->store), source, error);
    if (pack != NULL && pack_is_read_from(pack, source))
        pack_hold(pack);
    else
        pack = pack_read_string(store_path(session->store), source, error);
    free(source);
    return pack;
}

static struct game *restore(struct load *load, const struct store_checkpoint *stored)
{
    const struct pack *pack = session_read_rules(load->session, stored->rules, NULL);
    if (pack == NULL)
        return NULL;
    const size_t length_bytes = strlen(stored->snapshot);
    const struct game_checkpoint checkpoint = {
        .event = stored->event,
        .tick = stored->tick,
        .rules = stored->rules,
        .snapshot = {stored->snapshot, length_bytes, length_bytes + 1}};
    const struct game_callbacks callbacks = session_callbacks(load->session);
    struct game *game = game_restore(pack, &checkpoint, &callbacks, NULL);
    pack_release(pack);
    if (game != NULL)
        load->checkpoint = (struct session_mark){stored->event, stored->tick};
    return game;
}

/* A checkpoint is only a cache. If one is bad, an older one is tried, and finally a replay from
 * tick 0. */
static bool start_game(struct load *load, struct error *error)
{
    struct store_checkpoint stored = {.id = STORE_NEWEST};
    while (load->game == NULL &&
           store_read_checkpoint(load->session->store, load->head, stored.id, &stored)) {
        load->game = restore(load, &stored);
        free(stored.snapshot);
    }
    const struct game_callbacks callbacks = session_callbacks(load->session);
    if (load->game == NULL)
        load->game = replay_origin(&callbacks, error);
    return load->game != NULL;
}

/* Adds the advice to repair, unless the replay was only interrupted. */
static bool advise_repair(const struct load *load, struct error *error)
{
    return error->kind == ERROR_INVALID &&
           error_prefix(error, "%s needs 'tidemill repair': ", store_path(load->session->store));
}

static bool replay_event(void *context, const struct store_event *stored, struct error *error)
{
    struct load *load = context;
    const struct game_event event = {stored->number, stored->tick, stored->command, stored->cost};
    if (event.number % EVENTS_IN_A_SLICE == 0 &&
        !session_report_progress(load->session, event.tick))
        return error_set(error, ERROR_REFUSED, "loading was interrupted; nothing is lost");
    return game_replay(load->game, &event, error) || advise_repair(load, error);
}

static bool replay(struct load *load, struct error *error)
{
    struct session *session = load->session;
    const int64_t tick = load->head->total_time_ms / PACK_TICK_MS;
    session->progress =
        (struct session_progress){load->checkpoint.tick, load->checkpoint.tick, tick};
    return store_read_events(session->store, load->head, game_last_event(load->game), replay_event,
                             load, error) &&
           (game_advance(load->game, tick, error) || advise_repair(load, error));
}

static bool note_pause(void *context, const struct store_event *event, struct error *error)
{
    (void)error;
    const enum sim_verb verb = sim_verb_of(event->command);
    *(bool *)context |= verb == SIM_PAUSE || verb == SIM_RESUME;
    return true;
}

/* Finds whether this process's own count of time is still right. It is not if the game has been
 * paused, even if it was resumed before this process looked. */
static bool check_count(struct load *load, bool *holds, struct error *error)
{
    const struct session *session = load->session;
    bool paused = session->time.paused || query_paused(game_sim(load->game));
    const bool read =
        paused || store_read_events(session->store, load->head, session->head.last_event,
                                    note_pause, &paused, error);
    *holds = !paused;
    return read;
}

static bool take_time(struct load *load, struct error *error)
{
    struct total_time *time = &load->session->time;
    const struct sim *sim = game_sim(load->game);
    bool count_holds = false;
    if (!load->continues)
        total_time_load(time, load->head, query_paused(sim));
    else if (!check_count(load, &count_holds, error))
        return false;
    else if (count_holds)
        total_time_adopt(time, load->head->total_time_ms);
    else
        total_time_rejoin(time, load->head, query_paused(sim));
    /* The checkpoint may have been stored after the head was read. */
    total_time_adopt(time, query_tick(sim) * PACK_TICK_MS);
    return true;
}

static bool note_tick(void *tick, const struct store_event *event, struct error *error)
{
    (void)error;
    *(int64_t *)tick = event->tick;
    return true;
}

/* The game may need no event, if a checkpoint follows them all. So a failure here is not one. */
static int64_t read_command_tick(struct session *session, const struct store_head *head)
{
    int64_t tick = -1;
    struct error ignored;
    if (head->last_event > 0)
        (void)store_read_events(session->store, head, head->last_event - 1, note_tick, &tick,
                                &ignored);
    return tick;
}

static void swap_in(struct load *load)
{
    struct session *session = load->session;
    struct game *old = session->game;
    if (old != NULL && !load->continues) {
        session_keep_outgoing(session);
        recent_free(&session->recent);
        session->games++;
    }
    session->loads++;
    session->command_tick = read_command_tick(session, load->head);
    session->head = *load->head;
    session->game = load->game;
    session->checkpoint = session->considered = load->checkpoint;
    load->game = old;
}

bool session_load(struct session *session, const struct store_head *head, struct error *error)
{
    struct load load = {.session = session, .head = head};
    struct error cause = {0};
    session->loading = head;
    const bool loaded =
        (!has_same_id(session, head) ||
         store_holds(session->store, head, &session->head, &load.continues, &cause)) &&
        start_game(&load, &cause) && replay(&load, &cause) && take_time(&load, &cause);
    session->loading = NULL;
    session->must_load = !loaded;
    if (loaded)
        swap_in(&load);
    else if (error != NULL)
        *error = cause;
    game_free(load.game);
    return loaded;
}

bool session_reopen(struct session *session, struct error *error)
{
    for (int tries = 1;; tries++) {
        struct store_head head = {0};
        if (store_open(session->store, &head, error) && session_load(session, &head, error))
            return true;
        if (store_fault(session->store) != STORE_CHANGED || tries == OPEN_TRIES)
            return false;
    }
}
