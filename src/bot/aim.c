#include "bot/aim.h"

#include "query/shop.h"

/* A young mill is limited by its scarcest resource. A mill that resets automatically has enough of
 * each. */
#define AIM_YOUNG_SIDE_WEIGHT 0.4
#define AIM_OLD_SIDE_WEIGHT 0.15
#define AIM_LACK 1e-12 /* the score of no income, where an income of 1 a second scores 0 */

static bool aim_is_amount(const struct pack_term *term)
{
    return term->gauge == PACK_GAUGE_AMOUNT || term->gauge == PACK_GAUGE_MADE ||
           term->gauge == PACK_GAUGE_EVER || term->gauge == PACK_GAUGE_INCOME;
}

static void aim_want(struct bot_aim *aim, struct pack_cond cond)
{
    for (int i = 0; i < cond.count; i++)
        if (aim_is_amount(&cond.terms[i]))
            aim->wanted[cond.terms[i].thing] = true;
}

static bool aim_waits_on_amounts(const struct sim *sim, struct pack_cond cond)
{
    for (int i = 0; i < cond.count; i++)
        if (!aim_is_amount(&cond.terms[i]) &&
            !query_holds(sim, (struct pack_cond){&cond.terms[i], 1}))
            return false;
    return true;
}

int bot_ending_in_reach(const struct bot *bot)
{
    const struct sim *sim = bot_look(bot);
    PACK_EACH (query_pack(sim), PACK_ENDING, ending)
        if (query_seen(sim, ending) && query_count(sim, ending) == 0 && !bot_avoids(bot, ending) &&
            aim_waits_on_amounts(sim, bot_thing(bot, ending)->needs))
            return ending;
    return PACK_NONE;
}

struct bot_aim bot_aim(const struct bot *bot)
{
    const struct sim *sim = bot_look(bot);
    const bool old = query_has(sim, PACK_FEATURE_AUTO_RESET);
    struct bot_aim aim = {.side_weight = old ? AIM_OLD_SIDE_WEIGHT : AIM_YOUNG_SIDE_WEIGHT};
    if (query_here(sim) != PACK_NONE) {
        aim_want(&aim, bot_thing(bot, query_here(sim))->port.goal);
        return aim;
    }
    const int ending = bot_ending_in_reach(bot);
    if (ending != PACK_NONE)
        aim_want(&aim, bot_thing(bot, ending)->needs);
    PACK_EACH (query_pack(sim), PACK_LAYER, layer)
        if (query_seen(sim, layer) && bot_thing(bot, layer)->layer.gives != PACK_NONE)
            aim.wanted[bot_thing(bot, layer)->layer.from] = true;
    return aim;
}

/* Sums what one of each work makes. Builders soon make the counts of all works about equal, and far
 * larger than those of other generators, so the counts can be ignored. */
struct aim_output {
    struct num by_works[PACK_RESOURCES_MAX];
    double building; /* the logarithms of the builders' speeds, summed */
    int works;
};

static void aim_count(struct aim_output *output, const struct sim *sim, int generator)
{
    const struct pack *pack = query_pack(sim);
    const struct pack_generator *it = &pack->things[generator].generator;
    const bool builds =
        it->makes.count > 0 && it->makes.items[0].thing >= pack->first[PACK_GENERATOR];
    if (!builds && it->fall_ft == PACK_NONE)
        return;
    struct query_row row;
    query_row(sim, generator, &row);
    if (row.unplaced || row.bar == SIM_BLOCKER_BANNED || row.bar == SIM_BLOCKER_LOCKED)
        return;
    output->works += !builds;
    for (int i = 0; i < row.each.count; i++) {
        const struct pack_amount made = row.each.items[i];
        if (made.thing < pack->first[PACK_GENERATOR])
            output->by_works[made.thing] = num_add(output->by_works[made.thing], made.amount);
        else if (i == 0 && !num_is_zero(made.amount))
            output->building += num_log10(made.amount);
    }
}

static struct aim_output aim_output(const struct sim *sim)
{
    struct aim_output output = {.building = 0.0};
    PACK_EACH (query_pack(sim), PACK_GENERATOR, generator)
        if (query_seen(sim, generator))
            aim_count(&output, sim, generator);
    return output;
}

double bot_careless_score(const struct bot *bot, const struct bot_aim *aim)
{
    const struct aim_output output = aim_output(bot_look(bot));
    double score = (double)output.works / (PACK_SITES_MAX + 1);
    PACK_EACH (query_pack(bot_look(bot)), PACK_RESOURCE, resource)
        if (!num_is_zero(output.by_works[resource]))
            score += aim->wanted[resource] ? PACK_RESOURCES_MAX : 1;
    return score;
}

double bot_score(const struct bot *bot, const struct bot_aim *aim)
{
    const struct sim *sim = bot_look(bot);
    const struct aim_output output = aim_output(sim);
    double score = output.building;
    PACK_EACH (query_pack(sim), PACK_RESOURCE, resource) {
        const struct num each = num_add(output.by_works[resource], num_from_double(AIM_LACK));
        score += (aim->wanted[resource] ? 1.0 : aim->side_weight) * num_log10(each);
    }
    return score;
}
