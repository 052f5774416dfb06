#include "describe/ports/ports.h"

#include <stdlib.h>

#include "describe/hints.h"
#include "describe/ports/medals.h"
#include "describe/ports/outlook.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "query/shop.h"
#include "query/world/gate.h"

struct query_line describe_exports(const struct describe_context *context, int port)
{
    const struct sim *sim = context->sim;
    const struct pack_port *it = &query_pack(sim)->things[port].port;
    struct query_port facts;
    query_port(sim, port, &facts);
    struct query_line line = describe_effects_words(sim, it->exports, context->notation);
    if (facts.resonant)
        query_line_join(&line, "; ",
                        describe_effects_words(sim, it->resonance, context->notation).text);
    return line;
}

static struct query_line standing_words(const struct sim *sim, int port)
{
    struct query_port facts;
    query_port(sim, port, &facts);
    struct query_line line = query_line("%s", !facts.open       ? "locked"
                                              : facts.tries > 0 ? "not yet won"
                                                                : "never tried");
    if (query_voyage(sim).port == port)
        line = query_line("under way");
    else if (facts.won)
        line = query_line("won in %s",
                          query_rough(facts.best_ticks == SIM_NEVER ? 0 : facts.best_ticks).text);
    query_line_join(&line, ", ", describe_medal_held(sim, port));
    query_line_join(&line, ", ", facts.silent ? "silent" : facts.resonant ? "resonant" : "");
    return line;
}

static void add_imports(const struct describe_context *context, int place, bool brief,
                        struct rows *rows)
{
    const struct sim *sim = context->sim;
    const int from = query_import(sim, place);
    struct query_things cargo = {0};
    struct query_line names = {0};
    query_cargo(sim, from, &cargo);
    for (int i = 0; i < cargo.count; i++) {
        const char *title = query_title(sim, cargo.items[i]);
        if (brief)
            query_line_join(&names, ", ", title);
        else
            rows_add(rows, "imports", TONE_PLAIN, i == 0 ? "Imports" : "", "%s: %s", title,
                     describe_exports(context, cargo.items[i]).text);
    }
    rows_add(rows, "imports", TONE_PLAIN, "Imports", "%s", names.text);
    if (from == PACK_NONE && query_ships(sim) > 0)
        rows_add(rows, "imports", TONE_DIM, "Imports", "nothing");
    else if (from != PACK_NONE && cargo.count == 0)
        rows_add(rows, "imports", TONE_WARN, "Imports", "nothing: %s is silent",
                 query_title(sim, from));
    free(cargo.items);
}

static struct query_line lanes_out_words(const struct describe_context *context, int place)
{
    const struct sim *sim = context->sim;
    struct query_line to = query_line("%s", query_lane(sim, place, PACK_NONE) ? "Home" : "");
    PACK_EACH (query_pack(sim), PACK_PORT, port)
        if (query_seen(sim, port) && query_lane(sim, place, port))
            query_line_join(&to, ", ", describe_name(context, port).text);
    return to;
}

/* With the other ends of the lanes, a chain of ships can be planned from one page. */
static struct query_line lane_words(const struct describe_context *context, int place)
{
    const struct sim *sim = context->sim;
    struct query_line from = {0};
    PACK_EACH (query_pack(sim), PACK_PORT, port) {
        if (query_seen(sim, port) && query_lane(sim, port, place))
            query_line_join(&from, ", ", describe_name(context, port).text);
    }
    struct query_line line =
        from.text[0] == '\0' ? query_line("none in") : query_line("in from %s", from.text);
    query_line_join(&line, "; out to ", lanes_out_words(context, place).text);
    return line;
}

static struct query_line tide_words(const struct sim *sim, int tide)
{
    if (tide == PACK_NONE)
        return (struct query_line){0};
    const struct pack_tide *table = &query_pack(sim)->things[tide].tide;
    int low_ft = table->water_ft[0];
    int high_ft = low_ft;
    for (int step = 1; step < table->steps; step++) {
        low_ft = table->water_ft[step] < low_ft ? table->water_ft[step] : low_ft;
        high_ft = table->water_ft[step] > high_ft ? table->water_ft[step] : high_ft;
    }
    return query_line("%s: %d ft, every %s", query_title(sim, tide), high_ft - low_ft,
                      query_rough(table->step_ticks * table->steps).text);
}

static void add_home(const struct describe_context *context, bool brief, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack *pack = query_pack(sim);
    const char *label = pack_fiction(pack, PACK_FICTION_PRIZES, "Prizes");
    int won = 0;
    rows_add(rows, "title", TONE_TITLE, "", "Home");
    rows_add(rows, "text", TONE_FLAVOUR, "", "%s",
             pack_fiction(pack, PACK_FICTION_HOME_TEXT, "Work goes on here, wherever you sail."));
    PACK_EACH (pack, PACK_PORT, port) {
        won += query_count(sim, port) > 0;
        if (query_count(sim, port) > 0 && !brief)
            rows_add(
                rows, "prize", TONE_PRIZE, won == 1 ? label : "", "%s: %s", query_title(sim, port),
                describe_effects_words(sim, pack->things[port].effects, context->notation).text);
    }
    if (brief || won == 0)
        rows_add(rows, "prizes", TONE_PRIZE, label, "%d of %d, one from each port won", won,
                 pack_count(pack, PACK_PORT));
    describe_medal_total(sim, rows);
    add_imports(context, PACK_NONE, false, rows);
}

void describe_place(const struct describe_context *context, int place, bool brief,
                    struct rows *rows)
{
    if (place == PACK_NONE) {
        add_home(context, brief, rows);
        return;
    }
    const struct sim *sim = context->sim;
    const enum num_notation notation = context->notation;
    const struct pack_thing *it = &query_pack(sim)->things[place];
    struct query_port facts;
    query_port(sim, place, &facts);
    rows_add(rows, "title", TONE_TITLE, "", "%s", describe_name(context, place).text)->id = it->id;
    rows_add(rows, "standing", facts.won ? TONE_GOOD : TONE_DIM, context->typed ? "Status" : "",
             "%s", standing_words(sim, place).text);
    rows_add(rows, "text", TONE_FLAVOUR, "", "%s", brief ? "" : it->text);
    if (!facts.open)
        rows_add(rows, "blocker", TONE_WARN, "Not yet", "%s",
                 describe_needs_words(sim, place, notation).text);
    if (query_voyage(sim).port == place)
        describe_outlook_rows(context, rows);
    struct query_line goal = describe_cond_words(sim, it->port.goal, notation);
    if (it->port.season_ticks > 0)
        query_line_add(&goal, ", within %s", query_rough(it->port.season_ticks).text);
    rows_add(rows, "goal", TONE_GOAL, "Goal", "%s", goal.text);
    rows_add(rows, "limit", TONE_BAD, "Limit", "%s",
             describe_effects_words(sim, it->port.limits, notation).text);
    rows_add(rows, "price", TONE_PLAIN, "Passage", "%s",
             describe_amounts_words(sim, &facts.price, notation, NUM_UP).text);
    rows_add(rows, "prize", TONE_PRIZE,
             facts.won ? pack_fiction(query_pack(sim), PACK_FICTION_PRIZE, "Prize") : "Prize", "%s",
             describe_effects_words(sim, it->effects, notation).text);
    describe_medals(context, place, brief, rows);
    rows_add(rows, "exports", facts.silent ? TONE_DIM : TONE_PLAIN, "Exports", "%s",
             describe_exports(context, place).text);
    add_imports(context, place, brief, rows);
    if (brief)
        return;
    if (query_moon_layer(sim) != PACK_NONE)
        rows_add(rows, "resonance", TONE_NOTCH, "In tune", "%s",
                 describe_effects_words(sim, it->port.resonance, notation).text);
    if (query_ships(sim) > 0)
        rows_add(rows, "lanes", TONE_SHIP, "Lanes", "%s", lane_words(context, place).text);
    rows_add(rows, "tide", TONE_TIDE, "Tide", "%s", tide_words(sim, it->port.tide).text);
    if (context->typed && describe_hint_count(sim, place) > 0)
        rows_add(rows, "advice", TONE_DIM, "", "'hint %s' gives a hint, at no cost.", it->id);
}

void topic_exports(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    PACK_EACH (query_pack(sim), PACK_PORT, port) {
        if (!query_seen(sim, port))
            continue;
        struct query_line line = describe_exports(context, port);
        if (!query_exports(sim, port))
            query_line_add(&line, query_count(sim, port) > 0 ? " (silent)" : " (once it is won)");
        query_line_join(&line, ". Lanes to ", lanes_out_words(context, port).text);
        rows_add(rows, "exports", TONE_PLAIN, describe_name(context, port).text, "%s", line.text)
            ->id = query_id(sim, port);
    }
}

void topic_ports(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct query_voyage voyage = query_voyage(sim);
    PACK_EACH (query_pack(sim), PACK_PORT, port) {
        if (!query_seen(sim, port))
            continue;
        struct query_line line = standing_words(sim, port);
        if (query_import(sim, port) != PACK_NONE)
            query_line_add(&line, ", imports from %s", query_title(sim, query_import(sim, port)));
        rows_add(rows, "port", TONE_PLAIN, describe_name(context, port).text, "%s", line.text)->id =
            query_id(sim, port);
    }
    add_home(context, false, rows);
    rows_add(rows, "ships", TONE_PLAIN, "", "%s", describe_ships(sim).text);
    if (voyage.port != PACK_NONE)
        rows_add(rows, "progress", TONE_PLAIN, "", "Voyage to %s: %s, and you are %s.",
                 query_title(sim, voyage.port),
                 query_percent(voyage.progress) > 0
                     ? query_line("%d%% of the goal", query_percent(voyage.progress)).text
                     : "under 1% of the goal (most of it comes at the end)",
                 voyage.aboard ? "there" : "at home");
    if (voyage.end_tick != SIM_NEVER)
        rows_add(rows, "season", TONE_PLAIN, "The season ends", "%s",
                 describe_when(context, (struct predict_time){voyage.end_tick, true}).text);
    describe_outlook_rows(context, rows);
    rows_add(rows, "advice", TONE_DIM, "",
             "'about PORT' gives its goal, limits, exports and lanes.");
}
