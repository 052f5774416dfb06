/* The orders and the queue as text: to a file, from one, and through the player's editor. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/parse.h"
#include "os/editor.h"
#include "os/file.h"
#include "query/foreman.h"

enum {
    SHEET_LIMIT_MIB = 1
};

static enum query_sheet sheet_of(const struct cli_call *call)
{
    return cli_begins_name("queue", call->command->name) ? QUERY_SHEET_QUEUE : QUERY_SHEET_ORDERS;
}

static const char *sheet_name(const struct cli_call *call)
{
    return sheet_of(call) == QUERY_SHEET_QUEUE ? "queue" : "orders";
}

/* A sheet from a file has no `basis`. */
static bool adopt(struct cli_call *call, struct session *session, const char *name,
                  const struct text *sheet, const struct query_basis *basis,
                  enum num_notation notation, struct error *error)
{
    struct text command = {0};
    const bool done =
        session_catch_up(session, error) &&
        query_sheet_read(session_sim(session), sheet_of(call), name, text_string(sheet),
                         sheet->length_bytes, &command, error) &&
        (basis == NULL || query_sheet_merge(session_sim(session), basis, &command, error)) &&
        cli_act_on(call, session, text_string(&command), notation, error);
    text_free(&command);
    return done;
}

static bool export_sheet(struct cli_call *call, struct session *session, enum num_notation notation,
                         struct error *error)
{
    (void)notation;
    (void)error;
    struct text sheet = {0};
    query_sheet_write(session_sim(session), sheet_of(call), &sheet);
    cli_add_text(call, text_string(&sheet));
    text_free(&sheet);
    return true;
}

bool cli_sheet_export(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, true, export_sheet, error);
}

static bool import_sheet(struct cli_call *call, struct session *session, enum num_notation notation,
                         struct error *error)
{
    struct text sheet = {0};
    const bool done =
        file_read_input(call->args[0], SHEET_LIMIT_MIB, &sheet, error) &&
        adopt(call, session, cli_input_name(call->args[0]), &sheet, NULL, notation, error);
    text_free(&sheet);
    return done;
}

bool cli_sheet_import(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, false, import_sheet, error);
}

static bool keep_refused(const struct cli_call *call, const struct text *sheet, struct error *error)
{
    char *path = os_keep_text(sheet_name(call), sheet, NULL);
    if (path != NULL)
        error_set(
            error, error->kind,
            "%s (nothing has changed: mend your text in %s, then run 'tidemill %s import' on it)",
            error->text, path, sheet_name(call));
    free(path);
    return false;
}

static bool leave_alone(struct cli_call *call)
{
    const char *message = "Nothing has changed.";
    if (!cli_has(call, CLI_JSON)) {
        cli_say(call, "%s", message);
        return true;
    }
    struct json json = cli_json_begin(call);
    json_string(&json, "message", message);
    json_bool(&json, "counted", false);
    cli_json_end(&json);
    return true;
}

static bool edit_sheet(struct cli_call *call, struct session *session, enum num_notation notation,
                       struct error *error)
{
    struct text before = {0};
    struct text sheet = {0};
    query_sheet_write(session_sim(session), sheet_of(call), &before);
    text_add(&sheet, text_string(&before));
    struct query_basis basis;
    query_basis_take(session_sim(session), sheet_of(call), &basis);
    bool done = os_edit_text(sheet_name(call), &sheet, error);
    if (done && sheet.length_bytes == before.length_bytes &&
        strcmp(text_string(&sheet), text_string(&before)) == 0)
        done = leave_alone(call);
    else if (done && !(session_follow(session, error) &&
                       adopt(call, session, sheet_name(call), &sheet, &basis, notation, error)))
        done = keep_refused(call, &sheet, error);
    text_free(&before);
    text_free(&sheet);
    return done;
}

bool cli_sheet_edit(struct cli_call *call, struct error *error)
{
    if (cli_has(call, CLI_RESTRICTED))
        return error_set(error, ERROR_REFUSED,
                         "--restricted allows no editor; '%s import -' reads standard input",
                         sheet_name(call));
    return cli_with_game(call, false, edit_sheet, error);
}
