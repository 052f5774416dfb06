/* Routes, and the progress of a voyage, in ports.h. */
#include <stdlib.h>

#include "describe/ports/outlook.h"
#include "describe/ports/ports.h"
#include "describe/words.h"
#include "query/world/gate.h"

static void add_cargo(const struct describe_context *context, int from, struct rows *rows)
{
    struct query_things cargo = {0};
    query_cargo(context->sim, from, &cargo);
    if (cargo.count == 0 && query_count(context->sim, from) > 0)
        rows_add(rows, "cargo", TONE_WARN, "Carries", "nothing, from a silent port");
    else
        rows_add(rows, "cargo", TONE_PLAIN, "Carries", "%s", describe_exports(context, from).text);
    for (int i = 1; i < cargo.count; i++)
        rows_add(rows, "cargo", TONE_PLAIN, "and", "%s: %s",
                 query_title(context->sim, cargo.items[i]),
                 describe_exports(context, cargo.items[i]).text);
    free(cargo.items);
}

/* The outlook comes before the cargo, which may be long. */
void describe_route(const struct describe_context *context, struct query_route route,
                    struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct query_line command = query_route_command(sim, route);
    const int sailing = query_voyage(sim).port;
    const int ousted = query_import(sim, route.to);
    const bool sailed = ousted == route.from;
    struct predict_change change;
    struct error error;
    if (sailing != PACK_NONE && (route.to == sailing || query_delivers(sim, route.to, sailing)))
        describe_outlook_with(context, command.text, sailed ? "without it, " : "", rows);
    if (ousted == PACK_NONE && query_exports(sim, route.from) &&
        query_ships_at_sea(sim) >= query_ships(sim))
        rows_add(rows, "blocker", TONE_WARN, "Not yet", "no ship is free: recall one");
    else if (!predict_preview(context->trial, sim, command.text, &change, &error))
        rows_add(rows, "blocker", TONE_WARN, "Not yet", "%s", error.text);
    else if (change.count > 0)
        rows_add(rows, "change", TONE_GOAL, sailed ? "Without" : "At once", "%s at %s",
                 describe_change_words(sim, &change, context->notation).text,
                 query_title(sim, change.place));
    if (ousted != PACK_NONE && !sailed)
        rows_add(rows, "ousts", TONE_WARN, "Ousts", "the ship from %s", query_title(sim, ousted));
    add_cargo(context, route.from, rows);
}

struct query_line describe_ships(const struct sim *sim)
{
    if (query_ships(sim) == 0)
        return (struct query_line){0};
    return query_line("Ships at sea: %d of %d", query_ships_at_sea(sim), query_ships(sim));
}

/* Output grows so fast that a bar of the goal would be empty until the very end. So the bar shows
 * the goal only when there is no time to show. */
struct describe_voyage_bar describe_voyage_bar(const struct describe_context *context)
{
    const struct query_voyage voyage = query_voyage(context->sim);
    const struct predict_voyage_forecast forecast = describe_outlook(context).forecast;
    const bool wins = forecast.fate == QUERY_FATE_WON;
    const bool lost = forecast.fate == QUERY_FATE_LOST;
    const int64_t tick = query_tick(context->sim);
    const int64_t end_tick = wins ? forecast.end_tick : voyage.end_tick;
    if (end_tick == SIM_NEVER)
        return (struct describe_voyage_bar){.tone = TONE_GOAL, .share = voyage.progress};
    return (struct describe_voyage_bar){
        query_line("%s in %s",
                   wins   ? "wins"
                   : lost ? "lost"
                          : "ends",
                   query_countdown(end_tick > tick ? end_tick - tick : 0).text),
        wins   ? TONE_GOAL
        : lost ? TONE_WARN
               : TONE_PLAIN,
        query_share(num_from_int(tick - voyage.start_tick),
                    num_from_int(end_tick - voyage.start_tick))};
}

struct query_line describe_season_over(const struct sim *sim, int64_t tick)
{
    int count = 0;
    const struct sim_run *runs = query_runs(sim, &count);
    for (int i = 0; i < count; i++)
        if (!runs[i].won && runs[i].end_tick == tick)
            return query_line("The season at %s is over.%s", query_title(sim, runs[i].thing),
                              query_voyage(sim).port == PACK_NONE ? " You may sail again at once."
                                                                  : "");
    return (struct query_line){0};
}
