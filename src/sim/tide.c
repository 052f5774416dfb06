#include "sim/tide.h"

#include <stdlib.h>

#include "sim/derive.h"

enum {
    STEADY_PCT = 100
};

static int rise_ft(const struct pack_tide *tide, int step)
{
    return tide->water_ft[(step + 1) % tide->steps] - tide->water_ft[step];
}

static int64_t speed_pct(const struct pack_clock *clock, const struct pack_tide *tide, int step)
{
    const int64_t height_ft = tide->water_ft[step];
    const int64_t rise = rise_ft(tide, step);
    int64_t speed = clock->still_pct + clock->depth_pct * height_ft +
                    (rise > 0 ? clock->flood_pct * rise : clock->ebb_pct * -rise);
    if (clock->drowns_ft != PACK_NONE && height_ft >= clock->drowns_ft)
        speed = clock->drowned_pct;
    return speed > 0 ? speed : 1;
}

static void find_mean(struct sim_clock_table *table)
{
    table->reading_per_s = (double)(table->sums_pct[table->steps] * SIM_TICKS_PER_S) / table->steps;
}

static void tabulate(const struct pack_clock *clock, const struct pack_tide *tide,
                     struct sim_clock_table *table)
{
    table->steps = tide != NULL ? tide->steps : 1;
    table->step_ticks = tide != NULL ? tide->step_ticks : 1;
    table->sums_pct[0] = 0;
    for (int step = 0; step < table->steps; step++) {
        const int64_t speed = tide != NULL ? speed_pct(clock, tide, step) : STEADY_PCT;
        table->sums_pct[step + 1] = table->sums_pct[step] + speed;
    }
    find_mean(table);
    table->tide_strength = table->reading_per_s / (STEADY_PCT * SIM_TICKS_PER_S);
    table->sluice_pace = 1.0;
}

void sim_tide_tabulate(const struct pack *pack, struct sim_rates *rates)
{
    /* In a new game `tables_tide` is 0. No tide has that index, because the crank comes before all
     * tides, so the first call always builds the tables. */
    if (rates->tables_tide == rates->tide)
        return;
    rates->tables_tide = rates->tide;
    PACK_EACH (pack, PACK_CLOCK, clock) {
        const bool tidal = rates->tide != PACK_NONE && clock != pack->steady;
        tabulate(&pack->things[clock].clock, tidal ? &pack->things[rates->tide].tide : NULL,
                 &rates->tables[clock - pack->first[PACK_CLOCK]]);
    }
}

void sim_tide_drive(const struct pack *pack, struct sim_rates *rates, int clock,
                    const int64_t *paces, double mean_pace)
{
    struct sim_clock_table *table = &rates->tables[clock - pack->first[PACK_CLOCK]];
    const struct pack_tide *tide =
        rates->tide != PACK_NONE ? &pack->things[rates->tide].tide : NULL;
    tabulate(&pack->things[clock].clock, tide, table);
    if (paces == NULL || tide == NULL)
        return;
    int64_t peak = 1;
    for (int step = 0; step < table->steps; step++)
        peak = paces[step] > peak ? paces[step] : peak;
    /* Only the shape matters here. A step is at most ten times its old speed, so that a reading
     * still fits in 64 bits after 200 years. */
    for (int step = 0; step < table->steps; step++) {
        const int64_t speed =
            speed_pct(&pack->things[clock].clock, tide, step) * (paces[step] * 1000 / peak) / 100;
        table->sums_pct[step + 1] = table->sums_pct[step] + (speed > 0 ? speed : 1);
    }
    find_mean(table);
    table->sluice_pace = mean_pace;
}

int64_t sim_tide_reading(const struct sim_clock_table *table, int64_t tick)
{
    if (table->steps == 1)
        return tick * table->sums_pct[1];
    const int64_t whole_steps = tick / table->step_ticks;
    const int64_t *sum = &table->sums_pct[whole_steps % table->steps];
    const int64_t before = whole_steps / table->steps * table->sums_pct[table->steps] + sum[0];
    return before * table->step_ticks + (sum[1] - sum[0]) * (tick % table->step_ticks);
}

static const struct sim_clock_table *table_of(const struct sim *sim, const struct sim_mill *mill,
                                              int clock)
{
    return &mill->rates->tables[clock - sim->pack->first[PACK_CLOCK]];
}

double sim_clock_strength(const struct sim *sim, const struct sim_mill *mill, int clock)
{
    return table_of(sim, mill, clock)->tide_strength;
}

double sim_clock_sluice_pace(const struct sim *sim, const struct sim_mill *mill, int clock)
{
    return table_of(sim, mill, clock)->sluice_pace;
}

double sim_clock_pace(const struct sim *sim, const struct sim_mill *mill, int clock, int64_t tick)
{
    const struct sim_clock_table *table = table_of(sim, mill, clock);
    const int64_t *sum = &table->sums_pct[tick / table->step_ticks % table->steps];
    return (double)((sum[1] - sum[0]) * SIM_TICKS_PER_S) / table->reading_per_s;
}

/* While the water is still, it takes the direction in which it will move next. */
static void find_turn(const struct pack_tide *tide, int64_t whole_steps, struct sim_water *water)
{
    for (int64_t next = whole_steps; next < whole_steps + tide->steps; next++) {
        const int rise = rise_ft(tide, (int)(next % tide->steps));
        if (rise * water->direction < 0)
            return;
        if (rise != 0) {
            water->direction = rise > 0 ? 1 : -1;
            water->turn_tick = (next + 1) * tide->step_ticks;
        }
    }
}

struct sim_water sim_water(const struct pack *pack, int tide, int64_t tick)
{
    struct sim_water water = {.turn_tick = SIM_NEVER};
    if (tide == PACK_NONE)
        return water;
    const struct pack_tide *table = &pack->things[tide].tide;
    const int64_t whole_steps = tick / table->step_ticks;
    const int now = (int)(whole_steps % table->steps);
    const double part = (double)(tick % table->step_ticks) / (double)table->step_ticks;
    int low_ft = table->water_ft[0];
    int high_ft = low_ft;
    int fastest_ft = 0;
    int64_t run_ft = 0;
    for (int step = 0; step < table->steps; step++) {
        const int moved_ft = abs(rise_ft(table, step));
        low_ft = table->water_ft[step] < low_ft ? table->water_ft[step] : low_ft;
        high_ft = table->water_ft[step] > high_ft ? table->water_ft[step] : high_ft;
        fastest_ft = moved_ft > fastest_ft ? moved_ft : fastest_ft;
        run_ft += moved_ft * (whole_steps / table->steps + (step < now ? 1 : 0));
    }
    water.height_ft = table->water_ft[now] + part * rise_ft(table, now);
    if (fastest_ft == 0)
        return water;
    water.level = (water.height_ft - low_ft) / (high_ft - low_ft);
    water.run = ((double)run_ft + part * abs(rise_ft(table, now))) / fastest_ft *
                (double)table->step_ticks / (double)SIM_TICKS_PER_S;
    find_turn(table, whole_steps, &water);
    return water;
}
