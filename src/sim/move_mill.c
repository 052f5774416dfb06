/* The commands that work a mill: crank, buy, choose, reset and pause. */
#include "sim/move.h"

bool sim_check_crank(const struct sim *sim, struct sim_move *move, struct error *error)
{
    if (sim->pack->crank.count == 0)
        return error_set(error, ERROR_REFUSED, "this game has no crank");
    const int64_t oldest_tick = sim->crank_ticks[sim->pack->cranks_per_s - 1];
    move->counted = oldest_tick == SIM_NEVER || sim->tick - oldest_tick >= SIM_TICKS_PER_S;
    return true;
}

void sim_run_crank(struct sim *sim, const struct sim_move *move)
{
    const struct pack *pack = sim->pack;
    struct sim_mill *mill = &sim->mills[move->side];
    struct sim_reading reading;
    sim_read(&reading, sim, mill, sim->tick);
    /* Read before the anchor moves, so that the incomes behind the yields are remembered. */
    for (int i = 0; i < pack->crank.count; i++)
        (void)sim_crank_yield(&reading, pack->crank.items[i].thing);
    sim_mill_settle_read(sim, mill, &reading);
    for (int i = 0; i < pack->crank.count; i++) {
        const int resource = pack->crank.items[i].thing;
        sim_mill_earn(mill, resource, sim_crank_yield(&reading, resource));
    }
    memmove(sim->crank_ticks + 1, sim->crank_ticks,
            (size_t)(pack->cranks_per_s - 1) * sizeof *sim->crank_ticks);
    sim->crank_ticks[0] = sim->tick;
    sim_mill_count(sim, mill, pack->first[PACK_CRANK], 1);
    sim_mill_commit(sim, mill);
}

static bool refuse(const struct sim *sim, const struct sim_mill *mill, int thing,
                   enum sim_blocker bar, struct error *error)
{
    const struct pack_thing *def = &sim->pack->things[thing];
    switch (bar) {
    case SIM_BLOCKER_FULL:
        if (def->kind != PACK_GENERATOR)
            return error_set(error, ERROR_REFUSED, "you have %s already", def->id);
        return error_set(error, ERROR_REFUSED, "%s is at its limit of %lld", def->id,
                         (long long)mill->rates->terms[thing].limit);
    case SIM_BLOCKER_BANNED:
        return error_set(error, ERROR_REFUSED, "%s is not allowed here", def->id);
    case SIM_BLOCKER_EXCLUDED:
        return error_set(error, ERROR_REFUSED, "%s cannot be had with %s until the next run",
                         def->id, sim->pack->things[sim_chosen(sim, mill, def->group)].id);
    default:
        return error_set(error, ERROR_REFUSED, "%s is locked: what it needs has not come about",
                         def->id);
    }
}

bool sim_check_buy(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct sim_mill *mill = &sim->mills[move->side];
    const int thing = move->things[0];
    int64_t *count = &move->numbers[1];
    const enum sim_blocker bar = sim_blocker(sim, mill, thing);
    if (bar != SIM_BLOCKER_NONE)
        return refuse(sim, mill, thing, bar, error);
    if (*count == SIM_ALL) {
        struct sim_reading reading;
        sim_read(&reading, sim, mill, sim->tick);
        const int64_t most = sim_most_affordable(&reading, thing);
        *count = most > 0 ? most : 1;
    }
    const int64_t limit = mill->rates->terms[thing].limit;
    if (*count > limit - mill->count[thing])
        return error_set(error, ERROR_REFUSED, "the limit of %s is %lld, with room for %lld more",
                         sim->pack->things[thing].id, (long long)limit,
                         (long long)(limit - mill->count[thing]));
    sim_price(sim, mill, thing, *count, &move->cost);
    return true;
}

static void pick(struct sim *sim, int choice)
{
    const int group = sim->pack->things[choice].group;
    PACK_EACH (sim->pack, PACK_CHOICE, other) {
        if (sim->pack->things[other].group == group)
            sim->records[other].picked = other == choice;
    }
}

void sim_run_buy(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *mill = &sim->mills[move->side];
    const int thing = move->things[0];
    /* What is chosen for one voyage is no guide to the next run at home. */
    if (sim->pack->things[thing].kind == PACK_CHOICE && move->side == SIM_HOME)
        pick(sim, thing);
    sim_mill_settle(sim, mill);
    sim_mill_buy(sim, mill, thing, move->numbers[1], &move->cost, move->agent);
    sim_mill_commit(sim, mill);
}

bool sim_check_choose(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct sim_mill *mill = &sim->mills[move->side];
    const int choice = move->things[0];
    const enum sim_blocker bar = sim_blocker(sim, mill, choice);
    if (bar == SIM_BLOCKER_NONE ||
        (move->side == SIM_HOME && sim_seen(sim, choice) && !sim->records[choice].picked))
        return true;
    if (bar != SIM_BLOCKER_FULL && move->side == SIM_HOME && sim->records[choice].picked)
        return error_set(error, ERROR_REFUSED, "%s is picked already, for when it can be had",
                         sim->pack->things[choice].id);
    return refuse(sim, mill, choice, bar, error);
}

void sim_run_choose(struct sim *sim, const struct sim_move *move)
{
    if (sim_blocker(sim, &sim->mills[move->side], move->things[0]) == SIM_BLOCKER_NONE) {
        sim_run_buy(sim, move);
        return;
    }
    pick(sim, move->things[0]);
    sim_list_changed(sim);
}

bool sim_check_reset(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    const int layer = move->things[0];
    const struct pack_thing *def = &sim->pack->things[layer];
    if (!home->available[layer])
        return refuse(sim, home, layer, SIM_BLOCKER_LOCKED, error);
    if (!def->layer.by_hand)
        return error_set(error, ERROR_REFUSED, "%s is reset by turning a notch, not by hand",
                         def->id);
    struct sim_reading reading;
    sim_read(&reading, sim, home, sim->tick);
    if (def->layer.gives != PACK_NONE && num_is_zero(sim_gain(&reading, layer)))
        return error_set(error, ERROR_REFUSED, "a reset would give no %s yet: make more %s first",
                         sim->pack->things[def->layer.gives].id,
                         sim->pack->things[def->layer.from].id);
    return true;
}

void sim_run_reset(struct sim *sim, const struct sim_move *move)
{
    sim_reset(sim, move->things[0], move->agent);
}

bool sim_check_undo(const struct sim *sim, struct sim_move *move, struct error *error)
{
    (void)sim;
    (void)move;
    (void)error;
    return true;
}

bool sim_check_pause(const struct sim *sim, struct sim_move *move, struct error *error)
{
    if (sim->paused == (move->verb == SIM_PAUSE))
        return error_set(error, ERROR_REFUSED,
                         sim->paused ? "the game is paused already" : "the game is not paused");
    return true;
}

void sim_run_pause(struct sim *sim, const struct sim_move *move)
{
    sim->paused = move->verb == SIM_PAUSE;
    sim->changes++;
}
