/* `export` and `import`: a game as text, to move it between machines. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/recovery/export.h"
#include "cli/commands.h"
#include "cli/ledger.h"
#include "os/file.h"
#include "os/output.h"
#include "os/paths.h"
#include "query/known.h"
#include "store/write.h"

static bool flush_to_stdout(void *call, struct text *out, struct error *error)
{
    (void)out;
    return cli_flush(call, error);
}

static bool flush_to_file(void *output, struct text *out, struct error *error)
{
    const bool written = output_write(output, out, error);
    text_clear(out);
    return written;
}

static bool export_as_json(struct cli_call *call, struct store *store,
                           const struct store_head *head, struct error *error)
{
    struct text text = {0};
    const bool made = export_write(store, head, &text, NULL, NULL, error);
    if (made) {
        struct json json = cli_json_begin(call);
        cli_ledger_json(&json, head);
        json_string(&json, "export", text.bytes);
        cli_json_end(&json);
    }
    text_free(&text);
    return made;
}

/* The events are checked first, so that damage does not leave half an export in a pipe. */
static bool export_to_stdout(struct cli_call *call, struct store *store,
                             const struct store_head *head, struct error *error)
{
    if (cli_has(call, CLI_JSON))
        return export_as_json(call, store, head, error);
    const bool made = store_read_events(store, head, 0, NULL, NULL, error) &&
                      export_write(store, head, &call->out, flush_to_stdout, call, error);
    if (!made)
        text_clear(&call->out);
    return made;
}

static void report_file(struct cli_call *call, const struct store_head *head, const char *path)
{
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        cli_ledger_json(&json, head);
        json_string(&json, "file", path);
        cli_json_end(&json);
    } else {
        cli_say(call, "The game is in %s: %s", path, cli_ledger_size(head).text);
    }
}

static bool export_to_file(struct cli_call *call, struct store *store,
                           const struct store_head *head, const char *path, struct error *error)
{
    if (store_is_save(path))
        return error_set(error, ERROR_REFUSED, "%s is a save; name another file for the export",
                         path);
    struct output *output = output_open(path, error);
    if (output == NULL)
        return false;
    struct text text = {0};
    const bool made = export_write(store, head, &text, flush_to_file, output, error) &&
                      output_write(output, &text, error) && output_finish(output, error);
    text_free(&text);
    output_free(output);
    if (made)
        report_file(call, head, path);
    return made;
}

bool cli_export(struct cli_call *call, struct error *error)
{
    struct store_head head = {0};
    struct store *store = cli_ledger_open(call, &head, error);
    if (store == NULL)
        return false;
    const char *path = cli_arg(call, 0);
    const bool done = path == NULL || strcmp(path, "-") == 0
                          ? export_to_stdout(call, store, &head, error)
                          : export_to_file(call, store, &head, path, error);
    store_free(store);
    return done;
}

/* Describes in `loss` the events of the save at `path` that `draft` lacks. If there are none, or
 * there is no save, `loss` stays empty. */
static bool describe_loss(struct store *draft, const char *path, struct text *loss,
                          struct error *error)
{
    struct store *save = store_new(path, STORE_READ, SIM_ENGINE_VERSION);
    struct store_head head = {0};
    int64_t shared = 0;
    const bool compared =
        (store_open(save, &head, error) && store_count_shared(save, draft, &shared, error)) ||
        store_fault(save) == STORE_MISSING;
    store_free(save);
    if (!compared || shared == head.last_event)
        return compared;
    const char *relation = shared == store_head(draft)->last_event ? "is older than"
                           : shared > 0                            ? "has diverged from"
                                                                   : "has no event in common with";
    text_printf(loss, "the export %s the save, and lacks %" PRId64 " of its %s", relation,
                head.last_event - shared, cli_ledger_size(&head).text);
    return true;
}

/* Without --newer, a save that cannot be compared is still replaced, since it may be damaged. */
static bool install_at(struct cli_call *call, struct store *draft, const char *path,
                       struct error *error)
{
    struct text loss = {0};
    const bool newer_only = cli_has(call, CLI_NEWER);
    bool done = describe_loss(draft, path, &loss, newer_only ? error : NULL) || !newer_only;
    if (newer_only && loss.length_bytes > 0)
        done = error_set(error, ERROR_REFUSED, "%s; leave out --newer to replace it anyway",
                         loss.bytes);
    done = done && cli_ledger_install(call, draft, path, BACKUP_IMPORT, error);
    if (done && loss.length_bytes > 0)
        cli_warn("%s; 'tidemill restore' has the game that was replaced", loss.bytes);
    text_free(&loss);
    return done;
}

/* With no --save, a game goes where its own pack's games are kept, and not over another's. */
static bool install(struct cli_call *call, const struct replay *replay, struct error *error)
{
    const struct pack *pack = query_pack(game_sim(replay->game));
    char *path =
        cli_has(call, CLI_SAVE) ? cli_save_path(call, error) : os_path_save(pack->name, error);
    const bool done = path != NULL && install_at(call, replay->store, path, error);
    free(path);
    return done;
}

static bool read_export(const char *path, struct replay *replay, struct error *error)
{
    struct text text = {0};
    struct error cause = {0};
    const bool read =
        file_read_input(path, EXPORT_LIMIT_MIB, &text, error) &&
        (export_read(text_string(&text), text.length_bytes, replay, &cause) ||
         error_set(error, ERROR_INVALID, "cannot import %s: %s", cli_input_name(path), cause.text));
    text_free(&text);
    return read;
}

bool cli_import(struct cli_call *call, struct error *error)
{
    struct replay replay = {0};
    const bool done =
        read_export(cli_arg(call, 0), &replay, error) && install(call, &replay, error);
    replay_free(&replay);
    store_free(replay.store);
    return done;
}
