#include "query/times.h"

#include <stdlib.h>

#include "base/mem.h"
#include "query/goal.h"
#include "query/shop.h"
#include "sim/advance.h"
#include "sim/queue.h"

enum {
    VISITS_MAX = 400
};

#define NEVER ((struct query_time){SIM_NEVER, true})

/* One run of the engine ahead of the game, and what it is still looking for. */
struct query_times {
    struct sim *ahead;
    enum sim_side side;
    struct query_things wanted;
    int entries_wanted;
    bool goal_wanted;
    struct query_goal goal;

    struct query_time *afford; /* by thing */
    size_t afford_capacity;
    struct query_time entry[SIM_QUEUE_MAX];
    struct query_time entry_done[SIM_QUEUE_MAX];
    int64_t entry_left[SIM_QUEUE_MAX];
    struct query_time goal_time;

    /* The times hold while these are the game's, from the one tick to the other. */
    uint64_t changes;
    int64_t anchor_tick;
    int64_t from_tick;
    int64_t to_tick;
};

struct query_times *query_times_new(void)
{
    return mem_new(1, sizeof(struct query_times));
}

static void release(struct query_times *times)
{
    if (times->ahead != NULL)
        sim_free(times->ahead);
    free(times->wanted.items);
    free(times->afford);
}

void query_times_free(struct query_times *times)
{
    if (times != NULL)
        release(times);
    free(times);
}

static void note_entry(struct query_times *times, int64_t mark, struct query_time now)
{
    const int64_t position = mark - 1;
    if (position < 0 || position >= SIM_QUEUE_MAX || times->entry_left[position] == 0)
        return;
    if (times->entry[position].tick == SIM_NEVER)
        times->entry[position] = now;
    if (--times->entry_left[position] == 0) {
        times->entry_done[position] = now;
        times->entries_wanted--;
    }
}

static bool reaches_goal(const struct query_times *times, const struct sim *sim,
                         const struct sim_note *note)
{
    if (!times->goal_wanted || note->thing != times->goal.thing)
        return false;
    return note->kind == SIM_NOTE_LATCHED ||
           (note->kind == SIM_NOTE_VOYAGE && sim->runs[sim->run_count - 1].won);
}

/* What is bought or reached in the midst of a tick may be spent again by its end. */
static void listen(void *context, const struct sim *sim, const struct sim_note *note)
{
    struct query_times *times = context;
    const struct query_time now = {sim->tick, true};
    if (reaches_goal(times, sim, note)) {
        times->goal_time = now;
        times->goal_wanted = false;
    } else if (note->side == times->side && note->kind == SIM_NOTE_DEQUEUED) {
        note_entry(times, note->count, now);
    } else if (note->kind == SIM_NOTE_BOUGHT &&
               note->side == query_mill_for(sim, note->thing)->side &&
               times->afford[note->thing].tick == SIM_NEVER) {
        times->afford[note->thing] = now;
    }
}

static int64_t afford_tick(struct sim_reading *last, int thing)
{
    struct sim_price price;
    struct pack_term terms[PACK_PRICE_MAX];
    if (sim_bar(last->sim, last->mill, thing) != SIM_BAR_NONE)
        return SIM_NEVER;
    sim_price(last->sim, last->mill, thing, 1, &price);
    if (!sim_affords(last, &price))
        return SIM_NEVER;
    return sim_when(last->sim, last->mill, sim_price_cond(&price, terms), last->tick);
}

/* Finds what comes to pass by `last_tick`, if nothing else happens first. */
static void look(struct query_times *times, int64_t last_tick, bool exact)
{
    const struct sim *ahead = times->ahead;
    struct sim_reading last;
    struct sim_reading home;
    sim_read(&last, ahead, &ahead->mills[times->side], last_tick);
    sim_read(&home, ahead, &ahead->mills[SIM_HOME], last_tick);
    for (int i = times->wanted.count - 1; i >= 0; i--) {
        const int thing = times->wanted.items[i];
        struct sim_reading *reading = query_mill_for(ahead, thing) == last.mill ? &last : &home;
        if (times->afford[thing].tick == SIM_NEVER)
            times->afford[thing] = (struct query_time){afford_tick(reading, thing), exact};
        if (times->afford[thing].tick != SIM_NEVER)
            times->wanted.items[i] = times->wanted.items[--times->wanted.count];
    }
    if (times->goal_wanted) {
        struct pack_term terms[QUERY_PRICED_MAX];
        const struct pack_cond priced = query_goal_priced(ahead, &times->goal, terms);
        times->goal_time =
            (struct query_time){sim_when(ahead, last.mill, priced, last_tick), exact};
        times->goal_wanted = times->goal_time.tick == SIM_NEVER;
    }
}

/* Past the last event looked at, an entry can be no sooner than its own price allows. */
static void guess_entries(struct query_times *times)
{
    const struct sim_mill *mill = &times->ahead->mills[times->side];
    struct sim_reading last;
    sim_read(&last, times->ahead, mill, SIM_TICK_MAX);
    int64_t floor_tick = 0;
    for (int i = 0; i < mill->queue_length; i++) {
        const struct sim_entry *entry = &mill->queue[i];
        const int64_t tick =
            entry->kind == SIM_ENTRY_BUY ? afford_tick(&last, entry->thing) : SIM_NEVER;
        if (tick != SIM_NEVER && tick > floor_tick)
            floor_tick = tick;
        const struct query_time guess = {tick == SIM_NEVER ? tick : floor_tick, false};
        if (times->entry[entry->mark - 1].tick == SIM_NEVER)
            times->entry[entry->mark - 1] = guess;
        times->entry_done[entry->mark - 1] = guess;
    }
}

static bool is_wanting(const struct query_times *times)
{
    return times->ahead->mills[times->side].open &&
           (times->wanted.count > 0 || times->entries_wanted > 0 || times->goal_wanted);
}

static void run_ahead(struct query_times *times)
{
    for (int visits = 0; is_wanting(times); visits++) {
        if (visits == VISITS_MAX) {
            look(times, SIM_TICK_MAX, false);
            guess_entries(times);
            times->to_tick = times->ahead->tick;
            return;
        }
        const int64_t next_tick = sim_next_visit(times->ahead, SIM_TICK_MAX);
        look(times, next_tick == SIM_NEVER ? SIM_TICK_MAX : next_tick - 1, true);
        if (next_tick == SIM_NEVER)
            return;
        if (is_wanting(times))
            sim_advance(times->ahead, next_tick);
    }
}

static void begin(struct query_times *times, const struct sim *sim)
{
    if (times->ahead == NULL)
        times->ahead = sim_clone(sim);
    else
        sim_copy(times->ahead, sim);
    if (sim->paused)
        (void)sim_command(times->ahead, "resume", NULL, NULL);
    times->ahead->listener = listen;
    times->ahead->listener_context = times;
    times->side = sim->here;

    const size_t thing_count = (size_t)sim->pack->first[PACK_ENDING + 1];
    times->afford =
        mem_grow(times->afford, &times->afford_capacity, thing_count, sizeof *times->afford);
    for (size_t thing = 0; thing < thing_count; thing++)
        times->afford[thing] = NEVER;
    times->goal_time = NEVER;
    times->goal_wanted = true;

    struct sim_mill *mill = &times->ahead->mills[times->side];
    for (int i = 0; i < SIM_QUEUE_MAX; i++) {
        times->entry[i] = times->entry_done[i] = NEVER;
        times->entry_left[i] = 0;
    }
    for (int i = 0; i < mill->queue_length; i++) {
        mill->queue[i].mark = i + 1;
        times->entry_left[i] = mill->queue[i].kind == SIM_ENTRY_BUY ? mill->queue[i].count : 1;
    }
}

static bool still_hold(const struct query_times *times, const struct sim *sim)
{
    return times->ahead != NULL && times->ahead->pack == sim->pack &&
           times->changes == sim->changes && times->anchor_tick == query_mill(sim)->anchor_tick &&
           times->from_tick <= sim->tick && sim->tick <= times->to_tick;
}

void query_times_update(struct query_times *times, const struct sim *sim)
{
    if (still_hold(times, sim))
        return;
    times->changes = sim->changes;
    times->anchor_tick = query_mill(sim)->anchor_tick;
    times->from_tick = sim->tick;
    times->to_tick = SIM_NEVER;
    begin(times, sim);
    query_shop(sim, QUERY_FOR_SALE, &times->wanted);
    query_goal(sim, &times->goal);
    times->entries_wanted = query_mill(sim)->queue_length;
    run_ahead(times);
}

struct query_time query_time_afford(const struct query_times *times, int thing)
{
    return thing < times->ahead->pack->first[PACK_ENDING + 1] ? times->afford[thing] : NEVER;
}

struct query_time query_time_entry(const struct query_times *times, int position)
{
    return times->entry[position];
}

struct query_time query_time_entry_done(const struct query_times *times, int position)
{
    return times->entry_done[position];
}

struct query_time query_time_goal(const struct query_times *times)
{
    return times->goal_time;
}

struct query_time query_when_goal(const struct sim *sim, const struct query_goal *goal)
{
    struct query_times times = {.goal = *goal};
    begin(&times, sim);
    run_ahead(&times);
    release(&times);
    return times.goal_time;
}

struct query_time query_when(const struct sim *sim, struct pack_cond cond)
{
    struct query_goal goal = {.thing = PACK_NONE, .by_hand = true, .term_count = cond.count};
    for (int i = 0; i < cond.count; i++)
        goal.terms[i] = cond.terms[i];
    return query_when_goal(sim, &goal);
}

struct query_line query_time_words(const struct sim *sim, struct query_time time)
{
    if (time.tick == SIM_NEVER)
        return query_line("%s", time.exact ? "never" : "later");
    if (time.tick <= sim->tick)
        return query_line("now");
    return query_line("%s%s", time.exact ? "" : "~", query_countdown(time.tick - sim->tick).text);
}
