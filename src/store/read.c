#include "store/read.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/text.h"
#include "store/lock.h"
#include "store/rows.h"

enum {
    BATCH_EVENTS = 1024,
    BATCH_BYTES = 64 << 10, /* a batch ends with the event that passes this */
};

/* Checked events, copied out of SQLite so that its lock can be dropped. */
struct batch {
    int64_t last;  /* the number of the last event fetched */
    uint64_t link; /* and its checksum */
    int count;
    int64_t ticks[BATCH_EVENTS];
    struct text strings; /* each event's command and cost, with their NULs */
};

bool store_read_head(struct store *store, struct store_head *head, struct error *error)
{
    if (store->writing) {
        *head = store->pending;
        return true;
    }
    if (!lock_shared(store, error))
        return false;
    const bool read = lock_head(store, head, error);
    lock_release(store);
    if (read)
        store->known = *head;
    return read;
}

char *store_read_rules(struct store *store, const struct store_head *head, int64_t number,
                       struct error *error)
{
    if (!lock_game(store, head, error))
        return NULL;
    char *source = rows_read_rules(store, number, error);
    lock_release(store);
    return source;
}

bool store_read_checkpoint(struct store *store, const struct store_head *head, int64_t before_id,
                           struct store_checkpoint *checkpoint)
{
    struct store_head stamp = {0};
    const bool locked = lock_game(store, head, NULL);
    const bool found = locked && rows_read_checkpoint(store, head, before_id, checkpoint, &stamp);
    lock_release(store);
    store->fault = STORE_FINE;
    return found;
}

static bool fetch_event(struct store *store, sqlite3_stmt *select, struct batch *batch,
                        struct error *error)
{
    const int64_t number = batch->last + 1;
    const int code = sqlite3_step(select);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        return sql_failed(store, code, error);
    struct store_event event = {0};
    uint64_t checksum = 0;
    const bool typed = code == SQLITE_ROW && rows_event(select, &event, &checksum);
    if (event.number != number)
        return sql_damaged(store, error, "event %" PRId64 " is missing", number);
    if (!typed || checksum != rows_event_checksum(batch->link, &event))
        return sql_damaged(store, error, "event %" PRId64 " does not match its checksum", number);
    batch->last = number;
    batch->link = checksum;
    batch->ticks[batch->count++] = event.tick;
    text_add_bytes(&batch->strings, event.command, strlen(event.command) + 1);
    text_add_bytes(&batch->strings, event.cost, strlen(event.cost) + 1);
    return true;
}

/* On failure the batch still holds the good events that came first. */
static bool fetch_batch(struct store *store, const struct store_head *head, bool first,
                        struct batch *batch, struct error *error)
{
    batch->count = 0;
    text_clear(&batch->strings);
    if (!lock_game(store, head, error))
        return false;
    sqlite3_stmt *select = rows_events_from(store, batch->last + 1, error);
    bool good =
        select != NULL && (!first || rows_read_link(store, batch->last, &batch->link, error));
    while (good && batch->last < head->last_event && batch->count < BATCH_EVENTS &&
           batch->strings.length_bytes < BATCH_BYTES)
        good = fetch_event(store, select, batch, error);
    (void)sqlite3_reset(select);
    lock_release(store);
    return good;
}

static bool visit_batch(const struct batch *batch, store_visit *visit, void *context,
                        struct error *error)
{
    const char *next = batch->strings.bytes;
    for (int i = 0; visit != NULL && i < batch->count; i++) {
        const char *cost = next + strlen(next) + 1;
        const struct store_event event = {batch->last - batch->count + i + 1, batch->ticks[i], next,
                                          cost};
        next = cost + strlen(cost) + 1;
        if (!visit(context, &event, error))
            return false;
    }
    return true;
}

bool store_read_events(struct store *store, const struct store_head *head, int64_t after,
                       store_visit *visit, void *context, struct error *error)
{
    struct batch *batch = mem_new(1, sizeof *batch);
    batch->last = after;
    bool good = true;
    while (good && batch->last < head->last_event) {
        struct error cause = {0};
        const bool fetched = fetch_batch(store, head, batch->last == after, batch, &cause);
        const enum store_fault fault = store->fault;
        store->fault = STORE_FINE;
        good = visit_batch(batch, visit, context, error);
        if (good && !fetched)
            good = sql_fault(store, fault, error, "%s", cause.text);
    }
    if (good && batch->last > after && batch->link != head->last_checksum)
        good = sql_damaged(store, error, "its last event is not the one recorded");
    text_free(&batch->strings);
    free(batch);
    return good;
}

bool store_read_checksum(struct store *store, const struct store_head *head, int64_t number,
                         uint64_t *link, struct error *error)
{
    if (!lock_game(store, head, error))
        return false;
    const bool read = rows_read_link(store, number, link, error);
    lock_release(store);
    return read;
}

bool store_holds(struct store *store, const struct store_head *head,
                 const struct store_head *ledger, bool *holds, struct error *error)
{
    uint64_t link = 0;
    *holds = false;
    if (ledger->last_event > head->last_event)
        return true;
    if (!store_read_checksum(store, head, ledger->last_event, &link, error))
        return false;
    *holds = link == ledger->last_checksum;
    return true;
}

bool store_continues(struct store *store, const struct store_head *ledger)
{
    uint64_t link = 0;
    return store_read_checksum(store, &store->known, ledger->last_event, &link, NULL) &&
           link == ledger->last_checksum;
}

/* Each checksum covers all the events before it, so the last equal pair is found by bisection. */
bool store_count_shared(struct store *a, struct store *b, int64_t *count, struct error *error)
{
    int64_t most =
        a->known.last_event < b->known.last_event ? a->known.last_event : b->known.last_event;
    for (*count = 0; *count < most;) {
        const int64_t middle = most - (most - *count) / 2;
        uint64_t links[2] = {0};
        if (!store_read_checksum(a, &a->known, middle, &links[0], error) ||
            !store_read_checksum(b, &b->known, middle, &links[1], error))
            return false;
        if (links[0] == links[1])
            *count = middle;
        else
            most = middle - 1;
    }
    return true;
}

static bool check_structure(struct store *store, struct error *error)
{
    if (!lock_shared(store, error))
        return false;
    sqlite3_stmt *check = sql_prepare(store, "PRAGMA quick_check(1)", error);
    bool sound = check != NULL;
    if (sound) {
        const int code = sqlite3_step(check);
        const char *verdict = code == SQLITE_ROW ? sql_text(check, 0) : NULL;
        if (verdict == NULL)
            sound = sql_failed(store, code, error);
        else if (strcmp(verdict, "ok") != 0)
            sound = sql_damaged(store, error, "its pages do not fit together");
        (void)sqlite3_reset(check);
    }
    lock_release(store);
    return sound;
}

bool store_check(struct store *store, struct error *error)
{
    /* The caller does not get this head, so store_look must go on comparing with the old one. */
    const struct store_head known = store->known;
    struct store_head head = {0};
    const bool read = store_read_head(store, &head, error);
    store->known = known;
    if (!read)
        return false;
    for (int64_t number = 1; number <= head.rules_count; number++) {
        char *source = store_read_rules(store, &head, number, error);
        if (source == NULL)
            return false;
        free(source);
    }
    return store_read_events(store, &head, 0, NULL, NULL, error) && check_structure(store, error);
}
