/* `status` and `list`: reports on the present, which never write. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/session/calls.h"
#include "base/safe.h"
#include "cli/commands.h"
#include "describe/report.h"

static void drop_newline(struct text *line)
{
    if (line->length_bytes > 0 && line->bytes[line->length_bytes - 1] == '\n')
        line->bytes[--line->length_bytes] = '\0';
}

/* tmux takes a status bar's text through a pipe, from a command run with $TMUX set. */
static void add_usual_line(struct cli_call *call, const struct sim *sim, enum num_notation notation)
{
    struct text line = {0};
    describe_status_text(sim, notation, &line);
    drop_newline(&line);
    if (getenv("TMUX") != NULL && !isatty(STDOUT_FILENO))
        safe_add_tmux(&call->out, text_string(&line));
    else
        safe_add(&call->out, text_string(&line));
    text_add(&call->out, "\n");
    text_free(&line);
}

static bool add_formatted_line(struct cli_call *call, const struct sim *sim, unsigned calls,
                               enum num_notation notation, struct error *error)
{
    const bool as_json = cli_has(call, CLI_JSON);
    struct text line = {0};
    const bool done = describe_status_format(sim, calls, call->options[CLI_FORMAT], notation,
                                             !as_json && !isatty(STDOUT_FILENO), &line, error);
    drop_newline(&line);
    if (done)
        cli_add_text(call, text_string(&line));
    text_free(&line);
    return done;
}

static bool report_status(struct cli_call *call, struct session *session,
                          enum num_notation notation, struct error *error)
{
    const struct sim *sim = session_sim(session);
    const bool tells_calls = cli_has(call, CLI_FORMAT)
                                 ? strstr(call->options[CLI_FORMAT], "{attention") != NULL
                                 : cli_has(call, CLI_JSON);
    const unsigned calls = tells_calls ? session_calls(session, call->muted_attention) : 0;
    if (cli_has(call, CLI_FORMAT))
        return add_formatted_line(call, sim, calls, notation, error);
    if (cli_has(call, CLI_JSON))
        describe_save_status_json(sim, calls, &call->out);
    else
        add_usual_line(call, sim, notation);
    return true;
}

bool cli_status(struct cli_call *call, struct error *error)
{
    call->without_art = true;
    return cli_with_game(call, true, report_status, error);
}

static bool report_list(struct cli_call *call, struct session *session, enum num_notation notation,
                        struct error *error)
{
    (void)error;
    if (cli_has(call, CLI_JSON))
        describe_list_json(session_sim(session), &call->out);
    else
        describe_list_text(session_sim(session), notation, &call->out);
    return true;
}

bool cli_list(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, true, report_list, error);
}
