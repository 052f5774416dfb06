#include "store/write.h"

#include <assert.h>

#include "store/lock.h"
#include "store/rows.h"

static bool or_roll_back(struct store *store, bool done)
{
    if (!done)
        store_rollback(store);
    return done;
}

bool store_begin(struct store *store, struct store_head *head, struct error *error)
{
    assert(store->mode == STORE_WRITE && !store->writing);
    if (!lock_for_writing(store, error) ||
        !or_roll_back(store, lock_head(store, &store->pending, error)))
        return false;
    store->writing = true;
    store->known = store->pending;
    if (head != NULL)
        *head = store->pending;
    store->pending.engine = store->engine;
    return true;
}

bool store_commit(struct store *store, struct error *error)
{
    assert(store->writing);
    if (!or_roll_back(store, rows_write_head(store, &store->pending, error) &&
                                 sql_run(store, "COMMIT", error)))
        return false;
    store->writing = false;
    store->known = store->pending;
    return true;
}

void store_rollback(struct store *store)
{
    store->writing = false;
    lock_release(store);
}

const struct store_head *store_head(const struct store *store)
{
    return store->writing ? &store->pending : &store->known;
}

bool store_add_event(struct store *store, const struct store_event *event, struct error *error)
{
    struct store_head *head = &store->pending;
    assert(store->writing && event->number == head->last_event + 1);
    head->last_event = event->number;
    head->last_checksum = rows_event_checksum(head->last_checksum, event);
    return or_roll_back(store, rows_write_event(store, event, head->last_checksum, error));
}

bool store_add_rules(struct store *store, const char *source, struct error *error)
{
    assert(store->writing);
    store->pending.rules_count++;
    return or_roll_back(store, rows_write_rules(store, store->pending.rules_count, source, error));
}

bool store_add_checkpoint(struct store *store, const struct store_checkpoint *checkpoint,
                          struct error *error)
{
    assert(store->writing && checkpoint->event <= store->pending.last_event);
    return or_roll_back(store, rows_write_checkpoint(store, &store->pending, checkpoint, error));
}

void store_stamp(struct store *store, int64_t total_time_ms, int64_t wall_time_ms)
{
    assert(store->writing);
    if (total_time_ms > store->pending.total_time_ms)
        store->pending.total_time_ms = total_time_ms;
    store->pending.wall_time_ms = wall_time_ms;
}
