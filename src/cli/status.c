/* `status`, `list` and `forecast`: reports on the present, which never write. */
#include <stdlib.h>
#include <unistd.h>

#include "base/duration.h"
#include "base/safe.h"
#include "cli/commands.h"
#include "os/file.h"
#include "query/report.h"

static void drop_newline(struct text *line)
{
    if (line->length_bytes > 0 && line->bytes[line->length_bytes - 1] == '\n')
        line->bytes[--line->length_bytes] = '\0';
}

/* tmux takes a status bar's text through a pipe, from a command run with $TMUX set. */
static void add_usual_line(struct cli_call *call, const struct sim *sim, enum num_notation notation)
{
    struct text line = {0};
    query_status_text(sim, notation, &line);
    drop_newline(&line);
    if (getenv("TMUX") != NULL && !isatty(STDOUT_FILENO))
        safe_add_tmux(&call->out, text_string(&line));
    else
        safe_add(&call->out, text_string(&line));
    text_add(&call->out, "\n");
    text_free(&line);
}

static bool add_formatted_line(struct cli_call *call, const struct sim *sim,
                               enum num_notation notation, struct error *error)
{
    const bool as_json = cli_has(call, CLI_JSON);
    struct text line = {0};
    const bool done = query_status_format(sim, call->options[CLI_FORMAT], notation,
                                          !as_json && !isatty(STDOUT_FILENO), &line, error);
    drop_newline(&line);
    if (done && as_json) {
        struct json json = cli_json_begin(call);
        json_string(&json, "text", text_string(&line));
        cli_json_end(&json);
    } else if (done) {
        text_printf(&call->out, "%s\n", text_string(&line));
    }
    text_free(&line);
    return done;
}

static bool report_status(struct cli_call *call, struct session *session,
                          enum num_notation notation, struct error *error)
{
    const struct sim *sim = session_sim(session);
    if (cli_has(call, CLI_FORMAT))
        return add_formatted_line(call, sim, notation, error);
    if (cli_has(call, CLI_JSON))
        query_status_json(sim, false, &call->out);
    else
        add_usual_line(call, sim, notation);
    return true;
}

bool cli_status(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, true, report_status, error);
}

static bool report_list(struct cli_call *call, struct session *session, enum num_notation notation,
                        struct error *error)
{
    (void)error;
    if (cli_has(call, CLI_JSON))
        query_list_json(session_sim(session), &call->out);
    else
        query_list_text(session_sim(session), notation, &call->out);
    return true;
}

bool cli_list(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, true, report_list, error);
}

static struct query_forecast *make_forecast(const struct cli_call *call, const struct sim *sim,
                                            struct error *error)
{
    int64_t length_ms = 0;
    if (!duration_parse(call->args[0], &length_ms, error))
        return NULL;
    const char *path = call->options[CLI_WITH];
    if (path == NULL)
        return query_forecast(sim, length_ms / PACK_TICK_MS, NULL, 0, error);
    struct text script = {0};
    struct query_forecast *forecast = NULL;
    if (file_read_input(path, CLI_SCRIPT_LIMIT_MIB, &script, error)) {
        const struct query_plan plan = {cli_input_name(path), text_string(&script),
                                        script.length_bytes};
        forecast = query_forecast(sim, length_ms / PACK_TICK_MS, &plan, 0, error);
    }
    text_free(&script);
    return forecast;
}

static bool report_forecast(struct cli_call *call, struct session *session,
                            enum num_notation notation, struct error *error)
{
    const struct sim *sim = session_sim(session);
    struct query_forecast *forecast = make_forecast(call, sim, error);
    if (forecast == NULL)
        return false;
    if (cli_has(call, CLI_JSON))
        query_forecast_json(sim, forecast, &call->out);
    else
        query_forecast_text(sim, forecast, notation, &call->out);
    query_forecast_free(forecast);
    return true;
}

/* Bad usage is told before a missing save or a long catch-up. */
bool cli_forecast(struct cli_call *call, struct error *error)
{
    int64_t length_ms = 0;
    return duration_parse(call->args[0], &length_ms, error) &&
           cli_with_game(call, true, report_forecast, error);
}
