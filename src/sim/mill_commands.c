/* The commands that work a mill: crank, buy, choose, turn and pause. */
#include "sim/list.h"
#include "sim/mechanic.h"
#include "sim/mill.h"

static bool check_crank(const struct sim *sim, struct sim_move *move, struct error *error)
{
    if (sim->pack->crank.count == 0)
        return error_set(error, ERROR_REFUSED, "this game has no crank");
    const int64_t oldest_tick = sim->crank_ticks[sim->pack->cranks_per_s - 1];
    move->counted = oldest_tick == SIM_NEVER || sim->tick - oldest_tick >= SIM_TICKS_PER_S;
    return true;
}

static void run_crank(struct sim *sim, const struct sim_move *move)
{
    const struct pack *pack = sim->pack;
    struct sim_mill *mill = &sim->mills[move->side];
    struct sim_reading reading;
    sim_read(&reading, sim, mill, sim->tick);
    /* Read the yields before the anchor moves, so that `reading` has cached the incomes on which
     * they depend. */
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

bool sim_refuse_locked(const struct sim *sim, int thing, struct error *error)
{
    return error_set(error, ERROR_REFUSED, "%s is locked: what it needs has not come about",
                     sim->pack->things[thing].id);
}

static bool refuse(const struct sim *sim, const struct sim_mill *mill, int thing,
                   enum sim_blocker blocker, struct error *error)
{
    const struct pack_thing *def = &sim->pack->things[thing];
    switch (blocker) {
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
    case SIM_BLOCKER_NONE:
    case SIM_BLOCKER_LOCKED:
    case SIM_BLOCKER_AWAY:
    case SIM_BLOCKER_NOT_SOLD:
        break;
    }
    return sim_refuse_locked(sim, thing, error);
}

static bool check_buy(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct sim_mill *mill = &sim->mills[move->side];
    const int thing = move->things[0];
    int64_t *count = &move->numbers[1];
    const enum sim_blocker blocker = sim_blocker(sim, mill, thing);
    if (blocker != SIM_BLOCKER_NONE)
        return refuse(sim, mill, thing, blocker, error);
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

static void run_buy(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *mill = &sim->mills[move->side];
    const int thing = move->things[0];
    /* Only a choice made at home is remembered for later runs. */
    if (sim->pack->things[thing].kind == PACK_CHOICE && move->side == SIM_HOME)
        pick(sim, thing);
    sim_mill_settle(sim, mill);
    sim_mill_buy(sim, mill, thing, move->numbers[1], &move->cost, move->agent);
    sim_mill_commit(sim, mill);
}

static bool check_choose(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct sim_mill *mill = &sim->mills[move->side];
    const int choice = move->things[0];
    const enum sim_blocker blocker = sim_blocker(sim, mill, choice);
    if (blocker == SIM_BLOCKER_NONE ||
        (move->side == SIM_HOME && sim_seen(sim, choice) && !sim->records[choice].picked))
        return true;
    if (blocker != SIM_BLOCKER_FULL && move->side == SIM_HOME && sim->records[choice].picked)
        return error_set(error, ERROR_REFUSED, "%s is picked already, for when it can be had",
                         sim->pack->things[choice].id);
    return refuse(sim, mill, choice, blocker, error);
}

static void run_choose(struct sim *sim, const struct sim_move *move)
{
    if (sim_blocker(sim, &sim->mills[move->side], move->things[0]) == SIM_BLOCKER_NONE) {
        run_buy(sim, move);
        return;
    }
    pick(sim, move->things[0]);
    sim_list_changed(sim);
}

static bool check_pause(const struct sim *sim, struct sim_move *move, struct error *error)
{
    if (sim->paused == (move->verb == SIM_PAUSE))
        return error_set(error, ERROR_REFUSED,
                         sim->paused ? "the game is paused already" : "the game is not paused");
    return true;
}

static void run_pause(struct sim *sim, const struct sim_move *move)
{
    sim->paused = move->verb == SIM_PAUSE;
    sim->changes++;
}

const struct sim_command_row sim_mill_commands[] = {
    {{SIM_CRANK,
      "crank",
      "crank",
      "Turn the crank once",
      {SIM_ARG_NONE},
      SIM_QUEUEABLE,
      SIM_ALWAYS},
     check_crank,
     run_crank},
    {{SIM_BUY,
      "buy",
      "buy THING [COUNT|max]",
      "Buy now: all of COUNT or nothing",
      {SIM_ARG_THING, SIM_ARG_COUNT},
      SIM_UNDOABLE | SIM_QUEUEABLE | SIM_BUYS,
      SIM_ALWAYS},
     check_buy,
     run_buy},
    {{SIM_CHOOSE,
      "choose",
      "choose CHOICE",
      "Take a choice, now if it can be and in each later run",
      {SIM_ARG_CHOICE},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      SIM_ALWAYS},
     check_choose,
     run_choose},
    {{SIM_TURN,
      "turn",
      "turn NOTCH",
      "Buy a notch, and take its reset",
      {SIM_ARG_NOTCH},
      SIM_UNDOABLE | SIM_QUEUEABLE | SIM_HOME_ONLY | SIM_BUYS,
      SIM_ALWAYS},
     check_buy,
     run_buy},
    {{SIM_UNDO,
      "undo",
      "undo",
      "Take back the latest choice, within 60 s",
      {SIM_ARG_NONE},
      0,
      PACK_FEATURE_UNDO},
     NULL,
     NULL},
    {{SIM_PAUSE,
      "pause",
      "pause",
      "Stop the clock, also while closed",
      {SIM_ARG_NONE},
      0,
      SIM_ALWAYS},
     check_pause,
     run_pause},
    {{SIM_RESUME, "resume", "resume", "Start the clock again", {SIM_ARG_NONE}, 0, SIM_ALWAYS},
     check_pause,
     run_pause},
    {{.name = NULL}, NULL, NULL},
};
