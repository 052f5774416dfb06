/* A forecast kept fresh for the screen, with the plan that the player is trying. */
#ifndef UI_WIDGET_FORECAST_CACHE_H
#define UI_WIDGET_FORECAST_CACHE_H

#include "predict/forecast.h"
#include "ui/screen/view.h"

/* Starts as {0}. Set its length before use, and call forecast_cache_ask_anew after changing that.
 */
struct forecast_cache {
    int64_t length_ms;
    struct text plan; /* a line for each step */

    struct predict_forecast *forecast;  /* with the plan; NULL, and `failure`, if that fails */
    struct predict_forecast *unplanned; /* only while there is a plan */
    struct error failure;

    /* Private. */
    bool current;   /* it answers the present question */
    bool unbounded; /* the player has asked for it to be worked out to its end */
    uint64_t changes;
    int64_t made_ms;
};

void forecast_cache_free(struct forecast_cache *forecast_cache);

/* Call it from `draw`, before reading. It does at most one frame's work for each forecast, and
 * none while they are recent enough. */
void forecast_cache_refresh(struct forecast_cache *forecast_cache,
                            const struct view_context *context);
void forecast_cache_ask_anew(struct forecast_cache *forecast_cache);

/* A step that the game would refuse is not added. */
bool forecast_cache_add_step(struct forecast_cache *forecast_cache,
                             const struct view_context *context, const char *line,
                             struct error *error);
void forecast_cache_drop_step(struct forecast_cache *forecast_cache);

/* Whether a forecast has not reached its end. */
bool forecast_cache_stops_short(const struct forecast_cache *forecast_cache);
/* Starts or stops working it out to its end, a slice at each refresh. */
void forecast_cache_toggle_work(struct forecast_cache *forecast_cache);
bool forecast_cache_is_working(const struct forecast_cache *forecast_cache);
/* How much of that work is done, from 0 to 1. */
double forecast_cache_share(const struct forecast_cache *forecast_cache);

#endif
