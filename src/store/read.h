/* Reading a save. No call leaves a lock held, so others may write between any two. Each therefore
 * takes the head that the caller is loading, gives only what that head covers, and fails with
 * STORE_CHANGED if the game has been replaced since. All may also be used inside a transaction. */
#ifndef STORE_READ_H
#define STORE_READ_H

#include "store/store.h"

struct store_event {
    int64_t number; /* from 1 */
    int64_t tick;
    const char *command;
    const char *cost;
};

struct store_checkpoint {
    int64_t id;    /* rises with each one stored; ignored when storing */
    int64_t event; /* the last that it includes, or 0 */
    int64_t tick;
    int64_t rules;
    char *snapshot; /* the caller's, to free */
};

#define STORE_NEWEST INT64_MAX

bool store_read_head(struct store *store, struct store_head *head, struct error *error);

/* The text of the `number`th pack, from 1, which the caller frees. */
char *store_read_rules(struct store *store, const struct store_head *head, int64_t number,
                       struct error *error);

/* The newest good checkpoint whose id is under `before_id`; start from STORE_NEWEST. False if there
 * is none: a bad checkpoint is no error. */
bool store_read_checkpoint(struct store *store, const struct store_head *head, int64_t before_id,
                           struct store_checkpoint *checkpoint);

/* The event's strings last for the call. False, with `error` set, ends the reading. */
typedef bool store_visit(void *context, const struct store_event *event, struct error *error);

/* Visits the events after number `after`, up to the head's last, each checked against the chain.
 * They are fetched in batches, and no lock is held during a visit. `visit` may be NULL. */
bool store_read_events(struct store *store, const struct store_head *head, int64_t after,
                       store_visit *visit, void *context, struct error *error);

/* The checksum stored with event `number`, which covers all events up to it. */
bool store_read_checksum(struct store *store, const struct store_head *head, int64_t number,
                         uint64_t *link, struct error *error);
/* Sets `holds` to whether the save that `head` describes begins with all the events of `ledger`.
 * Game ids are not compared. */
bool store_holds(struct store *store, const struct store_head *head,
                 const struct store_head *ledger, bool *holds, struct error *error);
/* The same for the save as it is now, which may be ahead of the head last read. False on failure.
 */
bool store_continues(struct store *store, const struct store_head *ledger);
/* Counts the events that two open saves have in common, before their ledgers part or one ends. */
bool store_count_shared(struct store *a, struct store *b, int64_t *count, struct error *error);

/* Reads every pack and event, and checks the file's structure. It takes time in proportion. */
bool store_check(struct store *store, struct error *error);

#endif
