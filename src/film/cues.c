#include "film/cues.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "query/book.h"

/* Lengths are in film time. All but the two holds shrink together to fit FILM_STILLS_MAX. */
enum {
    OPENING_STILLS = 20,
    CLOSING_STILLS = 30,
    FIRST_MS = 35,
    BUILDING_MS = 400, /* for the first of a generator */
    AGE_MS = 1800,     /* in which the game grows e times as old */
    SHOT_MS = 1000,
    RESET_MS = 2400,
    GLIMPSE_MS = 600, /* home is left out between two shots if it would get less than this, */
    HOME_MS = 1500,   /* and otherwise gets at least this */
    SHOTS_MAX = 24,
    BORN_AGED_TICKS = 60 * SIM_TICKS_PER_S, /* or the first second would take for ever */
    PAGE_MS = 1200,                         /* to read a page, and for each of its bytes: */
    PAGE_BYTE_MS = 22,
    PAGE_MOST_MS = 5000,
};

/* A part of the film. */
struct stretch {
    int64_t from_tick;
    int64_t to_tick;
    double length_ms;
    int shot;
};

struct plan {
    struct stretch *stretches;
    int count;
    int shots;
    double length_ms;
};

static double log_age(int64_t tick)
{
    return log((double)(tick + BORN_AGED_TICKS));
}

static void add_stretch(struct plan *plan, struct stretch stretch)
{
    plan->stretches[plan->count++] = stretch;
}

/* What has just happened gets its time afterwards, when there is something to see. */
static void add_passage(struct plan *plan, int64_t from_tick, int64_t to_tick, int news_ms)
{
    const double length_ms = news_ms + (double)AGE_MS * (log_age(to_tick) - log_age(from_tick));
    add_stretch(plan, (struct stretch){from_tick, to_tick, length_ms, PACK_NONE});
}

static int shot_ms(const struct pack_thing *it)
{
    if (it->kind == PACK_ENDING || (it->kind == PACK_LAYER && it->layer.by_hand))
        return RESET_MS;
    return it->kind == PACK_PORT || it->kind == PACK_NOTCH ? SHOT_MS : 0;
}

static void add_shot(struct plan *plan, const struct sim *last, int thing)
{
    const struct pack_thing *it = &query_pack(last)->things[thing];
    const int64_t tick = query_first_tick(last, thing);
    const int before = plan->count > 0 ? plan->stretches[plan->count - 1].shot : PACK_NONE;
    /* The reset that an ending sets off has no shot of its own. */
    if (before != PACK_NONE && query_pack(last)->things[before].resets == thing)
        return;
    if (shot_ms(it) > 0 && (plan->shots++ < SHOTS_MAX || it->kind == PACK_ENDING))
        add_stretch(plan, (struct stretch){tick, tick, shot_ms(it), thing});
}

/* Fits the stretches after the shot `from` and before the shot `to`, so that the cuts are calm. */
static void ease_cut(struct stretch *from, const struct stretch *to)
{
    double length_ms = 0;
    for (const struct stretch *each = from + 1; each < to; each++)
        length_ms += each->length_ms;
    for (struct stretch *each = from + 1; each < to; each++) {
        if (length_ms < (double)GLIMPSE_MS)
            each->shot = from->shot;
        else if (length_ms < (double)HOME_MS)
            each->length_ms *= (double)HOME_MS / length_ms;
    }
}

static void finish(struct plan *plan)
{
    struct stretch *shot = NULL;
    for (struct stretch *each = plan->stretches; each < plan->stretches + plan->count; each++) {
        if (each->shot != PACK_NONE && shot != NULL)
            ease_cut(shot, each);
        shot = each->shot != PACK_NONE ? each : shot;
    }
    for (int i = 0; i < plan->count; i++)
        plan->length_ms += plan->stretches[i].length_ms;
}

static struct plan plan_of(const struct sim *last, int64_t end_tick)
{
    struct query_things firsts = {0};
    query_firsts(last, -1, &firsts);
    struct plan plan = {.stretches = mem_new(2 * (size_t)firsts.count + 1, sizeof(struct stretch))};
    int64_t from_tick = 0;
    int news_ms = 0;
    for (int i = 0; i < firsts.count && query_first_tick(last, firsts.items[i]) <= end_tick; i++) {
        const int64_t tick = query_first_tick(last, firsts.items[i]);
        if (tick > from_tick) {
            add_passage(&plan, from_tick, tick, news_ms);
            from_tick = tick;
            news_ms = 0;
        }
        news_ms +=
            firsts.items[i] < query_pack(last)->first[PACK_GENERATOR + 1] ? BUILDING_MS : FIRST_MS;
        add_shot(&plan, last, firsts.items[i]);
    }
    if (end_tick > from_tick)
        add_passage(&plan, from_tick, end_tick, news_ms);
    free(firsts.items);
    finish(&plan);
    return plan;
}

/* On a whole second where there is one, since the player may have to type it. */
static int64_t tick_within(const struct stretch *stretch, double share)
{
    const double from = log_age(stretch->from_tick);
    const double age = exp(from + share * (log_age(stretch->to_tick) - from));
    const int64_t tick = ((int64_t)age - BORN_AGED_TICKS) / SIM_TICKS_PER_S * SIM_TICKS_PER_S;
    if (tick > stretch->to_tick)
        return stretch->to_tick;
    return tick > stretch->from_tick ? tick : stretch->from_tick;
}

static int sample(const struct plan *plan, struct film_cue *cues)
{
    const int room = FILM_STILLS_MAX - OPENING_STILLS - CLOSING_STILLS;
    const int wanted = (int)(plan->length_ms / (double)FILM_STILL_MS);
    const int count = wanted < room ? wanted : room;
    const struct stretch *stretch = plan->stretches;
    double start_ms = 0;
    for (int i = 0; i < count; i++) {
        const double at_ms = plan->length_ms * i / count;
        while (at_ms >= start_ms + stretch->length_ms)
            start_ms += stretch++->length_ms;
        cues[i] =
            (struct film_cue){.tick = tick_within(stretch, (at_ms - start_ms) / stretch->length_ms),
                              .shot = stretch->shot};
    }
    return count;
}

static void time_shots(struct film_cue *cues, int count)
{
    for (int i = 1; i < count; i++) {
        cues[i].shot_age = cues[i].shot == cues[i - 1].shot ? cues[i - 1].shot_age + 1 : 0;
        cues[i].chapter = cues[i].shot != PACK_NONE && cues[i].shot_age == 0;
    }
}

static bool has_been_read(const struct sim *last, const struct film_cue *cue)
{
    if (cue->page == PACK_NONE)
        return true;
    const int shown_ms = cue->page_age * FILM_STILL_MS;
    return shown_ms >= PAGE_MOST_MS ||
           shown_ms >= PAGE_MS + PAGE_BYTE_MS * (int)strlen(query_text(last, cue->page));
}

/* There is time to read only a few of the beats. Each stays until it has been read, and is followed
 * by the latest, unless a turning point has come meanwhile. The closing hold shows the very last.
 */
static void turn_pages(const struct sim *last, struct film_cue *cues, int count)
{
    const struct pack_thing *things = query_pack(last)->things;
    struct query_things beats = {0};
    query_story(last, -1, &beats);
    int next = 0;
    int waiting = PACK_NONE;
    cues[0].page = PACK_NONE;
    for (int i = 1; i < count; i++) {
        for (; next < beats.count && query_first_tick(last, beats.items[next]) <= cues[i].tick;
             next++) {
            const int beat = beats.items[next];
            cues[i].chapter |= things[beat].card;
            if (waiting == PACK_NONE || things[beat].card || !things[waiting].card)
                waiting = beat;
        }
        const bool closing = i == count - CLOSING_STILLS && next > 0;
        cues[i].page = cues[i - 1].page;
        if (closing || (waiting != PACK_NONE && has_been_read(last, &cues[i - 1]))) {
            cues[i].page = closing ? beats.items[next - 1] : waiting;
            waiting = PACK_NONE;
        }
        cues[i].page_age = cues[i].page == cues[i - 1].page ? cues[i - 1].page_age + 1 : 0;
    }
    free(beats.items);
}

int film_cues_plan(const struct sim *last, int64_t end_tick, struct film_cue cues[FILM_STILLS_MAX])
{
    const struct plan plan = plan_of(last, end_tick);
    int count = 0;
    while (count < OPENING_STILLS)
        cues[count++] = (struct film_cue){.shot = PACK_NONE};
    count += sample(&plan, cues + count);
    const struct film_cue *final = &cues[count - 1];
    const int shot = final->tick == end_tick ? final->shot : PACK_NONE;
    for (int i = 0; i < CLOSING_STILLS; i++)
        cues[count++] = (struct film_cue){.tick = end_tick, .shot = shot};
    time_shots(cues, count);
    turn_pages(last, cues, count);
    free(plan.stretches);
    return count;
}
