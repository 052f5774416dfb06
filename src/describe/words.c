/* Amounts, clocks, rules and what a thing does. Effects, conditions and outcomes have files of
 * their own. */
#include "describe/words.h"

#include "query/resources.h"
#include "query/shop.h"
#include "query/world/sluices.h"

struct query_line describe_amounts_words(const struct sim *sim, const struct sim_price *amounts,
                                         enum num_notation notation, enum num_rounding rounding)
{
    struct query_line line = {0};
    for (int i = 0; i < amounts->count; i++) {
        query_line_join(&line, ", ", num_format(amounts->items[i].amount, notation, rounding).text);
        query_line_add(&line, " %s", query_title(sim, amounts->items[i].thing));
    }
    return line;
}

/* Three figures would show 1.005 as 1.01, and hide 1.002 altogether. */
static struct query_line near_one(struct num factor)
{
    const int64_t thousandths =
        num_to_int(num_add(num_mul(factor, num_from_int(1000)), num_from_double(0.5)));
    return query_line(
        "x%s", num_format_plain(num_div(num_from_int(thousandths), num_from_int(1000))).text);
}

struct query_line describe_factor_words(struct num factor, enum num_notation notation)
{
    if (num_less(num_from_double(0.9), factor) && num_less(factor, num_from_double(1.1)))
        return near_one(factor);
    return query_line("x%s", num_format(factor, notation, NUM_NEAREST).text);
}

struct query_line describe_time_words(const struct sim *sim, struct predict_time time)
{
    if (time.tick == SIM_NEVER)
        return query_line("%s", time.exact ? "never" : "later");
    if (time.tick <= query_tick(sim))
        return query_line("now");
    return query_line("%s%s", time.exact ? "" : "~",
                      query_countdown(time.tick - query_tick(sim)).text);
}

struct query_line describe_clock_words(const struct sim *sim, int clock)
{
    const struct pack_clock *it = &query_pack(sim)->things[clock].clock;
    struct query_line line = {0};
    if (it->ebb_pct > 0 && it->ebb_pct == it->flood_pct)
        line = query_line("works hardest while the tide runs");
    else if (it->ebb_pct != it->flood_pct)
        line = query_line("works hardest on the %s", it->ebb_pct > it->flood_pct ? "ebb" : "flood");
    else if (it->depth_pct != 0)
        line = query_line("works hardest at %s water", it->depth_pct > 0 ? "high" : "low");
    if (it->drowns_ft != PACK_NONE)
        query_line_join(&line, " and ",
                        it->drowned_pct > it->still_pct ? "quickens at high water"
                                                        : "drowns at high water");
    return line;
}

static const char *const wheres[] = {
    [PACK_BESIDE] = "beside",
    [PACK_ABOVE] = "just above",
    [PACK_BELOW] = "just below",
    [PACK_UPSTREAM] = "upstream of",
    [PACK_DOWNSTREAM] = "downstream of",
    [PACK_FIRST] = "on the top site",
    [PACK_LAST] = "on the lowest site",
    [PACK_ALONE] = "with no neighbour",
};

static struct query_line where_words(const struct sim *sim, int rule)
{
    const struct pack_rule *it = &query_pack(sim)->things[rule].rule;
    struct query_line line = query_line("%s %s", query_title(sim, it->to), wheres[it->where]);
    if (it->from != PACK_NONE)
        query_line_add(&line, " %s%s",
                       it->from == it->to && query_pack(sim)->things[it->from].kind == PACK_TAG
                           ? "other "
                           : "",
                       query_title(sim, it->from));
    return query_line_capital(line.text);
}

struct query_line describe_rule_name(const struct sim *sim, int rule)
{
    const struct pack_thing *it = &query_pack(sim)->things[rule];
    if (strcmp(it->title, it->id) == 0)
        return where_words(sim, rule);
    return query_line("%s (%s)", it->title, where_words(sim, rule).text);
}

/* Drowning is the news, whatever else the clock does. */
static struct query_line rule_clock_words(const struct sim *sim, int clock)
{
    const struct pack_clock *it = &query_pack(sim)->things[clock].clock;
    if (it->drowns_ft != PACK_NONE && it->drowned_pct < it->still_pct)
        return query_line("drowns at high water");
    const struct query_line words = describe_clock_words(sim, clock);
    return words.text[0] != '\0' ? words : query_line("works steadily");
}

struct query_line describe_rule_words(const struct sim *sim, int rule, enum num_notation notation)
{
    const struct pack_rule *it = &query_pack(sim)->things[rule].rule;
    const struct num factor = query_rule_factor(sim, rule);
    struct query_line does = {0};
    if (!num_equal(factor, NUM_ONE) || it->clock == PACK_NONE)
        does = describe_factor_words(factor, notation);
    if (it->clock != PACK_NONE)
        query_line_join(&does, ", ", rule_clock_words(sim, it->clock).text);
    return query_line("%s: %s", where_words(sim, rule).text, does.text);
}

static void add_sentence(struct query_line *line, const char *phrase)
{
    if (phrase[0] != '\0')
        query_line_add(line, "%s%s.", line->text[0] != '\0' ? " " : "",
                       query_line_capital(phrase).text);
}

/* A builder of a whole tag makes many things alike, some perhaps not yet seen. */
static struct query_line output_words(const struct sim *sim, const struct sim_price *each,
                                      enum num_notation notation)
{
    struct sim_price seen = {0};
    bool alike = true;
    for (int i = 0; i < each->count; i++) {
        alike = alike && num_equal(each->items[i].amount, each->items[0].amount);
        if (query_seen(sim, each->items[i].thing))
            seen.items[seen.count++] = each->items[i];
    }
    if (alike && seen.count > 2)
        return query_line("each makes %s a second of %s, of %s and of %s",
                          num_format(seen.items[0].amount, notation, NUM_NEAREST).text,
                          query_title(sim, seen.items[0].thing),
                          query_title(sim, seen.items[1].thing),
                          seen.count > 3 ? "the rest" : query_title(sim, seen.items[2].thing));
    return query_line(
        "each makes %s a second",
        describe_amounts_words(sim, seen.count > 0 ? &seen : each, notation, NUM_NEAREST).text);
}

static void add_generator(struct query_line *line, const struct sim *sim, int generator,
                          enum num_notation notation)
{

    struct query_row row;
    query_row(sim, generator, &row);
    if (row.off)
        add_sentence(line, "does nothing here");
    else if (row.unplaced)
        add_sentence(
            line,
            query_line("idle until it has a site on the race and %d ft of fall", row.fall_ft).text);
    else if (row.each.count > 0)
        add_sentence(line, output_words(sim, &row.each, notation).text);
    if (query_tide(sim, 1).tide != PACK_NONE && row.each.count > 0)
        add_sentence(line, describe_clock_words(sim, row.clock).text);
    if (!row.off && query_power_hp(sim, generator) > 0)
        add_sentence(line, query_line("the work takes %d hp", query_power_hp(sim, generator)).text);
}

struct query_line describe_does_words(const struct sim *sim, int thing, enum num_notation notation)
{
    const struct pack_thing *it = &query_pack(sim)->things[thing];
    struct query_line line = {0};
    if (it->kind == PACK_GENERATOR)
        add_generator(&line, sim, thing, notation);
    add_sentence(&line, describe_effects_words(sim, it->effects, notation).text);
    if (it->while_latest.count > 0)
        add_sentence(&line, query_line("until the next notch: %s",
                                       describe_effects_words(sim, it->while_latest, notation).text)
                                .text);
    if (it->with != PACK_NONE)
        add_sentence(&line, query_line("only with %s", query_title(sim, it->with)).text);
    if (it->travels)
        add_sentence(&line, "holds on voyages too");
    if (it->resets != PACK_NONE)
        add_sentence(&line, "begins a new run");
    return line;
}
