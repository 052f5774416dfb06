/* A new save is drafted whole, and only then put at its path. */
#include "app/session/session_private.h"

#include "app/recovery/replace.h"
#include "query/known.h"
#include "store/copy.h"
#include "store/write.h"

static bool add_events(struct store *draft, const struct session_seed *seed, struct error *error)
{
    for (size_t i = 0; i < seed->event_count; i++) {
        if (!session_add_event(draft, &seed->events[i], error))
            return false;
    }
    return true;
}

static bool add_state(struct store *draft, struct game *game, int64_t now_ms, struct error *error)
{
    struct game_checkpoint checkpoint = {0};
    game_checkpoint(game, &checkpoint);
    store_stamp(draft, query_tick(game_sim(game)) * PACK_TICK_MS, now_ms);
    const bool added = session_add_checkpoint(draft, &checkpoint, error);
    text_free(&checkpoint.snapshot);
    return added;
}

bool session_create(const struct session_config *config, const struct session_seed *seed,
                    struct error *error)
{
    const struct os_clock *clock = config->clock != NULL ? config->clock : os_clock_real();
    if (seed->game == NULL)
        return replace_with_new(seed->pack, config->path, seed->replace, os_clock_wall_ms(clock),
                                seed->kept, error);
    if (seed->kept != NULL)
        *seed->kept = NULL;
    struct store *draft = store_draft(SIM_ENGINE_VERSION, error);
    if (draft != NULL)
        store_set_origin(draft, STORE_FORKED);
    const bool done = draft != NULL && store_add_rules(draft, seed->pack->source, error) &&
                      add_events(draft, seed, error) &&
                      add_state(draft, seed->game, os_clock_wall_ms(clock), error) &&
                      store_commit(draft, error) &&
                      (seed->replace ? replace_save(draft, config->path, BACKUP_NEW,
                                                    os_clock_wall_ms(clock), seed->kept, error)
                                     : store_publish(draft, config->path, error));
    store_free(draft);
    return done;
}
