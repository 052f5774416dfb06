/* Backups: whole saves in the folder SAVE.backups, named for when and why they were made. Times
 * are the wall clock's, in milliseconds since 1970. */
#ifndef APP_RECOVERY_BACKUP_H
#define APP_RECOVERY_BACKUP_H

#include <stddef.h>

#include "store/store.h"

enum backup_reason {
    BACKUP_ROUTINE,
    BACKUP_REPLACED, /* another file was moved or copied over the save of a running game */
    BACKUP_NEW,      /* this and the rest are made just before the change that they name */
    BACKUP_IMPORT,
    BACKUP_RESTORE,
    BACKUP_RULES,
    BACKUP_REASONS
};

/* Call it every few minutes of play, outside any transaction. It makes a backup if the
 * last is an hour old and the ledger has grown since, so a game left alone writes none. It also
 * makes one if the last is of another game or branch. Damage anywhere in the save fails it with
 * STORE_DAMAGED, and then no older backup is dropped. */
bool backup_if_due(struct store *store, int64_t now_ms, struct error *error);

/* Makes one now. `made`, unless NULL, takes its path, which the caller frees. */
bool backup_make(struct store *store, enum backup_reason reason, int64_t now_ms, char **made,
                 struct error *error);

/* For a store that reports STORE_REPLACED: makes a backup of the file that is still open. It
 * succeeds and makes none if that file is no longer a sound save. */
bool backup_make_of_replaced(struct store *store, int64_t now_ms, struct error *error);
/* Keeps a draft of the game that was at `save_path` before another program wrote over it. */
bool backup_make_of_draft(struct store *draft, const char *save_path, int64_t now_ms,
                          struct error *error);

struct backup {
    char *path;
    int64_t made_ms;
    enum backup_reason reason;
};

struct backups {
    struct backup *items; /* newest first */
    size_t count;
};

struct backups backup_list(const char *save_path);
void backup_list_free(struct backups *backups);

/* Whether `new --force`, `import` or `restore` made it. */
bool backup_is_before_a_replacement(const struct backup *backup);

/* "routine", "before-import". */
const char *backup_reason_name(enum backup_reason reason);

#endif
