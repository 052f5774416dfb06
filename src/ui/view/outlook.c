#include "ui/view/outlook.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A forecast is dear. It is made again this soon after a change, and this soon without one. */
    OUTLOOK_CHANGED_MS = 3000,
    OUTLOOK_UNCHANGED_MS = 15000,
    OUTLOOK_RESTING_MS = 120000,
    OUTLOOK_PATIENT_VISITS = 50 * QUERY_SCREEN_VISITS,
};

static struct query_forecast *outlook_run(const struct outlook *outlook, const struct sim *sim,
                                          const struct text *steps, struct error *error)
{
    const struct query_plan plan = {"step", text_string(steps), steps->length_bytes};
    return query_forecast(sim, outlook->length_ms / PACK_TICK_MS,
                          steps->length_bytes > 0 ? &plan : NULL,
                          outlook->patient ? OUTLOOK_PATIENT_VISITS : QUERY_SCREEN_VISITS, error);
}

static void outlook_discard(struct outlook *outlook)
{
    query_forecast_free(outlook->forecast);
    query_forecast_free(outlook->unplanned);
    outlook->forecast = NULL;
    outlook->unplanned = NULL;
}

void outlook_refresh(struct outlook *outlook, const struct view_context *context)
{
    const struct text no_steps = {0};
    const int64_t good_ms = context->frame->resting || outlook->patient       ? OUTLOOK_RESTING_MS
                            : outlook->changes == query_changes(context->sim) ? OUTLOOK_UNCHANGED_MS
                                                                              : OUTLOOK_CHANGED_MS;
    if (outlook->current && context->frame->now_ms - outlook->made_ms < good_ms)
        return;
    outlook_discard(outlook);
    outlook->forecast = outlook_run(outlook, context->sim, &outlook->plan, &outlook->failure);
    if (outlook->plan.length_bytes > 0)
        outlook->unplanned = outlook_run(outlook, context->sim, &no_steps, NULL);
    outlook->current = true;
    outlook->changes = query_changes(context->sim);
    outlook->made_ms = context->frame->now_ms;
}

void outlook_ask_anew(struct outlook *outlook)
{
    outlook->current = false;
    outlook->patient = false;
}

bool outlook_add_step(struct outlook *outlook, const struct view_context *context, const char *line,
                      struct error *error)
{
    struct text longer = {0};
    outlook_ask_anew(outlook);
    text_printf(&longer, "%s%s\n", text_string(&outlook->plan), line);
    struct query_forecast *trial = outlook_run(outlook, context->sim, &longer, error);
    text_free(&longer);
    if (trial == NULL)
        return false;
    query_forecast_free(trial);
    text_printf(&outlook->plan, "%s\n", line);
    return true;
}

void outlook_drop_step(struct outlook *outlook)
{
    char *steps = text_take(&outlook->plan);
    size_t kept_bytes = steps == NULL || steps[0] == '\0' ? 0 : strlen(steps) - 1;
    while (kept_bytes > 0 && steps[kept_bytes - 1] != '\n')
        kept_bytes--;
    if (kept_bytes > 0)
        text_add_bytes(&outlook->plan, steps, kept_bytes);
    free(steps);
    outlook_ask_anew(outlook);
}

bool outlook_stops_short(const struct outlook *outlook)
{
    return outlook->forecast != NULL && !outlook->forecast->whole && !outlook->patient;
}

void outlook_work_harder(struct outlook *outlook)
{
    outlook->patient = true;
    outlook->current = false;
}

void outlook_free(struct outlook *outlook)
{
    outlook_discard(outlook);
    text_free(&outlook->plan);
}
