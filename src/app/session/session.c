/* Opening a session, and keeping it up with the clock. */
#include "app/session/session_private.h"

#include <stdlib.h>

#include "base/mem.h"
#include "query/known.h"

bool session_report_progress(void *context, int64_t reached_tick)
{
    struct session *session = context;
    session->progress.reached_tick = reached_tick;
    return session->config.progress_fn == NULL ||
           session->config.progress_fn(session->config.context, &session->progress);
}

struct game_callbacks session_callbacks(struct session *session)
{
    return (struct game_callbacks){.context = session,
                                   .rules = session_read_rules,
                                   .progress_fn = session_report_progress,
                                   .commit = session_commit_event};
}

bool session_check_limit(const struct session *session, int64_t total_us, struct error *error)
{
    return total_us / TOTAL_TIME_TICK_US <= SIM_TICK_MAX ||
           error_set(error, ERROR_INVALID,
                     "the game in %s would be over 200 years old, which is the limit; check this "
                     "machine's date",
                     store_path(session->store));
}

struct session *session_open(const struct session_config *config, struct error *error)
{
    struct session *session = mem_new(1, sizeof *session);
    session->store =
        store_new(config->path, config->read_only ? STORE_READ : STORE_WRITE, SIM_ENGINE_VERSION);
    session->config = *config;
    session->config.path = NULL;
    session->time.clock = config->clock != NULL ? config->clock : os_clock_real();
    session->time.reads_only = config->read_only;
    const bool opened = session_reopen(session, error);
    session->config.likely_pack = NULL;
    if (opened && session_check_limit(session, session_total_us(session), error))
        return session;
    session_close(session);
    return NULL;
}

void session_close(struct session *session)
{
    if (session == NULL)
        return;
    recent_free(&session->recent);
    sim_free(session->visited);
    game_free(session->game);
    store_free(session->store);
    free(session);
}

const struct game *session_game(const struct session *session)
{
    return session->game;
}

const struct sim *session_sim(const struct session *session)
{
    return game_sim(session->game);
}

enum store_origin session_origin(const struct session *session)
{
    return store_origin(&session->head);
}

int64_t session_total_us(const struct session *session)
{
    return total_time_now_us(&session->time);
}

int64_t session_ticks_due(const struct session *session)
{
    return session_total_us(session) / TOTAL_TIME_TICK_US - query_tick(session_sim(session));
}

uint64_t session_loads(const struct session *session)
{
    return session->loads;
}

uint64_t session_games(const struct session *session)
{
    return session->games;
}

uint64_t session_notices(const struct session *session)
{
    return session->notices;
}

const struct error *session_notice(const struct session *session)
{
    return &session->notice;
}

const char *session_standstill(const struct session *session)
{
    return session->time.standstill;
}

bool session_has_loaded(const struct session *session)
{
    return !session->must_load && !session->is_gone;
}

const struct os_clock *session_clock(const struct session *session)
{
    return session->time.clock;
}

void session_set_progress(struct session *session, session_progress_fn *progress_fn, void *context)
{
    session->config.progress_fn = progress_fn;
    session->config.context = context;
}

void session_set_timeout(struct session *session, int timeout_ms)
{
    store_set_timeout(session->store, timeout_ms);
}

bool session_advance(struct session *session, struct game *game, int64_t tick, struct error *error)
{
    const int64_t from_tick = query_tick(game_sim(game));
    session->progress = (struct session_progress){from_tick, from_tick, tick};
    return game_advance(game, tick, error);
}

bool session_catch_up(struct session *session, struct error *error)
{
    const int64_t total_us = session_total_us(session);
    return session_check_limit(session, total_us, error) &&
           session_advance(session, session->game, total_us / TOTAL_TIME_TICK_US, error);
}

/* A command advances the game to the present, so the game may be ahead of the loop that calls this.
 */
void session_step(struct session *session)
{
    if (session_ticks_due(session) > 0)
        game_step(session->game);
}

void session_adopt(struct session *session, const struct store_head *head)
{
    session->head = *head;
    session->loads += total_time_adopt(&session->time, head->total_time_ms);
}

void session_check_clock(struct session *session)
{
    struct total_time_moment now;
    session->loads += total_time_check_clock(&session->time, &session->head, &now);
}

bool session_save_is_urgent(const struct session *session)
{
    return session->is_gone || total_time_stamp_is_stale(&session->time);
}
