#include "app/recovery/replay.h"

#include <inttypes.h>
#include <stdlib.h>

#include "pack/read.h"
#include "store/write.h"

enum {
    REPLAY_CHECKPOINTS_MAX = 8
};

/* A replay in progress, with the checkpoints that it has not yet reached, the latest first. */
struct walk {
    struct replay *replay;
    int count;
    struct store_checkpoint checkpoints[REPLAY_CHECKPOINTS_MAX];
};

const struct pack *replay_pack(struct store *store, const struct store_head *head, int64_t number,
                               struct error *error)
{
    if (number < 1 || number > head->rules_count) {
        error_set(error, ERROR_INVALID, "there is no pack %" PRId64, number);
        return NULL;
    }
    char *source = store_read_rules(store, head, number, error);
    const struct pack *pack = source != NULL ? pack_read_string("its pack", source, error) : NULL;
    free(source);
    return pack;
}

struct game *replay_origin(const struct game_callbacks *callbacks, struct error *error)
{
    const struct pack *pack = callbacks->rules(callbacks->context, 1, error);
    if (pack == NULL)
        return NULL;
    struct game *game = game_new(pack, callbacks);
    pack_release(pack);
    return game;
}

static const struct pack *fetch_pack(void *context, int64_t number, struct error *error)
{
    struct replay *replay = context;
    return replay_pack(replay->store, &replay->head, number, error);
}

static int last_first(const void *first, const void *second)
{
    const struct store_checkpoint *a = first;
    const struct store_checkpoint *b = second;
    if (a->event != b->event)
        return a->event < b->event ? 1 : -1;
    return (a->tick < b->tick) - (a->tick > b->tick);
}

static void fetch_checkpoints(struct walk *walk)
{
    const struct replay *replay = walk->replay;
    int64_t before_id = STORE_NEWEST;
    while (walk->count < REPLAY_CHECKPOINTS_MAX &&
           store_read_checkpoint(replay->store, &replay->head, before_id,
                                 &walk->checkpoints[walk->count]))
        before_id = walk->checkpoints[walk->count++].id;
    qsort(walk->checkpoints, (size_t)walk->count, sizeof walk->checkpoints[0], last_first);
}

/* Compares those that include no event after the `event`th. */
static bool compare_checkpoints(struct walk *walk, int64_t event, struct error *error)
{
    bool agreed = true;
    while (agreed && walk->count > 0 && walk->checkpoints[walk->count - 1].event <= event) {
        const struct store_checkpoint *stored = &walk->checkpoints[--walk->count];
        struct game_checkpoint checkpoint = {stored->event, stored->tick, stored->rules, {0}};
        text_add(&checkpoint.snapshot, stored->snapshot);
        agreed = game_agrees(walk->replay->game, &checkpoint, error);
        walk->replay->checkpoints++;
        text_free(&checkpoint.snapshot);
        free(stored->snapshot);
    }
    return agreed;
}

static bool take_event(void *context, const struct store_event *event, struct error *error)
{
    struct walk *walk = context;
    struct replay *replay = walk->replay;
    if (event->tick > replay->head.total_time_ms / PACK_TICK_MS)
        return error_set(error, ERROR_INVALID,
                         "event %" PRId64 " is later than the game's own time", event->number);
    const struct game_event row = {event->number, event->tick, event->command, event->cost};
    return compare_checkpoints(walk, event->number - 1, error) &&
           game_replay(replay->game, &row, error);
}

static bool walk_ledger(struct walk *walk, struct error *error)
{
    struct replay *replay = walk->replay;
    const struct store_head *head = &replay->head;
    return store_read_events(replay->store, head, 0, take_event, walk, error) &&
           compare_checkpoints(walk, head->last_event, error) &&
           game_advance(replay->game, head->total_time_ms / PACK_TICK_MS, error) &&
           (game_rules(replay->game) == head->rules_count ||
            error_set(error, ERROR_INVALID, "no event switches to its last pack"));
}

bool replay_run(struct replay *replay, struct error *error)
{
    struct walk walk = {.replay = replay};
    fetch_checkpoints(&walk);
    const struct game_callbacks callbacks = {.context = replay, .rules = fetch_pack};
    replay->game = replay_origin(&callbacks, error);
    const bool good = replay->game != NULL && walk_ledger(&walk, error);
    while (walk.count > 0)
        free(walk.checkpoints[--walk.count].snapshot);
    return good;
}

void replay_free(struct replay *replay)
{
    if (replay->game != NULL)
        game_free(replay->game);
    replay->game = NULL;
}

bool replay_and_commit(struct replay *replay, struct error *error)
{
    replay->head = *store_head(replay->store);
    if (!replay_run(replay, error))
        return false;
    struct game_checkpoint made = {0};
    game_checkpoint(replay->game, &made);
    const struct store_checkpoint row = {0, made.event, made.tick, made.rules, made.snapshot.bytes};
    const bool committed =
        store_add_checkpoint(replay->store, &row, error) && store_commit(replay->store, error);
    text_free(&made.snapshot);
    return committed;
}

bool replay_blame(const struct store *store, const char *path, const struct error *cause,
                  struct error *error)
{
    if (store_fault(store) != STORE_FINE)
        return error_set(error, cause->kind, "%s", cause->text);
    return error_set(error, ERROR_INVALID, "%s is damaged: %s" STORE_REPAIR_ADVICE, path,
                     cause->text);
}
