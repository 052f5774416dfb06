#include "query/scout.h"

#include <stdlib.h>

#include "sim/advance.h"

#define UNKNOWN ((struct query_time){SIM_NEVER, false})

static void note_entry(struct query_scout *scout, int64_t mark, struct query_time now)
{
    const int64_t position = mark - 1;
    if (position < 0 || position >= SIM_QUEUE_MAX || scout->entry_left[position] == 0)
        return;
    if (!scout->entry[position].exact)
        scout->entry[position] = now;
    if (--scout->entry_left[position] == 0) {
        scout->entry_done[position] = now;
        scout->entries_wanted--;
    }
}

static void note_wanted(struct query_scout *scout, int index, struct query_time now)
{
    struct query_things *wanted = &scout->wanted;
    scout->afford[wanted->items[index]] = now;
    wanted->items[index] = wanted->items[--wanted->count];
}

static void note_thing(struct query_scout *scout, int thing, struct query_time now)
{
    for (int i = 0; i < scout->wanted.count; i++)
        if (scout->wanted.items[i] == thing) {
            note_wanted(scout, i, now);
            return;
        }
}

static bool reaches_goal(const struct query_scout *scout, const struct sim *sim,
                         const struct sim_note *note)
{
    if (!scout->goal_wanted || note->thing != scout->goal.thing)
        return false;
    return note->kind == SIM_NOTE_LATCHED ||
           (note->kind == SIM_NOTE_VOYAGE && sim->runs[sim->run_count - 1].won);
}

/* What is bought or reached in the midst of a tick may be spent again by its end. */
static void listen(void *context, const struct sim *sim, const struct sim_note *note)
{
    struct query_scout *scout = context;
    const struct query_time now = {sim->tick, true};
    if (reaches_goal(scout, sim, note)) {
        scout->goal_time = now;
        scout->goal_wanted = false;
    } else if (note->kind == SIM_NOTE_DEQUEUED && note->side == scout->side) {
        note_entry(scout, note->count, now);
    } else if (note->kind == SIM_NOTE_BOUGHT &&
               note->side == query_mill_for(sim, note->thing)->side) {
        note_thing(scout, note->thing, now);
    }
}

void query_scout_begin(struct query_scout *scout, const struct sim *sim, struct query_time *afford)
{
    struct sim *ahead = scout->ahead;
    if (ahead == NULL)
        ahead = sim_clone(sim);
    else
        sim_copy(ahead, sim);
    *scout = (struct query_scout){
        .ahead = ahead, .side = sim->here, .wanted = scout->wanted, .afford = afford};
    scout->wanted.count = 0;
    ahead->listener = listen;
    ahead->listener_context = scout;
    if (sim->paused)
        (void)sim_command(ahead, "resume", NULL, NULL);
}

void query_scout_free(struct query_scout *scout)
{
    if (scout->ahead != NULL)
        sim_free(scout->ahead);
    free(scout->wanted.items);
    *scout = (struct query_scout){0};
}

void query_scout_want_thing(struct query_scout *scout, int thing)
{
    scout->afford[thing] = UNKNOWN;
    query_things_add(&scout->wanted, thing);
}

void query_scout_want_queue(struct query_scout *scout)
{
    struct sim_mill *mill = &scout->ahead->mills[scout->side];
    scout->entries_wanted = mill->queue_length;
    for (int i = 0; i < mill->queue_length; i++) {
        mill->queue[i].mark = i + 1;
        scout->entry[i] = scout->entry_done[i] = UNKNOWN;
        scout->entry_left[i] = mill->queue[i].kind == SIM_ENTRY_BUY ? mill->queue[i].count : 1;
    }
}

void query_scout_want_goal(struct query_scout *scout, const struct query_goal *goal)
{
    scout->goal = *goal;
    scout->goal_time = UNKNOWN;
    scout->goal_wanted = true;
}

bool query_scout_wants(const struct query_scout *scout)
{
    return scout->wanted.count > 0 || scout->entries_wanted > 0 || scout->goal_wanted;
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
static void look(struct query_scout *scout, int64_t last_tick, bool exact)
{
    const struct sim *ahead = scout->ahead;
    struct sim_reading last;
    struct sim_reading home;
    sim_read(&last, ahead, &ahead->mills[scout->side], last_tick);
    sim_read(&home, ahead, &ahead->mills[SIM_HOME], last_tick);
    for (int i = scout->wanted.count - 1; i >= 0; i--) {
        const int thing = scout->wanted.items[i];
        const int64_t tick =
            afford_tick(query_mill_for(ahead, thing) == last.mill ? &last : &home, thing);
        scout->afford[thing].tick = tick;
        if (exact && tick != SIM_NEVER)
            note_wanted(scout, i, (struct query_time){tick, true});
    }
    if (scout->goal_wanted) {
        struct pack_term terms[QUERY_PRICED_MAX];
        const struct pack_cond priced = query_goal_priced(ahead, &scout->goal, terms);
        const int64_t tick = sim_when(ahead, last.mill, priced, last_tick);
        scout->goal_time = (struct query_time){tick, exact && tick != SIM_NEVER};
        scout->goal_wanted = !scout->goal_time.exact;
    }
}

static void give_up(struct query_time *time)
{
    if (!time->exact)
        *time = (struct query_time){SIM_NEVER, true};
}

static void finish(struct query_scout *scout)
{
    for (int i = 0; i < scout->wanted.count; i++)
        give_up(&scout->afford[scout->wanted.items[i]]);
    for (int i = 0; i < SIM_QUEUE_MAX; i++) {
        give_up(&scout->entry[i]);
        give_up(&scout->entry_done[i]);
    }
    give_up(&scout->goal_time);
    scout->wanted.count = 0;
    scout->entries_wanted = 0;
    scout->goal_wanted = false;
    scout->finished = true;
}

void query_scout_visit(struct query_scout *scout)
{
    const int64_t next_tick = sim_next_visit(scout->ahead, SIM_TICK_MAX);
    look(scout, next_tick == SIM_NEVER ? SIM_TICK_MAX : next_tick - 1, true);
    if (next_tick != SIM_NEVER)
        sim_advance(scout->ahead, next_tick);
    if (next_tick == SIM_NEVER || !scout->ahead->mills[scout->side].open ||
        scout->ahead->here != scout->side)
        finish(scout);
}

/* An entry can be no sooner than its own price and those before it allow. */
static void guess_entries(struct query_scout *scout)
{
    const struct sim_mill *mill = &scout->ahead->mills[scout->side];
    struct sim_reading last;
    sim_read(&last, scout->ahead, mill, SIM_TICK_MAX);
    int64_t floor_tick = 0;
    for (int i = 0; i < mill->queue_length; i++) {
        const struct sim_entry *entry = &mill->queue[i];
        const struct pack_term gain = {PACK_GAUGE_GAIN, entry->thing, false, entry->gain};
        int64_t tick = entry->kind == SIM_ENTRY_BUY ? afford_tick(&last, entry->thing) : SIM_NEVER;
        if (entry->kind == SIM_ENTRY_RESET)
            tick = sim_when(scout->ahead, mill, (struct pack_cond){&gain, 1}, SIM_TICK_MAX);
        floor_tick = tick != SIM_NEVER && tick > floor_tick ? tick : floor_tick;
        const struct query_time guess = {tick == SIM_NEVER ? tick : floor_tick, false};
        if (!scout->entry[entry->mark - 1].exact)
            scout->entry[entry->mark - 1] = guess;
        scout->entry_done[entry->mark - 1] = guess;
    }
}

void query_scout_guess(struct query_scout *scout)
{
    if (query_scout_wants(scout))
        look(scout, SIM_TICK_MAX, false);
    if (scout->entries_wanted > 0)
        guess_entries(scout);
}
