/* `restore`: the list of backups, and going back to one. */
#include <stdlib.h>
#include <string.h>

#include "app/recovery/date.h"
#include "app/recovery/restore.h"
#include "cli/commands.h"
#include "cli/ledger.h"

static bool read_head(const struct backup *backup, struct store_head *head)
{
    struct store *store = store_new(backup->path, STORE_READ, SIM_ENGINE_VERSION);
    const bool read = store_open(store, head, NULL);
    store_free(store);
    return read;
}

static void list_as_json(struct cli_call *call, const struct backups *backups)
{
    struct json json = cli_json_begin(call);
    json_array(&json, "backups");
    for (size_t i = 0; i < backups->count; i++) {
        const struct backup *backup = &backups->items[i];
        struct store_head head = {0};
        const bool readable = read_head(backup, &head);
        json_object(&json, NULL);
        json_int(&json, "number", (int64_t)i + 1);
        json_string(&json, "file", backup->path);
        json_int(&json, "made_ms", backup->made_ms);
        json_string(&json, "reason", backup_reason_name(backup->reason));
        json_bool(&json, "readable", readable);
        if (readable)
            cli_ledger_json(&json, &head);
        json_end(&json);
    }
    json_end(&json);
    cli_json_end(&json);
}

static void list_as_text(struct cli_call *call, const struct backups *backups, const char *path)
{
    for (size_t i = 0; i < backups->count; i++) {
        const struct backup *backup = &backups->items[i];
        struct store_head head = {0};
        const bool readable = read_head(backup, &head);
        cli_say(call, "%3zu  %s  %-14s  %s", i + 1, date_readable(backup->made_ms).text,
                backup_reason_name(backup->reason),
                readable ? cli_ledger_size(&head).text : "unreadable");
    }
    if (backups->count == 0)
        cli_say(call, "There are no backups of %s yet", path);
    else
        cli_say(call, "'tidemill restore NUMBER' goes back to one, and credits the time since");
}

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

/* By its number or its file's name. Only those listed can be had, which suits --restricted. */
static const struct backup *find(const struct backups *backups, const char *word)
{
    int64_t number = 0;
    if (text_to_int(word, &number))
        return number >= 1 && number <= (int64_t)backups->count ? &backups->items[number - 1]
                                                                : NULL;
    for (size_t i = 0; i < backups->count; i++)
        if (strcmp(last_part(backups->items[i].path), last_part(word)) == 0)
            return &backups->items[i];
    return NULL;
}

static bool restore(struct cli_call *call, const struct backups *backups, const char *path,
                    struct error *error)
{
    const struct backup *backup = find(backups, cli_arg(call, 0));
    if (backup == NULL)
        return error_set(error, ERROR_REFUSED,
                         "there is no backup '%s'; 'tidemill restore' lists them",
                         cli_arg(call, 0));
    struct store *draft = restore_draft(backup->path, error);
    const bool done = draft != NULL && cli_ledger_install(call, draft, path, BACKUP_RESTORE, error);
    store_free(draft);
    return done;
}

bool cli_restore(struct cli_call *call, struct error *error)
{
    char *path = cli_save_path(call, error);
    if (path == NULL)
        return false;
    struct backups backups = backup_list(path);
    bool done = true;
    if (call->arg_count > 0)
        done = restore(call, &backups, path, error);
    else if (cli_has(call, CLI_JSON))
        list_as_json(call, &backups);
    else
        list_as_text(call, &backups, path);
    backup_list_free(&backups);
    free(path);
    return done;
}
