/* The command that resets a layer. */
#include "sim/mechanic.h"
#include "sim/mill.h"
#include "sim/reset/reset.h"

static bool check_reset(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    const int layer = move->things[0];
    const struct pack_thing *def = &sim->pack->things[layer];
    if (!home->available[layer])
        return sim_refuse_locked(sim, layer, error);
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

static void run_reset(struct sim *sim, const struct sim_move *move)
{
    sim_reset(sim, move->things[0], move->agent);
}

const struct sim_command_row sim_reset_commands[] = {
    {{SIM_RESET,
      "reset",
      "reset LAYER",
      "Give up the run for what it has earned",
      {SIM_ARG_LAYER},
      SIM_UNDOABLE | SIM_QUEUEABLE | SIM_HOME_ONLY,
      SIM_ALWAYS},
     check_reset,
     run_reset},
    {{.name = NULL}, NULL, NULL},
};
