#include "predict/rounds.h"

#include <stdlib.h>

#include "base/mem.h"
#include "query/foreman.h"
#include "sim/events/advance.h"
#include "sim/state.h"

enum {
    ROUNDS_AHEAD = 24,
    ROUNDS_WORK = 2 * SIM_WORK_PER_MS,
};

static void note_purchase(void *context, const struct sim *sim, const struct sim_note *note)
{
    struct predict_rounds *rounds = context;
    if (note->kind == SIM_NOTE_BOUGHT && note->agent != SIM_BY_ITSELF &&
        note->side == rounds->side && rounds->ticks[note->thing] == SIM_NEVER)
        rounds->ticks[note->thing] = sim->tick;
}

static void run_ahead(struct predict_rounds *rounds, const struct sim *sim)
{
    const int things = sim->pack->first[PACK_CRANK];
    rounds->ticks =
        mem_grow(rounds->ticks, &rounds->capacity, (size_t)things, sizeof *rounds->ticks);
    for (int thing = 0; thing < things; thing++)
        rounds->ticks[thing] = SIM_NEVER;
    int64_t last_tick = sim->tick;
    for (int i = 0; i < ROUNDS_AHEAD; i++)
        last_tick = sim_next_round(sim, query_mill(sim), last_tick);
    struct sim *copy = sim_clone(sim);
    copy->listener = note_purchase;
    copy->listener_context = rounds;
    (void)sim_command(copy, "resume", NULL, NULL);
    (void)sim_advance_within(copy, last_tick, ROUNDS_WORK);
    sim_free(copy);
}

int64_t predict_rounds_tick(struct predict_rounds *rounds, const struct sim *sim, int thing)
{
    const int64_t round_tick = query_next_round_tick(sim);
    if (rounds->pack != sim->pack || rounds->changes != sim->changes ||
        rounds->round_tick != round_tick || rounds->side != sim->here) {
        rounds->pack = sim->pack;
        rounds->changes = sim->changes;
        rounds->round_tick = round_tick;
        rounds->side = sim->here;
        run_ahead(rounds, sim);
    }
    return rounds->ticks[thing];
}

void predict_rounds_free(struct predict_rounds *rounds)
{
    free(rounds->ticks);
    *rounds = (struct predict_rounds){0};
}
