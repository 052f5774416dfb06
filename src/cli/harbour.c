/* `harbour` and its commands. */
#include "cli/harbour.h"

#include <stdlib.h>
#include <string.h>

#include "app/harbour/member_file.h"
#include "cli/commands.h"
#include "describe/harbour/harbour.h"

struct harbour_client cli_harbour_client(const struct cli_call *call,
                                         const struct settings *settings, const char *save_path)
{
    const char *configured = settings->harbour[0] != '\0' ? settings->harbour : NULL;
    return (struct harbour_client){.save_path = save_path,
                                   .folder = cli_has(call, CLI_HARBOUR) ? call->options[CLI_HARBOUR]
                                                                        : configured,
                                   .hosted_name = call->hosted_name};
}

void cli_harbour_publish(struct cli_call *call)
{
    char *path = cli_save_path(call, NULL);
    struct error trouble;
    if (path != NULL &&
        !harbour_client_publish(&(struct harbour_client){.save_path = path}, &trouble))
        cli_warn("the game is saved, but its card in the harbour is out of date: %s", trouble.text);
    free(path);
}

void cli_harbour_look(struct cli_call *call, struct harbour_answer *answer)
{
    char *path = cli_save_path(call, NULL);
    if (path != NULL && harbour_member_file_exists(path))
        (void)harbour_client_ask(&(struct harbour_client){.save_path = path},
                                 &(struct harbour_request){.only_notes = true}, answer, NULL);
    free(path);
}

static bool read_request(const struct cli_call *call, struct harbour_request *request,
                         struct error *error)
{
    struct text line = {0};
    text_printf(&line, "%s ", call->command->name + strlen("harbour"));
    cli_add_args(call, &line);
    const bool understood = harbour_request_read(request, text_string(&line), error);
    request->force = cli_has(call, CLI_FORCE);
    text_free(&line);
    return understood;
}

static void add_answer(struct cli_call *call, const struct sim *known,
                       const struct harbour_answer *answer, enum num_notation notation)
{
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        describe_harbour_json(known, answer, notation, &json);
        cli_json_end(&json);
        return;
    }
    struct rows rows = {0};
    describe_harbour(known, answer, notation, &rows);
    cli_say_rows(call, &rows);
    rows_free(&rows);
}

static bool ask(struct cli_call *call, const struct harbour_request *request,
                const struct settings *settings, const char *path, struct error *error)
{
    struct harbour_client client = cli_harbour_client(call, settings, path);
    struct session *session = cli_open(call, true, error);
    /* Anybody may look, even with no game. */
    if (session == NULL && (request->verb == HARBOUR_JOIN || request->verb == HARBOUR_VISIT))
        return false;
    const struct sim *known = session != NULL ? session_sim(session) : NULL;
    client.likely_pack = known != NULL ? query_pack(known) : NULL;
    struct harbour_answer answer = {0};
    bool done = harbour_client_ask(&client, request, &answer, error);
    if (done && answer.visit != NULL && query_pack(answer.visit->sim) != client.likely_pack)
        done = error_set(error, ERROR_REFUSED, "your game has just been replaced; try again");
    if (done)
        add_answer(call, known, &answer, settings->notation);
    harbour_answer_free(&answer);
    session_close(session);
    return done;
}

bool cli_harbour(struct cli_call *call, struct error *error)
{
    struct harbour_request request;
    struct settings settings;
    if (!read_request(call, &request, error) || !cli_load_settings(call, &settings, error))
        return false;
    char *path = cli_save_path(call, error);
    const bool done = path != NULL && ask(call, &request, &settings, path, error);
    free(path);
    return done;
}
