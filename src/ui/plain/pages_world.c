/* Plain mode's pages on the race, resets, ports and notches: in words, what the views draw. */
#include "ui/plain/pages.h"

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

static void tell_site(const struct page_context *context, int number, const struct query_site *site)
{
    if (site->work == PACK_NONE)
        page_say(context, "Site %d: empty.", number);
    else if (!site->working)
        page_say(context, "Site %d: %s, idle: %s.", number, page_name(context, site->work).text,
                 site->idle);
    else
        page_say(context, "Site %d: %s, fall %d, %s from its neighbours%s.", number,
                 page_name(context, site->work).text, site->fall_ft,
                 query_factor_words(site->boost, context->notation).text,
                 site->drowns ? ", drowns at high water" : "");
}

bool page_race(const struct page_context *context, const char *rest, struct error *error)
{
    (void)rest;
    (void)error;
    struct query_millrace race;
    struct query_things things = {0};
    query_millrace(context->sim, &race);
    page_say(context, "%d sites, from the top. %d of %d feet of fall are taken.", race.sites,
             race.taken_ft, race.fall_ft);
    for (int i = 0; i < race.sites; i++)
        tell_site(context, i + 1, &race.site[i]);
    query_works(context->sim, &things);
    for (int i = 0; i < things.count; i++)
        page_say(context, "Work: %s, fall %d.", page_name(context, things.items[i]).text,
                 query_fall_ft(context->sim, things.items[i]));
    query_rules(context->sim, PACK_NONE, &things);
    for (int i = 0; i < things.count; i++)
        page_fact(context, "Rule",
                  query_rule_words(context->sim, things.items[i], context->notation).text);
    page_say(context, "Use 'place WORK SITE' and 'lift WORK'; put 'try' in front to see first.");
    free(things.items);
    return true;
}

static void tell_layer(const struct page_context *context, int layer)
{
    const struct sim *sim = context->sim;
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    page_say(context, "%s: done %lld times; 'reset %s' is %s.", query_title(sim, layer),
             (long long)reset.done, query_id(sim, layer),
             reset.allowed ? "possible now" : "not possible now");
    if (reset.gives != PACK_NONE)
        page_say(context, "It would give %s %s. You have earned %s so far.",
                 page_number(context, reset.gain).text, query_title(sim, reset.gives),
                 page_number(context, reset.earned).text);
    page_fact(context, "You would lose", query_lost_words(sim, layer, context->notation).text);
    page_fact(context, "You would keep", query_kept_words(sim, layer, context->notation).text);
}

bool page_resets(const struct page_context *context, const char *rest, struct error *error)
{
    (void)rest;
    (void)error;
    struct query_things layers = {0};
    query_layers(context->sim, &layers);
    for (int i = 0; i < layers.count; i++)
        tell_layer(context, layers.items[i]);
    free(layers.items);
    page_fact(context, "This run has lasted", query_rough(query_age_ticks(context->sim)).text);
    int count = 0;
    const struct sim_run *runs = query_runs(context->sim, &count);
    for (int i = count > RUNS_TOLD ? count - RUNS_TOLD : 0; i < count; i++)
        page_say(context, "Earlier: %s, %s%s.", query_title(context->sim, runs[i].thing),
                 query_rough(runs[i].length_ticks).text, runs[i].won ? "" : ", not won");
    return true;
}

static void tell_effects(const struct page_context *context, const char *label,
                         struct pack_effects effects)
{
    if (effects.count > 0)
        page_fact(context, label,
                  query_effects_words(context->sim, effects, context->notation).text);
}

static void tell_standing(const struct page_context *context, int port)
{
    struct query_port facts;
    query_port(context->sim, port, &facts);
    text_printf(context->out, "%s: %s%s%s", page_name(context, port).text,
                facts.won    ? "won"
                : facts.open ? "open"
                             : "not yet open",
                facts.silent ? ", silent" : "", facts.resonant ? ", resonant" : "");
    if (facts.best_ticks != SIM_NEVER)
        text_printf(context->out, ", best time %s", query_rough(facts.best_ticks).text);
    if (facts.import != PACK_NONE)
        text_printf(context->out, ", imports from %s", query_title(context->sim, facts.import));
    text_add(context->out, ".\n");
}

static void tell_lanes(const struct page_context *context, const struct pack_port *port)
{
    struct text lanes = {0};
    text_add(&lanes, port->home_lane ? ", home" : "");
    for (int i = 0; i < port->lanes.count; i++) {
        if (query_seen(context->sim, port->lanes.things[i]))
            text_printf(&lanes, ", %s", query_id(context->sim, port->lanes.things[i]));
    }
    if (lanes.length_bytes > 0)
        page_fact(context, "Lanes to", text_string(&lanes) + 2);
    text_free(&lanes);
}

void page_port(const struct page_context *context, int port)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *thing = &query_pack(sim)->things[port];
    struct query_port facts;
    query_port(sim, port, &facts);
    tell_standing(context, port);
    if (!facts.open)
        page_fact(context, "Needs", query_cond_words(sim, thing->needs, context->notation).text);
    if (facts.price.count > 0)
        page_fact(context, "Sailing costs",
                  query_amounts_words(sim, &facts.price, context->notation, NUM_UP).text);
    page_fact(context, "Goal", query_cond_words(sim, thing->port.goal, context->notation).text);
    if (thing->port.season_ticks > 0)
        page_fact(context, "Season", query_rough(thing->port.season_ticks).text);
    if (thing->port.tide != PACK_NONE)
        page_fact(context, "Tide", query_title(sim, thing->port.tide));
    tell_effects(context, "Limits", thing->port.limits);
    tell_effects(context, "Winning it gives", thing->effects);
    tell_effects(context, "Exports", thing->port.exports);
    if (facts.resonant)
        tell_effects(context, "And while resonant", thing->port.resonance);
    tell_lanes(context, &thing->port);
}

static void tell_voyage(const struct page_context *context)
{
    const struct query_voyage voyage = query_voyage(context->sim);
    if (voyage.port == PACK_NONE)
        return;
    page_say(context, "Voyage to %s: %d%% of the goal, and you are %s.",
             query_title(context->sim, voyage.port), query_percent(voyage.progress),
             voyage.aboard ? "there" : "at home");
    if (voyage.end_tick != SIM_NEVER)
        page_fact(context, "The season ends",
                  page_time(context, (struct query_time){voyage.end_tick, true}).text);
}

bool page_ports(const struct page_context *context, const char *rest, struct error *error)
{
    (void)rest;
    (void)error;
    const struct sim *sim = context->sim;
    struct query_things ports = {0};
    query_ports(sim, &ports);
    for (int i = 0; i < ports.count; i++)
        tell_standing(context, ports.items[i]);
    free(ports.items);
    if (query_import(sim, PACK_NONE) != PACK_NONE)
        page_fact(context, "Home imports from", query_title(sim, query_import(sim, PACK_NONE)));
    page_say(context, "Ships at sea: %d of %d.", query_ships_at_sea(sim), query_ships(sim));
    tell_voyage(context);
    page_say(context, "'about PORT' gives its goal, limits, exports and lanes.");
    return true;
}

static void tell_notch(const struct page_context *context, int notch,
                       const struct query_things *ports)
{
    page_offer(context, notch);
    page_fact(context, "", query_does_words(context->sim, notch, context->notation).text);
    for (int i = 0; i < ports->count; i++) {
        const int port = ports->items[i];
        if (query_notch_pitch(context->sim, notch, port) == QUERY_RESONANT)
            tell_effects(context, query_title(context->sim, port),
                         query_pack(context->sim)->things[port].port.resonance);
    }
}

bool page_moon(const struct page_context *context, const char *rest, struct error *error)
{
    (void)rest;
    (void)error;
    struct query_things things = {0};
    struct query_things ports = {0};
    query_shop(context->sim, QUERY_NOTCHES | QUERY_ENDINGS, &things);
    query_ports(context->sim, &ports);
    for (int i = 0; i < things.count; i++)
        tell_notch(context, things.items[i], &ports);
    page_say(context, things.count > 0 ? "'turn NOTCH' turns one, and 'buy' takes an ending."
                                       : "There is nothing to turn just now.");
    free(things.items);
    free(ports.items);
    return true;
}
