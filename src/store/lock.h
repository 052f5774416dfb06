/* Private to src/store: taking and dropping SQLite's locks, on the right file. */
#ifndef STORE_LOCK_H
#define STORE_LOCK_H

#include "store/sql.h"

/* Whether the open file is still the one at the path: STORE_FINE, STORE_MISSING, STORE_CHANGED or
 * STORE_DISK. `marks`, unless NULL, is filled for STORE_FINE. */
enum store_fault lock_check_path(const struct store *store, struct sql_marks *marks);

/* Starts a read, unless a write is under way. After success, call lock_release. */
bool lock_shared(struct store *store, struct error *error);
/* The same, if the save still holds the game that `head` describes. */
bool lock_game(struct store *store, const struct store_head *head, struct error *error);
void lock_release(struct store *store);

bool lock_for_writing(struct store *store, struct error *error);

/* Reads the head, under a lock. Fails if it is newer than the program or disagrees with the last
 * event. */
bool lock_head(struct store *store, struct store_head *head, struct error *error);

#endif
