/* Picking the good rows out of a damaged save, or out of a backup. Nothing is given that a checksum
 * does not vouch for, and whatever cannot be read is simply not there. */
#ifndef STORE_SALVAGE_H
#define STORE_SALVAGE_H

#include "base/text.h"
#include "store/read.h"

/* A private copy of the file with a fresh first page, so that it opens however its header, schema
 * or length have suffered. NULL if it cannot be copied. No store may hold a lock on the file. */
struct store *salvage_open(const char *path, struct error *error);

/* If it is false, only `game_id` is filled, with whatever its column holds. */
bool salvage_head(struct store *store, struct store_head *head);

/* The `number`th pack, for the caller to free. `spare`, unless NULL, is given if enough of the row
 * is left to show that it held the same text. */
char *salvage_rules(struct store *store, int64_t number, const char *spare);

/* The event that comes after `ledger`'s last, with its strings in `room`. If only its checksum is
 * damaged, the next event or the head can vouch for it. */
bool salvage_event(struct store *store, const struct store_head *ledger, struct store_event *event,
                   struct text *room);

/* How a backup's ledger compares with what is left of the ledger in `store`. */
struct salvage_match {
    int64_t proved; /* so many of the backup's first events are known to be in that ledger */
    bool disputed;  /* something in `store` speaks against the rest */
};

/* `backup` is an open store, and `head` is its head. */
struct salvage_match salvage_compare(struct store *store, struct store *backup,
                                     const struct store_head *head);

/* The last event and the two times of the newest good checkpoint, as a head. */
bool salvage_stamp(struct store *store, struct store_head *stamp);

#endif
