/* The command that answers a letter. An answer is a count like any other, so letters keep no state
 * of their own. Nothing but this command gives one: no order, queue entry or reset does. */
#include "sim/letters.h"

#include "sim/mechanic.h"
#include "sim/mill.h"

int sim_answer_given(const struct sim *sim, int letter)
{
    PACK_EACH (sim->pack, PACK_ANSWER, answer) {
        if (sim->pack->things[answer].letter == letter && sim->mills[SIM_HOME].count[answer] > 0)
            return answer;
    }
    return PACK_NONE;
}

static bool check_answer(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const int answer = move->things[0];
    const int given = sim_answer_given(sim, sim->pack->things[answer].letter);
    if (!sim->mills[SIM_HOME].available[answer])
        return sim_refuse_locked(sim, answer, error);
    return given == PACK_NONE ||
           error_set(error, ERROR_REFUSED, "that letter has had its answer, %s, which is for good",
                     sim->pack->things[given].id);
}

static void run_answer(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *home = &sim->mills[SIM_HOME];
    sim_mill_settle(sim, home);
    sim_mill_count(sim, home, move->things[0], 1);
    sim_mill_commit(sim, home);
}

static const struct sim_command_row commands[] = {
    {{SIM_ANSWER,
      "answer",
      "answer ANSWER",
      "Answer a letter, for good",
      {SIM_ARG_ANSWER},
      SIM_UNDOABLE | SIM_HOME_ONLY,
      SIM_ALWAYS},
     check_answer,
     run_answer},
    {{.name = NULL}, NULL, NULL},
};

const struct sim_mechanic sim_letters_mechanic = {
    .commands = commands,
};
