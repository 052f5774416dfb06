/* Notches, the table of what they do to the ports, what their gain buys, and the endings. */
#include "describe/world/resets.h"
#include "query/gate.h"
#include "query/ports.h"
#include "ui/views/about/about.h"
#include "ui/views/resets/reset_list.h"
#include "ui/views/views.h"
#include "ui/widget/widget.h"

enum {
    NAME_WIDTH = 14,
    TABLE_ROWS = 3, /* besides one for each port */
    PROSE_ROWS = 9, /* that a pane needs beside the table, to name the notch as well */
};

static int64_t news(const struct view_context *context)
{
    int64_t count = 0;
    for (int thing = context->pack->first[PACK_UPGRADE];
         thing < context->pack->first[PACK_ENDING + 1]; thing++)
        count += query_seen(context->sim, thing) && query_is_of_moon(context->sim, thing);
    return count;
}

static bool shown(const struct view_context *context)
{
    for (int thing = context->pack->first[PACK_NOTCH];
         thing < context->pack->first[PACK_ENDING + 1]; thing++)
        if (query_seen(context->sim, thing))
            return true;
    return false;
}

static void add_seen(struct reset_list *reset_list, const struct view_context *context,
                     enum pack_kind kind, bool headed)
{
    query_things_seen(context->sim, kind, &reset_list->things);
    if (headed && reset_list->things.count > 0)
        list_add_heading(&reset_list->list, reset_list->things.items[0]);
    for (int i = 0; i < reset_list->things.count; i++)
        list_add(&reset_list->list, reset_list->things.items[i]);
}

static void fill(struct reset_list *reset_list, const struct view_context *context, int moon)
{
    list_begin(&reset_list->list);
    if (moon != PACK_NONE && query_seen(context->sim, moon))
        list_add(&reset_list->list, moon);
    add_seen(reset_list, context, PACK_NOTCH, false);
    if (moon != PACK_NONE)
        reset_list_add_nodes(reset_list, context, PACK_NONE, true, false,
                             context->pack->things[moon].layer.gives);
    add_seen(reset_list, context, PACK_ENDING, true);
    PACK_EACH (context->pack, PACK_LAYER, layer)
        if (layer != moon && query_seen(context->sim, layer) &&
            query_is_of_moon(context->sim, layer))
            list_add(&reset_list->list, layer);
    reset_list_add_nodes(reset_list, context, PACK_NONE, true, true, moon);
    reset_list_end(reset_list, context);
}

static void draw_cell(const struct view_context *context, const struct canvas *cell, int notch,
                      int port, bool selected)
{
    static const char marks[] = {
        [QUERY_UNTOUCHED] = '.', [QUERY_SILENT] = 'x', [QUERY_RESONANT] = '+'};
    static const unsigned inks[] = {
        [QUERY_UNTOUCHED] = INK_DIM, [QUERY_SILENT] = INK_BAD, [QUERY_RESONANT] = INK_GOOD};
    const enum query_pitch pitch = query_notch_pitch(context->sim, notch, port);
    canvas_put(cell, 1, 0, inks[pitch] | (selected ? INK_BOLD : 0), marks[pitch]);
    if (selected) {
        canvas_put(cell, 0, 0, INK_KEY, '[');
        canvas_put(cell, 2, 0, INK_KEY, ']');
    }
}

static void draw_port_row(const struct view_context *context, const struct canvas *row, int port,
                          int selected)
{
    struct query_port facts;
    query_port(context->sim, port, &facts);
    canvas_fit(row, 0, 0, NAME_WIDTH - 1, facts.silent ? INK_DIM : INK_PLAIN,
               query_title(context->sim, port));
    if (query_delivers(context->sim, port, PACK_NONE))
        canvas_put(row, NAME_WIDTH - 2, 0, INK_SAIL, '>');
    int x = NAME_WIDTH - 1;
    PACK_EACH (context->pack, PACK_NOTCH, notch) {
        const struct canvas cell = canvas_part(row, x, 0, 3, 1);
        if (query_seen(context->sim, notch))
            draw_cell(context, &cell, notch, port, notch == selected);
        x += 3;
    }
    canvas_text(row, x + 1, 0, facts.silent ? INK_BAD : INK_GOOD,
                facts.silent     ? "silent"
                : facts.resonant ? "resonant"
                                 : "");
}

static void draw_chain_row(const struct view_context *context, const struct canvas *pane, int y,
                           int selected)
{
    const int now = query_longest_chain(context->sim, PACK_NONE);
    int x = NAME_WIDTH;
    canvas_text(pane, 0, y, INK_SAIL, "Longest chain");
    PACK_EACH (context->pack, PACK_NOTCH, notch) {
        if (query_seen(context->sim, notch) && query_count(context->sim, notch) == 0) {
            const int after = query_longest_chain(context->sim, notch);
            canvas_printf(pane, x, y,
                          (after < now ? INK_WARN : INK_PLAIN) | (notch == selected ? INK_BOLD : 0),
                          "%d", after);
        }
        x += 3;
    }
    canvas_printf(pane, x, y, INK_PLAIN, "%d", now);
}

static int draw_table(const struct view_context *context, const struct canvas *pane, int y,
                      int selected)
{
    int x = NAME_WIDTH;
    canvas_text(pane, 0, y, INK_DIM, "Notch");
    PACK_EACH (context->pack, PACK_NOTCH, notch) {
        const bool turned = query_count(context->sim, notch) > 0;
        canvas_printf(pane, x, y, notch == selected ? INK_TITLE : INK_DIM, "%d%s",
                      notch - context->pack->first[PACK_NOTCH] + 1, turned ? "*" : "");
        x += 3;
    }
    canvas_text(pane, x, y++, INK_DIM, "now");
    PACK_EACH (context->pack, PACK_PORT, port) {
        const struct canvas row = canvas_part(pane, 0, y, pane->width, 1);
        if (query_seen(context->sim, port)) {
            draw_port_row(context, &row, port, selected);
            y++;
        }
    }
    draw_chain_row(context, pane, y++, selected);
    return widget_wrap(pane, y, INK_DIM, "x silenced  + resonates  > shipped home");
}

/* A gauge of the notches turned follows the heading. */
static int draw_layer(const struct view_context *context, const struct canvas *pane, int layer)
{
    const struct describe_context words = view_describe(context);
    struct rows rows = {0};
    int turned = 0;
    PACK_EACH (context->pack, PACK_NOTCH, notch)
        turned += query_count(context->sim, notch) > 0;
    describe_notch_layer(&words, layer, &rows);
    int x = canvas_text(pane, canvas_columns(rows.items[0].text) + 1, 0, INK_DIM, "[");
    for (int i = 0; i < pack_count(context->pack, PACK_NOTCH); i++)
        x = canvas_text(pane, x, 0, INK_MOON, i < turned ? "#" : ".");
    canvas_text(pane, x, 0, INK_DIM, "]");
    const int y = rows_draw(&rows, ROWS_SENTENCES, pane, 0);
    rows_free(&rows);
    return y;
}

static int describe(const struct view_context *context, const struct canvas *pane, int thing)
{
    const struct describe_context words = view_describe(context);
    const struct pack_thing *it = &context->pack->things[thing];
    const int ports = pack_count(context->pack, PACK_PORT);
    if (thing == query_moon_layer(context->sim))
        return draw_layer(context, pane, thing);
    if (it->kind != PACK_NOTCH || ports == 0)
        return about_draw(context, pane, 0, thing, false);
    const bool roomy = pane->height >= ports + TABLE_ROWS + PROSE_ROWS;
    struct rows rows = {0};
    int y = 0;
    if (roomy) {
        canvas_fit(pane, 0, 0, pane->width, INK_TITLE, query_title(context->sim, thing));
        y = widget_wrap(pane, 1, rows_ink(TONE_FLAVOUR), query_text(context->sim, thing)) + 1;
    }
    describe_notch_briefly(&words, thing, &rows);
    return about_rows(&rows, pane, draw_table(context, pane, y, thing) + roomy);
}

static const char *retitle(const struct view_context *context)
{
    return pack_count(context->pack, PACK_NOTCH) > 0 ? "Notches" : "Endings";
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    const int moon = query_moon_layer(context->sim);
    fill(state, context, moon);
    reset_list_draw(state, context, canvas, describe,
                    moon != PACK_NONE ? moon : context->pack->first[PACK_CRANK]);
}

const struct view moon_view = {
    .name = "moon",
    .title = "Notches",
    .help = "An ending is reached when all its needs are met, and play goes on after it. A notch, "
            "if the game has any, sets off a great reset and retunes the ports. A port that falls "
            "silent exports nothing and breaks any chain of ships through it, and one that "
            "resonates exports more. Silence wins over resonance. Notches can be turned in any "
            "order, and the endings ask for different ones. The table's last row is the longest "
            "chain that could still reach home after each notch; * marks those turned.",
    .state_bytes = sizeof(struct reset_list),
    .tall = true,
    .attention = QUERY_ATTEND_NOTCH | QUERY_ATTEND_ENDING | QUERY_ATTEND_MOON,
    .shown = shown,
    .retitle = retitle,
    .news = news,
    .draw = draw,
    .animate = reset_list_animate,
    .act = reset_list_act,
    .hints = reset_list_hints,
    .release = reset_list_release,
};
