/* Thresholds: reveals, features, achievements, story, goals and a voyage's goal. A scan also notes
 * what each one that still fails is waiting for, so that most ticks and purchases need none. */
#include "pack/traits.h"
#include "sim/itinerary/itinerary.h"
#include "sim/mill.h"
#include "sim/voyage/voyage.h"

enum {
    SCAN_WORK = 30,
    THRESHOLD_WORK = 6,
};

static void watch_count(const struct pack *pack, struct sim_watch *watch, int thing, int64_t level)
{
    if (thing == pack->first[PACK_CRANK])
        watch->any_purchase = true;
    else if (thing < pack->first[PACK_UPGRADE] &&
             (watch->counts[thing] == 0 || level < watch->counts[thing]))
        watch->counts[thing] = level;
}

/* Watches a term that is not parked in the index. Only the counts of generators and of the crank
 * can change without causing a rescan, so other counts need no watching. */
static void watch_term(const struct sim_reading *reading, const struct pack_term *term)
{
    const struct pack *pack = reading->sim->pack;
    struct sim_watch *watch = reading->mill->watch;
    if (term->below) {
        if (pack_gauge_is(term->gauge, PACK_CAN_FALL))
            watch->any_purchase = true;
    } else if (term->gauge == PACK_GAUGE_COUNT || term->gauge == PACK_GAUGE_FEWEST ||
               term->gauge == PACK_GAUGE_MOST) {
        const struct pack_list members = pack->things[term->thing].members;
        const int64_t level = num_to_int(term->level);
        /* Any purchase of a member brings the sum of a tag nearer to its level. */
        for (int i = 0; i < members.count; i++) {
            const int64_t count = reading->mill->count[members.things[i]];
            if (count <= level)
                watch_count(pack, watch, members.things[i],
                            term->gauge == PACK_GAUGE_COUNT ? count + 1 : level);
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
    if (pack_kind_in(def->kind, PACK_LATCHED) && mill->count[thing] == 0) {
        sim_mill_count(sim, mill, thing, 1);
        sim_tell(sim, (struct sim_note){SIM_NOTE_LATCHED, mill->side, SIM_BY_ITSELF, thing, 1});
    }
}

static bool pick_is_due(const struct sim *sim, const struct sim_mill *mill, int choice)
{
    return sim_is_picked(sim, mill, choice) && sim_blocker(sim, mill, choice) == SIM_BLOCKER_NONE &&
           sim_chosen(sim, mill, sim->pack->things[choice].group) == PACK_NONE;
}

static void take_picks(struct sim *sim, struct sim_mill *mill)
{
    const struct sim_price no_cost = {0};
    PACK_EACH (sim->pack, PACK_CHOICE, choice) {
        if (pick_is_due(sim, mill, choice))
            sim_mill_buy(sim, mill, choice, 1, &no_cost, SIM_BY_ITSELF);
    }
}

static void forget_watch(const struct pack *pack, struct sim_watch *watch)
{
    watch->rescan = false;
    watch->any_purchase = false;
    memset(watch->counts, 0, (size_t)pack->first[PACK_UPGRADE] * sizeof *watch->counts);
    sim_wake_clear(&watch->wake, pack);
}

/* One more than the number of the last threshold that can be crossed in this mill. */
static int thresholds_end(const struct pack *pack, const struct sim_mill *mill)
{
    return 2 * pack->first[mill->side == SIM_HOME ? PACK_CRANK : PACK_PORT] + 1;
}

static bool is_awaited(const struct sim *sim, const struct sim_mill *mill, int threshold)
{
    const int thing = sim_threshold_thing(threshold);
    const struct pack_thing *def = &sim->pack->things[thing];
    if (mill->available[thing] || (mill->side != SIM_HOME && def->lasts > 0))
        return false;
    return !sim_threshold_is_shows(threshold) || (def->has_shows && !sim_seen(sim, thing));
}

/* Crosses a threshold, or parks it, or adds it to the heap `later` for the next scan. */
static void test_threshold(struct sim *sim, struct sim_mill *mill, struct sim_reading *reading,
                           int threshold, int *later)
{
    if (!is_awaited(sim, mill, threshold))
        return;
    sim_add_work(sim, THRESHOLD_WORK);
    struct sim_thresholds *index = &mill->watch->thresholds;
    const struct pack_term *term =
        sim_failing_term(reading, sim_threshold_cond(sim->pack, threshold));
    if (term == NULL && sim_threshold_is_shows(threshold)) {
        see(sim, mill, sim_threshold_thing(threshold));
    } else if (term == NULL) {
        make_available(sim, mill, sim_threshold_thing(threshold));
    } else if (!sim_thresholds_park(index, sim->pack, threshold, term)) {
        watch_term(reading, term);
        sim_thresholds_push(index, later, threshold);
    }
}

/* Tests the thresholds that are due, once each and in the pack's order. Counts may change here,
 * but amounts and rates stand until the caller commits. A count that changes may release further
 * thresholds: those that come later in the pack are tested in this scan, and the rest in the next.
 */
static void scan(struct sim *sim, struct sim_mill *mill, struct sim_reading *reading)
{
    const struct pack *pack = sim->pack;
    struct sim_thresholds *index = &mill->watch->thresholds;
    int later = 0;
    int last = 0;
    forget_watch(pack, mill->watch);
    if (index->built) {
        sim_thresholds_release_risen(index, reading);
    } else {
        sim_thresholds_clear(index, pack);
        index->built = true;
        while (last + 1 < thresholds_end(pack, mill))
            test_threshold(sim, mill, reading, ++last, &later);
        sim_add_work(sim, last / 4);
    }
    for (int next = 0; (next = sim_thresholds_pop(index, &index->due)) != 0;) {
        if (next <= last) {
            sim_thresholds_push(index, &later, next);
        } else {
            last = next;
            test_threshold(sim, mill, reading, next, &later);
        }
    }
    index->due = later;
    sim_thresholds_watch(index, &mill->watch->wake, reading);
    take_picks(sim, mill);
    sim_add_work(sim, SCAN_WORK + pack_count(pack, PACK_CHOICE) / 4);
}

static bool thing_is_due(struct sim_reading *reading, int thing)
{
    bool *awaits_time = &reading->mill->watch->awaits_time[thing];
    *awaits_time = false;
    for (int threshold = 2 * thing + 1; threshold <= 2 * thing + 2; threshold++) {
        if (!is_awaited(reading->sim, reading->mill, threshold))
            continue;
        const struct pack_term *term =
            sim_failing_term(reading, sim_threshold_cond(reading->sim->pack, threshold));
        if (term == NULL)
            return true;
        *awaits_time = *awaits_time || pack_gauge_is(term->gauge, PACK_RISES);
    }
    return false;
}

/* While only the tick moves, a term about something that does not rise goes on failing. */
static bool any_threshold_holds(struct sim_reading *reading)
{
    const struct sim_mill *mill = reading->mill;
    struct sim_watch *watch = mill->watch;
    const bool unchanged = watch->looked_changes == reading->sim->changes + 1;
    const int end = sim_threshold_thing(thresholds_end(reading->sim->pack, mill));
    watch->looked_changes = 0;
    for (int thing = 0; thing < end; thing++) {
        if (!mill->available[thing] && (!unchanged || watch->awaits_time[thing]) &&
            thing_is_due(reading, thing))
            return true;
    }
    watch->looked_changes = reading->sim->changes + 1;
    return false;
}

void sim_latch_distrust(struct sim *sim, struct sim_mill *mill)
{
    struct sim_reading reading;
    sim_read(&reading, sim, mill, sim->tick);
    struct sim_thresholds *index = &mill->watch->thresholds;
    index->built = index->built && !any_threshold_holds(&reading);
    bool wants_scan = !index->built || mill->side == SIM_AWAY;
    PACK_EACH (sim->pack, PACK_CHOICE, choice)
        wants_scan = wants_scan || pick_is_due(sim, mill, choice);
    if (wants_scan)
        mill->watch->wake.tick = sim->tick;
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

/* A change in one mill can unlock things in the other: home changes what a voyage imports, and a
 * voyage that is won counts at home. So repeat until neither changes. */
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
