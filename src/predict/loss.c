#include "predict/loss.h"

#include "base/mem.h"
#include "query/shop.h"
#include "sim/state.h"

static int64_t times_queued(const struct sim *sim, int thing)
{
    const struct sim_mill *mill = &sim->mills[SIM_HOME];
    int64_t count = 0;
    for (int i = 0; i < mill->queue_length; i++)
        count += mill->queue[i].thing == thing;
    return count;
}

static int64_t times_ordered(const struct sim *sim, int thing)
{
    int64_t count = 0;
    for (int i = 0; i < sim->order_count; i++)
        count += sim->orders[i].on && sim->orders[i].thing == thing;
    return count;
}

/* An entry that was queued before, and is now served, was agreed to when it was queued. */
static bool is_added(const struct sim *before, const struct sim *after, struct predict_loss *loss)
{
    const int64_t done = query_count(after, loss->thing) - query_count(before, loss->thing);
    const int64_t queued = times_queued(after, loss->thing) - times_queued(before, loss->thing);
    const bool ordered = times_ordered(after, loss->thing) > times_ordered(before, loss->thing);
    loss->when = ordered ? QUERY_LOSS_ORDERED : queued > 0 ? QUERY_LOSS_QUEUED : QUERY_LOSS_NOW;
    return ordered || done + queued > 0;
}

int predict_losses(struct predict_trial *trial, const struct sim *sim, const char *line,
                   struct predict_loss *losses, int room)
{
    static const enum pack_kind kinds[] = {PACK_ENDING, PACK_NOTCH, PACK_LAYER};
    const enum sim_verb verb = sim_verb_of(line);
    int count = 0;
    /* A crank is given many times a second, and can lose nothing. */
    if (verb == SIM_CRANK)
        return 0;
    predict_trial_begin(trial, sim);
    if (!predict_trial_do(trial, line, NULL))
        return 0;
    if (verb == SIM_ABANDON)
        losses[count++] = (struct predict_loss){sim->mills[SIM_AWAY].port, QUERY_LOSS_NOW};
    /* The reset that a notch or an ending sets off is a part of it, and no second loss. */
    int implied = PACK_NONE;
    const struct sim *after = predict_trial_sim(trial);
    for (size_t i = 0; i < MEM_COUNT(kinds); i++)
        PACK_EACH (sim->pack, kinds[i], thing) {
            const struct pack_thing *it = &sim->pack->things[thing];
            struct predict_loss loss = {.thing = thing};
            const bool resets = it->kind == PACK_LAYER ? thing != implied : it->resets != PACK_NONE;
            if (resets && count < room && query_seen(sim, thing) && is_added(sim, after, &loss))
                losses[count++] = loss;
            if (it->resets != PACK_NONE && query_count(after, thing) > query_count(sim, thing))
                implied = it->resets;
        }
    return count;
}

int predict_choice_taken(const struct sim *sim, const char *line)
{
    const enum sim_verb verb = sim_verb_of(line);
    struct sim_outcome outcome;
    if (verb != SIM_CHOOSE && verb != SIM_BUY && verb != SIM_QUEUE)
        return PACK_NONE;
    struct sim *copy = sim_clone(sim);
    const int thing = sim_command(copy, line, &outcome, NULL) ? outcome.thing : PACK_NONE;
    sim_free(copy);
    return thing != PACK_NONE && sim->pack->things[thing].kind == PACK_CHOICE ? thing : PACK_NONE;
}

static void turn_for_nothing(struct sim *copy, int notch)
{
    struct sim_price price;
    query_price(copy, notch, 1, &price);
    sim_grant(copy, SIM_HOME, &price);
    (void)sim_command(copy, query_line("turn %s", copy->pack->things[notch].id).text, NULL, NULL);
}

/* Whether a term of the ending's `unless` holds in the copy, and not yet in the game. An ending
 * that has become available stays so. */
static bool is_ruled_out(const struct sim *sim, const struct sim *copy, int ending)
{
    const struct pack_cond needs = sim->pack->things[ending].needs;
    if (copy->mills[SIM_HOME].available[ending])
        return false;
    for (int i = 0; i < needs.count; i++) {
        const struct pack_cond term = {&needs.terms[i], 1};
        if (needs.terms[i].below && query_holds(sim, term) && !query_holds(copy, term))
            return true;
    }
    return false;
}

void predict_ruled_out(const struct sim *sim, int notch, struct query_things *endings)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    struct sim *copy = sim_clone(sim);
    (void)sim_command(copy, "go home", NULL, NULL);
    (void)sim_command(copy, "queue set", NULL, NULL);
    for (int i = 0; i < home->queue_length; i++)
        if (home->queue[i].thing != PACK_NONE &&
            sim->pack->things[home->queue[i].thing].kind == PACK_NOTCH)
            turn_for_nothing(copy, home->queue[i].thing);
    turn_for_nothing(copy, notch);
    endings->count = 0;
    PACK_EACH (sim->pack, PACK_ENDING, ending)
        if (query_seen(sim, ending) && query_count(sim, ending) == 0 &&
            is_ruled_out(sim, copy, ending))
            query_things_add(endings, ending);
    sim_free(copy);
}
