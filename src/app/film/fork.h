/* A new save from an earlier moment of another. */
#ifndef APP_FILM_FORK_H
#define APP_FILM_FORK_H

#include "store/store.h"

struct fork_made {
    struct store_head head;
    uint64_t hash;
};

/* Writes a save at `path` with the events of `from` up to and including `tick`, and the packs that
 * they use. It stands at that tick as of `wall_time_ms`, and its origin is STORE_FORKED. If there
 * is a file at `path`, this fails with ERROR_REFUSED. `from` is open at `head`, and is only read.
 */
bool fork_save(struct store *from, const struct store_head *head, int64_t tick, const char *path,
               int64_t wall_time_ms, struct fork_made *made, struct error *error);

#endif
