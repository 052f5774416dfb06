/* Thresholds: reveals, features, achievements, story, goals and a voyage's goal. A scan also notes
 * what each one that still fails is waiting for, so that most ticks and purchases need none. */
#include "sim/mill.h"

static void watch_count(struct sim_watch *watch, int thing, int64_t level)
{
    if (watch->counts[thing] == 0 || level < watch->counts[thing])
        watch->counts[thing] = level;
}

/* Only generators and cranks are counted without a rescan, so other gauges need no watching. */
static void watch_term(const struct sim_reading *reading, const struct pack_term *term)
{
    struct sim_watch *watch = reading->mill->watch;
    if (term->below) {
        if (term->gauge == PACK_GAUGE_AMOUNT || term->gauge == PACK_GAUGE_INCOME ||
            term->gauge == PACK_GAUGE_GAIN)
            watch->any_purchase = true;
    } else if (term->gauge == PACK_GAUGE_COUNT) {
        watch_count(watch, term->thing, num_to_int(term->level));
    } else if (term->gauge == PACK_GAUGE_FEWEST || term->gauge == PACK_GAUGE_MOST) {
        const struct pack_list members = reading->sim->pack->things[term->thing].members;
        const int64_t level = num_to_int(term->level);
        for (int i = 0; i < members.count; i++) {
            if (reading->mill->count[members.things[i]] <= level)
                watch_count(watch, members.things[i], level);
        }
    } else {
        sim_wake_on(&watch->wake, reading, term);
    }
}

static bool holds_or_watch(struct sim_reading *reading, struct pack_cond cond)
{
    const struct pack_term *term = sim_failing_term(reading, cond);
    if (term != NULL)
        watch_term(reading, term);
    return term == NULL;
}

static void see(struct sim *sim, const struct sim_mill *mill, int thing)
{
    sim->changes++;
    if (sim->records[thing].seen_tick != SIM_NEVER)
        return;
    sim->records[thing].seen_tick = sim->tick;
    sim_tell(sim, (struct sim_note){SIM_NOTE_SEEN, mill->side, SIM_BY_ITSELF, thing, 0});
}

static void make_available(struct sim *sim, struct sim_mill *mill, int thing)
{
    const struct pack_thing *def = &sim->pack->things[thing];
    mill->available[thing] = true;
    see(sim, mill, thing);
    if (def->kind == PACK_GENERATOR && def->generator.fall_ft != PACK_NONE)
        sim_mill_outdate(mill, SIM_STAGE_EFFECTS);
    if (def->kind >= PACK_FEATURE && def->kind <= PACK_GOAL && mill->count[thing] == 0) {
        sim_mill_count(sim, mill, thing, 1);
        sim_tell(sim, (struct sim_note){SIM_NOTE_LATCHED, mill->side, SIM_BY_ITSELF, thing, 1});
    }
}

static void take_picks(struct sim *sim, struct sim_mill *mill)
{
    const struct sim_price free_of_charge = {0};
    PACK_EACH (sim->pack, PACK_CHOICE, choice) {
        if (sim->records[choice].picked && sim_blocker(sim, mill, choice) == SIM_BLOCKER_NONE &&
            sim_chosen(sim, mill, sim->pack->things[choice].group) == PACK_NONE)
            sim_mill_buy(sim, mill, choice, 1, &free_of_charge, SIM_BY_ITSELF);
    }
}

static void forget_watch(const struct pack *pack, struct sim_watch *watch)
{
    watch->rescan = false;
    watch->any_purchase = false;
    memset(watch->counts, 0, (size_t)pack->first[PACK_MILESTONE] * sizeof *watch->counts);
    sim_wake_clear(&watch->wake, pack);
}

/* Counts may change here, but amounts and rates stand until the caller commits. */
static void scan(struct sim *sim, struct sim_mill *mill, struct sim_reading *reading)
{
    const struct pack *pack = sim->pack;
    const bool home = mill->side == SIM_HOME;
    forget_watch(pack, mill->watch);
    const int end = pack->first[home ? PACK_CRANK : PACK_PORT];
    for (int thing = 0; thing < end; thing++) {
        const struct pack_thing *def = &pack->things[thing];
        if (mill->available[thing] || (!home && def->lasts > 0))
            continue;
        if (holds_or_watch(reading, def->needs))
            make_available(sim, mill, thing);
        else if (def->has_shows && !sim_seen(sim, thing) && holds_or_watch(reading, def->shows))
            see(sim, mill, thing);
    }
    take_picks(sim, mill);
}

/* Returns whether a count changed, which may cross further thresholds. */
static bool latch_once(struct sim *sim, struct sim_mill *mill)
{
    struct sim_reading reading;
    sim_read(&reading, sim, mill, sim->tick);
    if (!mill->watch->rescan && !sim_wake_reached(&mill->watch->wake, &reading))
        return false;
    scan(sim, mill, &reading);
    if (mill->watch->stale == SIM_STAGE_EFFECTS) {
        sim_mill_settle_read(sim, mill, &reading);
        sim_mill_refresh(sim, mill);
        return true;
    }
    if (mill->side == SIM_HOME ||
        !holds_or_watch(&reading, sim->pack->things[mill->port].port.goal))
        return false;
    sim_voyage_end(sim, true);
    return true;
}

/* Each mill can unlock things in the other: home by what it exports, a voyage by being won. */
void sim_latch(struct sim *sim, struct sim_mill *mill)
{
    bool again = mill->open && latch_once(sim, mill);
    struct sim_mill *away = &sim->mills[SIM_AWAY];
    while (again || (away->open && away->watch->rescan))
        again = latch_once(sim, &sim->mills[SIM_HOME]) || (away->open && latch_once(sim, away));
}

static struct pack_term next_digit(const struct sim_mill *mill, int resource)
{
    return (struct pack_term){PACK_GAUGE_MADE, resource, false, num_ten_to(mill->digits[resource])};
}

void sim_latch_digits(struct sim *sim, struct sim_mill *mill)
{
    struct sim_reading reading;
    sim_read(&reading, sim, mill, sim->tick);
    bool grew = false;
    PACK_EACH (sim->pack, PACK_RESOURCE, resource) {
        if (!mill->rates->terms[resource].counted)
            continue;
        const struct pack_term term = next_digit(mill, resource);
        if (!sim_term_holds(&reading, &term))
            continue;
        const int64_t digits = num_digits(sim_gauge(&reading, PACK_GAUGE_MADE, resource));
        grew = grew || digits > mill->digits[resource];
        mill->digits[resource] = digits;
    }
    if (!grew)
        return;
    sim_mill_settle_read(sim, mill, &reading);
    sim_mill_outdate(mill, SIM_STAGE_FACTORS);
    sim_mill_commit(sim, mill);
}

void sim_latch_watch_digits(struct sim_wake *wake, struct sim_reading *reading)
{
    PACK_EACH (reading->sim->pack, PACK_RESOURCE, resource) {
        if (!reading->mill->rates->terms[resource].counted)
            continue;
        const struct pack_term term = next_digit(reading->mill, resource);
        if (term.level.exponent < NUM_EXPONENT_MAX)
            sim_wake_on(wake, reading, &term);
    }
}
