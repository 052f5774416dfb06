/* Forecasts, for the almanac. A forecast is exact, because it runs the engine on a copy of the
 * game. */
#ifndef PREDICT_FORECAST_H
#define PREDICT_FORECAST_H

#include "query/known.h"

enum {
    QUERY_HAPPENINGS_MAX = 400,
    QUERY_SAMPLES = 120,
    QUERY_SCREEN_WORK = 1500000, /* a budget for one frame: about 15 ms (see sim_work) */
};

/* Game commands and `wait DURATION` lines, in any encoding that a pack may have. They run from now,
 * and their waits count towards the forecast's length. */
struct predict_plan {
    const char *name; /* for messages */
    const char *bytes;
    size_t length_bytes;
};

/* All the purchases of one thing by one agent in one mill, or all the resets of a layer, are one
 * happening. */
struct predict_happening {
    enum sim_note_kind kind;
    enum sim_agent agent;
    int thing; /* PACK_NONE if the player has not seen it yet */
    enum pack_kind thing_kind;
    int place; /* the port of the mill in which it happens, or PACK_NONE for home */
    int64_t count;
    int64_t tick; /* of the first */
    int64_t last_tick;
    bool won; /* of a voyage */
};

struct predict_forecast {
    struct sim *end; /* any query can read it, but take names from the real game */
    int64_t start_tick;
    bool whole;  /* false if the budget ran out, and `end` is earlier than was asked */
    int count;   /* in order of their first ticks */
    int omitted; /* for lack of room */
    struct predict_happening happenings[QUERY_HAPPENINGS_MAX];
    /* For predict_chart. */
    enum sim_side side; /* where the player was */
    int sample_count;
    int64_t sample_ticks[QUERY_SAMPLES];
    struct num *samples;
    struct forecasting *run; /* private */
};

/* `plan` may be NULL. `work` is a budget, and 0 means no bound. Returns NULL after an error
 * that names the plan's line, or for a time past the longest game. */
struct predict_forecast *predict_forecast(const struct sim *sim, int64_t length_ticks,
                                          const struct predict_plan *plan, int64_t work,
                                          struct error *error);
/* Takes a forecast that is not whole further, with a new budget. Returns false after an error in
 * the plan, and the forecast is then fit only to be freed. */
bool predict_forecast_continue(struct predict_forecast *forecast, int64_t work,
                               struct error *error);
/* How much of its length a forecast has covered, from 0 to 1. */
double predict_forecast_share(const struct predict_forecast *forecast);
void predict_forecast_free(struct predict_forecast *forecast);

/* How much of a resource has been made in the player's mill, at `count` evenly spaced ticks from
 * `from_tick` to `to_tick`, as logarithms to base 10. The past is home's record and the future
 * is the forecast's, which may be NULL. Where nothing is made or known, the value is below 0. */
void predict_chart(const struct sim *sim, const struct predict_forecast *forecast, int resource,
                   int64_t from_tick, int64_t to_tick, double *logs, int count);

#endif
