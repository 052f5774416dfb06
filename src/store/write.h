/* Writing a save, all or nothing:
 *
 *     store_begin(store, &head, error)            then compare `head` with the game in memory
 *     store_add_event(store, &event, error)
 *     store_stamp(store, total_time_ms, wall_time_ms)
 *     store_commit(store, error)
 *
 * A call that fails has already rolled the transaction back. */
#ifndef STORE_WRITE_H
#define STORE_WRITE_H

#include "store/read.h"

/* Takes the write lock and fills `head`, which may be NULL. Fails with STORE_MISSING or
 * STORE_CHANGED if the open file is no longer the one at the path. The commit marks the save with
 * this program's engine version, so that older programs then refuse it. */
bool store_begin(struct store *store, struct store_head *head, struct error *error);
/* On disk when it returns true. */
bool store_commit(struct store *store, struct error *error);
/* Does nothing outside a transaction. */
void store_rollback(struct store *store);

/* The head as last read or committed; inside a transaction, as it will be. */
const struct store_head *store_head(const struct store *store);

/* Its number must be the head's last plus one. */
bool store_add_event(struct store *store, const struct store_event *event, struct error *error);
/* Its number will be the head's rules_count plus one. */
bool store_add_rules(struct store *store, const char *source, struct error *error);
/* Stamp first. Only the newest few are kept. */
bool store_add_checkpoint(struct store *store, const struct store_checkpoint *checkpoint,
                          struct error *error);

/* Keeps the larger of this total_time and the stored one, as true at `wall_time_ms`. */
void store_stamp(struct store *store, int64_t total_time_ms, int64_t wall_time_ms);

#endif
