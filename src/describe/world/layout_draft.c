/* A draft of the millrace and a move on it, in millrace.h. */
#include <math.h>

#include "describe/ports/outlook.h"
#include "describe/sluices/sluices.h"
#include "describe/words.h"
#include "describe/world/millrace.h"
#include "query/shop.h"

#define SAME_SHARE 0.005

struct query_line describe_fall(const struct query_millrace *before,
                                const struct query_millrace *after)
{
    struct query_line line =
        query_line("Fall: %d of %d ft taken", before->taken_ft, before->fall_ft);
    if (after->taken_ft != before->taken_ft)
        query_line_add(&line, ", %d after this move", after->taken_ft);
    if (before->wanted_ft > 0)
        query_line_add(&line, "; idle works claim %d more", before->wanted_ft);
    if (before->steps > 0)
        query_line_add(&line, "; pace %s", describe_pace(before->pace).text);
    return line;
}

static bool has_work(const struct query_millrace *race)
{
    for (int site = 0; site < race->sites; site++) {
        if (race->site[site].working)
            return true;
    }
    return false;
}

static struct query_line move_title(const struct sim *sim, const struct predict_move *move)
{
    const struct query_millrace *before = &move->result.before;
    const int there = before->site[move->site].work;
    const char *old = query_title(sim, there);
    const char *work = query_title(sim, move->work);
    if (move->work == there)
        return there == PACK_NONE ? query_line("Site %d is empty", move->site + 1)
                                  : query_line("Site %d has %s", move->site + 1, old);
    if (move->work == PACK_NONE)
        return query_line("Lift %s from site %d?", old, move->site + 1);
    if (there == PACK_NONE)
        return query_line("Put %s on site %d?", work, move->site + 1);
    if (move->shifts)
        return query_line("Put %s here, and move %s along?", work, old);
    if (query_site_of(before, move->work) != PACK_NONE)
        return query_line("Swap %s with %s?", work, old);
    return query_line("Put %s in place of %s?", work, old);
}

/* Every builder follows the pace, which has a row of its own. */
static bool is_only_pace(const struct sim *sim, const struct predict_relayout *result,
                         struct predict_shift shift)
{
    if (query_pack(sim)->things[shift.thing].kind != PACK_GENERATOR || num_is_zero(shift.before) ||
        result->before.pace == result->after.pace)
        return false;
    const double by_pace = (double)result->after.pace / (double)result->before.pace;
    return fabs(num_to_double(num_div(shift.after, shift.before)) / by_pace - 1.0) < SAME_SHARE;
}

/* Returns whether it added any. */
static bool add_shifts(const struct describe_context *context,
                       const struct predict_relayout *result, struct rows *rows)
{
    const int count = rows->count;
    const struct query_line was = describe_pace(result->before.pace);
    const struct query_line now = describe_pace(result->after.pace);
    for (int i = 0; i < result->change.count; i++) {
        const struct predict_shift shift = result->change.shifts[i];
        if (!predict_shift_is_slight(&result->change, i) &&
            !is_only_pace(context->sim, result, shift))
            rows_add(
                rows, "shift", num_less(shift.after, shift.before) ? TONE_BAD : TONE_GOOD, "", "%s",
                describe_shift_among(context->sim, &result->change, i, context->notation).text);
    }
    if (!text_same(was.text, now.text) && !has_work(&result->before))
        rows_add(rows, "shift", TONE_PLAIN, "", "the race's own pace %s; the wheels keep %s",
                 now.text, was.text);
    else if (!text_same(was.text, now.text))
        rows_add(rows, "shift", result->after.pace < result->before.pace ? TONE_BAD : TONE_GOOD, "",
                 "pace %s > %s", was.text, now.text);
    return rows->count > count;
}

static void add_outlook(const struct describe_context *voyage, const struct query_layout *layout,
                        struct rows *rows)
{
    if (voyage != NULL && query_here(voyage->sim) != PACK_NONE)
        describe_outlook_with(voyage, query_layout_text(voyage->sim, "layout set", layout).text, "",
                              rows);
}

static void add_power(const struct sim *sim, const struct query_millrace *race, int at,
                      struct rows *rows)
{
    const struct query_site *site = &race->site[at];
    if (site->power_hp > 0)
        rows_add(rows, "remark", site->turning_steps > 0 ? TONE_PLAIN : TONE_BAD, "",
                 "%s takes %d hp, and gets it in %d of the tide's %d steps",
                 query_title(sim, site->work), site->power_hp, site->turning_steps, race->steps);
}

struct query_line describe_move_cost(const struct sim *sim, const struct predict_move *move)
{
    struct query_line line = {0};
    if (move->pushed_off != PACK_NONE)
        line = query_line("%s would leave the race", query_title(sim, move->pushed_off));
    if (move->lacking_ft > 0)
        query_line_join(&line, "; ", query_line("the fall is %d ft short", move->lacking_ft).text);
    return query_line_capital(line.text);
}

void describe_move(const struct describe_context *context, const struct describe_context *voyage,
                   const struct predict_move *move, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct predict_relayout *result = &move->result;
    rows_add(rows, "title", TONE_TITLE, "", "%s", move_title(sim, move).text);
    if (move->barred) {
        rows_add(rows, "blocker", TONE_WARN, "", "%s is not allowed here",
                 query_title(sim, move->work));
        return;
    }
    if (result->changes) {
        add_outlook(voyage, &result->layout, rows);
        /* A work of which none is owned makes nothing anywhere, and describe_work says so. */
        if (!add_shifts(context, result, rows) &&
            (move->work == PACK_NONE || query_count(sim, move->work) > 0))
            rows_add(rows, "no_change", TONE_DIM, "", "No change in what is made.");
        describe_layout_change(context, &result->before, &result->after, rows);
    } else {
        describe_site(context, &result->before, move->site, true, rows);
    }
    add_power(sim, &result->after, move->site, rows);
}

void describe_draft(const struct describe_context *context, const struct describe_context *voyage,
                    const struct predict_relayout *draft, struct rows *rows)
{
    if (draft->changes) {
        (void)add_shifts(context, draft, rows);
        add_outlook(voyage, &draft->layout, rows);
    } else if (voyage != NULL && query_here(voyage->sim) != PACK_NONE) {
        describe_outlook_rows(voyage, rows);
    }
}
