/* The one-line reports in report.h. */
#include "base/safe.h"
#include "describe/orders.h"
#include "describe/report.h"
#include "describe/words.h"
#include "pack/traits.h"
#include "predict/times.h"
#include "query/resources.h"

/* "" for a goal that time alone has nothing to do with. */
static struct query_line eta_words(const struct sim *sim)
{
    struct query_goal goal;
    query_goal(sim, &goal);
    const struct predict_time time = predict_when_goal(sim, &goal);
    if (time.tick == SIM_NEVER && goal.by_hand)
        return (struct query_line){0};
    return describe_time_words(sim, time);
}

static struct query_line next_words(const struct sim *sim, enum num_notation notation)
{
    struct query_goal goal;
    query_goal(sim, &goal);
    return describe_goal_words(sim, &goal, notation);
}

void describe_resources_text(const struct sim *known, const struct sim *sim,
                             enum num_notation notation, struct text *out)
{
    const char *between = "";
    PACK_EACH (query_pack(sim), PACK_RESOURCE, resource) {
        if (!query_seen(known, resource))
            continue;
        const struct query_holding holding = query_holding(sim, resource);
        text_printf(out, "%s%s %s", between, query_title(known, resource),
                    num_format(holding.amount, notation, NUM_DOWN).text);
        if (holding.rises)
            text_printf(out, " +%s/s", num_format(holding.rate, notation, NUM_NEAREST).text);
        between = ", ";
    }
}

void describe_status_text(const struct sim *sim, enum num_notation notation, struct text *out)
{
    if (query_paused(sim))
        text_add(out, "Paused | ");
    if (query_here(sim) != PACK_NONE)
        text_printf(out, "At %s | ", query_title(sim, query_here(sim)));
    describe_resources_text(sim, sim, notation, out);
    text_add(out, " | Next: ");
    safe_add(out, next_words(sim, notation).text);
    const struct query_line eta = eta_words(sim);
    if (eta.text[0] != '\0' && strcmp(eta.text, "never") != 0)
        text_printf(out, " (%s)", eta.text);
    text_add(out, "\n");
}

static struct query_line queue_words(const struct sim *sim, enum num_notation notation)
{
    if (query_queue_head(sim) == PACK_NONE)
        return (struct query_line){0};
    const struct query_entry entry = query_entry(sim, query_queue_head(sim));
    return describe_entry_words(sim, &entry, notation);
}

static bool general_field(const struct sim *sim, unsigned calls, const char *name,
                          enum num_notation notation, struct query_line *value)
{
    if (text_same(name, "next"))
        *value = next_words(sim, notation);
    else if (text_same(name, "eta"))
        *value = eta_words(sim);
    else if (text_same(name, "attention"))
        *value = query_line("%s", describe_attention_words(sim, calls));
    else if (text_same(name, "paused"))
        *value = query_line("%s", query_paused(sim) ? "paused" : "");
    else if (text_same(name, "tide"))
        *value = describe_tide_words(sim);
    else if (text_same(name, "queue"))
        *value = queue_words(sim, notation);
    else if (text_same(name, "time"))
        *value = query_line("%s", query_rough(query_tick(sim)).text);
    else
        return false;
    return true;
}

/* A thing not yet seen has a value like any other, so that one format serves a whole game. */
static bool thing_field(const struct sim *sim, int thing, const char *part,
                        enum num_notation notation, struct query_line *value)
{
    const bool is_resource = query_pack(sim)->things[thing].kind == PACK_RESOURCE;
    struct query_holding holding = {0};
    if (is_resource && query_seen(sim, thing))
        holding = query_holding(sim, thing);
    if (part == NULL)
        *value = query_line(
            "%s", num_format(is_resource ? holding.amount : num_from_int(query_count(sim, thing)),
                             notation, NUM_DOWN)
                      .text);
    else if (is_resource && text_same(part, "rate"))
        *value = query_line("%s", num_format(holding.rate, notation, NUM_NEAREST).text);
    else if (is_resource && text_same(part, "income"))
        *value = query_line("%s", num_format(holding.income, notation, NUM_NEAREST).text);
    else
        return false;
    return true;
}

static bool field(const struct sim *sim, unsigned calls, const char *name,
                  enum num_notation notation, struct query_line *value, struct error *error)
{
    const char *dot = strchr(name, '.');
    const int thing =
        pack_find(query_pack(sim), query_line("%.*s", (int)strcspn(name, "."), name).text);
    const bool is_holding =
        thing != PACK_NONE && pack_kind_in(query_pack(sim)->things[thing].kind, PACK_STOCKED);
    if (is_holding ? thing_field(sim, thing, dot != NULL ? dot + 1 : NULL, notation, value)
                   : general_field(sim, calls, name, notation, value))
        return true;
    const char *example = query_pack(sim)->things[0].id;
    return error_set(
        error, ERROR_USAGE,
        "the format has no field {%s}; use {%s}, {%s.rate}, {%s.income}, a generator's id, "
        "{next}, {eta}, {attention}, {paused}, {tide}, {queue} or {time}",
        name, example, example, example);
}

static bool fill(const struct sim *sim, unsigned calls, const char *format,
                 enum num_notation notation, bool for_tmux, struct text *out, struct error *error)
{
    while (*format != '\0') {
        const bool doubled = (*format == '{' || *format == '}') && format[1] == *format;
        if (*format != '{' || doubled) {
            text_add_bytes(out, format, 1);
            format += doubled ? 2 : 1;
            continue;
        }
        const char *end = strchr(format, '}');
        if (end == NULL)
            return error_set(error, ERROR_USAGE,
                             "the format has a '{' with no '}'; write '{{' for a brace");
        struct query_line value = {0};
        if (!field(sim, calls, query_line("%.*s", (int)(end - format - 1), format + 1).text,
                   notation, &value, error))
            return false;
        (for_tmux ? safe_add_tmux : safe_add)(out, value.text);
        format = end + 1;
    }
    return true;
}

bool describe_status_format(const struct sim *sim, unsigned calls, const char *format,
                            enum num_notation notation, bool for_tmux, struct text *out,
                            struct error *error)
{
    struct text line = {0};
    const bool good = fill(sim, calls, format, notation, for_tmux, &line, error);
    if (good)
        text_printf(out, "%s\n", text_string(&line));
    text_free(&line);
    return good;
}
