#include "sim/voyage/voyage.h"

#include "pack/medal.h"
#include "sim/history/history.h"
#include "sim/itinerary/itinerary.h"
#include "sim/mill.h"
#include "sim/reset/reset.h"

int sim_import(const struct sim *sim, int place)
{
    return place == PACK_NONE ? sim->home_import : sim->records[place].import;
}

bool sim_exports(const struct sim *sim, int port)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    return home->count[port] > 0 && !home->rates->terms[port].silent;
}

int sim_route_count(const struct sim *sim)
{
    int count = sim->home_import != PACK_NONE;
    PACK_EACH (sim->pack, PACK_PORT, port)
        count += sim->records[port].import != PACK_NONE;
    return count;
}

bool sim_lane(const struct pack *pack, int port, int place)
{
    const struct pack_port *from = &pack->things[port].port;
    for (int i = 0; i < from->lanes.count; i++) {
        if (from->lanes.things[i] == place)
            return true;
    }
    return place == PACK_NONE && from->home_lane;
}

int sim_medals(const struct sim *sim, int port)
{
    return pack_medals_for(&sim->pack->things[port].port, sim->records[port].best_ticks);
}

int64_t sim_season_end(const struct sim *sim)
{
    const struct sim_mill *away = &sim->mills[SIM_AWAY];
    if (!away->open || sim->pack->things[away->port].port.season_ticks == 0)
        return SIM_NEVER;
    return away->start_tick + sim->pack->things[away->port].port.season_ticks;
}

struct num sim_progress(struct sim_reading *reading, struct pack_cond cond)
{
    struct num least = NUM_ONE;
    for (int i = 0; i < cond.count; i++) {
        const struct pack_term *term = &cond.terms[i];
        if (sim_term_holds(reading, term))
            continue;
        const struct num share =
            term->below ? NUM_ZERO
                        : num_div(sim_gauge(reading, term->gauge, term->thing), term->level);
        if (num_less(share, least))
            least = share;
    }
    return least;
}

static void refresh_home(struct sim *sim)
{
    sim_mill_outdate(&sim->mills[SIM_HOME], SIM_STAGE_EFFECTS);
    sim_mill_refresh(sim, &sim->mills[SIM_HOME]);
}

/* The caller has settled the mill at home, and paid. */
void sim_voyage_begin(struct sim *sim, int port, const int layout[PACK_SITES_MAX])
{
    const struct pack *pack = sim->pack;
    sim->records[port].tries++;
    refresh_home(sim);
    sim_latch(sim, &sim->mills[SIM_HOME]);

    sim_twin_home(sim);
    struct sim_mill *away = &sim->mills[SIM_AWAY];
    away->port = port;
    away->queue_length = 0;
    memcpy(away->site, layout, sizeof away->site);
    sim_reset_clear(pack, away, 0, NULL);
    PACK_EACH (pack, PACK_GENERATOR, generator) {
        if (!pack->things[generator].travels)
            away->amount[generator] = NUM_ZERO;
    }
    sim_reset_begin(sim, away);
}

void sim_voyage_end(struct sim *sim, bool won)
{
    struct sim_mill *home = &sim->mills[SIM_HOME];
    struct sim_mill *away = &sim->mills[SIM_AWAY];
    const int port = away->port;
    const int medals_before = sim_medals(sim, port);
    struct sim_reading reading;
    sim_read(&reading, sim, away, sim->tick);
    sim_history_add_run(
        sim, (struct sim_run){port, sim->tick, sim->tick - away->start_tick, won,
                              sim_progress(&reading, sim->pack->things[port].port.goal)});
    away->open = false;
    away->port = PACK_NONE;
    away->queue_length = 0;
    sim->here = SIM_HOME;
    sim->changes++;
    sim_tell(sim, (struct sim_note){SIM_NOTE_VOYAGE, SIM_AWAY, SIM_BY_ITSELF, port, won});
    const bool first_win = won && home->count[port] == 0;
    if (first_win || sim_medals(sim, port) > medals_before) {
        sim_mill_settle(sim, home);
        if (first_win)
            sim_mill_count(sim, home, port, 1);
        refresh_home(sim);
    }
    sim_leg_end(sim);
}

void sim_voyage_set_import(struct sim *sim, int place, int port)
{
    sim_mill_settle(sim, &sim->mills[SIM_HOME]);
    *(place == PACK_NONE ? &sim->home_import : &sim->records[place].import) = port;
    refresh_home(sim);
    sim_latch(sim, &sim->mills[SIM_HOME]);
}
