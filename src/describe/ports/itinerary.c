#include "describe/ports/itinerary.h"

#include "describe/topics.h"
#include "predict/forecast.h"
#include "query/layout.h"
#include "query/world/millrace.h"
#include "query/world/ports.h"

enum {
    TYPED_FRAMES = 200, /* of work, for a forecast that is printed */
};

static struct query_line titles(const struct sim *sim, const struct sim_leg_list *list,
                                const char *between)
{
    struct query_line line = {0};
    for (int i = 0; i < list->count; i++)
        query_line_join(&line, between, query_title(sim, list->things[i]));
    return line;
}

struct query_line describe_leg_words(const struct sim *sim, const struct sim_leg *leg)
{
    struct query_line line = query_line("%s", query_title(sim, leg->port));
    query_line_join(&line, ", via ", titles(sim, &leg->via, " < ").text);
    query_line_join(&line, ", with ", titles(sim, &leg->with, " and ").text);
    return line;
}

struct query_line describe_leg_fate(const struct predict_itinerary *forecast, int position,
                                    enum tone *tone)
{
    const struct predict_leg *leg = &forecast->legs[position];
    *tone = leg->fate == QUERY_FATE_WON ? TONE_GOOD : TONE_WARN;
    if (leg->fate == QUERY_FATE_WON)
        return query_line("wins in %s", query_rough(leg->end_tick - leg->start_tick).text);
    if (leg->fate == QUERY_FATE_LOST)
        return query_line("falls short, at %d%%", query_percent(num_to_double(leg->share)));
    *tone = forecast->whole ? TONE_WARN : TONE_DIM;
    return query_line("%s", forecast->whole ? "does not finish" : "...");
}

struct query_line describe_itinerary_state(const struct sim *sim,
                                           const struct predict_itinerary *forecast)
{
    const struct sim_itinerary *itinerary = query_itinerary(sim);
    if (itinerary->count == 0)
        return query_line("%s", itinerary->running ? "Running: the last leg is under way"
                                                   : "The itinerary has no legs");
    struct query_line line =
        query_line("%s: %d leg%s to sail", itinerary->running ? "Running" : "Not started",
                   itinerary->count, itinerary->count == 1 ? "" : "s");
    int64_t end_tick = 0;
    for (int i = 0; forecast != NULL && forecast->whole && i < itinerary->count; i++)
        end_tick = forecast->legs[i].end_tick > end_tick ? forecast->legs[i].end_tick : end_tick;
    if (end_tick > query_tick(sim))
        query_line_add(&line, ", over in %s", query_rough(end_tick - query_tick(sim)).text);
    return line;
}

static void add_outlook(const struct sim *sim, const struct predict_itinerary *forecast,
                        int position, struct rows *rows)
{
    const struct predict_leg *leg = &forecast->legs[position];
    const int64_t wait_ticks = leg->start_tick - query_tick(sim);
    enum tone tone = TONE_PLAIN;
    const struct query_line fate = describe_leg_fate(forecast, position, &tone);
    if (leg->fate != QUERY_FATE_UNKNOWN)
        rows_add(rows, "outlook", tone, "Outlook", "Sails %s%s, and %s",
                 wait_ticks > 0 ? "in " : "",
                 wait_ticks > 0 ? query_rough(wait_ticks).text : "at once", fate.text)
            ->ticks = leg->end_tick - query_tick(sim);
    else if (forecast->whole)
        rows_add(
            rows, "outlook", tone, "Outlook",
            "It does not finish in %d days. A leg waits while its port is locked or too expensive",
            PREDICT_ITINERARY_DAYS);
    else
        rows_add(rows, "outlook", tone, "Outlook", "Not worked out yet");
}

static void add_layout(const struct sim *sim, int port, struct rows *rows)
{
    struct query_layout layout;
    struct query_line works = {0};
    const bool saved = query_layout_saved(sim, query_id(sim, port), &layout);
    for (int site = 0; saved && site < PACK_SITES_MAX; site++)
        query_line_join(&works, ", ",
                        layout.works[site] == PACK_NONE ? ""
                                                        : query_title(sim, layout.works[site]));
    if (query_millrace_open(sim))
        rows_add(rows, "layout", saved ? TONE_PLAIN : TONE_DIM, "Race", "%s",
                 !saved                  ? "As at home"
                 : works.text[0] == '\0' ? "Empty"
                                         : works.text);
}

void describe_leg(const struct describe_context *context, const struct predict_itinerary *forecast,
                  int position, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct sim_leg *leg = &query_itinerary(sim)->legs[position];
    const struct predict_leg *result = &forecast->legs[position];
    add_outlook(sim, forecast, position, rows);
    if (leg->via.count > 0 || query_ships(sim) > 0)
        rows_add(rows, "ships", leg->via.count > 0 ? TONE_SHIP : TONE_DIM, "Ships", "%s",
                 leg->via.count > 0 ? titles(sim, &leg->via, " < ").text
                                    : "They keep their routes");
    if (result->fate != QUERY_FATE_UNKNOWN && result->ships < leg->via.count)
        rows_add(rows, "no_ship", TONE_WARN, "",
                 "No ship comes from %s: by then it has nothing to export, or no ship is free",
                 query_title(sim, leg->via.things[result->ships]));
    if (query_any_seen(sim, PACK_CHOICE))
        rows_add(rows, "choices", leg->with.count > 0 ? TONE_PLAIN : TONE_DIM, "Choices", "%s",
                 leg->with.count > 0 ? titles(sim, &leg->with, ", ").text : "As at home");
    add_layout(sim, leg->port, rows);
}

void topic_itinerary(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct sim_itinerary *itinerary = query_itinerary(sim);
    struct predict_itinerary forecast = {0};
    predict_itinerary_begin(&forecast, sim);
    predict_itinerary_continue(&forecast, (int64_t)TYPED_FRAMES * QUERY_SCREEN_WORK);
    rows_add(rows, "state", TONE_PLAIN, "", "%s", describe_itinerary_state(sim, &forecast).text);
    if (itinerary->now.port != PACK_NONE)
        rows_add(rows, "under_way", TONE_NEW, "Under way", "%s",
                 describe_leg_words(sim, &itinerary->now).text)
            ->id = query_id(sim, itinerary->now.port);
    for (int i = 0; i < itinerary->count; i++) {
        const int port = itinerary->legs[i].port;
        rows_add(rows, "leg", TONE_TITLE, "", "Leg %d: %s", i + 1,
                 describe_name(context, port).text)
            ->id = query_id(sim, port);
        describe_leg(context, &forecast, i, rows);
    }
    predict_itinerary_free(&forecast);
    rows_add(
        rows, "advice", TONE_DIM, "",
        "Use 'itinerary add PORT [via PORT...] [with CHOICE...]', and then 'itinerary start'.");
}
