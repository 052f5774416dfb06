/* Going back to a backup. */
#ifndef APP_RECOVERY_RESTORE_H
#define APP_RECOVERY_RESTORE_H

#include "store/store.h"

/* A committed draft (store/copy.h) of the save at `backup_path`, under a new game id. It keeps the
 * backup's stamp, so that the time since is credited when it is loaded. */
struct store *restore_draft(const char *backup_path, struct error *error);

/* Adds to an empty draft the stamp, packs and events that `head` describes, reading from `from`. */
bool restore_copy_ledger(struct store *from, const struct store_head *head, struct store *draft,
                         struct error *error);

#endif
