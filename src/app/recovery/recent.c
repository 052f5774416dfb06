#include "app/recovery/recent.h"

#include <inttypes.h>
#include <string.h>

#include "app/recovery/restore.h"
#include "store/copy.h"
#include "store/write.h"

enum {
    RECENT_EVENTS = 1024 /* at least so many are kept, and at most twice as many */
};

static void add_string(struct text *strings, const char *string)
{
    text_add_bytes(strings, string, strlen(string) + 1);
}

static bool keep_event(void *context, const struct store_event *event, struct error *error)
{
    struct recent *recent = context;
    (void)error;
    text_printf(&recent->strings, "%" PRId64, event->tick);
    add_string(&recent->strings, "");
    add_string(&recent->strings, event->command);
    add_string(&recent->strings, event->cost);
    recent->last = event->number;
    return true;
}

void recent_update(struct recent *recent, struct store *store, const struct store_head *head)
{
    if (head->last_event - recent->after > INT64_C(2) * RECENT_EVENTS) {
        text_clear(&recent->strings);
        recent->after = recent->last = head->last_event - RECENT_EVENTS;
    }
    if (recent->last < head->last_event)
        (void)store_read_events(store, head, recent->last, keep_event, recent, NULL);
}

void recent_free(struct recent *recent)
{
    text_free(&recent->strings);
    *recent = (struct recent){0};
}

static const char *take_string(const char **next)
{
    const char *string = *next;
    *next += strlen(string) + 1;
    return string;
}

static bool add_kept(const struct recent *recent, struct store *draft)
{
    const char *next = text_string(&recent->strings);
    bool added = true;
    for (struct store_event event = {.number = recent->after + 1};
         added && event.number <= recent->last; event.number++) {
        (void)text_to_int(take_string(&next), &event.tick);
        event.command = take_string(&next);
        event.cost = take_string(&next);
        added = store_add_event(draft, &event, NULL);
    }
    return added;
}

struct store *recent_rebuild(const struct recent *recent, struct store *base,
                             const struct store_head *head)
{
    struct store_head start = *head;
    start.last_event = recent->after;
    if (!store_read_checksum(base, head, start.last_event, &start.last_checksum, NULL))
        return NULL;
    struct store *draft = store_draft(head->engine, NULL);
    if (draft != NULL && restore_copy_ledger(base, &start, draft, NULL) &&
        add_kept(recent, draft) && store_head(draft)->last_checksum == head->last_checksum &&
        store_commit(draft, NULL))
        return draft;
    store_free(draft);
    return NULL;
}
