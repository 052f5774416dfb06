#include "predict/lookahead.h"

#include <stdlib.h>

#include "sim/events/advance.h"
#include "sim/state.h"

#define UNKNOWN ((struct predict_time){SIM_NEVER, false})

static void note_entry(struct predict_lookahead *lookahead, int64_t mark, struct predict_time now)
{
    const int64_t position = mark - 1;
    if (position < 0 || position >= SIM_QUEUE_MAX || lookahead->entry_left[position] == 0)
        return;
    if (!lookahead->entry[position].exact)
        lookahead->entry[position] = now;
    if (--lookahead->entry_left[position] == 0) {
        lookahead->entry_done[position] = now;
        lookahead->entries_wanted--;
    }
}

static void note_wanted(struct predict_lookahead *lookahead, int index, struct predict_time now)
{
    struct query_things *wanted = &lookahead->wanted;
    lookahead->afford[wanted->items[index]] = now;
    wanted->items[index] = wanted->items[--wanted->count];
}

static void note_thing(struct predict_lookahead *lookahead, int thing, struct predict_time now)
{
    for (int i = 0; i < lookahead->wanted.count; i++)
        if (lookahead->wanted.items[i] == thing) {
            note_wanted(lookahead, i, now);
            return;
        }
}

static bool reaches_goal(const struct predict_lookahead *lookahead, const struct sim *sim,
                         const struct sim_note *note)
{
    if (!lookahead->goal_wanted || note->thing != lookahead->goal.thing)
        return false;
    return note->kind == SIM_NOTE_LATCHED ||
           (note->kind == SIM_NOTE_VOYAGE && sim->runs[sim->run_count - 1].won);
}

/* Times are noted from events, because an amount that is reached during a tick may be spent again
 * before the tick ends. */
static void listen(void *context, const struct sim *sim, const struct sim_note *note)
{
    struct predict_lookahead *lookahead = context;
    const struct predict_time now = {sim->tick, true};
    if (reaches_goal(lookahead, sim, note)) {
        lookahead->goal_time = now;
        lookahead->goal_wanted = false;
    } else if (note->kind == SIM_NOTE_DEQUEUED && note->side == lookahead->side) {
        note_entry(lookahead, note->count, now);
    } else if (note->kind == SIM_NOTE_BOUGHT &&
               note->side == query_mill_for(sim, note->thing)->side) {
        note_thing(lookahead, note->thing, now);
    }
}

void predict_lookahead_begin(struct predict_lookahead *lookahead, const struct sim *sim,
                             struct predict_time *afford)
{
    struct sim *ahead = lookahead->ahead;
    if (ahead == NULL)
        ahead = sim_clone(sim);
    else
        sim_copy(ahead, sim);
    *lookahead = (struct predict_lookahead){
        .ahead = ahead, .side = sim->here, .wanted = lookahead->wanted, .afford = afford};
    lookahead->wanted.count = 0;
    ahead->listener = listen;
    ahead->listener_context = lookahead;
    if (sim->paused)
        (void)sim_command(ahead, "resume", NULL, NULL);
}

void predict_lookahead_free(struct predict_lookahead *lookahead)
{
    if (lookahead->ahead != NULL)
        sim_free(lookahead->ahead);
    free(lookahead->wanted.items);
    *lookahead = (struct predict_lookahead){0};
}

void predict_lookahead_want_thing(struct predict_lookahead *lookahead, int thing)
{
    lookahead->afford[thing] = UNKNOWN;
    query_things_add(&lookahead->wanted, thing);
}

void predict_lookahead_want_queue(struct predict_lookahead *lookahead)
{
    struct sim_mill *mill = &lookahead->ahead->mills[lookahead->side];
    lookahead->entries_wanted = mill->queue_length;
    for (int i = 0; i < mill->queue_length; i++) {
        mill->queue[i].mark = i + 1;
        lookahead->entry[i] = lookahead->entry_done[i] = UNKNOWN;
        lookahead->entry_left[i] = mill->queue[i].kind == SIM_ENTRY_BUY ? mill->queue[i].count : 1;
    }
}

void predict_lookahead_want_goal(struct predict_lookahead *lookahead, const struct query_goal *goal)
{
    lookahead->goal = *goal;
    lookahead->goal_time = UNKNOWN;
    lookahead->goal_wanted = true;
}

bool predict_lookahead_wants(const struct predict_lookahead *lookahead)
{
    return lookahead->wanted.count > 0 || lookahead->entries_wanted > 0 || lookahead->goal_wanted;
}

static int64_t afford_tick(struct sim_reading *last, int thing)
{
    struct sim_price price;
    struct pack_term terms[PACK_PRICE_MAX];
    if (sim_blocker(last->sim, last->mill, thing) != SIM_BLOCKER_NONE)
        return SIM_NEVER;
    sim_price(last->sim, last->mill, thing, 1, &price);
    if (!sim_affords(last, &price))
        return SIM_NEVER;
    return sim_when(last->sim, last->mill, sim_price_cond(&price, terms), last->tick);
}

/* Finds the wanted times that fall at or before `last_tick`, assuming that no event comes first. */
static void look(struct predict_lookahead *lookahead, int64_t last_tick, bool exact)
{
    const struct sim *ahead = lookahead->ahead;
    struct sim_reading last;
    struct sim_reading home;
    sim_read(&last, ahead, &ahead->mills[lookahead->side], last_tick);
    sim_read(&home, ahead, &ahead->mills[SIM_HOME], last_tick);
    for (int i = lookahead->wanted.count - 1; i >= 0; i--) {
        const int thing = lookahead->wanted.items[i];
        const int64_t tick =
            afford_tick(query_mill_for(ahead, thing) == last.mill ? &last : &home, thing);
        lookahead->afford[thing].tick = tick;
        if (exact && tick != SIM_NEVER)
            note_wanted(lookahead, i, (struct predict_time){tick, true});
    }
    if (lookahead->goal_wanted) {
        struct pack_term terms[QUERY_PRICED_MAX];
        const struct pack_cond priced = query_goal_priced(ahead, &lookahead->goal, terms);
        const int64_t tick = sim_when(ahead, last.mill, priced, last_tick);
        lookahead->goal_time = (struct predict_time){tick, exact && tick != SIM_NEVER};
        lookahead->goal_wanted = !lookahead->goal_time.exact;
    }
}

static void give_up(struct predict_time *time)
{
    if (!time->exact)
        *time = (struct predict_time){SIM_NEVER, true};
}

static void finish(struct predict_lookahead *lookahead)
{
    for (int i = 0; i < lookahead->wanted.count; i++)
        give_up(&lookahead->afford[lookahead->wanted.items[i]]);
    for (int i = 0; i < SIM_QUEUE_MAX; i++) {
        give_up(&lookahead->entry[i]);
        give_up(&lookahead->entry_done[i]);
    }
    give_up(&lookahead->goal_time);
    lookahead->wanted.count = 0;
    lookahead->entries_wanted = 0;
    lookahead->goal_wanted = false;
    lookahead->finished = true;
}

void predict_lookahead_visit(struct predict_lookahead *lookahead)
{
    const int64_t next_tick = sim_next_visit(lookahead->ahead, SIM_TICK_MAX);
    look(lookahead, next_tick == SIM_NEVER ? SIM_TICK_MAX : next_tick - 1, true);
    if (next_tick != SIM_NEVER)
        sim_advance(lookahead->ahead, next_tick);
    if (next_tick == SIM_NEVER || !lookahead->ahead->mills[lookahead->side].open ||
        lookahead->ahead->here != lookahead->side)
        finish(lookahead);
}

/* Estimates the queue's times. An entry cannot be served before it can be paid for, or before the
 * entries ahead of it. */
static void guess_entries(struct predict_lookahead *lookahead)
{
    const struct sim_mill *mill = &lookahead->ahead->mills[lookahead->side];
    struct sim_reading last;
    sim_read(&last, lookahead->ahead, mill, SIM_TICK_MAX);
    int64_t floor_tick = 0;
    for (int i = 0; i < mill->queue_length; i++) {
        const struct sim_entry *entry = &mill->queue[i];
        const struct pack_term gain = {PACK_GAUGE_GAIN, entry->thing, false, entry->gain};
        int64_t tick = entry->kind == SIM_ENTRY_BUY ? afford_tick(&last, entry->thing) : SIM_NEVER;
        if (entry->kind == SIM_ENTRY_RESET)
            tick = sim_when(lookahead->ahead, mill, (struct pack_cond){&gain, 1}, SIM_TICK_MAX);
        floor_tick = tick != SIM_NEVER && tick > floor_tick ? tick : floor_tick;
        const struct predict_time guess = {tick == SIM_NEVER ? tick : floor_tick, false};
        if (!lookahead->entry[entry->mark - 1].exact)
            lookahead->entry[entry->mark - 1] = guess;
        /* The guess is for the next purchase, and says nothing of the last of several. */
        lookahead->entry_done[entry->mark - 1] =
            entry->kind == SIM_ENTRY_BUY && entry->count > 1 ? UNKNOWN : guess;
    }
}

void predict_lookahead_guess(struct predict_lookahead *lookahead)
{
    if (predict_lookahead_wants(lookahead))
        look(lookahead, SIM_TICK_MAX, false);
    /* A voyage's goal gets no estimate. An estimate ignores future purchases, so it would wrongly
     * say that the voyage is lost. */
    if (lookahead->goal_wanted && lookahead->side == SIM_AWAY &&
        lookahead->goal.thing == query_here(lookahead->ahead))
        lookahead->goal_time = UNKNOWN;
    if (lookahead->entries_wanted > 0)
        guess_entries(lookahead);
}
