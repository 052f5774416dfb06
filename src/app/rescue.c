#include "app/rescue.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "app/backup.h"
#include "app/replay.h"
#include "base/mem.h"
#include "store/copy.h"
#include "store/salvage.h"
#include "store/write.h"

/* The damaged file, or a backup. */
struct source {
    struct store *store;
    int64_t made_ms;        /* -1 for the damaged file */
    bool ended;             /* it was made as its game was being replaced */
    bool stamped;           /* `head` has a good event and good times */
    struct store_head head; /* the damaged file's may be a checkpoint's */
};

struct sources {
    struct source *items; /* the damaged file, if it is there, and then the newest first */
    size_t count;
    const char *spare;
    bool has_record; /* the damaged file's own head is good */
    struct store_head record;
    int64_t modified_ms;
};

/* A ledger as far as it has been pieced together. */
struct piecing {
    const struct sources *sources;
    struct rescue *rescue;
    int64_t tick;
    bool paused;
    const struct store_head *stamp; /* the latest on the way, unless the clock has stopped since */
};

static bool add_damaged_file(struct sources *sources, const char *path, struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    struct source file = {.store = salvage_open(path, error), .made_ms = -1};
    if (file.store == NULL)
        return false;
    sources->modified_ms = (int64_t)status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000;
    sources->has_record = salvage_head(file.store, &sources->record);
    file.stamped = salvage_stamp(file.store, &file.head);
    sources->items[sources->count++] = file;
    return true;
}

static void add_backup(struct sources *sources, const struct backup *backup)
{
    struct source copy = {.store = store_new(backup->path, STORE_READ, SIM_ENGINE_VERSION),
                          .made_ms = backup->made_ms,
                          .ended = backup->reason == BACKUP_NEW ||
                                   backup->reason == BACKUP_IMPORT ||
                                   backup->reason == BACKUP_RESTORE,
                          .stamped = true};
    if (store_open(copy.store, &copy.head, NULL))
        sources->items[sources->count++] = copy;
    else
        store_free(copy.store);
}

static bool file_has_a_pack(const struct sources *sources)
{
    char *source = sources->items[0].made_ms < 0
                       ? salvage_rules(sources->items[0].store, 1, sources->spare)
                       : NULL;
    const bool found = source != NULL;
    free(source);
    return found;
}

/* The file's own word, if that is good or a backup bears it out. Failing that, the newest backup's;
 * but the game that was replaced by the file's is only better than nothing. */
static uint64_t which_game(const struct sources *sources)
{
    const struct source *newest = NULL;
    for (size_t i = 0; i < sources->count; i++) {
        const struct source *source = &sources->items[i];
        if (source->made_ms >= 0 && source->head.game_id == sources->record.game_id)
            return sources->record.game_id;
        if (source->made_ms >= 0 && newest == NULL)
            newest = source;
    }
    if (sources->has_record || newest == NULL || (newest->ended && file_has_a_pack(sources)))
        return sources->record.game_id;
    return newest->head.game_id;
}

/* Another game may begin with the same events, and must not be taken for the rest of this one. */
static void drop_other_games(struct sources *sources)
{
    const uint64_t game_id = which_game(sources);
    size_t kept = 0;
    for (size_t i = 0; i < sources->count; i++) {
        if (sources->items[i].made_ms < 0 || sources->items[i].head.game_id == game_id)
            sources->items[kept++] = sources->items[i];
        else
            store_free(sources->items[i].store);
    }
    sources->count = kept;
}

static void note_use(struct piecing *piecing, const struct source *source)
{
    if (source->made_ms > piecing->rescue->backup_ms)
        piecing->rescue->backup_ms = source->made_ms;
}

static char *find_rules(struct piecing *piecing, int64_t number)
{
    const struct sources *sources = piecing->sources;
    for (size_t i = 0; i < sources->count; i++) {
        char *text = salvage_rules(sources->items[i].store, number, sources->spare);
        if (text != NULL) {
            note_use(piecing, &sources->items[i]);
            return text;
        }
    }
    return NULL;
}

static bool find_event(struct piecing *piecing, struct store_event *event, struct text *room)
{
    const struct sources *sources = piecing->sources;
    for (size_t i = 0; i < sources->count; i++) {
        if (salvage_event(sources->items[i].store, store_head(piecing->rescue->draft), event,
                          room)) {
            note_use(piecing, &sources->items[i]);
            return true;
        }
    }
    return false;
}

static void note_stamps(struct piecing *piecing)
{
    const struct store_head *ledger = store_head(piecing->rescue->draft);
    for (size_t i = 0; i < piecing->sources->count; i++) {
        const struct source *source = &piecing->sources->items[i];
        if (source->stamped && source->head.last_event == ledger->last_event &&
            source->head.last_checksum == ledger->last_checksum &&
            (piecing->stamp == NULL || source->head.total_time_ms > piecing->stamp->total_time_ms))
            piecing->stamp = &source->head;
    }
}

static bool add_event(struct piecing *piecing, const struct store_event *event, struct error *error)
{
    const enum sim_verb verb = sim_verb_of(event->command);
    if (verb == SIM_PAUSE || verb == SIM_RESUME) {
        piecing->paused = verb == SIM_PAUSE;
        piecing->stamp = NULL;
    }
    piecing->tick = event->tick;
    piecing->rescue->events_kept = event->number;
    return store_add_event(piecing->rescue->draft, event, error);
}

/* Stops at the first event, or pack that one names, of which no good copy is left. */
static bool piece_events(struct piecing *piecing, int64_t most, struct error *error)
{
    struct text room = {0};
    struct store_event event = {0};
    bool good = true;
    note_stamps(piecing);
    while (good && piecing->rescue->events_kept < most && find_event(piecing, &event, &room) &&
           event.tick >= piecing->tick && event.tick <= SIM_TICK_MAX) {
        const int64_t rules = replay_rules_of(event.command);
        char *source = rules != 0 ? find_rules(piecing, rules) : NULL;
        if (rules != 0 && source == NULL)
            break;
        good = (source == NULL || store_add_rules(piecing->rescue->draft, source, error)) &&
               add_event(piecing, &event, error);
        free(source);
        note_stamps(piecing);
    }
    text_free(&room);
    return good;
}

/* Game time and the wall clock run together, so any stamp since the last pause gives the time now.
 * With none, all that is known is that the last event came before the file was last written. */
static bool stamp_draft(struct piecing *piecing, struct error *error)
{
    const struct sources *sources = piecing->sources;
    struct store *draft = piecing->rescue->draft;
    const int64_t last_ms = piecing->tick * PACK_TICK_MS;
    const struct store_head guess = {.total_time_ms = last_ms,
                                     .wall_time_ms = sources->modified_ms};
    const struct store_head *stamp = sources->has_record ? &sources->record : piecing->stamp;
    piecing->rescue->all_time = stamp != NULL || piecing->paused;
    stamp = stamp != NULL ? stamp : &guess;
    const int64_t later_ms = last_ms > stamp->total_time_ms ? last_ms - stamp->total_time_ms : 0;
    store_stamp(draft, stamp->total_time_ms + later_ms, stamp->wall_time_ms + later_ms);
    /* If time went on after the last pause, then a resumption is among what was lost. */
    const struct store_event resume = {piecing->rescue->events_kept + 1, piecing->tick, "resume",
                                       ""};
    return !piecing->paused || stamp->total_time_ms / PACK_TICK_MS <= piecing->tick ||
           store_add_event(draft, &resume, error);
}

static bool piece_together(const struct sources *sources, int64_t most, struct rescue *rescue,
                           struct error *error)
{
    store_free(rescue->draft);
    rescue->draft = store_draft(SIM_ENGINE_VERSION, error);
    rescue->events_kept = 0;
    rescue->backup_ms = -1;
    if (rescue->draft == NULL)
        return false;
    struct piecing piecing = {.sources = sources, .rescue = rescue};
    char *first = find_rules(&piecing, 1);
    if (first == NULL)
        return error_set(error, ERROR_REFUSED, "too little of it is left to rebuild");
    const bool added = store_add_rules(rescue->draft, first, error);
    free(first);
    return added && piece_events(&piecing, most, error) && stamp_draft(&piecing, error);
}

static bool proves(struct rescue *rescue, struct error *error)
{
    struct replay replay = {.store = rescue->draft};
    const bool proved = replay_seal(&replay, error);
    replay_free(&replay);
    return proved;
}

/* A checksum shows that an event is as it was written. Only replay shows that it is sound, and if
 * one is not, bisection finds the longest ledger that is. */
static bool piece_and_prove(const struct sources *sources, struct rescue *rescue,
                            struct error *error)
{
    int64_t good = -1;
    int64_t bad = sources->has_record ? sources->record.last_event + 1 : INT64_MAX;
    for (int64_t most = bad - 1; most >= 0; most = good + (bad - good) / 2) {
        if (!piece_together(sources, most, rescue, error))
            return false;
        if (proves(rescue, error))
            good = most;
        else if (store_fault(rescue->draft) == STORE_FINE && most > good)
            bad = rescue->events_kept;
        else
            return false;
        if (good == most && bad == good + 1)
            return true;
    }
    return false;
}

bool rescue_ledger(struct rescue *rescue, const char *path, const struct pack *spare,
                   struct error *error)
{
    *rescue = (struct rescue){0};
    struct backups backups = backup_list(path);
    struct sources sources = {.items = mem_new(backups.count + 1, sizeof *sources.items),
                              .spare = spare != NULL ? spare->source : NULL};
    bool rescued = add_damaged_file(&sources, path, error);
    for (size_t i = 0; i < backups.count; i++)
        add_backup(&sources, &backups.items[i]);
    drop_other_games(&sources);
    rescue->events_recorded = sources.has_record ? sources.record.last_event : -1;
    rescued = rescued && piece_and_prove(&sources, rescue, error);
    if (!rescued) {
        store_free(rescue->draft);
        rescue->draft = NULL;
    }
    for (size_t i = 0; i < sources.count; i++)
        store_free(sources.items[i].store);
    free(sources.items);
    backup_list_free(&backups);
    return rescued;
}
