#include "sim/mill.h"

#include "sim/history/history.h"
#include "sim/reset/reset.h"

void sim_mill_settle_read(struct sim *sim, struct sim_mill *mill, struct sim_reading *reading)
{
    const struct pack *pack = sim->pack;
    sim->changes++;
    if (mill->anchor_tick == sim->tick)
        return;
    if (mill->side == SIM_HOME)
        sim_history_sample(sim);
    PACK_EACH (pack, PACK_RESOURCE, resource)
        sim_mill_earn(mill, resource, sim_growth(reading, resource));
    PACK_EACH (pack, PACK_GENERATOR, generator)
        mill->amount[generator] = sim_amount(reading, generator);
    mill->anchor_tick = sim->tick;
}

void sim_mill_settle(struct sim *sim, struct sim_mill *mill)
{
    struct sim_reading reading;
    sim_read(&reading, sim, mill, sim->tick);
    sim_mill_settle_read(sim, mill, &reading);
}

void sim_mill_outdate(struct sim_mill *mill, enum sim_stage stage)
{
    if (stage > mill->watch->stale)
        mill->watch->stale = stage;
}

void sim_mill_derive(const struct sim *sim, struct sim_mill *mill, enum sim_stage stage)
{
    struct sim_watch *watch = mill->watch;
    if (stage == SIM_STAGE_EFFECTS)
        sim_effects_derive(sim, mill);
    if (stage >= SIM_STAGE_FACTORS)
        sim_rates_derive(sim, mill);
    sim_curve_derive(sim, mill);
    watch->rescan = watch->rescan || watch->any_purchase || stage == SIM_STAGE_EFFECTS;
    watch->stale = SIM_STAGE_CURVES;
}

/* The work of deriving a mill's rates, and of surveying its queue again at the new prices. */
static int64_t refresh_work(const struct pack *pack, const struct sim_mill *mill,
                            enum sim_stage stage)
{
    const struct sim_rates *rates = mill->rates;
    const int64_t curves = 2 * (int64_t)pack->first[PACK_UPGRADE] + 3 * (int64_t)rates->flow_count;
    const int64_t factors = 8 * (int64_t)rates->live_count;
    const int64_t effects =
        pack->first[PACK_FEATURE] + pack->granters.count / 4 + 6 * (int64_t)rates->source_count;
    return curves + (stage >= SIM_STAGE_FACTORS ? factors : 0) +
           (stage == SIM_STAGE_EFFECTS ? effects : 0) +
           SIM_ENTRY_WORK * (int64_t)mill->queue_length;
}

void sim_mill_refresh(struct sim *sim, struct sim_mill *mill)
{
    const enum sim_stage stage = mill->watch->stale;
    sim_mill_derive(sim, mill, stage);
    sim_add_work(sim, refresh_work(sim->pack, mill, stage));
    /* What a voyage imports depends on the routes and on how things stand at home. */
    struct sim_mill *away = &sim->mills[SIM_AWAY];
    if (stage == SIM_STAGE_EFFECTS && mill != away && away->open) {
        sim_mill_settle(sim, away);
        sim_mill_derive(sim, away, SIM_STAGE_EFFECTS);
        sim_add_work(sim, refresh_work(sim->pack, away, stage));
    }
}

void sim_mill_commit(struct sim *sim, struct sim_mill *mill)
{
    sim_mill_refresh(sim, mill);
    sim_latch(sim, mill);
}

static inline void add_to_count(const struct pack *pack, struct sim_mill *mill, int thing,
                                int64_t change)
{
    struct sim_watch *watch = mill->watch;
    const int64_t count = mill->count[thing] += change;
    const int64_t watched = thing < pack->first[PACK_UPGRADE] ? watch->counts[thing] : 0;
    if ((watch->thresholds.parked[thing] != 0 &&
         sim_thresholds_release_count(&watch->thresholds, pack, thing, count)) ||
        (watched != 0 && count >= watched))
        watch->rescan = true;
}

void sim_mill_count(struct sim *sim, struct sim_mill *mill, int thing, int64_t change)
{
    const struct pack_thing *def = &sim->pack->things[thing];
    const bool first = mill->count[thing] == 0;
    add_to_count(sim->pack, mill, thing, change);
    for (int i = 0; i < def->tags.count; i++)
        add_to_count(sim->pack, mill, def->tags.things[i], change);
    if (change > 0 && sim->records[thing].first_tick == SIM_NEVER)
        sim->records[thing].first_tick = sim->tick;

    if (def->kind == PACK_GENERATOR) {
        mill->amount[thing] = num_add(mill->amount[thing], num_from_int(change));
        sim_rates_recount(sim, mill, thing);
        sim_mill_outdate(mill, first ? SIM_STAGE_EFFECTS : SIM_STAGE_FACTORS);
    } else if (def->kind != PACK_CRANK || first || mill->rates->terms[thing].counted) {
        sim_mill_outdate(mill, SIM_STAGE_EFFECTS);
    }
}

void sim_mill_sum_tags(const struct pack *pack, struct sim_mill *mill)
{
    mill->watch->thresholds.built = false;
    mill->watch->rescan = true;
    PACK_EACH (pack, PACK_TAG, tag) {
        const struct pack_list members = pack->things[tag].members;
        mill->count[tag] = 0;
        for (int i = 0; i < members.count; i++)
            mill->count[tag] += mill->count[members.things[i]];
    }
}

void sim_mill_earn(struct sim_mill *mill, int resource, struct num amount)
{
    mill->amount[resource] = num_add(mill->amount[resource], amount);
    mill->made[resource] = num_add(mill->made[resource], amount);
    mill->ever[resource] = num_add(mill->ever[resource], amount);
}

void sim_mill_pay(struct sim_mill *mill, const struct sim_price *price)
{
    for (int i = 0; i < price->count; i++) {
        struct num *amount = &mill->amount[price->items[i].thing];
        *amount = num_sub(*amount, price->items[i].amount);
    }
    sim_mill_outdate(mill, SIM_STAGE_FACTORS);
}

void sim_tally_automatic(struct sim *sim, int thing, int64_t count)
{
    int64_t *tally = &sim->records[thing].automatic;
    *tally = *tally + count < SIM_TALLY_MAX ? *tally + count : SIM_TALLY_MAX;
}

void sim_mill_buy(struct sim *sim, struct sim_mill *mill, int thing, int64_t count,
                  const struct sim_price *price, enum sim_agent agent)
{
    const struct pack_thing *def = &sim->pack->things[thing];
    sim_mill_pay(mill, price);
    if (def->kind == PACK_CHOICE) {
        const int held = sim_chosen(sim, mill, def->group);
        if (held != PACK_NONE)
            sim_mill_count(sim, mill, held, -1);
    }
    sim_mill_count(sim, mill, thing, count);
    if (agent == SIM_BY_QUEUE || agent == SIM_BY_FOREMAN)
        sim_tally_automatic(sim, thing, count);
    sim_tell(sim, (struct sim_note){SIM_NOTE_BOUGHT, mill->side, agent, thing, count});
    if (def->kind == PACK_NOTCH)
        sim->latest_notch = def->while_latest.count > 0 ? thing : PACK_NONE;
    if (def->resets != PACK_NONE)
        sim_reset(sim, def->resets, agent);
}
