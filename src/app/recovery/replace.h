/* Putting a whole game at a save's path, without losing the one that was there. */
#ifndef APP_RECOVERY_REPLACE_H
#define APP_RECOVERY_REPLACE_H

#include "app/recovery/backup.h"
#include "pack/pack.h"

/* Puts a committed draft (store/copy.h) at `path`. A sound save there is backed up and then
 * overwritten in one transaction, which a running game follows; a damaged one is kept under
 * another name; one that is newer, or no save at all, is refused. `kept`, unless NULL, takes the
 * path of the backup or the damaged file, or NULL if there was none; the caller frees it. */
bool replace_save(struct store *draft, const char *path, enum backup_reason reason, int64_t now_ms,
                  char **kept, struct error *error);

/* The same for a file that is known to be damaged, however it looks. */
bool replace_damaged(struct store *draft, const char *path, int64_t now_ms, char **kept,
                     struct error *error);

/* A new game under `pack`. Without `force`, any file in the way is ERROR_REFUSED. */
bool replace_with_new(const struct pack *pack, const char *path, bool force, int64_t now_ms,
                      char **kept, struct error *error);

#endif
