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

    struct query_forecast *forecast;  /* with the plan; NULL, and `failure`, if that fails */
    struct query_forecast *unplanned; /* only while there is a plan */
    struct error failure;

    /* Private. */
    bool current; /* it answers the present question */
    bool patient; /* the player has asked for more work to be put into it */
    uint64_t changes;
    int64_t made_ms;
};

void forecast_cache_free(struct forecast_cache *forecast_cache);

/* Call it before reading. It does nothing while the forecast is recent enough. */
void forecast_cache_refresh(struct forecast_cache *forecast_cache,
                            const struct view_context *context);
void forecast_cache_ask_anew(struct forecast_cache *forecast_cache);

/* A step that the game would refuse is not added. */
bool forecast_cache_add_step(struct forecast_cache *forecast_cache,
                             const struct view_context *context, const char *line,
                             struct error *error);
void forecast_cache_drop_step(struct forecast_cache *forecast_cache);

/* Whether it ran out of work before its end, and forecast_cache_work_harder would take it further.
 */
bool forecast_cache_stops_short(const struct forecast_cache *forecast_cache);
void forecast_cache_work_harder(struct forecast_cache *forecast_cache);

#endif
