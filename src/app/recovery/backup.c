#include "app/recovery/backup.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/recovery/date.h"
#include "base/mem.h"
#include "base/text.h"
#include "sim/sim.h"
#include "store/copy.h"
#include "store/write.h"

#define HOUR_MS INT64_C(3600000)
#define DAY_MS (24 * HOUR_MS)

enum {
    BACKUP_OTHERS_KEPT = 10,
    BACKUP_BYTES_PER_HOUR = 2 << 20, /* a larger save is copied less often, down to daily */
};

/* The first routine backup of each of the latest `count` periods that have one is kept. */
static const struct {
    int64_t period_ms;
    int count;
} generations[] = {{HOUR_MS, 4}, {DAY_MS, 5}, {7 * DAY_MS, 5}};

static const char *const reason_names[BACKUP_REASONS] = {
    [BACKUP_ROUTINE] = "routine",      [BACKUP_NEW] = "before-new",
    [BACKUP_IMPORT] = "before-import", [BACKUP_RESTORE] = "before-restore",
    [BACKUP_RULES] = "before-rules",   [BACKUP_REPLACED] = "replaced",
};

const char *backup_reason_name(enum backup_reason reason)
{
    return reason_names[reason];
}

bool backup_is_before_a_replacement(const struct backup *backup)
{
    return backup->reason == BACKUP_NEW || backup->reason == BACKUP_IMPORT ||
           backup->reason == BACKUP_RESTORE;
}

/* The folder is beside the file that a symbolic link names, unless there is one beside the link. */
static char *in_folder(const char *save_path, const char *name)
{
    struct text path = {0};
    text_printf(&path, "%s.backups/", save_path);
    if (access(path.bytes, F_OK) != 0) {
        char *target = store_follow_links(save_path);
        text_clear(&path);
        text_printf(&path, "%s.backups/", target);
        free(target);
    }
    text_add(&path, name);
    return text_take(&path);
}

static char *path_for(const char *save_path, int64_t made_ms, enum backup_reason reason)
{
    char name[80];
    (void)snprintf(name, sizeof name, "%s-%s.db", date_stamp(made_ms).text, reason_names[reason]);
    return in_folder(save_path, name);
}

/* Only a name in the exact form of a backup's is listed, so other files in the folder are never
 * deleted. */
static void list_entry(struct backups *backups, size_t *capacity, const char *save_path,
                       const char *name)
{
    int64_t made_ms = 0;
    if (!date_from_stamp(name, &made_ms))
        return;
    for (int reason = 0; reason < BACKUP_REASONS; reason++) {
        char *path = path_for(save_path, made_ms, (enum backup_reason)reason);
        if (strcmp(strrchr(path, '/') + 1, name) != 0) {
            free(path);
            continue;
        }
        backups->items =
            mem_grow(backups->items, capacity, backups->count + 1, sizeof *backups->items);
        backups->items[backups->count++] =
            (struct backup){path, made_ms, (enum backup_reason)reason};
    }
}

static int newest_first(const void *a, const void *b)
{
    return strcmp(((const struct backup *)b)->path, ((const struct backup *)a)->path);
}

static DIR *open_folder(const char *save_path)
{
    char *path = in_folder(save_path, "");
    DIR *folder = opendir(path);
    free(path);
    return folder;
}

struct backups backup_list(const char *save_path)
{
    struct backups backups = {0};
    size_t capacity = 0;
    DIR *folder = open_folder(save_path);
    if (folder == NULL)
        return backups;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder))
        list_entry(&backups, &capacity, save_path, entry->d_name);
    (void)closedir(folder);
    if (backups.count > 0)
        qsort(backups.items, backups.count, sizeof *backups.items, newest_first);
    return backups;
}

void backup_list_free(struct backups *backups)
{
    for (size_t i = 0; i < backups->count; i++)
        free(backups->items[i].path);
    free(backups->items);
    *backups = (struct backups){0};
}

/* The backups that are not dated in the future. A future date means that some clock was wrong, so
 * such a backup is never deleted and never delays a new one. The result points into `all`. */
static struct backups up_to_now(const struct backups *all, int64_t now_ms)
{
    struct backups past = *all;
    for (; past.count > 0 && past.items[0].made_ms > now_ms + HOUR_MS; past.count--)
        past.items++;
    return past;
}

static void keep_generation(const struct backups *backups, int64_t period_ms, int count, bool *keep)
{
    const struct backup *first = NULL;
    for (size_t i = 0; i < backups->count; i++) {
        const struct backup *backup = &backups->items[i];
        if (backup->reason != BACKUP_ROUTINE)
            continue;
        if (first != NULL && first->made_ms / period_ms != backup->made_ms / period_ms) {
            keep[first - backups->items] = true;
            if (--count == 0)
                return;
        }
        first = backup;
    }
    if (first != NULL)
        keep[first - backups->items] = true;
}

static void rotate(const struct backups *backups)
{
    bool *keep = mem_new(backups->count, sizeof *keep);
    for (size_t i = 0; i < MEM_COUNT(generations); i++)
        keep_generation(backups, generations[i].period_ms, generations[i].count, keep);
    int others = 0;
    for (size_t i = 0; i < backups->count; i++) {
        const struct backup *backup = &backups->items[i];
        if (backup->reason != BACKUP_ROUTINE)
            keep[i] = ++others <= BACKUP_OTHERS_KEPT;
        if (!keep[i] && i > 0)
            (void)unlink(backup->path);
    }
    free(keep);
}

/* Deletes unfinished copies left by killed processes, once they are too old to be still in use. */
static void delete_unfinished(const char *save_path, int64_t now_ms)
{
    DIR *folder = open_folder(save_path);
    if (folder == NULL)
        return;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        int64_t begun_ms = 0;
        if (strstr(entry->d_name, STORE_UNFINISHED) != NULL &&
            date_from_stamp(entry->d_name, &begun_ms) && begun_ms < now_ms - HOUR_MS)
            (void)unlinkat(dirfd(folder), entry->d_name, 0);
    }
    (void)closedir(folder);
}

typedef bool publish_fn(struct store *from, const char *path, struct error *error);

/* The time in the name is raised a little if need be, so that backups made at once keep their
 * order. */
static char *publish(struct store *store, publish_fn *copy, const char *save_path,
                     enum backup_reason reason, int64_t now_ms, struct error *error)
{
    struct backups all = backup_list(save_path);
    const struct backups past = up_to_now(&all, now_ms);
    int64_t made_ms = now_ms > 0 ? now_ms : 0;
    if (past.count > 0 && past.items[0].made_ms >= made_ms)
        made_ms = past.items[0].made_ms + 1;
    backup_list_free(&all);
    for (;; made_ms++) {
        char *path = path_for(save_path, made_ms, reason);
        if (copy(store, path, error))
            return path;
        free(path);
        if (store_fault(store) != STORE_IN_THE_WAY)
            return NULL;
    }
}

bool backup_make(struct store *store, enum backup_reason reason, int64_t now_ms, char **made,
                 struct error *error)
{
    char *path = store_check(store, error)
                     ? publish(store, store_publish, store_path(store), reason, now_ms, error)
                     : NULL;
    if (path == NULL)
        return false;
    struct backups all = backup_list(store_path(store));
    const struct backups past = up_to_now(&all, now_ms);
    rotate(&past);
    backup_list_free(&all);
    delete_unfinished(store_path(store), now_ms);
    if (made != NULL)
        *made = path;
    else
        free(path);
    return true;
}

bool backup_make_of_replaced(struct store *store, int64_t now_ms, struct error *error)
{
    char *path =
        publish(store, store_publish_replaced, store_path(store), BACKUP_REPLACED, now_ms, error);
    if (path == NULL)
        return store_fault(store) == STORE_MISSING;
    struct store *copy = store_new(path, STORE_READ, SIM_ENGINE_VERSION);
    const bool sound = store_open(copy, NULL, NULL) && store_check(copy, NULL);
    store_free(copy);
    if (!sound)
        (void)unlink(path);
    free(path);
    return true;
}

bool backup_make_of_draft(struct store *draft, const char *save_path, int64_t now_ms,
                          struct error *error)
{
    char *path = publish(draft, store_publish, save_path, BACKUP_REPLACED, now_ms, error);
    const bool made = path != NULL;
    free(path);
    return made;
}

static int64_t gap_ms(const char *save_path)
{
    struct stat status;
    const int64_t hours =
        stat(save_path, &status) == 0 ? status.st_size / BACKUP_BYTES_PER_HOUR : 0;
    return hours < 24 ? (hours + 1) * HOUR_MS : DAY_MS;
}

/* Whether a backup makes a new one needless. */
static bool is_recent_enough(const struct backup *backup, struct store *store, int64_t now_ms)
{
    const struct store_head *head = store_head(store);
    struct store_head held = {0};
    struct store *copy = store_new(backup->path, STORE_READ, SIM_ENGINE_VERSION);
    const bool opened = store_open(copy, &held, NULL);
    store_free(copy);
    return opened && held.game_id == head->game_id && store_continues(store, &held) &&
           (store_same_ledger(&held, head) || now_ms - backup->made_ms < gap_ms(store_path(store)));
}

bool backup_if_due(struct store *store, int64_t now_ms, struct error *error)
{
    struct backups all = backup_list(store_path(store));
    const struct backups past = up_to_now(&all, now_ms);
    const bool due = past.count == 0 || !is_recent_enough(&past.items[0], store, now_ms);
    backup_list_free(&all);
    return !due || backup_make(store, BACKUP_ROUTINE, now_ms, NULL, error);
}
