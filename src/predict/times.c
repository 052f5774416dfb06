/* One copy of the game, `far`, is kept ahead of it by a slice of work in each frame. While the game
 * does only what that copy did, the times that it found are still right. A second copy, `near`,
 * goes just far enough to renew the times that have passed. So each event of the game costs about
 * two more, and only a command from the player starts the search again. */
#include "predict/times.h"

#include <stdlib.h>

#include "base/mem.h"
#include "pack/traits.h"
#include "predict/lookahead.h"
#include "predict/rounds.h"
#include "query/shop.h"
#include "sim/events/advance.h"
#include "sim/state.h"

enum {
    SLICE_VISITS = 100,
    LEAD_VISITS = 800,
    SLICE_WORK = 5 * SIM_WORK_PER_MS,
    SETTLE_WORK = 200 * SIM_WORK_PER_MS,
    WANTED_WORK = 10, /* of checking one thing that is wanted, at one visit */
};

/* The parts of a state that show whether a command has changed it. */
struct footprint {
    int64_t tick;
    uint64_t changes;
    int64_t anchor_tick;
    bool paused;
};

struct predict_times {
    struct predict_lookahead far;
    struct predict_lookahead near;
    struct predict_time *afford; /* by thing; tick -1 for one that was not on a shelf */
    size_t afford_capacity;
    struct query_things shelves;
    struct predict_rounds rounds;

    struct footprint last; /* of the game */
    int queue_length;
    struct footprint trail[LEAD_VISITS + 1]; /* of `far`, from the game's present on */
    int trail_count;
};

struct predict_times *predict_times_new(void)
{
    return mem_new(1, sizeof(struct predict_times));
}

void predict_times_free(struct predict_times *times)
{
    if (times == NULL)
        return;
    predict_lookahead_free(&times->far);
    predict_lookahead_free(&times->near);
    predict_rounds_free(&times->rounds);
    free(times->afford);
    free(times->shelves.items);
    free(times);
}

static struct footprint footprint_of(const struct sim *sim)
{
    return (struct footprint){sim->tick, sim->changes, query_mill(sim)->anchor_tick, sim->paused};
}

static bool leads_to(struct footprint sooner, struct footprint later)
{
    return sooner.tick <= later.tick && sooner.changes == later.changes &&
           sooner.anchor_tick == later.anchor_tick && sooner.paused == later.paused;
}

static void start(struct predict_times *times, const struct sim *sim, const struct query_goal *goal)
{
    const size_t count = (size_t)sim->pack->first[PACK_ENDING + 1];
    times->afford = mem_grow(times->afford, &times->afford_capacity, count, sizeof *times->afford);
    for (size_t thing = 0; thing < count; thing++)
        times->afford[thing] = (struct predict_time){-1, true};
    predict_lookahead_begin(&times->far, sim, times->afford);
    for (int i = 0; i < times->shelves.count; i++)
        predict_lookahead_want_thing(&times->far, times->shelves.items[i]);
    predict_lookahead_want_queue(&times->far);
    predict_lookahead_want_goal(&times->far, goal);
    times->queue_length = query_mill(sim)->queue_length;
    times->trail[0] = footprint_of(times->far.ahead);
    times->trail_count = 1;
}

/* Drops the recorded states that the game has passed. Returns false if the game no longer matches
 * them. */
static bool follow_trail(struct predict_times *times, struct footprint now)
{
    int at = 0;
    while (at + 1 < times->trail_count && times->trail[at + 1].tick <= now.tick)
        at++;
    times->trail_count -= at;
    memmove(times->trail, times->trail + at, (size_t)times->trail_count * sizeof now);
    return times->trail_count > 1 && leads_to(times->trail[0], now);
}

static bool has_passed(const struct sim *sim, struct predict_time time)
{
    return time.exact && time.tick <= sim->tick;
}

static bool queue_and_goal_stand(const struct predict_times *times, const struct sim *sim,
                                 const struct query_goal *goal)
{
    const struct predict_lookahead *far = &times->far;
    for (int i = 0; i < times->queue_length; i++)
        if (has_passed(sim, far->entry[i]))
            return false;
    return times->queue_length == query_mill(sim)->queue_length && goal->thing == far->goal.thing &&
           goal->by_hand == far->goal.by_hand && !has_passed(sim, far->goal_time);
}

/* Makes one visit, and returns the work that it took. */
static int64_t visit(struct predict_lookahead *lookahead)
{
    const int64_t before = sim_work(lookahead->ahead);
    const int64_t looking = WANTED_WORK * (int64_t)lookahead->wanted.count;
    predict_lookahead_visit(lookahead);
    /* The search for the visit is made twice, and only the second is counted. */
    return looking + (sim_work(lookahead->ahead) - before) * 3 / 2;
}

/* Returns false if the budget runs out, when the times must be found from the start. */
static bool renew(struct predict_times *times, const struct sim *sim, int64_t work)
{
    struct predict_lookahead *near = &times->near;
    predict_lookahead_begin(near, sim, times->afford);
    for (int i = 0; i < times->shelves.count; i++)
        if (has_passed(sim, times->afford[times->shelves.items[i]]))
            predict_lookahead_want_thing(near, times->shelves.items[i]);
    while (predict_lookahead_wants(near) &&
           (times->far.finished || near->ahead->tick < times->far.ahead->tick)) {
        if (work <= 0)
            return false;
        work -= visit(near);
    }
    for (int i = 0; i < near->wanted.count; i++)
        predict_lookahead_want_thing(&times->far, near->wanted.items[i]);
    return true;
}

static void go_further(struct predict_times *times, int visits, int64_t work)
{
    struct predict_lookahead *far = &times->far;
    for (; visits > 0 && work > 0 && times->trail_count <= LEAD_VISITS &&
           predict_lookahead_wants(far);
         visits--) {
        work -= visit(far);
        times->trail[times->trail_count++] = footprint_of(far->ahead);
    }
    predict_lookahead_guess(far);
}

static void update(struct predict_times *times, const struct sim *sim, int visits, int64_t work)
{
    const struct footprint now = footprint_of(sim);
    const bool same_pack = times->far.ahead != NULL && times->far.ahead->pack == sim->pack;
    const bool unchanged = same_pack && leads_to(times->last, now);
    const bool on_trail = same_pack && !sim->paused && follow_trail(times, now);
    const bool overtaken =
        same_pack && predict_lookahead_wants(&times->far) && times->far.ahead->tick < sim->tick;
    if (!unchanged || overtaken) {
        struct query_goal goal;
        query_goal(sim, &goal);
        query_shop(sim, QUERY_FOR_SALE, &times->shelves);
        if (!on_trail || !queue_and_goal_stand(times, sim, &goal) || !renew(times, sim, 2 * work))
            start(times, sim, &goal);
    }
    times->last = now;
    if (!unchanged || times->trail_count <= LEAD_VISITS)
        go_further(times, visits, work);
}

void predict_times_update(struct predict_times *times, const struct sim *sim)
{
    const bool fresh = times->far.ahead != NULL && times->far.ahead->pack == sim->pack &&
                       times->last.tick == sim->tick && leads_to(times->last, footprint_of(sim));
    if (!fresh)
        update(times, sim, SLICE_VISITS, SLICE_WORK);
}

void predict_times_settle(struct predict_times *times, const struct sim *sim)
{
    update(times, sim, LEAD_VISITS, SETTLE_WORK);
}

struct predict_time predict_time_afford(const struct predict_times *times, int thing)
{
    const bool listed =
        thing < times->far.ahead->pack->first[PACK_ENDING + 1] && times->afford[thing].tick >= 0;
    return listed ? times->afford[thing] : (struct predict_time){SIM_NEVER, true};
}

int64_t predict_time_ordered(struct predict_times *times, const struct sim *sim, int thing)
{
    return predict_rounds_tick(&times->rounds, sim, thing);
}

struct predict_time predict_time_entry(const struct predict_times *times, int position)
{
    return times->far.entry[position];
}

struct predict_time predict_time_entry_done(const struct predict_times *times, int position)
{
    return times->far.entry_done[position];
}

struct predict_time predict_time_goal(const struct predict_times *times)
{
    return times->far.goal_time;
}

/* Whether it lacks ports, notches or endings, which the foreman never gets. */
static bool lacks_deeds(const struct sim *sim, const struct pack_term *term)
{
    if (term->gauge != PACK_GAUGE_COUNT || term->below ||
        !num_less(num_from_int(sim->mills[SIM_HOME].count[term->thing]), term->level))
        return false;
    const struct pack_list members = sim->pack->things[term->thing].members;
    const unsigned deeds = PACK_BIT(PACK_PORT) | PACK_BIT(PACK_NOTCH) | PACK_BIT(PACK_ENDING);
    for (int i = 0; i < members.count; i++) {
        if (!pack_kind_in(sim->pack->things[members.things[i]].kind, deeds))
            return false;
    }
    return true;
}

/* Whether the goal surely cannot be reached before the player's next command. */
static bool waits_for_player(const struct sim *sim, const struct query_goal *goal)
{
    if (!goal->by_hand || sim->mills[SIM_HOME].queue_length > 0 || sim->mills[SIM_AWAY].open ||
        sim->itinerary.running)
        return false;
    for (int i = 0; i < goal->term_count; i++) {
        if (lacks_deeds(sim, &goal->terms[i]))
            return true;
    }
    return false;
}

struct predict_time predict_when_goal(const struct sim *sim, const struct query_goal *goal)
{
    if (waits_for_player(sim, goal))
        return (struct predict_time){SIM_NEVER, true};
    struct predict_lookahead lookahead = {0};
    predict_lookahead_begin(&lookahead, sim, NULL);
    predict_lookahead_want_goal(&lookahead, goal);
    int64_t work = SLICE_WORK;
    for (int visits = 0; visits < SLICE_VISITS && work > 0 && predict_lookahead_wants(&lookahead);
         visits++)
        work -= visit(&lookahead);
    predict_lookahead_guess(&lookahead);
    const struct predict_time time = lookahead.goal_time;
    predict_lookahead_free(&lookahead);
    return time;
}

struct predict_time predict_when(const struct sim *sim, struct pack_cond cond)
{
    struct query_goal goal = {.thing = PACK_NONE, .by_hand = true, .term_count = cond.count};
    for (int i = 0; i < cond.count; i++)
        goal.terms[i] = cond.terms[i];
    return predict_when_goal(sim, &goal);
}
