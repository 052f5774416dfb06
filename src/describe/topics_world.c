/* The topics on the millrace, resets, ports and notches. */
#include "describe/topics.h"

#include <stdlib.h>

#include "base/duration.h"
#include "describe/words.h"
#include "query/gate.h"
#include "query/millrace.h"
#include "query/ports.h"
#include "query/shop.h"

enum {
    RUNS_TOLD = 5
};

static void tell_site(const struct describe_context *context, int number,
                      const struct query_site *site, struct rows *rows)
{
    if (site->work == PACK_NONE)
        rows_add(rows, "text", TONE_PLAIN, "", "Site %d: empty.", number);
    else if (!site->working)
        rows_add(rows, "text", TONE_PLAIN, "", "Site %d: %s, idle: %s.", number,
                 describe_name(context, site->work).text, site->idle);
    else
        rows_add(rows, "text", TONE_PLAIN, "", "Site %d: %s, fall %d, %s from its neighbours%s.",
                 number, describe_name(context, site->work).text, site->fall_ft,
                 query_factor_words(site->boost, context->notation).text,
                 site->drowns ? ", drowns at high water" : "");
}

void topic_race(const struct describe_context *context, struct rows *rows)
{
    struct query_millrace race;
    struct query_things things = {0};
    query_millrace(context->sim, &race);
    rows_add(rows, "text", TONE_PLAIN, "",
             "%d sites, from the top. %d of %d feet of fall are taken.", race.sites, race.taken_ft,
             race.fall_ft);
    for (int i = 0; i < race.sites; i++)
        tell_site(context, i + 1, &race.site[i], rows);
    query_works(context->sim, &things);
    for (int i = 0; i < things.count; i++)
        rows_add(rows, "text", TONE_PLAIN, "", "Work: %s, fall %d.",
                 describe_name(context, things.items[i]).text,
                 query_fall_ft(context->sim, things.items[i]));
    query_rules(context->sim, PACK_NONE, &things);
    for (int i = 0; i < things.count; i++)
        rows_add(rows, "text", TONE_PLAIN, "Rule", "%s",
                 query_rule_words(context->sim, things.items[i], context->notation).text);
    rows_add(rows, "text", TONE_PLAIN, "",
             "Use 'place WORK SITE' and 'lift WORK'; put 'try' in front to see first.");
    free(things.items);
}

static void tell_layer(const struct describe_context *context, int layer, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    rows_add(rows, "text", TONE_PLAIN, "", "%s: done %lld times; 'reset %s' is %s.",
             query_title(sim, layer), (long long)reset.done, query_id(sim, layer),
             reset.allowed ? "possible now" : "not possible now");
    if (reset.gives != PACK_NONE)
        rows_add(rows, "text", TONE_PLAIN, "", "It would give %s %s. You have earned %s so far.",
                 describe_held(context, reset.gain).text, query_title(sim, reset.gives),
                 describe_held(context, reset.earned).text);
    rows_add(rows, "text", TONE_PLAIN, "You would lose", "%s",
             query_lost_words(sim, layer, context->notation).text);
    rows_add(rows, "text", TONE_PLAIN, "You would keep", "%s",
             query_kept_words(sim, layer, context->notation).text);
}

void topic_resets(const struct describe_context *context, struct rows *rows)
{
    struct query_things layers = {0};
    query_layers(context->sim, &layers);
    for (int i = 0; i < layers.count; i++)
        tell_layer(context, layers.items[i], rows);
    free(layers.items);
    rows_add(rows, "text", TONE_PLAIN, "This run has lasted", "%s",
             query_rough(query_age_ticks(context->sim)).text);
    int count = 0;
    const struct sim_run *runs = query_runs(context->sim, &count);
    for (int i = count > RUNS_TOLD ? count - RUNS_TOLD : 0; i < count; i++)
        rows_add(rows, "text", TONE_PLAIN, "", "Earlier: %s, %s%s.",
                 query_title(context->sim, runs[i].thing), query_rough(runs[i].length_ticks).text,
                 runs[i].won ? "" : ", not won");
}

static void tell_effects(const struct describe_context *context, const char *label,
                         struct pack_effects effects, struct rows *rows)
{
    if (effects.count > 0)
        rows_add(rows, "text", TONE_PLAIN, label, "%s",
                 query_effects_words(context->sim, effects, context->notation).text);
}

static void tell_standing(const struct describe_context *context, int port, struct rows *rows)
{
    struct query_port facts;
    query_port(context->sim, port, &facts);
    struct query_line line =
        query_line("%s: %s%s%s", describe_name(context, port).text,
                   facts.won    ? "won"
                   : facts.open ? "open"
                                : "not yet open",
                   facts.silent ? ", silent" : "", facts.resonant ? ", resonant" : "");
    if (facts.best_ticks != SIM_NEVER)
        query_line_add(&line, ", best time %s", query_rough(facts.best_ticks).text);
    if (facts.import != PACK_NONE)
        query_line_add(&line, ", imports from %s", query_title(context->sim, facts.import));
    rows_add(rows, "text", TONE_PLAIN, "", "%s", line.text);
}

static void tell_lanes(const struct describe_context *context, const struct pack_port *port,
                       struct rows *rows)
{
    struct text lanes = {0};
    text_add(&lanes, port->home_lane ? ", home" : "");
    for (int i = 0; i < port->lanes.count; i++) {
        if (query_seen(context->sim, port->lanes.things[i]))
            text_printf(&lanes, ", %s", query_id(context->sim, port->lanes.things[i]));
    }
    if (lanes.length_bytes > 0)
        rows_add(rows, "text", TONE_PLAIN, "Lanes to", "%s", text_string(&lanes) + 2);
    text_free(&lanes);
}

void describe_port(const struct describe_context *context, int port, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *thing = &query_pack(sim)->things[port];
    struct query_port facts;
    query_port(sim, port, &facts);
    tell_standing(context, port, rows);
    if (!facts.open)
        rows_add(rows, "text", TONE_PLAIN, "Needs", "%s",
                 query_cond_words(sim, thing->needs, context->notation).text);
    if (facts.price.count > 0)
        rows_add(rows, "text", TONE_PLAIN, "Sailing costs", "%s",
                 query_amounts_words(sim, &facts.price, context->notation, NUM_UP).text);
    rows_add(rows, "text", TONE_PLAIN, "Goal", "%s",
             query_cond_words(sim, thing->port.goal, context->notation).text);
    if (thing->port.season_ticks > 0)
        rows_add(rows, "text", TONE_PLAIN, "Season", "%s",
                 query_rough(thing->port.season_ticks).text);
    if (thing->port.tide != PACK_NONE)
        rows_add(rows, "text", TONE_PLAIN, "Tide", "%s", query_title(sim, thing->port.tide));
    tell_effects(context, "Limits", thing->port.limits, rows);
    tell_effects(context, "Winning it gives", thing->effects, rows);
    tell_effects(context, "Exports", thing->port.exports, rows);
    if (facts.resonant)
        tell_effects(context, "And while resonant", thing->port.resonance, rows);
    tell_lanes(context, &thing->port, rows);
}

static void tell_voyage(const struct describe_context *context, struct rows *rows)
{
    const struct query_voyage voyage = query_voyage(context->sim);
    if (voyage.port == PACK_NONE)
        return;
    rows_add(rows, "text", TONE_PLAIN, "", "Voyage to %s: %d%% of the goal, and you are %s.",
             query_title(context->sim, voyage.port), query_percent(voyage.progress),
             voyage.aboard ? "there" : "at home");
    if (voyage.end_tick != SIM_NEVER)
        rows_add(rows, "text", TONE_PLAIN, "The season ends", "%s",
                 describe_when(context, (struct query_time){voyage.end_tick, true}).text);
}

void topic_ports(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_things ports = {0};
    query_ports(sim, &ports);
    for (int i = 0; i < ports.count; i++)
        tell_standing(context, ports.items[i], rows);
    free(ports.items);
    if (query_import(sim, PACK_NONE) != PACK_NONE)
        rows_add(rows, "text", TONE_PLAIN, "Home imports from", "%s",
                 query_title(sim, query_import(sim, PACK_NONE)));
    rows_add(rows, "text", TONE_PLAIN, "", "Ships at sea: %d of %d.", query_ships_at_sea(sim),
             query_ships(sim));
    tell_voyage(context, rows);
    rows_add(rows, "text", TONE_PLAIN, "",
             "'about PORT' gives its goal, limits, exports and lanes.");
}

static void tell_notch(const struct describe_context *context, int notch,
                       const struct query_things *ports, struct rows *rows)
{
    describe_offer(context, notch, rows);
    rows_add(rows, "text", TONE_PLAIN, "", "%s",
             query_does_words(context->sim, notch, context->notation).text);
    for (int i = 0; i < ports->count; i++) {
        const int port = ports->items[i];
        if (query_notch_pitch(context->sim, notch, port) == QUERY_RESONANT)
            tell_effects(context, query_title(context->sim, port),
                         query_pack(context->sim)->things[port].port.resonance, rows);
    }
}

void topic_moon(const struct describe_context *context, struct rows *rows)
{
    struct query_things things = {0};
    struct query_things ports = {0};
    query_shop(context->sim, QUERY_NOTCHES | QUERY_ENDINGS, &things);
    query_ports(context->sim, &ports);
    for (int i = 0; i < things.count; i++)
        tell_notch(context, things.items[i], &ports, rows);
    rows_add(rows, "text", TONE_PLAIN, "",
             things.count > 0 ? "'turn NOTCH' turns one, and 'buy' takes an ending."
                              : "There is nothing to turn just now.");
    free(things.items);
    free(ports.items);
}
