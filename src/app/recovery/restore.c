#include "app/recovery/restore.h"

#include <stdlib.h>

#include "sim/sim.h"
#include "store/copy.h"
#include "store/origin.h"
#include "store/write.h"

static bool copy_rules(struct store *backup, const struct store_head *head, struct store *draft,
                       struct error *error)
{
    bool copied = true;
    for (int64_t number = 1; copied && number <= head->rules_count; number++) {
        char *source = store_read_rules(backup, head, number, error);
        copied = source != NULL && store_add_rules(draft, source, error);
        free(source);
    }
    return copied;
}

static bool copy_event(void *draft, const struct store_event *event, struct error *error)
{
    return store_add_event(draft, event, error);
}

/* This spares the next start a replay of the whole ledger. */
static bool copy_checkpoint(struct store *backup, const struct store_head *head,
                            struct store *draft, struct error *error)
{
    struct store_checkpoint checkpoint = {0};
    const bool copied = !store_read_checkpoint(backup, head, STORE_NEWEST, &checkpoint) ||
                        store_add_checkpoint(draft, &checkpoint, error);
    free(checkpoint.snapshot);
    return copied;
}

bool restore_copy_ledger(struct store *from, const struct store_head *head, struct store *draft,
                         struct error *error)
{
    store_stamp(draft, head->total_time_ms, head->wall_time_ms);
    return copy_rules(from, head, draft, error) &&
           store_read_events(from, head, 0, copy_event, draft, error);
}

static bool copy_game(struct store *backup, const struct store_head *head, struct store *draft,
                      struct error *error)
{
    return restore_copy_ledger(backup, head, draft, error) &&
           copy_checkpoint(backup, head, draft, error) && store_commit(draft, error);
}

struct store *restore_draft(const char *backup_path, struct error *error)
{
    struct store *backup = store_new(backup_path, STORE_READ, SIM_ENGINE_VERSION);
    struct store_head head = {0};
    struct store *draft = store_open(backup, &head, error) ? store_draft(head.engine, error) : NULL;
    if (draft != NULL)
        store_set_origin(draft, STORE_FORKED);
    if (draft != NULL && !copy_game(backup, &head, draft, error)) {
        store_free(draft);
        draft = NULL;
    }
    if (draft == NULL && store_fault(backup) == STORE_DAMAGED)
        error_set(error, ERROR_INVALID, "the backup %s is damaged; choose another", backup_path);
    store_free(backup);
    return draft;
}
