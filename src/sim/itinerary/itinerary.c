#include "sim/itinerary/itinerary.h"

#include "sim/list.h"
#include "sim/mill.h"

/* Fills in the move that sails on a leg. False if the game would refuse it at any price. */
static bool plan_sailing(const struct sim *sim, const struct sim_leg *leg, struct sim_move *move)
{
    sim_move_start(move, sim_command_row(SIM_SAIL));
    move->things[0] = leg->port;
    move->side = SIM_HOME;
    move->agent = SIM_BY_QUEUE;
    return sim_move_check(sim, move, NULL);
}

static bool is_waiting(const struct sim *sim)
{
    return sim->itinerary.running && !sim->mills[SIM_AWAY].open;
}

/* The first leg that can sail now, or PACK_NONE. If `wake` is not NULL, it watches the prices. */
static int find_ready(struct sim_reading *home, struct sim_move *move, struct sim_wake *wake)
{
    const struct sim_itinerary *itinerary = &home->sim->itinerary;
    for (int i = 0; i < itinerary->count; i++) {
        if (!plan_sailing(home->sim, &itinerary->legs[i], move))
            continue;
        struct pack_term terms[PACK_PRICE_MAX];
        const struct pack_term *unmet = sim_failing_term(home, sim_price_cond(&move->cost, terms));
        if (unmet == NULL)
            return i;
        if (wake != NULL)
            sim_wake_on(wake, home, unmet);
    }
    return PACK_NONE;
}

/* A change of pack may have taken away the leg's port, and its mill with it. */
static bool is_stranded(const struct sim *sim)
{
    return sim->itinerary.under_way && !sim->mills[SIM_AWAY].open;
}

void sim_itinerary_serve(struct sim *sim)
{
    struct sim_itinerary *itinerary = &sim->itinerary;
    if (is_stranded(sim)) {
        sim_leg_end(sim);
        sim_latch(sim, &sim->mills[SIM_HOME]);
    }
    while (is_waiting(sim)) {
        struct sim_reading home;
        struct sim_move move;
        sim_read(&home, sim, &sim->mills[SIM_HOME], sim->tick);
        const int ready = find_ready(&home, &move, NULL);
        if (ready == PACK_NONE)
            return;
        const struct sim_leg leg = itinerary->legs[ready];
        sim_list_drop(itinerary->legs, sizeof leg, &itinerary->count, ready);
        sim_leg_begin(sim, &leg);
        sim_move_run(sim, &move);
    }
}

void sim_itinerary_watch(struct sim_wake *wake, struct sim_reading *home)
{
    struct sim_move move;
    if (is_stranded(home->sim) ||
        (is_waiting(home->sim) && find_ready(home, &move, wake) != PACK_NONE))
        sim_wake_at(wake, home->tick + 1);
}

bool sim_is_picked(const struct sim *sim, const struct sim_mill *mill, int choice)
{
    const struct sim_leg_list *with = &sim->itinerary.now.with;
    for (int i = 0; i < with->count && mill->side == SIM_AWAY; i++) {
        if (sim->pack->things[with->things[i]].group == sim->pack->things[choice].group)
            return with->things[i] == choice;
    }
    return sim->records[choice].picked;
}
