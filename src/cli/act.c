/* A game command, given in the shell. */
#include <string.h>

#include "cli/commands.h"
#include "describe/words.h"
#include "describe/world/event.h"

static void add_outcome_json(struct cli_call *call, const struct sim *sim, const char *line,
                             const struct sim_outcome *outcome, const char *message)
{
    const struct pack_thing *things = query_pack(sim)->things;
    struct json json = cli_json_begin(call);
    json_string(&json, "command", line);
    json_string(&json, "message", message);
    json_bool(&json, "counted", outcome->counted);
    json_string(&json, "id", outcome->thing != PACK_NONE ? things[outcome->thing].id : NULL);
    json_int(&json, "count", outcome->count);
    json_object(&json, "cost");
    for (int i = 0; i < outcome->cost.count; i++) {
        const struct pack_amount *item = &outcome->cost.items[i];
        json_string(&json, things[item->thing].id, num_format_plain(item->amount).text);
    }
    json_end(&json);
    json_int(&json, "total_time_ms", query_tick(sim) * PACK_TICK_MS);
    json_hex(&json, "hash", query_hash(sim));
    cli_json_end(&json);
}

/* The rules know nothing of the shell, so its way out is added here, unless they have guessed one.
 */
static bool point_to_list(const struct sim *sim, const char *line, struct error *error)
{
    if (error->kind != ERROR_REFUSED || sim_verb_of(line) != SIM_BUY ||
        strchr(error->text, '?') != NULL || query_allows(sim, line, NULL))
        return false;
    const struct error cause = *error;
    return error_set(error, cause.kind, "%s; 'tidemill list' shows what can be had, and when",
                     cause.text);
}

/* Here too, since a game that is played only from the shell never runs the loop's task. */
static void back_up(struct session *session)
{
    struct error trouble;
    if (!session_back_up(session, &trouble))
        cli_warn("the command is saved, but no backup could be made: %s", trouble.text);
}

/* The next sitting starts from this command, so it would not know of the cards before it. */
static void say_cards(struct cli_call *call, const struct sim *sim)
{
    struct rows rows = {0};
    describe_cards_since(sim, call->stored_tick, &rows);
    for (int i = 0; i < rows.count; i++)
        cli_say(call, "%s", rows.items[i].text);
    rows_free(&rows);
}

bool cli_act_on(struct cli_call *call, struct session *session, const char *line,
                enum num_notation notation, struct error *error)
{
    struct sim_outcome outcome;
    if (!session_command(session, line, &outcome, error)) {
        describe_explain_refusal(session_sim(session), line, notation, error);
        return point_to_list(session_sim(session), line, error);
    }
    const struct sim *sim = session_sim(session);
    const struct query_line message = describe_outcome_words(sim, &outcome, notation);
    if (cli_has(call, CLI_JSON))
        add_outcome_json(call, sim, line, &outcome, message.text);
    else if (message.text[0] != '\0')
        cli_say(call, "%s", message.text);
    if (!cli_has(call, CLI_JSON))
        say_cards(call, sim);
    back_up(session);
    return true;
}

static bool act_on_args(struct cli_call *call, struct session *session, enum num_notation notation,
                        struct error *error)
{
    struct text line = {0};
    cli_add_args(call, &line);
    const bool done = cli_act_on(call, session, text_string(&line), notation, error);
    text_free(&line);
    return done;
}

bool cli_act(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, false, act_on_args, error);
}
