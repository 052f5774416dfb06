#include "sim/sea/sea.h"

#include <stdio.h>
#include <string.h>

#include "base/duration.h"
#include "sim/state.h"

enum {
    FIRST_DEPTH = 1,
    WINS_PER_DEPTH = 2,
    DEPTH_PER_OFFER = 2,
    DEPTH_MAX = 999,
};

int sim_sea_feature(const struct pack *pack)
{
    const int thing = pack_find(pack, "open-sea");
    return thing != PACK_NONE && pack->things[thing].kind == PACK_FEATURE &&
                   pack->things[thing].sea.passage_ticks > 0
               ? thing
               : PACK_NONE;
}

bool sim_sea_open(const struct sim *sim)
{
    const int feature = sim_sea_feature(sim->pack);
    return feature != PACK_NONE && sim->mills[SIM_HOME].count[feature] > 0;
}

bool sim_sea_ready(const struct sim *sim, struct error *error)
{
    if (sim_sea_feature(sim->pack) == PACK_NONE)
        return error_set(error, ERROR_REFUSED, "this game has no open sea");
    if (!sim_sea_open(sim))
        return error_set(error, ERROR_REFUSED, "'landfall' is locked: it comes later in the game");
    const int64_t left_s =
        (sim->sea.ready_tick - sim->tick + SIM_TICKS_PER_S - 1) / SIM_TICKS_PER_S;
    return sim->tick >= sim->sea.ready_tick ||
           error_set(error, ERROR_REFUSED, "the ship is still on its way, and arrives in %s",
                     duration_exact(left_s * 1000).text);
}

struct sim_sea_offer sim_sea_offer(const struct sim *sim, int index)
{
    const int64_t depth =
        FIRST_DEPTH + sim->sea.wins / WINS_PER_DEPTH + (int64_t)index * DEPTH_PER_OFFER;
    struct sim_sea_offer offer = {.depth = depth < DEPTH_MAX ? (int)depth : DEPTH_MAX};
    (void)snprintf(offer.name, sizeof offer.name, "sea-%d%c", (int)sim->sea.wins + 1, 'a' + index);
    return offer;
}

bool sim_sea_find_offer(const struct sim *sim, const char *name, int64_t depth, int *index,
                        struct error *error)
{
    for (*index = 0; *index < SIM_SEA_OFFERS; ++*index) {
        const struct sim_sea_offer offer = sim_sea_offer(sim, *index);
        if (strcmp(offer.name, name) == 0 && offer.depth == depth)
            return true;
    }
    return error_set(error, ERROR_REFUSED,
                     "%s at depth %lld is not on offer: 'sea' lists those that are", name,
                     (long long)depth);
}

int sim_sea_gift(const struct pack *pack, const char *sent)
{
    char id[2 * PACK_ID_MAX];
    (void)snprintf(id, sizeof id, "gift-%s", sent);
    const int thing = pack_find(pack, id);
    return thing != PACK_NONE && pack->things[thing].kind == PACK_GIFT ? thing : PACK_NONE;
}

int sim_sea_gifts_held(const struct sim *sim)
{
    int held = 0;
    PACK_EACH (sim->pack, PACK_GIFT, gift)
        held += sim->mills[SIM_HOME].count[gift] > 0;
    return held;
}

void sim_sea_cargo(const struct sim *sim, struct sim_price *cargo)
{
    const struct pack_list stores = sim->pack->things[sim_sea_feature(sim->pack)].sea.stores;
    struct sim_reading reading;
    sim_read(&reading, sim, &sim->mills[SIM_HOME], sim->tick);
    cargo->count = 0;
    for (int i = 0; i < stores.count && cargo->count < PACK_PRICE_MAX; i++) {
        const struct num half = num_div(sim_amount(&reading, stores.things[i]), num_from_int(2));
        if (!num_less(half, NUM_ONE))
            cargo->items[cargo->count++] = (struct pack_amount){stores.things[i], half};
    }
}

/* Digits, because home's goods span hundreds of them, and a reset takes them all. */
int64_t sim_sea_passage_ticks(const struct pack *pack, const struct sim_price *cargo)
{
    const struct pack_sea *sea = &pack->things[sim_sea_feature(pack)].sea;
    const int64_t most_digits = 3 * (int64_t)sea->halving_digits;
    int64_t digits = 0;
    for (int i = 0; i < cargo->count; i++) {
        const int64_t more = num_digits(cargo->items[i].amount);
        digits = more < most_digits - digits ? digits + more : most_digits;
    }
    return sea->passage_ticks * sea->halving_digits / (sea->halving_digits + digits);
}
