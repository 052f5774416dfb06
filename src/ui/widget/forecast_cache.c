#include "ui/widget/forecast_cache.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A forecast is slow to make, so it is kept this long after a change, and this long without
     * one. */
    FORECAST_CACHE_CHANGED_MS = 3000,
    FORECAST_CACHE_UNCHANGED_MS = 15000,
    FORECAST_CACHE_RESTING_MS = 120000,
};

static struct predict_forecast *forecast_cache_run(const struct forecast_cache *forecast_cache,
                                                   const struct sim *sim, const struct text *steps,
                                                   struct error *error)
{
    const struct predict_plan plan = {"step", text_string(steps), steps->length_bytes};
    return predict_forecast(sim, forecast_cache->length_ms / PACK_TICK_MS,
                            steps->length_bytes > 0 ? &plan : NULL, QUERY_SCREEN_WORK, error);
}

static void forecast_cache_discard(struct forecast_cache *forecast_cache)
{
    predict_forecast_free(forecast_cache->forecast);
    predict_forecast_free(forecast_cache->unplanned);
    forecast_cache->forecast = NULL;
    forecast_cache->unplanned = NULL;
}

static bool is_short(const struct predict_forecast *forecast)
{
    return forecast != NULL && !forecast->whole;
}

/* Does one frame's work on whichever forecast is unfinished, and asks for another frame. */
static void forecast_cache_continue(struct forecast_cache *forecast_cache,
                                    const struct view_context *context)
{
    if (!is_short(forecast_cache->forecast)) {
        (void)predict_forecast_continue(forecast_cache->unplanned, QUERY_SCREEN_WORK, NULL);
    } else if (!predict_forecast_continue(forecast_cache->forecast, QUERY_SCREEN_WORK,
                                          &forecast_cache->failure)) {
        predict_forecast_free(forecast_cache->forecast);
        forecast_cache->forecast = NULL;
    }
    forecast_cache->made_ms = context->frame->now_ms;
    view_redraw_at_ms(context, context->frame->now_ms);
}

void forecast_cache_refresh(struct forecast_cache *forecast_cache,
                            const struct view_context *context)
{
    if (forecast_cache->current && forecast_cache_is_working(forecast_cache)) {
        forecast_cache_continue(forecast_cache, context);
        return;
    }
    const struct text no_steps = {0};
    const int64_t good_ms =
        context->frame->resting || forecast_cache->unbounded     ? FORECAST_CACHE_RESTING_MS
        : forecast_cache->changes == query_changes(context->sim) ? FORECAST_CACHE_UNCHANGED_MS
                                                                 : FORECAST_CACHE_CHANGED_MS;
    if (forecast_cache->current && context->frame->now_ms - forecast_cache->made_ms < good_ms)
        return;
    forecast_cache_discard(forecast_cache);
    forecast_cache->forecast = forecast_cache_run(forecast_cache, context->sim,
                                                  &forecast_cache->plan, &forecast_cache->failure);
    if (forecast_cache->plan.length_bytes > 0)
        forecast_cache->unplanned =
            forecast_cache_run(forecast_cache, context->sim, &no_steps, NULL);
    forecast_cache->current = true;
    forecast_cache->changes = query_changes(context->sim);
    forecast_cache->made_ms = context->frame->now_ms;
    if (forecast_cache_is_working(forecast_cache))
        view_redraw_at_ms(context, context->frame->now_ms);
}

void forecast_cache_ask_anew(struct forecast_cache *forecast_cache)
{
    forecast_cache->current = false;
    forecast_cache->unbounded = false;
}

bool forecast_cache_add_step(struct forecast_cache *forecast_cache,
                             const struct view_context *context, const char *line,
                             struct error *error)
{
    struct text longer = {0};
    forecast_cache_ask_anew(forecast_cache);
    text_printf(&longer, "%s%s\n", text_string(&forecast_cache->plan), line);
    struct predict_forecast *trial =
        forecast_cache_run(forecast_cache, context->sim, &longer, error);
    text_free(&longer);
    if (trial == NULL)
        return false;
    predict_forecast_free(trial);
    text_printf(&forecast_cache->plan, "%s\n", line);
    return true;
}

void forecast_cache_drop_step(struct forecast_cache *forecast_cache)
{
    char *steps = text_take(&forecast_cache->plan);
    size_t kept_bytes = steps == NULL || steps[0] == '\0' ? 0 : strlen(steps) - 1;
    while (kept_bytes > 0 && steps[kept_bytes - 1] != '\n')
        kept_bytes--;
    if (kept_bytes > 0)
        text_add_bytes(&forecast_cache->plan, steps, kept_bytes);
    free(steps);
    forecast_cache_ask_anew(forecast_cache);
}

bool forecast_cache_stops_short(const struct forecast_cache *forecast_cache)
{
    return is_short(forecast_cache->forecast) || is_short(forecast_cache->unplanned);
}

bool forecast_cache_is_working(const struct forecast_cache *forecast_cache)
{
    return forecast_cache->unbounded && forecast_cache_stops_short(forecast_cache);
}

void forecast_cache_toggle_work(struct forecast_cache *forecast_cache)
{
    forecast_cache->unbounded = !forecast_cache->unbounded;
}

double forecast_cache_share(const struct forecast_cache *forecast_cache)
{
    const struct predict_forecast *forecast = forecast_cache->forecast;
    const double share = forecast != NULL ? predict_forecast_share(forecast) : 1.0;
    if (forecast_cache->unplanned == NULL)
        return share;
    return (share + predict_forecast_share(forecast_cache->unplanned)) / 2;
}

void forecast_cache_free(struct forecast_cache *forecast_cache)
{
    forecast_cache_discard(forecast_cache);
    text_free(&forecast_cache->plan);
}
