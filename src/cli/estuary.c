/* `estuary`: shows a puzzle, scores a plan, solves, or replays a code. It needs no save. */
#include "describe/estuary/estuary.h"

#include <string.h>

#include "app/session/today.h"
#include "base/safe.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "estuary/code.h"
#include "solver/par.h"

#define USAGE "usage: tidemill estuary ID [--with FILE | --solve], or tidemill estuary --code CODE"

struct answer {
    const struct estuary *estuary;
    int64_t par_ticks;
    struct estuary_plan plan;
    struct estuary_score score;
    bool is_start; /* the plan is the starting one, so the puzzle is shown in full */
};

static void add_ms(struct json *json, const char *key, int64_t ticks)
{
    if (ticks == SIM_NEVER)
        json_null(json, key);
    else
        json_int(json, key, ticks * PACK_TICK_MS);
}

static void print_json(struct cli_call *call, const struct answer *answer, struct text *plan,
                       const struct rows *rows)
{
    const struct estuary *estuary = answer->estuary;
    const int64_t ticks = answer->score.ticks;
    const enum estuary_medal medal = estuary_medal(answer->par_ticks, ticks);
    struct json json = cli_json_begin(call);
    json_string(&json, "id", estuary->id.name);
    json_int(&json, "depth", estuary->id.depth);
    json_int(&json, "version", ESTUARY_VERSION);
    json_string(&json, "name", estuary->pack->title);
    add_ms(&json, "par_ms", answer->par_ticks);
    add_ms(&json, "gold_ms", estuary_medal_ticks(answer->par_ticks, ESTUARY_GOLD));
    add_ms(&json, "silver_ms", estuary_medal_ticks(answer->par_ticks, ESTUARY_SILVER));
    add_ms(&json, "bronze_ms", estuary_medal_ticks(answer->par_ticks, ESTUARY_BRONZE));
    json_array(&json, "plan");
    char *rest = NULL;
    for (char *line = strtok_r(plan->bytes, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest))
        json_string(&json, NULL, line);
    json_end(&json);
    add_ms(&json, "time_ms", ticks);
    json_string(&json, "medal", medal != ESTUARY_NO_MEDAL ? estuary_medal_name(medal) : NULL);
    json_bool(&json, "beats_par", ticks < answer->par_ticks);
    json_string(&json, "code", estuary_code(estuary, &answer->plan).text);
    json_string(&json, "share",
                describe_estuary_share(&estuary->id, answer->par_ticks, ticks).text);
    rows_json(rows, &json, "rows");
    cli_json_end(&json);
}

static void print_text(struct cli_call *call, const struct answer *answer, const struct text *plan,
                       const struct rows *rows)
{
    const struct estuary *estuary = answer->estuary;
    struct text text = {0};
    rows_text(rows, &text);
    text_printf(&text, "\n%s\n", text_string(plan));
    if (answer->is_start)
        text_add(&text,
                 "Put those commands in a file, change them, and score it with --with FILE.\n"
                 "A row has a letter for each step: " PACK_CELL_WORDS ".\n");
    else
        text_printf(
            &text, "Code: %s\n%s\n", estuary_code(estuary, &answer->plan).text,
            describe_estuary_share(&estuary->id, answer->par_ticks, answer->score.ticks).text);
    safe_add_lines(&call->out, text_string(&text));
    text_free(&text);
}

static void report(struct cli_call *call, struct answer *answer)
{
    const struct estuary *estuary = answer->estuary;
    struct sim *game = estuary_game(estuary, &answer->plan, NULL);
    struct describe_context context = describe_open(game, NUM_SUFFIX);
    struct rows rows = {0};
    struct text plan = {0};
    answer->score = estuary_score(estuary, &answer->plan);
    describe_estuary(&context, estuary, &rows);
    describe_estuary_par(answer->par_ticks, &rows);
    if (answer->is_start)
        describe_estuary_parts(&context, estuary, &rows);
    describe_estuary_plan(&context, &rows);
    rows_add(&rows, "plan", TONE_TITLE, "", "%s",
             answer->is_start ? "The starting plan" : "The plan")
        ->gap = true;
    describe_estuary_score(estuary, &answer->score, answer->par_ticks, &rows);
    estuary_plan_text(estuary, &answer->plan, &plan);
    if (cli_has(call, CLI_JSON))
        print_json(call, answer, &plan, &rows);
    else
        print_text(call, answer, &plan, &rows);
    text_free(&plan);
    rows_free(&rows);
    describe_close(&context);
    sim_free(game);
}

bool cli_estuary_id(const struct cli_call *call, const char *word, struct estuary_id *id,
                    struct error *error)
{
    int64_t depth = 0;
    if (cli_has(call, CLI_DEPTH) &&
        (!text_to_int(call->options[CLI_DEPTH], &depth) || depth < 1 || depth > ESTUARY_DEPTH_MAX))
        return error_set(error, ERROR_USAGE,
                         "--depth takes a whole number from 1 to %d, not '%.40s'",
                         ESTUARY_DEPTH_MAX, call->options[CLI_DEPTH]);
    return estuary_id_read(word, (int)depth, today_utc(), id, error);
}

/* A code that was wrapped and not quoted arrives as several arguments. */
static bool read_code(const struct cli_call *call, struct estuary_entry *entry, struct error *error)
{
    if (cli_has(call, CLI_WITH) || cli_has(call, CLI_SOLVE) || cli_has(call, CLI_DEPTH))
        return error_set(error, ERROR_USAGE, "a code holds its own estuary and plan; " USAGE);
    struct text code = {0};
    bool read = true;
    if (strcmp(call->options[CLI_CODE], "-") == 0)
        read = cli_read_script("-", &code, error);
    else
        text_add(&code, call->options[CLI_CODE]);
    cli_add_args(call, &code);
    read = read && estuary_code_read(text_string(&code), entry, error);
    text_free(&code);
    return read;
}

static bool read_id(const struct cli_call *call, struct estuary_id *id, struct error *error)
{
    if (call->arg_count > 1 || (cli_has(call, CLI_WITH) && cli_has(call, CLI_SOLVE)))
        return error_set(error, ERROR_USAGE, USAGE);
    if (!cli_estuary_id(call, call->arg_count > 0 ? call->args[0] : "daily", id, error))
        return false;
    if (cli_has(call, CLI_SOLVE) &&
        estuary_is_secret(id, cli_has(call, CLI_RESTRICTED), today_utc()))
        return error_set(error, ERROR_REFUSED,
                         "--restricted keeps the solution of %s until that day is over", id->name);
    return true;
}

static bool choose_plan(const struct cli_call *call, const struct estuary_entry *entry,
                        struct answer *answer, struct error *error)
{
    const char *path = call->options[CLI_WITH];
    if (cli_has(call, CLI_CODE)) {
        answer->plan = entry->plan;
        return estuary_code_check(answer->estuary, entry, error);
    }
    if (path != NULL) {
        struct text file = {0};
        const bool read =
            cli_read_script(path, &file, error) &&
            estuary_plan_read(answer->estuary, cli_input_name(path), text_string(&file),
                              file.length_bytes, &answer->plan, error);
        if (read && file.length_bytes == 0)
            cli_warn("%s is empty, so this is the starting plan", cli_input_name(path));
        text_free(&file);
        return read;
    }
    answer->is_start = !cli_has(call, CLI_SOLVE);
    if (answer->is_start)
        answer->plan = answer->estuary->start;
    return true;
}

static bool show_progress(void *bar, int done_pct)
{
    cli_progress_draw(bar, "Finding par", done_pct);
    return true;
}

bool cli_estuary(struct cli_call *call, struct error *error)
{
    struct estuary_entry entry = {0};
    if (!(cli_has(call, CLI_CODE) ? read_code(call, &entry, error)
                                  : read_id(call, &entry.id, error)))
        return false;
    struct cli_progress bar = {0};
    struct solver_par par;
    struct estuary *estuary = solver_find(&entry.id, &par, show_progress, &bar);
    cli_progress_end(&bar, NULL);
    struct answer answer = {.estuary = estuary, .par_ticks = par.ticks, .plan = par.plan};
    const bool chosen = choose_plan(call, &entry, &answer, error);
    if (chosen)
        report(call, &answer);
    estuary_free(estuary);
    return chosen;
}
