#include "app/film/recorder.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "app/recovery/replay.h"
#include "base/mem.h"
#include "os/thread.h"
#include "pack/read.h"
#include "pack/source.h"
#include "store/read.h"

struct recorder {
    struct film *film;
    char *save_path;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancelled;
    atomic_bool finished;

    struct store *store;
    struct store_head head;
    struct game *game;
};

static const struct pack *fetch_pack(void *context, int64_t number, struct error *error)
{
    const struct recorder *recorder = context;
    const struct pack *pack = film_pack(recorder->film);
    if (number > recorder->head.rules_count)
        return replay_pack(recorder->store, &recorder->head, number, error);
    char *source = store_read_rules(recorder->store, &recorder->head, number, error);
    if (source == NULL)
        return NULL;
    pack = pack_is_read_from(pack, source) ? pack_hold(pack)
                                           : pack_read_string("its pack", source, error);
    free(source);
    return pack;
}

static bool is_wanted(void *context, int64_t reached_tick)
{
    const struct recorder *recorder = context;
    (void)reached_tick;
    return !atomic_load(&recorder->cancelled);
}

static bool is_full(const struct film *film)
{
    return film_ready(film) == film_length(film);
}

static bool take_stills_before(struct recorder *recorder, int64_t tick, struct error *error)
{
    struct film *film = recorder->film;
    while (!is_full(film) && film_cue(film, film_ready(film))->tick < tick) {
        if (!game_advance(recorder->game, film_cue(film, film_ready(film))->tick, error))
            return false;
        film_add(film, game_sim(recorder->game));
    }
    return true;
}

/* It also returns false to end the reading once the film is full. */
static bool take_event(void *context, const struct store_event *event, struct error *error)
{
    struct recorder *recorder = context;
    const struct game_event row = {event->number, event->tick, event->command, event->cost};
    if (!take_stills_before(recorder, event->tick, error))
        return false;
    if (is_full(recorder->film) || !is_wanted(recorder, event->tick))
        return error_set(error, ERROR_REFUSED, "the film was stopped");
    return game_replay(recorder->game, &row, error);
}

static bool replay_ledger(struct recorder *recorder, struct error *error)
{
    const struct game_callbacks callbacks = {
        .context = recorder, .rules = fetch_pack, .progress_fn = is_wanted};
    recorder->game = replay_origin(&callbacks, error);
    if (recorder->game != NULL &&
        store_read_events(recorder->store, &recorder->head, 0, take_event, recorder, error))
        (void)take_stills_before(recorder, SIM_NEVER, error);
    game_free(recorder->game);
    return is_full(recorder->film);
}

static bool fill(struct recorder *recorder, const char *save_path, struct error *error)
{
    struct error cause = {0};
    recorder->store = store_new(save_path, STORE_READ, SIM_ENGINE_VERSION);
    const bool filled = store_open(recorder->store, &recorder->head, error) &&
                        (replay_ledger(recorder, &cause) ||
                         replay_blame(recorder->store, save_path, &cause, error));
    store_free(recorder->store);
    return filled;
}

bool recorder_fill(struct film *film, const char *save_path, struct error *error)
{
    struct recorder recorder = {.film = film};
    return fill(&recorder, save_path, error);
}

static void *run(void *context)
{
    struct recorder *recorder = context;
    struct error error;
    if (!fill(recorder, recorder->save_path, &error))
        film_fail(recorder->film, &error);
    atomic_store(&recorder->finished, true);
    return NULL;
}

struct recorder *recorder_start(struct film *film, const char *save_path)
{
    struct recorder *recorder = mem_new(1, sizeof *recorder);
    struct error error;
    recorder->film = film;
    recorder->save_path = mem_string(save_path);
    recorder->has_thread = os_thread_start(&recorder->thread, run, recorder, &error);
    if (!recorder->has_thread)
        film_fail(film, &error);
    return recorder;
}

bool recorder_cancel(struct recorder *recorder)
{
    atomic_store(&recorder->cancelled, true);
    return !recorder->has_thread || atomic_load(&recorder->finished);
}

void recorder_free(struct recorder *recorder)
{
    if (recorder == NULL)
        return;
    (void)recorder_cancel(recorder);
    if (recorder->has_thread)
        (void)pthread_join(recorder->thread, NULL);
    film_free(recorder->film);
    free(recorder->save_path);
    free(recorder);
}
