/* What a forecast foresees. */
#include <string.h>

#include "describe/mill.h"
#include "describe/report.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "query/resources.h"
#include "query/world/ports.h"

enum {
    TYPED_WORK = 40 * QUERY_SCREEN_WORK /* under a second, for a forecast in plain mode */
};

static const char *secret_words(enum pack_kind kind)
{
    switch (kind) {
    case PACK_RESOURCE:
        return "a new kind of goods";
    case PACK_GENERATOR:
        return "a new generator";
    case PACK_UPGRADE:
        return "a new upgrade";
    case PACK_CHOICE:
        return "a new choice";
    case PACK_PORT:
        return "a new port";
    default:
        return "something new";
    }
}

static struct query_line latched_words(const struct predict_happening *what, const char *name)
{
    switch (what->thing_kind) {
    case PACK_STORY:
        return query_line("The story goes on");
    case PACK_GOAL:
        return query_line("A goal is reached");
    case PACK_ACHIEVEMENT:
        return what->thing == PACK_NONE ? query_line("An achievement is earned")
                                        : query_line("%s is earned", name);
    default:
        return query_line("The mill gains %s", name);
    }
}

static struct query_line deed_words(const struct sim *sim, const struct predict_happening *what,
                                    const char *name)
{
    static const char *const agents[] = {
        [SIM_BY_PLAYER] = "The plan",
        [SIM_BY_QUEUE] = "The queue",
        [SIM_BY_FOREMAN] = "The foreman",
        [SIM_BY_ITSELF] = "The mill",
    };
    const char *verb = what->kind == SIM_NOTE_RESET      ? "resets at"
                       : what->thing_kind == PACK_CHOICE ? "takes"
                                                         : "buys";
    const bool counted = what->count > 1 && what->thing_kind == PACK_GENERATOR &&
                         what->thing != PACK_NONE && query_seen(sim, what->thing);
    struct query_line line =
        query_line("%s %s %s", agents[what->agent], verb,
                   counted ? describe_count(sim, what->thing, what->count).text : name);
    if (what->count > 1 && !counted)
        query_line_add(&line, " x%s", query_count_text(what->count).text);
    if (what->last_tick > what->tick)
        query_line_add(&line, ", the last in %s",
                       query_countdown(what->last_tick - query_tick(sim)).text);
    return line;
}

/* `sim` is the real game, which decides what may be named. */
static struct query_line happening_words(const struct sim *sim,
                                         const struct predict_happening *what)
{
    const char *name = secret_words(what->thing_kind);
    if (what->thing != PACK_NONE)
        name = query_seen(sim, what->thing) ? query_title(sim, what->thing)
                                            : query_pack(sim)->things[what->thing].id;
    switch (what->kind) {
    case SIM_NOTE_SEEN:
        return query_line_capital(query_line("%s comes to light", name).text);
    case SIM_NOTE_LATCHED:
        return latched_words(what, name);
    case SIM_NOTE_VOYAGE:
        return query_line("The voyage to %s is %s", name, what->won ? "won" : "lost");
    case SIM_NOTE_BOUGHT:
    case SIM_NOTE_RESET:
    case SIM_NOTE_DEQUEUED:
        break;
    }
    return deed_words(sim, what, name);
}

static void add_happening(const struct sim *sim, const struct predict_happening *what,
                          bool two_mills, struct rows *rows)
{
    const bool bought = what->kind == SIM_NOTE_BOUGHT;
    struct query_line line = happening_words(sim, what);
    if (two_mills && (bought || what->kind == SIM_NOTE_RESET))
        line = query_line("At %s, t%s",
                          what->place == PACK_NONE ? "home" : query_title(sim, what->place),
                          line.text + 1);
    struct row *row = rows_add(rows, "event", bought ? TONE_PLAIN : TONE_GOAL,
                               query_countdown(what->tick - query_tick(sim)).text, "%s", line.text);
    row->rank = bought && what->agent == SIM_BY_FOREMAN;
    row->ticks = what->tick - query_tick(sim);
}

void describe_happenings(const struct describe_context *context,
                         const struct predict_forecast *forecast, struct rows *rows)
{
    const int first = rows->count;
    bool two_mills = query_voyage(context->sim).port != PACK_NONE;
    for (int i = 0; i < forecast->count; i++)
        two_mills = two_mills || forecast->happenings[i].place != PACK_NONE;
    int64_t nameless_tick = SIM_NEVER;
    for (int i = 0; i < forecast->count; i++) {
        const struct predict_happening *what = &forecast->happenings[i];
        const bool nameless = what->thing == PACK_NONE;
        const bool minor = what->thing_kind == PACK_ACHIEVEMENT || what->thing_kind == PACK_STORY;
        /* Things that have no name yet would fill the page with the same few words. */
        if (nameless && (minor || what->tick == nameless_tick))
            continue;
        nameless_tick = nameless ? what->tick : nameless_tick;
        add_happening(context->sim, what, two_mills, rows);
    }
    if (forecast->omitted > 0)
        rows_add(rows, "omitted", TONE_DIM, "", "And %d more.", forecast->omitted)->rank = 1;
    if (rows->count == first)
        rows_add(rows, "none", TONE_DIM, "", "Nothing is bought or reached in that time.");
}

static int64_t covered_ms(const struct predict_forecast *forecast)
{
    return (query_tick(forecast->end) - forecast->start_tick) * PACK_TICK_MS;
}

static struct query_line place_words(const struct sim *sim, const struct predict_forecast *forecast)
{
    const int place = query_here(forecast->end);
    if (place == PACK_NONE && query_here(sim) == PACK_NONE)
        return (struct query_line){0};
    return query_line(", at %s", place == PACK_NONE ? "home" : query_title(sim, place));
}

struct query_line describe_forecast_end(const struct describe_context *context,
                                        const struct predict_forecast *forecast, int resource)
{
    const struct query_holding end = query_holding(forecast->end, resource);
    return query_line("%s%s: %s %s, +%s/s", duration_rough(covered_ms(forecast)).text,
                      place_words(context->sim, forecast).text,
                      describe_held(context, end.amount).text, query_title(context->sim, resource),
                      num_format(end.income, context->notation, NUM_NEAREST).text);
}

void describe_stopped_short(const struct predict_forecast *forecast, int64_t length_ms,
                            struct rows *rows)
{
    if (!forecast->whole)
        rows_add(rows, "stopped_short", TONE_WARN, "",
                 "So much happens that this stops short of %s.", duration_rough(length_ms).text);
}

static void add_incomes(const struct describe_context *context,
                        const struct predict_forecast *forecast, struct rows *rows)
{
    struct query_line line = {0};
    PACK_EACH (query_pack(context->sim), PACK_RESOURCE, resource) {
        const struct query_holding end = query_holding(forecast->end, resource);
        if (end.rises && query_seen(context->sim, resource))
            query_line_join(&line, ", ",
                            query_line("%s +%s/s", query_title(context->sim, resource),
                                       num_format(end.income, context->notation, NUM_NEAREST).text)
                                .text);
    }
    rows_add(rows, "income", TONE_PLAIN, "Averaged over the tide", "%s",
             query_tide(context->sim, 1).shown ? line.text : "");
}

static void add_forecast(const struct describe_context *context,
                         const struct predict_forecast *forecast, struct rows *rows)
{
    struct text held = {0};
    describe_happenings(context, forecast, rows);
    if (query_paused(forecast->end))
        rows_add(rows, "paused", TONE_WARN, "",
                 "The game is paused, so no time passes until it is resumed.");
    describe_resources_text(context->sim, forecast->end, context->notation, &held);
    rows_add(rows, "end", TONE_TITLE, "", "After %s%s: %s",
             duration_exact(covered_ms(forecast)).text, place_words(context->sim, forecast).text,
             text_string(&held));
    text_free(&held);
}

void describe_forecast_text(const struct sim *sim, const struct predict_forecast *forecast,
                            enum num_notation notation, struct text *out)
{
    const struct describe_context context = {.sim = sim, .notation = notation, .typed = true};
    struct rows rows = {0};
    add_forecast(&context, forecast, &rows);
    for (int at = 0; at < rows.count; at++) {
        const struct row *row = &rows.items[at];
        if (row->label[0] != '\0')
            text_printf(out, "%7s  ", row->label);
        text_printf(out, "%s\n", row->text);
    }
    rows_free(&rows);
}

/* A plan is commands with semicolons between. */
static struct predict_forecast *forecast(const struct describe_context *context, int64_t length_ms,
                                         const char *commands, struct error *error)
{
    struct text script = {0};
    for (const char *at = commands; *at != '\0'; at++)
        text_add_bytes(&script, *at == ';' ? "\n" : at, 1);
    const struct predict_plan plan = {"plan", text_string(&script), script.length_bytes};
    struct predict_forecast *made =
        predict_forecast(context->sim, length_ms / PACK_TICK_MS, &plan, TYPED_WORK, error);
    text_free(&script);
    return made;
}

bool topic_forecast(const struct describe_context *context, const char *rest, struct rows *rows,
                    struct error *error)
{
    struct text length = {0};
    int64_t length_ms = 0;
    text_add_bytes(&length, rest, strcspn(rest, " "));
    struct predict_forecast *made = NULL;
    if (duration_parse(text_string(&length), &length_ms, error))
        made = forecast(context, length_ms, rest + length.length_bytes, error);
    text_free(&length);
    if (made == NULL)
        return false;
    add_forecast(context, made, rows);
    add_incomes(context, made, rows);
    describe_stopped_short(made, length_ms, rows);
    predict_forecast_free(made);
    return true;
}
