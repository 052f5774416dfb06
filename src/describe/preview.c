/* What a command would do to the rates. */
#include "describe/sluices/sluices.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "describe/world/question.h"
#include "query/world/millrace.h"

struct query_line describe_shift_words(struct predict_shift shift, enum num_notation notation)
{
    if (num_is_zero(shift.before))
        return query_line("+%s/s", num_format(shift.after, notation, NUM_NEAREST).text);
    const struct num ratio = num_div(shift.after, shift.before);
    if (!num_less(ratio, num_from_double(1.9995)))
        return describe_factor_words(ratio, notation);
    const double rise = num_to_double(ratio) - 1.0;
    const int tenths = (int)((rise < 0.0 ? -rise : rise) * 1000.0 + 0.5);
    const char sign = rise < 0.0 ? '-' : '+';
    if (tenths == 0)
        return query_line("%s", rise < 0.0 ? "a trace less" : "a trace more");
    if (tenths % 10 == 0)
        return query_line("%c%d%%", sign, tenths / 10);
    return query_line("%c%d.%d%%", sign, tenths / 10, tenths % 10);
}

/* How many of the shifts straight after one read the same, as when a builder makes a whole tag. */
static int count_alike(const struct predict_change *change, int index, enum num_notation notation)
{
    const struct query_line words = describe_shift_words(change->shifts[index], notation);
    int end = index + 1;
    while (end < change->count &&
           strcmp(describe_shift_words(change->shifts[end], notation).text, words.text) == 0)
        end++;
    return end - index - 1;
}

static bool is_work_like_next(const struct sim *sim, const struct predict_change *change, int index,
                              enum num_notation notation)
{
    if (index < 0 || count_alike(change, index, notation) == 0)
        return false;
    for (int i = index; i <= index + 1; i++) {
        const struct pack_thing *it = &query_pack(sim)->things[change->shifts[i].thing];
        if (it->kind != PACK_GENERATOR || it->generator.fall_ft == PACK_NONE)
            return false;
    }
    return true;
}

struct query_line describe_shift_among(const struct sim *sim, const struct predict_change *change,
                                       int index, enum num_notation notation)
{
    if (is_work_like_next(sim, change, index - 1, notation))
        return (struct query_line){0};
    return query_line("%s %s", describe_shift_words(change->shifts[index], notation).text,
                      is_work_like_next(sim, change, index, notation)
                          ? "works built"
                          : query_title(sim, change->shifts[index].thing));
}

/* "Sawmill and 3 others built 25% faster". */
static struct query_line building_words(const struct sim *sim, struct predict_shift shift,
                                        int others, enum num_notation notation)
{
    const struct query_line size = describe_shift_words(shift, notation);
    struct query_line line = query_line("%s", query_title(sim, shift.thing));
    if (others > 0)
        query_line_add(&line, " and %d others", others);
    if (num_is_zero(shift.before))
        query_line_add(&line, " built at %s", size.text + 1);
    else if (size.text[0] == '+' || size.text[0] == '-')
        query_line_add(&line, " built %s %s", size.text + 1,
                       size.text[0] == '+' ? "faster" : "slower");
    else
        query_line_add(&line, " built %s%s", size.text, size.text[0] == 'x' ? " as fast" : "");
    return line;
}

struct query_line describe_change_words(const struct sim *sim, const struct predict_change *change,
                                        enum num_notation notation)
{
    enum {
        SHOWN_MAX = 4
    };
    struct query_line line = {0};
    int shown = 0;
    for (int i = 0; i < change->count; i++) {
        if (predict_shift_is_slight(change, i) || shown++ >= SHOWN_MAX)
            continue;
        const struct predict_shift shift = change->shifts[i];
        const bool built = query_pack(sim)->things[shift.thing].kind == PACK_GENERATOR;
        const int alike = built ? count_alike(change, i, notation) : 0;
        if (built)
            query_line_join(&line, ", ",
                            building_words(sim, shift, alike > 1 ? alike : 0, notation).text);
        else
            query_line_join(&line, ", ",
                            query_line("%s %s", describe_shift_words(shift, notation).text,
                                       query_title(sim, shift.thing))
                                .text);
        i += alike > 1 ? alike : 0;
    }
    if (shown > SHOWN_MAX)
        query_line_add(&line, " and more");
    if (change->count > 0 && change->payback_ticks != SIM_NEVER) {
        const int64_t seconds = (change->payback_ticks + SIM_TICKS_PER_S - 1) / SIM_TICKS_PER_S;
        query_line_add(&line, ", pays for itself in %s",
                       query_rough(seconds * SIM_TICKS_PER_S).text);
    }
    return line;
}

/* The summary of a change groups rates and leaves some out, so a longer list is given in full. */
static void add_shifts(const struct describe_context *context, const struct predict_change *change,
                       struct rows *rows)
{
    struct query_line line = {0};
    for (int i = 0; i < change->count && change->count > 2; i++)
        query_line_join(&line, ", ",
                        describe_shift_among(context->sim, change, i, context->notation).text);
    rows_add(rows, "rates", TONE_DIM, "In full", "%s", line.text);
}

static void add_boosts(const struct describe_context *context, const struct sim *tried,
                       struct rows *rows)
{
    struct query_millrace before;
    struct query_millrace after;
    query_millrace(context->sim, &before);
    query_millrace(tried, &after);
    for (int i = 0;
         i < after.sites && i < before.sites && query_here(tried) == query_here(context->sim);
         i++) {
        const struct query_site *site = &after.site[i];
        if (site->working &&
            (site->work != before.site[i].work || !num_equal(site->boost, before.site[i].boost)))
            rows_add(rows, "boost", TONE_PLAIN, "", "Site %d: %s would have %s from its neighbours",
                     i + 1, query_title(context->sim, site->work),
                     describe_factor_words(site->boost, context->notation).text);
    }
}

bool topic_try(const struct describe_context *context, const char *rest, struct rows *rows,
               struct error *error)
{
    const struct sim *sim = context->sim;
    struct predict_change change;
    if (!predict_preview(context->trial, sim, rest, &change, error)) {
        describe_explain_refusal(sim, rest, context->notation, error);
        return false;
    }
    const struct query_line words = describe_change_words(sim, &change, context->notation);
    rows_add(rows, "cost", TONE_PLAIN, "It would cost", "%s",
             describe_amounts_words(sim, &change.cost, context->notation, NUM_UP).text);
    rows_add(rows, "change", TONE_PLAIN, "It would change", "%s",
             words.text[0] != '\0' ? words.text : "no rate")
        ->ticks = change.payback_ticks == SIM_NEVER ? -1 : change.payback_ticks;
    add_shifts(context, &change, rows);
    add_boosts(context, predict_trial_sim(context->trial), rows);
    describe_sluices_tried(context, predict_trial_sim(context->trial), rows);
    describe_consequences(context, rest, rows);
    return true;
}
