#include "app/recovery/replace.h"

#include <stdlib.h>
#include <unistd.h>

#include "app/recovery/date.h"
#include "base/text.h"
#include "sim/sim.h"
#include "store/copy.h"
#include "store/write.h"

bool replace_damaged(struct store *draft, const char *path, int64_t now_ms, char **kept,
                     struct error *error)
{
    /* A symbolic link stays a link, and the damaged file is kept beside the link's target. */
    char *target = store_follow_links(path);
    struct text name = {0};
    do {
        text_clear(&name);
        text_printf(&name, "%s.damaged-%s", target, date_stamp(now_ms++).text);
    } while (access(name.bytes, F_OK) == 0);
    const bool done = store_replace_damaged(draft, target, name.bytes, error);
    if (done && kept != NULL)
        *kept = text_take(&name);
    text_free(&name);
    free(target);
    return done;
}

/* If overwriting fails and the save is unchanged, its new backup is deleted. Otherwise repeated
 * failures would push out every older backup. */
static bool overwrite(struct store *draft, struct store *old, const char *backup_path,
                      struct error *error)
{
    const uint64_t game_id = store_head(old)->game_id;
    if (store_overwrite(draft, old, error))
        return true;
    struct store_head head = {0};
    if (store_read_head(old, &head, NULL) && head.game_id == game_id)
        (void)unlink(backup_path);
    return false;
}

bool replace_save(struct store *draft, const char *path, enum backup_reason reason, int64_t now_ms,
                  char **kept, struct error *error)
{
    char *kept_path = NULL;
    bool done = false;
    struct store *old = store_new(path, STORE_WRITE, SIM_ENGINE_VERSION);
    if (store_open(old, NULL, error) && backup_make(old, reason, now_ms, &kept_path, error))
        done = overwrite(draft, old, kept_path, error);
    else if (store_fault(old) == STORE_MISSING)
        done = store_publish(draft, path, error);
    else if (store_fault(old) == STORE_DAMAGED)
        done = replace_damaged(draft, path, now_ms, &kept_path, error);
    store_free(old);
    if (kept != NULL)
        *kept = done ? kept_path : NULL;
    if (kept == NULL || !done)
        free(kept_path);
    return done;
}

static bool publish_new(struct store *draft, const char *path, struct error *error)
{
    if (access(path, F_OK) != 0) {
        if (store_publish(draft, path, error))
            return true;
        if (store_fault(draft) != STORE_IN_THE_WAY)
            return false;
    }
    return error_set(error, ERROR_REFUSED,
                     "%s is already there; 'tidemill new --force' starts again and keeps a backup",
                     path);
}

bool replace_with_new(const struct pack *pack, const char *path, bool force, int64_t now_ms,
                      char **kept, struct error *error)
{
    if (kept != NULL)
        *kept = NULL;
    struct store *draft = store_draft(SIM_ENGINE_VERSION, error);
    if (draft == NULL)
        return false;
    store_stamp(draft, 0, now_ms);
    const bool done = store_add_rules(draft, pack->source, error) && store_commit(draft, error) &&
                      (force ? replace_save(draft, path, BACKUP_NEW, now_ms, kept, error)
                             : publish_new(draft, path, error));
    store_free(draft);
    return done;
}
