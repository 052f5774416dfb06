/* The orders and the queue as text: to a file, from one, and through the player's editor. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/parse.h"
#include "os/editor.h"
#include "os/file.h"
#include "query/foreman.h"

enum {
    EDITABLE_LIST_LIMIT_MIB = 1
};

static enum query_editable_list editable_list_of(const struct cli_call *call)
{
    return cli_begins_name("queue", call->command->name) ? QUERY_EDITABLE_LIST_QUEUE
                                                         : QUERY_EDITABLE_LIST_ORDERS;
}

static const char *editable_list_name(const struct cli_call *call)
{
    return editable_list_of(call) == QUERY_EDITABLE_LIST_QUEUE ? "queue" : "orders";
}

/* A sheet from a file has no `basis`. */
static bool adopt(struct cli_call *call, struct session *session, const char *name,
                  const struct text *editable_list, const struct query_basis *basis,
                  enum num_notation notation, struct error *error)
{
    struct text command = {0};
    const bool done = session_catch_up(session, error) &&
                      query_editable_list_read(session_sim(session), editable_list_of(call), name,
                                               text_string(editable_list),
                                               editable_list->length_bytes, &command, error) &&
                      (basis == NULL ||
                       query_editable_list_merge(session_sim(session), basis, &command, error)) &&
                      cli_act_on(call, session, text_string(&command), notation, error);
    text_free(&command);
    return done;
}

static bool export_editable_list(struct cli_call *call, struct session *session,
                                 enum num_notation notation, struct error *error)
{
    (void)notation;
    (void)error;
    struct text editable_list = {0};
    query_editable_list_write(session_sim(session), editable_list_of(call), &editable_list);
    cli_add_text(call, text_string(&editable_list));
    text_free(&editable_list);
    return true;
}

bool cli_editable_list_export(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, true, export_editable_list, error);
}

static bool import_editable_list(struct cli_call *call, struct session *session,
                                 enum num_notation notation, struct error *error)
{
    struct text editable_list = {0};
    const bool done =
        file_read_input(call->args[0], EDITABLE_LIST_LIMIT_MIB, &editable_list, error) &&
        adopt(call, session, cli_input_name(call->args[0]), &editable_list, NULL, notation, error);
    text_free(&editable_list);
    return done;
}

bool cli_editable_list_import(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, false, import_editable_list, error);
}

static bool keep_refused(const struct cli_call *call, const struct text *editable_list,
                         struct error *error)
{
    char *path = os_keep_text(editable_list_name(call), editable_list, NULL);
    if (path != NULL)
        error_set(
            error, error->kind,
            "%s (nothing has changed: mend your text in %s, then run 'tidemill %s import' on it)",
            error->text, path, editable_list_name(call));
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

static bool edit_editable_list(struct cli_call *call, struct session *session,
                               enum num_notation notation, struct error *error)
{
    struct text before = {0};
    struct text editable_list = {0};
    query_editable_list_write(session_sim(session), editable_list_of(call), &before);
    text_add(&editable_list, text_string(&before));
    struct query_basis basis;
    query_basis_take(session_sim(session), editable_list_of(call), &basis);
    bool done = os_edit_text(editable_list_name(call), &editable_list, error);
    if (done && editable_list.length_bytes == before.length_bytes &&
        strcmp(text_string(&editable_list), text_string(&before)) == 0)
        done = leave_alone(call);
    else if (done &&
             !(session_follow(session, error) && adopt(call, session, editable_list_name(call),
                                                       &editable_list, &basis, notation, error)))
        done = keep_refused(call, &editable_list, error);
    text_free(&before);
    text_free(&editable_list);
    return done;
}

bool cli_editable_list_edit(struct cli_call *call, struct error *error)
{
    if (cli_has(call, CLI_RESTRICTED))
        return error_set(error, ERROR_REFUSED,
                         "--restricted allows no editor; '%s import -' reads standard input",
                         editable_list_name(call));
    return cli_with_game(call, false, edit_editable_list, error);
}
