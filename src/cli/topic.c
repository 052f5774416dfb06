/* The commands that print a topic (describe/topics.h). */
#include "cli/commands.h"
#include "cli/harbour.h"
#include "describe/report.h"
#include "describe/sluices/sluices.h"
#include "describe/topics.h"

static void add_rows(struct cli_call *call, struct rows *rows)
{
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        json_string(&json, "topic", call->command->name);
        rows_json(rows, &json, "rows");
        cli_json_end(&json);
    } else {
        cli_say_rows(call, rows);
    }
}

static bool report_topic(struct cli_call *call, struct session *session, enum num_notation notation,
                         struct error *error)
{
    struct describe_context context = describe_open(session_sim(session), notation);
    struct text rest = {0};
    struct rows rows = {0};
    struct harbour_answer answer = {0};
    cli_add_args(call, &rest);
    if (text_same(call->command->name, "book"))
        cli_harbour_look(call, &answer);
    context.member = answer.harbour != NULL ? &answer.harbour->member : NULL;
    const bool told = topic_describe(topic_named(call->command->name), &context, text_string(&rest),
                                     &rows, error);
    if (told)
        add_rows(call, &rows);
    rows_free(&rows);
    text_free(&rest);
    harbour_answer_free(&answer);
    describe_close(&context);
    return told;
}

bool cli_topic(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, true, report_topic, error);
}

/* These two have JSON of their own, and succeed even before the player has a queue or a foreman. */
static bool report_automation(struct cli_call *call, struct session *session,
                              enum num_notation notation, struct error *error)
{
    const struct sim *sim = session_sim(session);
    const bool queue = text_same(call->command->name, "queue");
    (void)error;
    if (cli_has(call, CLI_JSON)) {
        (queue ? describe_queue_json : describe_orders_json)(sim, notation, &call->out);
        return true;
    }
    struct describe_context context = describe_open(sim, notation);
    struct rows rows = {0};
    (queue ? topic_queue : topic_orders)(&context, &rows);
    if (query_paused(sim))
        rows_add(&rows, "paused", TONE_WARN, "",
                 "The game is paused, and nothing happens until 'tidemill resume'.");
    add_rows(call, &rows);
    rows_free(&rows);
    describe_close(&context);
    return true;
}

bool cli_automation(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, true, report_automation, error);
}

static bool report_sluices(struct cli_call *call, struct session *session,
                           enum num_notation notation, struct error *error)
{
    const bool hints = !text_same(call->command->name, "sluices");
    const struct query_line rest = query_line("%s%s", hints ? "hint " : "",
                                              !hints                ? ""
                                              : call->arg_count > 0 ? call->args[0]
                                                                    : "1");
    struct describe_context context = describe_open(session_sim(session), notation);
    struct rows rows = {0};
    const bool has_fields = cli_has(call, CLI_JSON) && !hints && query_sluices_open(context.sim);
    const bool told =
        has_fields || topic_describe(topic_named("sluices"), &context, rest.text, &rows, error);
    if (has_fields) {
        struct json json = cli_json_begin(call);
        describe_sluices_json(context.sim, &json);
        cli_json_end(&json);
    } else if (told) {
        add_rows(call, &rows);
    }
    rows_free(&rows);
    describe_close(&context);
    return told;
}

bool cli_sluices(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, true, report_sluices, error);
}
