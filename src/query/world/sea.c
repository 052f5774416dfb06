#include "query/world/sea.h"

#include "sim/sea/sea.h"
#include "sim/state.h"

bool query_sea_open(const struct sim *sim)
{
    return sim_sea_open(sim);
}

bool query_sea_arrived(const struct sim *sim)
{
    return sim_sea_open(sim) && sim->tick >= sim->sea.ready_tick;
}

bool query_is_sea(const struct pack *pack, int thing)
{
    return thing == sim_sea_feature(pack);
}

int64_t query_sea_depth(const struct sim *sim, int thing)
{
    return query_is_sea(sim->pack, thing) && sim->sea.wins > 0 ? sim->sea.wins : SIM_NEVER;
}

struct query_sea query_sea(const struct sim *sim)
{
    struct query_sea sea = {.feature = sim_sea_feature(sim->pack),
                            .now = sim->sea,
                            .arrived = query_sea_arrived(sim),
                            .held = sim_sea_gifts_held(sim)};
    sea.holds = sim->pack->things[sea.feature].sea.holds;
    sim_sea_cargo(sim, &sea.cargo);
    sea.passage_ticks = sim_sea_passage_ticks(sim->pack, &sea.cargo);
    return sea;
}

struct estuary_id query_sea_offer(const struct sim *sim, int index)
{
    const struct sim_sea_offer offer = sim_sea_offer(sim, index);
    struct estuary_id id = {0};
    (void)estuary_id_read(offer.name, offer.depth, 0, &id, NULL);
    return id;
}

int query_sea_gift(const struct sim *sim, const char *sent)
{
    return sim_sea_gift(sim->pack, sent);
}

int query_sea_trail(const struct sim *sim)
{
    int latest = PACK_NONE;
    PACK_EACH (sim->pack, PACK_STORY, beat) {
        const struct pack_cond needs = sim->pack->things[beat].needs;
        if (needs.count > 0 && needs.terms[0].gauge == PACK_GAUGE_ESTUARIES &&
            query_count(sim, beat) > 0 &&
            (latest == PACK_NONE || query_first_tick(sim, beat) >= query_first_tick(sim, latest)))
            latest = beat;
    }
    return latest;
}
