/* Reading the good rows of a damaged save or of a backup. Only rows that a checksum confirms are
 * returned. A row that cannot be read counts as missing, and is not an error. */
#ifndef STORE_SALVAGE_H
#define STORE_SALVAGE_H

#include "base/text.h"
#include "store/read.h"

/* Opens a private copy of the file with a new first page, which works even if the header, the
 * schema or the length is damaged. NULL if it cannot be copied. No store may hold a lock on the
 * file. */
struct store *salvage_open(const char *path, struct error *error);

/* Reads the head. On failure only `game_id` is filled, with whatever its column holds. */
bool salvage_head(struct store *store, struct store_head *head);

/* The `number`th pack, for the caller to free. `spare`, unless NULL, is given if enough of the row
 * is left to show that it held the same text. */
char *salvage_rules(struct store *store, int64_t number, const char *spare);

/* Reads the event that comes after `ledger`'s last, with its strings in `room`. If only its
 * checksum is damaged, the next event or the head can confirm it. */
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
