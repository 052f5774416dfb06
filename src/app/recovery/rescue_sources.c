#include "app/recovery/rescue_sources.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/mem.h"
#include "os/file.h"
#include "sim/sim.h"
#include "store/salvage.h"

static bool add_damaged_file(struct sources *sources, const char *path, struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    struct source file = {.store = salvage_open(path, error), .usable = INT64_MAX};
    if (file.store == NULL)
        return false;
    sources->file = file.store;
    sources->modified_ms =
        (int64_t)file_modified(&status).tv_sec * 1000 + file_modified(&status).tv_nsec / 1000000;
    sources->has_record = salvage_head(file.store, &sources->record);
    file.stamped = salvage_stamp(file.store, &file.head);
    sources->items[sources->count++] = file;
    return true;
}

static void add_backup(struct sources *sources, const struct backup *backup)
{
    struct source copy = {.store = store_new(backup->path, STORE_READ, SIM_ENGINE_VERSION),
                          .backup = backup,
                          .stamped = true};
    if (store_open(copy.store, &copy.head, NULL))
        sources->items[sources->count++] = copy;
    else
        store_free(copy.store);
}

static bool file_has_a_pack(const struct sources *sources)
{
    char *text = sources->file != NULL ? salvage_rules(sources->file, 1, sources->spare) : NULL;
    const bool found = text != NULL;
    free(text);
    return found;
}

static bool was_replaced(const struct backup *backup)
{
    return backup_is_before_a_replacement(backup) || backup->reason == BACKUP_REPLACED;
}

/* The id of the damaged file's game. The id in the file is used if its head is good or a backup has
 * the same id. Otherwise the newest backup's id is used, but if that backup is of a game that was
 * replaced, only when the file has no pack left. */
static uint64_t which_game(const struct sources *sources)
{
    const size_t first = sources->file != NULL;
    const uint64_t claimed = sources->record.game_id;
    for (size_t i = first; i < sources->count; i++)
        if (sources->items[i].head.game_id == claimed)
            return claimed;
    if (sources->has_record || first == sources->count)
        return claimed;
    const struct source *newest = &sources->items[first];
    return was_replaced(newest->backup) && file_has_a_pack(sources) ? claimed
                                                                    : newest->head.game_id;
}

/* A save that was copied and played twice has two branches under one game id, and the id changes
 * when a game is imported, restored or repaired. So the checksums, and not the id, decide which of
 * a backup's events belong to the damaged file. */
static void compare_backups(struct sources *sources)
{
    const uint64_t game_id = which_game(sources);
    for (size_t i = sources->file != NULL; i < sources->count; i++) {
        struct source *source = &sources->items[i];
        struct salvage_match match = {0};
        if (sources->file != NULL)
            match = salvage_compare(sources->file, source->store, &source->head);
        source->proved = source->usable = match.proved;
        source->disputed = match.disputed;
        source->has_other_id = source->head.game_id != game_id;
        source->stamped = !source->has_other_id;
    }
}

/* When much of the file is gone, nothing may be left to prove a backup or to dispute it. Playing on
 * from another branch makes a backup at once, so the game's latest backup is then presumed to be of
 * the file's branch, unless it is later than the file. */
static void trust_latest_backup(struct sources *sources)
{
    struct source *latest = NULL;
    for (size_t i = sources->file != NULL; i < sources->count; i++) {
        struct source *source = &sources->items[i];
        if (!source->has_other_id &&
            (latest == NULL || source->head.total_time_ms > latest->head.total_time_ms))
            latest = source;
    }
    if (latest != NULL && !latest->disputed &&
        (!sources->has_record || latest->head.total_time_ms <= sources->record.total_time_ms))
        latest->usable = latest->head.last_event;
}

/* A backup may be damaged too, so another may supply any event that the two have in common. */
static void share_trust(struct sources *sources)
{
    const size_t first = sources->file != NULL;
    for (size_t i = first; i < sources->count; i++) {
        struct source *source = &sources->items[i];
        for (size_t k = first; k < sources->count; k++) {
            const struct source *other = &sources->items[k];
            int64_t shared = 0;
            if (other->usable > source->usable &&
                store_count_shared(source->store, other->store, &shared, NULL) &&
                shared > source->usable)
                source->usable = shared < other->usable ? shared : other->usable;
        }
    }
}

bool sources_open(struct sources *sources, const char *path, const char *spare, struct error *error)
{
    *sources = (struct sources){.backups = backup_list(path), .spare = spare};
    sources->items = mem_new(sources->backups.count + 1, sizeof *sources->items);
    if (!add_damaged_file(sources, path, error))
        return false;
    for (size_t i = 0; i < sources->backups.count; i++)
        add_backup(sources, &sources->backups.items[i]);
    compare_backups(sources);
    trust_latest_backup(sources);
    share_trust(sources);
    return true;
}

void sources_close(struct sources *sources)
{
    for (size_t i = 0; i < sources->count; i++)
        store_free(sources->items[i].store);
    free(sources->items);
    backup_list_free(&sources->backups);
}
