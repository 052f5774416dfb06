#include "sim/events/advance.h"

#include "sim/itinerary/itinerary.h"
#include "sim/mill.h"
#include "sim/orders/orders.h"
#include "sim/orders/queue.h"
#include "sim/voyage/voyage.h"

enum {
    VISIT_WORK = 150 /* of searching one mill for its next event, apart from its lists */
};

static void visit_mill(struct sim *sim, struct sim_mill *mill)
{
    const bool round = mill->open && sim->tick > mill->start_tick &&
                       sim_next_round(sim, mill, sim->tick - 1) == sim->tick;
    sim_latch(sim, mill);
    if (round && mill->open)
        sim_latch_digits(sim, mill);
    if (mill->open)
        sim_queue_serve(sim, mill);
    if (round && mill->open)
        sim_orders_round(sim, mill);
}

/* Production needs no step here, because amounts are read from the closed form. */
static void visit(struct sim *sim, int64_t tick)
{
    sim->tick = tick;
    if (tick >= sim_season_end(sim)) {
        /* A goal reached on the last tick counts. */
        sim_latch(sim, &sim->mills[SIM_AWAY]);
        if (sim->mills[SIM_AWAY].open)
            sim_voyage_end(sim, false);
    }
    for (int side = 0; side < SIM_SIDES; side++)
        visit_mill(sim, &sim->mills[side]);
    sim_itinerary_serve(sim);
}

void sim_step(struct sim *sim)
{
    if (sim->paused || sim->tick >= SIM_TICK_MAX)
        return;
    sim->tick++;
    for (int side = 0; side < SIM_SIDES; side++) {
        /* A step ignores what the watch says, so the test that compares steps with jumps also finds
         * mistakes in the watch. */
        if (sim->mills[side].open)
            sim_latch_distrust(sim, &sim->mills[side]);
    }
    visit(sim, sim->tick);
}

static int64_t sooner(int64_t a_tick, int64_t b_tick)
{
    return a_tick < b_tick ? a_tick : b_tick;
}

static int64_t next_in_mill(const struct sim *sim, const struct sim_mill *mill, int64_t limit_tick,
                            int64_t *work)
{
    struct num levels[SIM_WAKE_LEVELS_MAX];
    struct sim_wake wake = {.levels = levels};
    struct sim_reading reading;
    sim_read(&reading, sim, mill, sim->tick);
    int64_t next = SIM_NEVER;
    /* Search for rounds first. They are the most common event, and an early one shortens the other
     * searches. */
    if (sim_next_round(sim, mill, sim->tick) <= limit_tick) {
        sim_wake_clear(&wake, sim->pack);
        sim_latch_watch_digits(&wake, &reading);
        sim_orders_watch(&wake, &reading);
        next = sim_wake_round(&wake, sim, mill, limit_tick);
    }
    *work += VISIT_WORK + wake.work + 4 * (int64_t)SIM_ENTRY_WORK * mill->queue_length;
    const bool has_legs =
        mill->side == SIM_HOME && (sim->itinerary.running || sim->itinerary.under_way);
    if (mill->queue_length > 0 || has_legs) {
        sim_wake_clear(&wake, sim->pack);
        sim_queue_watch(&wake, &reading);
        if (has_legs)
            sim_itinerary_watch(&wake, &reading);
        next = sooner(next, sim_wake_tick(&wake, sim, mill, sooner(limit_tick, next - 1)));
    }
    return sooner(next, sim_wake_tick(&mill->watch->wake, sim, mill, sooner(limit_tick, next - 1)));
}

static int64_t next_visit(const struct sim *sim, int64_t limit_tick, int64_t *work)
{
    limit_tick = sooner(limit_tick, SIM_TICK_MAX);
    if (sim->paused || limit_tick <= sim->tick)
        return SIM_NEVER;
    int64_t next = sim_season_end(sim);
    /* A change of pack may have shortened the season. */
    if (next <= sim->tick)
        return sim->tick + 1;
    for (int side = SIM_SIDES - 1; side >= 0; side--) {
        const int64_t before_tick = sooner(limit_tick, next - 1);
        if (sim->mills[side].open && before_tick > sim->tick)
            next = sooner(next, next_in_mill(sim, &sim->mills[side], before_tick, work));
    }
    return next <= limit_tick ? next : SIM_NEVER;
}

int64_t sim_next_visit(const struct sim *sim, int64_t limit_tick)
{
    int64_t work = 0;
    return next_visit(sim, limit_tick, &work);
}

int64_t sim_work(const struct sim *sim)
{
    return sim->mills[SIM_HOME].watch->work;
}

bool sim_advance_within(struct sim *sim, int64_t to_tick, int64_t work)
{
    to_tick = sooner(to_tick, SIM_TICK_MAX);
    const int64_t start_work = sim_work(sim);
    while (!sim->paused && sim->tick < to_tick) {
        if (sim_work(sim) - start_work >= work)
            return false;
        const int64_t next = next_visit(sim, to_tick, &sim->mills[SIM_HOME].watch->work);
        if (next == SIM_NEVER)
            sim->tick = to_tick;
        else
            visit(sim, next);
    }
    return true;
}

void sim_advance(struct sim *sim, int64_t to_tick)
{
    (void)sim_advance_within(sim, to_tick, INT64_MAX);
}
