#include "ui/widget/forecast_cache.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A forecast is dear. It is made again this soon after a change, and this soon without one. */
    FORECAST_CACHE_CHANGED_MS = 3000,
    FORECAST_CACHE_UNCHANGED_MS = 15000,
    FORECAST_CACHE_RESTING_MS = 120000,
    FORECAST_CACHE_PATIENT_VISITS = 50 * QUERY_SCREEN_VISITS,
};

static struct query_forecast *forecast_cache_run(const struct forecast_cache *forecast_cache,
                                                 const struct sim *sim, const struct text *steps,
                                                 struct error *error)
{
    const struct query_plan plan = {"step", text_string(steps), steps->length_bytes};
    return query_forecast(
        sim, forecast_cache->length_ms / PACK_TICK_MS, steps->length_bytes > 0 ? &plan : NULL,
        forecast_cache->patient ? FORECAST_CACHE_PATIENT_VISITS : QUERY_SCREEN_VISITS, error);
}

static void forecast_cache_discard(struct forecast_cache *forecast_cache)
{
    query_forecast_free(forecast_cache->forecast);
    query_forecast_free(forecast_cache->unplanned);
    forecast_cache->forecast = NULL;
    forecast_cache->unplanned = NULL;
}

void forecast_cache_refresh(struct forecast_cache *forecast_cache,
                            const struct view_context *context)
{
    const struct text no_steps = {0};
    const int64_t good_ms =
        context->frame->resting || forecast_cache->patient       ? FORECAST_CACHE_RESTING_MS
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
}

void forecast_cache_ask_anew(struct forecast_cache *forecast_cache)
{
    forecast_cache->current = false;
    forecast_cache->patient = false;
}

bool forecast_cache_add_step(struct forecast_cache *forecast_cache,
                             const struct view_context *context, const char *line,
                             struct error *error)
{
    struct text longer = {0};
    forecast_cache_ask_anew(forecast_cache);
    text_printf(&longer, "%s%s\n", text_string(&forecast_cache->plan), line);
    struct query_forecast *trial = forecast_cache_run(forecast_cache, context->sim, &longer, error);
    text_free(&longer);
    if (trial == NULL)
        return false;
    query_forecast_free(trial);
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
    return forecast_cache->forecast != NULL && !forecast_cache->forecast->whole &&
           !forecast_cache->patient;
}

void forecast_cache_work_harder(struct forecast_cache *forecast_cache)
{
    forecast_cache->patient = true;
    forecast_cache->current = false;
}

void forecast_cache_free(struct forecast_cache *forecast_cache)
{
    forecast_cache_discard(forecast_cache);
    text_free(&forecast_cache->plan);
}
