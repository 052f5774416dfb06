/* All about one thing that can be bought. */
#include <inttypes.h>

#include "describe/mill.h"
#include "describe/orders.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "query/resources.h"

/* The order in which rows are given room. */
enum rank {
    RANK_BLOCKED,
    RANK_WORTH,
    RANK_MIXED_PRICE,
    RANK_NEW_TEXT, /* the text of a thing that is not yet owned, which the player has not read */
    RANK_DOES,
    RANK_MILESTONE,
    RANK_TEXT,
    RANK_ORDER,
    RANK_EXTRA,
};

struct query_line describe_needs_words(const struct sim *sim, int thing, enum num_notation notation)
{
    struct pack_term terms[PACK_TERMS_MAX];
    const struct pack_cond needs = query_unmet(sim, thing, terms);
    struct query_line unmet = {0};
    for (int i = 0; i < needs.count; i++)
        if (query_seen(sim, terms[i].thing))
            query_line_join(&unmet, " and ", describe_term_words(sim, &terms[i], notation).text);
    query_line_join(&unmet, " and ", query_cond_seen(sim, needs) ? "" : "something not yet found");
    return needs.count > 0 ? query_line("needs %s", unmet.text) : query_line(QUERY_LOCKED);
}

struct query_line describe_blocker_words(const struct sim *sim, int thing,
                                         enum num_notation notation)
{
    struct query_row row;
    query_row(sim, thing, &row);
    switch (row.bar) {
    case SIM_BLOCKER_LOCKED:
        return describe_needs_words(sim, thing, notation);
    case SIM_BLOCKER_FULL:
        if (row.kind == PACK_GENERATOR)
            return query_line("at its limit of %s", query_count_text(row.limit).text);
        return query_line("%s", row.kind == PACK_CHOICE ? "chosen" : "already had");
    case SIM_BLOCKER_BANNED:
        return query_line("not allowed here");
    case SIM_BLOCKER_EXCLUDED:
        return query_line(
            "%s is held for this run",
            query_title(sim, query_group(sim, query_pack(sim)->things[thing].group).held));
    case SIM_BLOCKER_AWAY:
        return query_line("sold only at home");
    case SIM_BLOCKER_NOT_SOLD:
        return query_line("not for sale");
    case SIM_BLOCKER_NONE:
        break;
    }
    return (struct query_line){0};
}

struct query_line describe_ordered_time(const struct describe_context *context,
                                        const struct query_row *row)
{
    const struct sim *sim = context->sim;
    struct query_order order;
    if (row->bar != SIM_BLOCKER_NONE || !query_rounds_are_slow(sim) ||
        !query_order_of(sim, row->thing, &order))
        return (struct query_line){0};
    const int64_t tick = predict_time_ordered(context->times, sim, row->thing);
    if (tick == SIM_NEVER)
        return query_line("%s", row->affordable ? "later" : "");
    return query_line("%s", query_countdown(tick - query_tick(sim)).text);
}

struct query_line describe_ready(const struct describe_context *context,
                                 const struct query_row *row)
{
    static const char *const blocked[] = {
        [SIM_BLOCKER_LOCKED] = "locked", [SIM_BLOCKER_FULL] = "full",
        [SIM_BLOCKER_BANNED] = "barred", [SIM_BLOCKER_EXCLUDED] = "closed",
        [SIM_BLOCKER_AWAY] = "at home",  [SIM_BLOCKER_NOT_SOLD] = "",
    };
    const struct query_line ordered = describe_ordered_time(context, row);
    if (ordered.text[0] != '\0')
        return query_line("@%s", ordered.text);
    if (row->affordable || row->bar != SIM_BLOCKER_NONE)
        return query_line("%s", row->affordable ? "now" : blocked[row->bar]);
    return describe_time_words(context->sim,
                               predict_time_afford(describe_times(context), row->thing));
}

static struct query_line price_words(const struct describe_context *context, int thing,
                                     int64_t count)
{
    struct sim_price price;
    query_price(context->sim, thing, count, &price);
    return describe_amounts_words(context->sim, &price, context->notation, NUM_UP);
}

/* A new generator can lower a rate, by taking over a bonus that only the grandest one gets. */
static void add_cause(const struct sim *sim, const struct query_row *row,
                      const struct predict_change *change, struct rows *rows)
{
    const int source = num_is_zero(row->amount) ? query_favoured_by(sim, row->thing) : PACK_NONE;
    bool lowers = false;
    for (int i = 0; i < change->count; i++)
        lowers = lowers || num_less(change->shifts[i].after, change->shifts[i].before);
    if (source != PACK_NONE && lowers)
        rows_add(rows, "cause", TONE_WARN, "",
                 "%s favours only the grandest, so its bonus would move to this one. Buy several "
                 "at once, or wait.",
                 query_title(sim, source))
            ->rank = RANK_WORTH;
}

static void add_worth(const struct describe_context *context, const struct query_row *row,
                      struct rows *rows)
{
    struct predict_change change;
    if (!predict_one_more(context->trial, context->sim, row->thing, 1, &change))
        return;
    struct query_line words = describe_change_words(context->sim, &change, context->notation);
    /* The first resource is left unnamed, so that the commonest case takes one line. */
    if (change.count == 1 && change.shifts[0].thing == 0 && change.payback_ticks != SIM_NEVER &&
        change.payback_ticks >= SIM_TICKS_PER_S)
        words = query_line("%s, pays for itself in %s",
                           describe_shift_words(change.shifts[0], context->notation).text,
                           query_rough(change.payback_ticks).text);
    const bool repeats = row->kind == PACK_GENERATOR;
    struct row *worth = rows_add(rows, "worth", TONE_PLAIN,
                                 !repeats        ? "With it"
                                 : row->own == 0 ? "The first"
                                                 : "One more",
                                 "%s", words.text);
    worth->rank = repeats ? RANK_WORTH : RANK_MILESTONE;
    worth->ticks = change.payback_ticks == SIM_NEVER ? -1 : change.payback_ticks;
    add_cause(context->sim, row, &change, rows);
}

static void add_counts(const struct describe_context *context, const struct query_row *row,
                       struct rows *rows)
{
    const bool built = num_less(num_from_int(row->own), row->amount);
    const int64_t short_by = row->milestone - row->own;
    const int64_t most = row->affordable ? query_most(context->sim, row->thing) : 0;
    if (short_by > 0 && row->own > 0 && row->milestone <= row->limit)
        rows_add(rows, "milestone", TONE_GOAL, "", "%s at %" PRId64 "%s: %" PRId64 " more, for %s",
                 describe_factor_words(row->milestone_factor, context->notation).text,
                 row->milestone, built ? " bought" : "", short_by,
                 price_words(context, row->thing, short_by).text)
            ->rank = RANK_MILESTONE;
    if (built)
        rows_add(rows, "built", TONE_PLAIN, "", "%" PRId64 " bought; %s with those built", row->own,
                 describe_held(context, row->amount).text)
            ->rank = RANK_ORDER;
    if (row->limit < PACK_COUNT_MAX && row->bar != SIM_BLOCKER_FULL)
        rows_add(rows, "limit", TONE_PLAIN, "", "There is room for %" PRId64, row->limit)->rank =
            RANK_ORDER;
    if (most > 1)
        rows_add(rows, "most", TONE_GOOD, "", "You can afford %" PRId64 ", for %s", most,
                 price_words(context, row->thing, most).text)
            ->rank = RANK_EXTRA;
}

static void add_purchase(const struct describe_context *context, const struct query_row *row,
                         struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_order order;
    rows_add(
        rows, "blocked", TONE_WARN, "", "%s",
        query_line_capital(describe_blocker_words(sim, row->thing, context->notation).text).text)
        ->rank = RANK_BLOCKED;
    if (row->price.count > 1 && row->bar != SIM_BLOCKER_FULL)
        rows_add(rows, "price", TONE_PLAIN, "", "Costs %s",
                 price_words(context, row->thing, 1).text)
            ->rank = RANK_MIXED_PRICE;
    add_worth(context, row, rows);
    if (row->kind == PACK_GENERATOR)
        add_counts(context, row, rows);
    if (query_order_of(sim, row->thing, &order))
        rows_add(rows, "order", TONE_DIM, "", "%s %s: %s", context->typed ? "Ordered:" : "@",
                 describe_order_words(sim, &order, context->notation).text,
                 describe_order_why(sim, &order, context->notation).text)
            ->rank = RANK_ORDER;
}

/* The screen has these figures in its header. */
static void add_holding(const struct describe_context *context, int resource, struct rows *rows)
{
    const struct query_holding held = query_holding(context->sim, resource);
    rows_add(rows, "held", TONE_PLAIN, "In hand", "%s", describe_held(context, held.amount).text)
        ->value = num_format_plain(held.amount);
    if (held.rises)
        rows_add(rows, "income", TONE_PLAIN, "Income", "%s a second, on average",
                 num_format(held.income, context->notation, NUM_NEAREST).text)
            ->value = num_format_plain(held.income);
}

void describe_thing(const struct describe_context *context, int thing, struct rows *rows)
{
    const struct pack_thing *it = &query_pack(context->sim)->things[thing];
    const bool sold =
        it->kind == PACK_GENERATOR || it->kind == PACK_UPGRADE || it->kind == PACK_CHOICE;
    struct query_line does = describe_does_words(context->sim, thing, context->notation);
    struct query_row row = {0};
    if (sold)
        query_row(context->sim, thing, &row);
    const bool working = it->kind == PACK_GENERATOR && !row.unplaced;
    /* The rate in `does` is an average over the tide, so the present pace is added to it. */
    const int pace_pct =
        working && row.each.count > 0 ? (int)(query_pace(context->sim, thing) * 100 + 0.5) : 100;
    if (pace_pct != 100)
        query_line_add(&does, " Just now, at %d%%.", pace_pct);
    rows_add(rows, "text", TONE_FLAVOUR, "", "%s", it->text)->rank =
        row.own == 0 ? RANK_NEW_TEXT : RANK_TEXT;
    rows_add(rows, "does", row.unplaced ? TONE_WARN : TONE_PLAIN, "", "%s", does.text)->rank =
        working ? RANK_DOES : RANK_WORTH;
    rows_add(rows, "hint", TONE_DIM, "", "%s", it->hint)->rank = RANK_EXTRA;
    if (it->kind == PACK_RESOURCE && context->typed)
        add_holding(context, thing, rows);
    if (sold && (it->kind == PACK_GENERATOR || row.own == 0))
        add_purchase(context, &row, rows);
}
