#include "predict/voyage/itinerary.h"

#include "predict/forecast.h"
#include "query/world/ports.h"
#include "sim/events/advance.h"
#include "sim/state.h"

enum {
    STRIDE_WORK = QUERY_SCREEN_WORK / 150, /* so that little is run past the last leg */
};

static void note_leg(void *context, const struct sim *sim, const struct sim_note *note)
{
    struct predict_itinerary *forecast = context;
    const struct sim_leg *now = &sim->itinerary.now;
    if (note->kind != SIM_NOTE_VOYAGE || now->mark == 0)
        return;
    const struct sim_run *run = &sim->runs[sim->run_count - 1];
    forecast->legs[now->mark - 1] = (struct predict_leg){
        .fate = run->won ? QUERY_FATE_WON : QUERY_FATE_LOST,
        .start_tick = run->end_tick - run->length_ticks,
        .end_tick = run->end_tick,
        .share = run->gain,
        .ships = query_leg_as_routed(sim, now->port).via.count,
    };
}

void predict_itinerary_free(struct predict_itinerary *forecast)
{
    sim_free(forecast->copy);
    forecast->copy = NULL;
}

void predict_itinerary_begin(struct predict_itinerary *forecast, const struct sim *sim)
{
    predict_itinerary_free(forecast);
    *forecast = (struct predict_itinerary){.whole = sim->itinerary.count == 0};
    if (forecast->whole)
        return;
    const int64_t limit_tick =
        sim->tick + (int64_t)PREDICT_ITINERARY_DAYS * 24 * 3600 * SIM_TICKS_PER_S;
    struct sim *copy = forecast->copy = sim_clone(sim);
    forecast->limit_tick = limit_tick < SIM_TICK_MAX ? limit_tick : SIM_TICK_MAX;
    for (int i = 0; i < copy->itinerary.count; i++)
        copy->itinerary.legs[i].mark = i + 1;
    copy->listener = note_leg;
    copy->listener_context = forecast;
    (void)sim_command(copy, "resume", NULL, NULL);
    (void)sim_command(copy, "itinerary start", NULL, NULL);
}

void predict_itinerary_continue(struct predict_itinerary *forecast, int64_t work)
{
    struct sim *copy = forecast->copy;
    if (copy == NULL)
        return;
    const int64_t start_work = sim_work(copy);
    while (!forecast->whole && sim_work(copy) - start_work < work)
        forecast->whole =
            !copy->itinerary.running || sim_advance_within(copy, forecast->limit_tick, STRIDE_WORK);
    if (forecast->whole)
        predict_itinerary_free(forecast);
}
