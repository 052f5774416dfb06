#include "query/goal.h"

#include "pack/traits.h"
#include "query/resources.h"
#include "query/shop.h"
#include "sim/rates.h"

static void aim(struct query_goal *goal, int thing, struct pack_cond cond)
{
    goal->thing = thing;
    goal->term_count = cond.count;
    for (int i = 0; i < cond.count; i++)
        goal->terms[i] = cond.terms[i];
}

static void aim_at_level(struct query_goal *goal, int thing, struct pack_term term)
{
    aim(goal, thing, (struct pack_cond){&term, 1});
}

/* A goal that the player passed by is not asked for again. */
static int pack_goal(const struct sim *sim)
{
    const struct pack *pack = sim->pack;
    int next = pack->first[PACK_GOAL];
    PACK_EACH (pack, PACK_GOAL, goal)
        if (sim->mills[SIM_HOME].count[goal] > 0)
            next = goal + 1;
    return next < pack->first[PACK_GOAL + 1] ? next : PACK_NONE;
}

static bool can_save_for(const struct sim *sim, int thing)
{
    struct sim_price price;
    query_price(sim, thing, 1, &price);
    for (int i = 0; i < price.count; i++)
        if (!sim_rises(query_mill(sim), price.items[i].thing))
            return sim->pack->things[thing].kind == PACK_GENERATOR || query_affordable(sim, thing);
    return true;
}

/* Of the things for sale of which none is owned, the nearest to being paid for. */
static int nearest_new_thing(const struct sim *sim)
{
    int best = PACK_NONE;
    double best_saved = -1.0;
    PACK_EACH_OF (sim->pack, PACK_SOLD, thing) {
        if (query_count(sim, thing) > 0 || sim->pack->things[thing].kind == PACK_CHOICE ||
            query_shelf(sim, thing) == 0 ||
            sim_blocker(sim, query_mill(sim), thing) != SIM_BLOCKER_NONE ||
            !can_save_for(sim, thing))
            continue;
        const double saved = query_saved(sim, thing);
        if (saved > best_saved) {
            best = thing;
            best_saved = saved;
        }
    }
    return best;
}

static int unwon_port(const struct sim *sim)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    PACK_EACH (sim->pack, PACK_PORT, port)
        if (sim_seen(sim, port) && home->available[port] && home->count[port] == 0)
            return port;
    return PACK_NONE;
}

static void make_up(const struct sim *sim, struct query_goal *goal)
{
    const int port = unwon_port(sim);
    const int thing = port != PACK_NONE ? port : nearest_new_thing(sim);
    if (thing != PACK_NONE) {
        aim_at_level(goal, thing, (struct pack_term){PACK_GAUGE_COUNT, thing, false, NUM_ONE});
        return;
    }
    PACK_EACH (sim->pack, PACK_RESOURCE, resource)
        if (sim_seen(sim, resource)) {
            const struct num level = num_ten_to(num_digits(query_made(sim, resource)));
            aim_at_level(goal, PACK_NONE,
                         (struct pack_term){PACK_GAUGE_MADE, resource, false, level});
            return;
        }
}

/* Whether buying alone can meet the term, as things stand. */
static bool is_purchase(const struct sim *sim, const struct pack_term *term)
{
    return term->gauge == PACK_GAUGE_COUNT && !term->below &&
           sim->pack->things[term->thing].cost.count > 0 &&
           num_less(term->level, num_from_int(PACK_COUNT_MAX)) &&
           sim_blocker(sim, query_mill(sim), term->thing) == SIM_BLOCKER_NONE;
}

static double term_progress(struct sim_reading *now, const struct pack_term *term)
{
    if (sim_term_holds(now, term))
        return 1.0;
    if (term->below)
        return 0.0;
    struct num value = sim_gauge(now, term->gauge, term->thing);
    /* The second reset is one deed, and the first is not half of it. */
    if (term->gauge == PACK_GAUGE_COUNT && now->sim->pack->things[term->thing].kind == PACK_LAYER &&
        !num_less(num_add(value, NUM_ONE), term->level))
        return 0.0;
    if (is_purchase(now->sim, term))
        value = num_add(value, num_from_double(query_saved(now->sim, term->thing)));
    return query_share(value, term->level);
}

void query_goal(const struct sim *sim, struct query_goal *goal)
{
    const int port = query_here(sim);
    const int thing = port != PACK_NONE ? port : pack_goal(sim);
    *goal = (struct query_goal){.thing = PACK_NONE, .hint = "", .progress = 1.0};
    if (thing == PACK_NONE) {
        make_up(sim, goal);
    } else {
        const struct pack_thing *it = &sim->pack->things[thing];
        aim(goal, thing, port != PACK_NONE ? it->port.goal : it->needs);
        goal->hint = port != PACK_NONE ? "" : it->hint; /* a port's is given only when asked for */
    }
    struct sim_reading now;
    sim_read(&now, sim, query_mill(sim), sim->tick);
    for (int i = 0; i < goal->term_count; i++) {
        const struct pack_term *term = &goal->terms[i];
        const double progress = term_progress(&now, term);
        goal->progress = progress < goal->progress ? progress : goal->progress;
        if (pack_gauge_is(term->gauge, PACK_STEPS) && !sim_term_holds(&now, term) &&
            !is_purchase(sim, term))
            goal->by_hand = true;
    }
}

/* Prices in one resource add up. */
static void add_price(struct pack_term terms[], int *count, int first, struct pack_amount part)
{
    int at = first;
    while (at < *count && terms[at].thing != part.thing)
        at++;
    if (at == *count)
        terms[(*count)++] = (struct pack_term){PACK_GAUGE_AMOUNT, part.thing, false, NUM_ZERO};
    terms[at].level = num_add(terms[at].level, sim_enough(part.amount));
}

struct pack_cond query_goal_priced(const struct sim *sim, const struct query_goal *goal,
                                   struct pack_term terms[QUERY_PRICED_MAX])
{
    int count = 0;
    for (int i = 0; i < goal->term_count; i++)
        if (goal->by_hand || !is_purchase(sim, &goal->terms[i]))
            terms[count++] = goal->terms[i];
    const int first_price = count;
    for (int i = 0; i < goal->term_count && !goal->by_hand; i++) {
        const struct pack_term *term = &goal->terms[i];
        if (!is_purchase(sim, term))
            continue;
        const int64_t more = num_to_int(term->level) - query_count(sim, term->thing);
        struct sim_price price = {0};
        if (more > 0)
            query_price(sim, term->thing, more, &price);
        for (int part = 0; part < price.count; part++)
            add_price(terms, &count, first_price, price.items[part]);
    }
    return (struct pack_cond){terms, count};
}

const struct pack_term *query_furthest_term(const struct sim *sim, struct pack_cond cond,
                                            struct num *value)
{
    struct sim_reading now;
    sim_read(&now, sim, query_mill(sim), sim->tick);
    const struct pack_term *worst = NULL;
    for (int i = 0; i < cond.count; i++)
        if (worst == NULL || term_progress(&now, &cond.terms[i]) < term_progress(&now, worst))
            worst = &cond.terms[i];
    if (worst != NULL)
        *value = sim_gauge(&now, worst->gauge, worst->thing);
    return worst;
}
