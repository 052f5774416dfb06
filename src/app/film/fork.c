#include "app/film/fork.h"

#include <stdlib.h>

#include "app/recovery/replay.h"
#include "query/known.h"
#include "store/copy.h"
#include "store/origin.h"
#include "store/write.h"

struct copy {
    struct store *from;
    const struct store_head *head;
    struct store *draft;
    int64_t tick;
};

/* Copies the packs up to the `number`th. One that the save lacks is left for the replay to report.
 */
static bool copy_rules(const struct copy *copy, int64_t number, struct error *error)
{
    bool copied = true;
    for (int64_t next = store_head(copy->draft)->rules_count + 1;
         copied && next <= number && next <= copy->head->rules_count; next++) {
        char *source = store_read_rules(copy->from, copy->head, next, error);
        copied = source != NULL && store_add_rules(copy->draft, source, error);
        free(source);
    }
    return copied;
}

static bool copy_event(void *context, const struct store_event *event, struct error *error)
{
    const struct copy *copy = context;
    return event->tick > copy->tick || (copy_rules(copy, game_event_rules(event->command), error) &&
                                        store_add_event(copy->draft, event, error));
}

static bool replay_draft(const struct copy *copy, struct fork_made *made, struct error *error)
{
    struct replay replay = {.store = copy->draft};
    struct error cause = {0};
    const bool sound = replay_and_commit(&replay, &cause);
    if (sound)
        *made = (struct fork_made){*store_head(copy->draft), query_hash(game_sim(replay.game))};
    else
        replay_blame(copy->draft, store_path(copy->from), &cause, error);
    replay_free(&replay);
    return sound;
}

bool fork_save(struct store *from, const struct store_head *head, int64_t tick, const char *path,
               int64_t wall_time_ms, struct fork_made *made, struct error *error)
{
    struct copy copy = {from, head, store_draft(SIM_ENGINE_VERSION, error), tick};
    if (copy.draft == NULL)
        return false;
    store_set_origin(copy.draft, STORE_FORKED);
    store_stamp(copy.draft, tick * PACK_TICK_MS, wall_time_ms);
    const bool done = copy_rules(&copy, 1, error) &&
                      store_read_events(from, head, 0, copy_event, &copy, error) &&
                      replay_draft(&copy, made, error) && store_publish(copy.draft, path, error);
    store_free(copy.draft);
    return done;
}
