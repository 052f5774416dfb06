/* A running game's latest events, kept in memory. If another program writes over the save, they and
 * an earlier copy of the game can still make up the whole ledger. */
#ifndef APP_RECOVERY_RECENT_H
#define APP_RECOVERY_RECENT_H

#include "base/text.h"
#include "store/store.h"

/* Starts zeroed. */
struct recent {
    int64_t after;       /* the number of the event before the first one kept */
    int64_t last;        /* the number of the last one */
    struct text strings; /* each one's tick, command and cost, each with a NUL */
};

/* Adds the events up to `head`, and drops the oldest if there are many. If they cannot be read, it
 * leaves them for the next call. */
void recent_update(struct recent *recent, struct store *store, const struct store_head *head);
/* Empties it, for another game or for good. */
void recent_free(struct recent *recent);

/* A committed draft (store/copy.h) of the game that `head` describes. The packs and the earlier
 * events come from the open save `base`. NULL if that does not give exactly the same ledger. */
struct store *recent_rebuild(const struct recent *recent, struct store *base,
                             const struct store_head *head);

#endif
