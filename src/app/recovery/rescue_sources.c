#include "app/recovery/rescue_sources.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/mem.h"
#include "sim/state.h"
#include "store/salvage.h"

static bool add_damaged_file(struct sources *sources, const char *path, struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    struct source file = {.store = salvage_open(path, error)};
    if (file.store == NULL)
        return false;
    sources->file = file.store;
    sources->modified_ms = (int64_t)status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000;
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
    return backup->reason == BACKUP_NEW || backup->reason == BACKUP_IMPORT ||
           backup->reason == BACKUP_RESTORE;
}

/* The file's own word, if that is good or a backup bears it out. Failing that, the newest backup's;
 * but the game that was replaced by the file's is only better than nothing. */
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

/* Another game may begin with the same events, and must not be taken for the rest of this one. But
 * a game's id also changes when it is imported, restored or repaired. */
static void drop_other_games(struct sources *sources)
{
    const uint64_t game_id = which_game(sources);
    size_t kept = 0;
    for (size_t i = 0; i < sources->count; i++) {
        struct source source = sources->items[i];
        const bool own = source.backup == NULL || source.head.game_id == game_id;
        source.is_ancestor =
            !own && sources->file != NULL && salvage_descends_from(sources->file, &source.head);
        source.stamped = source.stamped && own;
        if (own || source.is_ancestor)
            sources->items[kept++] = source;
        else
            store_free(source.store);
    }
    sources->count = kept;
}

bool sources_open(struct sources *sources, const char *path, const char *spare, struct error *error)
{
    *sources = (struct sources){.backups = backup_list(path), .spare = spare};
    sources->items = mem_new(sources->backups.count + 1, sizeof *sources->items);
    if (!add_damaged_file(sources, path, error))
        return false;
    for (size_t i = 0; i < sources->backups.count; i++)
        add_backup(sources, &sources->backups.items[i]);
    drop_other_games(sources);
    return true;
}

void sources_close(struct sources *sources)
{
    for (size_t i = 0; i < sources->count; i++)
        store_free(sources->items[i].store);
    free(sources->items);
    backup_list_free(&sources->backups);
}
