/* What there is to say of a port, or of home, in about.h. */
#include <stdlib.h>

#include "describe/words.h"
#include "query/gate.h"
#include "query/ports.h"
#include "query/shop.h"
#include "ui/views/about/about.h"
#include "ui/widget/voyage_cache.h"
#include "ui/widget/widget.h"

static struct query_line standing_words(const struct view_context *context, int port,
                                        const struct query_port *facts)
{
    const struct query_voyage voyage = query_voyage(context->sim);
    struct query_line line = {0};
    if (voyage.port == port)
        line = query_line("under way");
    else if (facts->won)
        line = query_line("won in %s",
                          query_rough(facts->best_ticks == SIM_NEVER ? 0 : facts->best_ticks).text);
    else
        line = query_line("%s", !facts->open       ? "locked"
                                : facts->tries > 0 ? "not yet won"
                                                   : "never tried");
    query_line_join(&line, ", ", facts->silent ? "silent" : facts->resonant ? "resonant" : "");
    return line;
}

static int draw_imports(const struct view_context *context, const struct canvas *canvas, int y,
                        int place, bool brief)
{
    const struct sim *sim = context->sim;
    const int from = query_import(sim, place);
    if (from == PACK_NONE)
        return query_ships(sim) > 0 ? about_field(canvas, y, "Imports", INK_DIM, "nothing") : y;
    struct query_things cargo = {0};
    struct query_line names = {0};
    query_cargo(sim, from, &cargo);
    for (int i = 0; i < cargo.count; i++) {
        const int port = cargo.items[i];
        query_line_join(&names, ", ", query_title(sim, port));
        if (!brief)
            y = about_field(canvas, y, i == 0 ? "Imports" : "", INK_PLAIN,
                            query_line("%s: %s", query_title(sim, port),
                                       query_export_words(sim, port, context->notation).text)
                                .text);
    }
    if (cargo.count == 0)
        y = about_field(canvas, y, "Imports", INK_WARN,
                        query_line("nothing: %s is silent", query_title(sim, from)).text);
    else if (brief)
        y = about_field(canvas, y, "Imports", INK_PLAIN, names.text);
    free(cargo.items);
    return y;
}

/* With the other ends of the lanes, a chain of ships can be planned from one page. */
static struct query_line lane_words(const struct sim *sim, int place)
{
    struct query_line from = {0};
    struct query_line to = {0};
    query_line_join(&to, ", ", query_lane(sim, place, PACK_NONE) ? "Home" : "");
    PACK_EACH (query_pack(sim), PACK_PORT, port) {
        if (query_seen(sim, port) && query_lane(sim, port, place))
            query_line_join(&from, ", ", query_title(sim, port));
        if (query_seen(sim, port) && query_lane(sim, place, port))
            query_line_join(&to, ", ", query_title(sim, port));
    }
    struct query_line line =
        from.text[0] == '\0' ? query_line("none in") : query_line("in from %s", from.text);
    if (to.text[0] != '\0')
        query_line_add(&line, "; out to %s", to.text);
    return line;
}

static int draw_prospect(const struct view_context *context, const struct canvas *canvas, int y)
{
    const struct query_voyage_forecast *prospect = voyage_cache_as_is(context);
    const bool lost = prospect->fate == QUERY_FATE_LOST;
    y = about_field(canvas, y, "Outlook", lost ? INK_WARN : INK_GOOD,
                    query_voyage_forecast_words(context->sim, prospect).text);
    return lost ? about_field(canvas, y, "", INK_WARN, prospect->causes.text) : y;
}

static int draw_home(const struct view_context *context, const struct canvas *canvas, int y,
                     bool brief)
{
    const struct sim *sim = context->sim;
    canvas_text(canvas, 0, y++, INK_TITLE, "Home");
    y = widget_wrap(canvas, y, INK_STORY, "The mill here grinds on, wherever you sail.");
    const char *label = "Wheels";
    int won = 0;
    PACK_EACH (context->pack, PACK_PORT, port) {
        const struct pack_thing *it = &context->pack->things[port];
        won += query_count(sim, port) > 0;
        if (query_count(sim, port) == 0 || brief)
            continue;
        y = about_field(canvas, y, label, INK_BRASS,
                        query_line("%s: %s", it->title,
                                   query_effects_words(sim, it->effects, context->notation).text)
                            .text);
        label = "";
    }
    if (brief || won == 0)
        y = about_field(canvas, y, "Wheels", INK_BRASS,
                        query_line("%d of %d, one from each port won", won,
                                   pack_count(context->pack, PACK_PORT))
                            .text);
    return draw_imports(context, canvas, y, PACK_NONE, false);
}

static int draw_challenge(const struct view_context *context, const struct canvas *canvas, int y,
                          int port)
{
    const struct sim *sim = context->sim;
    const struct pack_port *it = &context->pack->things[port].port;
    struct query_line goal = query_cond_words(sim, it->goal, context->notation);
    if (it->season_ticks > 0)
        query_line_add(&goal, ", within %s", query_rough(it->season_ticks).text);
    y = about_field(canvas, y, "Goal", INK_GOAL, goal.text);
    return about_field(canvas, y, "Limit", INK_BAD,
                       query_effects_words(sim, it->limits, context->notation).text);
}

static int draw_rewards(const struct view_context *context, const struct canvas *canvas, int y,
                        int port, const struct query_port *facts)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *it = &context->pack->things[port];
    y = about_field(canvas, y, facts->won ? "Wheel" : "Prize", INK_BRASS,
                    query_effects_words(sim, it->effects, context->notation).text);
    return about_field(canvas, y, "Exports", facts->silent ? INK_DIM : INK_PLAIN,
                       query_export_words(sim, port, context->notation).text);
}

static struct query_line tide_words(const struct view_context *context, int tide)
{
    if (tide == PACK_NONE)
        return (struct query_line){0};
    const struct pack_tide *table = &context->pack->things[tide].tide;
    int low_ft = table->water_ft[0];
    int high_ft = low_ft;
    for (int step = 1; step < table->steps; step++) {
        low_ft = table->water_ft[step] < low_ft ? table->water_ft[step] : low_ft;
        high_ft = table->water_ft[step] > high_ft ? table->water_ft[step] : high_ft;
    }
    return query_line("%s: %d ft, every %s", query_title(context->sim, tide), high_ft - low_ft,
                      query_rough(table->step_ticks * table->steps).text);
}

static int draw_prose(const struct view_context *context, const struct canvas *canvas, int y,
                      int port)
{
    const struct pack_thing *it = &context->pack->things[port];
    if (query_moon_layer(context->sim) != PACK_NONE)
        y = about_field(
            canvas, y, "In tune", INK_MOON,
            query_effects_words(context->sim, it->port.resonance, context->notation).text);
    if (query_ships(context->sim) > 0)
        y = about_field(canvas, y, "Lanes", INK_SAIL, lane_words(context->sim, port).text);
    y = about_field(canvas, y, "Tide", INK_WATER, tide_words(context, it->port.tide).text);
    return about_field(canvas, y, "Hint", INK_PLAIN, it->hint);
}

int about_place(const struct view_context *context, const struct canvas *canvas, int y, int place,
                bool brief)
{
    if (place == PACK_NONE)
        return draw_home(context, canvas, y, brief);
    const struct sim *sim = context->sim;
    const struct pack_thing *it = &context->pack->things[place];
    struct query_port facts;
    query_port(sim, place, &facts);
    const struct query_line standing = standing_words(context, place, &facts);
    const int end_x = canvas_fit(canvas, 0, y, canvas->width, INK_TITLE, it->title) + 2;
    const bool fits = end_x + canvas_columns(standing.text) <= canvas->width;
    y += fits ? 0 : 1;
    canvas_text(canvas, fits ? end_x : 0, y++, facts.won ? INK_GOOD : INK_DIM, standing.text);
    if (!brief)
        y = widget_wrap(canvas, y, INK_STORY, it->text);
    if (!facts.open)
        y = about_field(canvas, y, "Not yet", INK_WARN,
                        query_needs_words(sim, place, context->notation).text);
    if (query_voyage(sim).port == place)
        y = draw_prospect(context, canvas, y);
    y = draw_challenge(context, canvas, y, place);
    y = about_field(canvas, y, "Passage", INK_PLAIN,
                    query_amounts_words(sim, &facts.price, context->notation, NUM_UP).text);
    y = draw_rewards(context, canvas, y, place, &facts);
    y = draw_imports(context, canvas, y, place, brief);
    return brief ? y : draw_prose(context, canvas, y, place);
}

int about_tuning(const struct view_context *context, const struct canvas *canvas, int y, int notch)
{
    const struct sim *sim = context->sim;
    const char *label = "In tune";
    PACK_EACH (context->pack, PACK_PORT, port) {
        struct query_port facts;
        query_port(sim, port, &facts);
        if (!query_seen(sim, port) || query_notch_pitch(sim, notch, port) != QUERY_RESONANT)
            continue;
        const struct query_line adds =
            query_effects_words(sim, context->pack->things[port].port.resonance, context->notation);
        y = about_field(canvas, y, label, facts.silent ? INK_DIM : INK_GOOD,
                        query_line("%s %s%s", query_title(sim, port),
                                   facts.silent ? "stays silent" : "exports ",
                                   facts.silent ? "" : adds.text)
                            .text);
        label = "";
    }
    return y;
}
