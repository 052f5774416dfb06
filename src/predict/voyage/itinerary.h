/* How each leg of the itinerary will end if it is started now and left alone. The engine runs on a
 * copy, so this is exact, and it is worked out a slice at a time. */
#ifndef PREDICT_VOYAGE_ITINERARY_H
#define PREDICT_VOYAGE_ITINERARY_H

#include "predict/voyage/voyage_forecast.h"
#include "query/world/itinerary.h"

enum {
    PREDICT_ITINERARY_DAYS = 30, /* that it looks ahead */
};

struct predict_leg {
    enum predict_fate fate; /* unknown until the forecast has seen it end */
    int64_t start_tick;
    int64_t end_tick;
    struct num share; /* of the goal, at the end */
    int ships;        /* how many of its chain could be sent */
};

/* Starts as {0}, and must stay where it is while it has a copy. */
struct predict_itinerary {
    struct predict_leg legs[SIM_LEGS_MAX]; /* by position, as they were when it began */
    bool whole;                            /* there is no more to find */
    struct sim *copy;                      /* private; NULL once it is whole */
    int64_t limit_tick;                    /* private */
};

void predict_itinerary_begin(struct predict_itinerary *forecast, const struct sim *sim);
/* `work` is a budget (see sim_work). */
void predict_itinerary_continue(struct predict_itinerary *forecast, int64_t work);
void predict_itinerary_free(struct predict_itinerary *forecast);

#endif
