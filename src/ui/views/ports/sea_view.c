/* The open sea: the estuaries on offer, and the rules brought home. */
#include "describe/ports/sea.h"
#include "estuary/landfall.h"
#include "query/world/sea.h"
#include "ui/puzzle/finder.h"
#include "ui/views/estuary/estuary_view.h"
#include "ui/views/ports/fog.h"
#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    LIST_WIDTH = 32,
    TEXT_ROWS_MIN = 8, /* that the picture must leave */
    TEXT_ROWS = 11,    /* and that it leaves if it can */
    PANE_WIDTH_MAX = 88,
    STANDING_WIDTH = 44, /* at the least, of a pane of its own */
    LOOK_MS = 40,
    /* The list's keys are the offers' indices, these headings, and then the gifts. */
    OFFERS_KEY = SIM_SEA_OFFERS,
    GIFTS_KEY,
    FIRST_GIFT_KEY,
};

struct sea_state {
    struct list list;
    int64_t wins; /* for which these were found */
    int found;
    struct estuary *offers[SIM_SEA_OFFERS];
    struct finder *finder; /* of the next */
    int64_t look_ms;
};

static bool shown(const struct view_context *context)
{
    return query_sea_open(context->sim);
}

static void forget_offers(struct sea_state *view)
{
    finder_cancel(view->finder);
    view->finder = NULL;
    while (view->found > 0) {
        estuary_free(view->offers[--view->found]);
        view->offers[view->found] = NULL;
    }
}

/* Only the solver knows an estuary's name and gift, so they come out of the fog one by one. */
static void find_offers(struct sea_state *view, const struct view_context *context)
{
    const int64_t now_ms = context->frame->now_ms;
    int64_t par_ticks = 0;
    if (view->finder != NULL && now_ms >= view->look_ms && finder_ready(view->finder)) {
        view->offers[view->found++] = finder_finish(view->finder, &par_ticks);
        view->finder = NULL;
    }
    if (view->found == SIM_SEA_OFFERS)
        return;
    if (view->finder == NULL) {
        const struct estuary_id id = query_sea_offer(context->sim, view->found);
        view->finder = finder_start(&id);
    }
    if (now_ms >= view->look_ms)
        view->look_ms = now_ms + LOOK_MS;
    view_redraw_at_ms(context, view->look_ms);
}

static void fill(struct sea_state *view, const struct view_context *context)
{
    const struct query_sea sea = query_sea(context->sim);
    list_begin(&view->list);
    list_add_heading(&view->list, OFFERS_KEY);
    for (int index = 0; index < SIM_SEA_OFFERS; index++)
        list_add(&view->list, index);
    list_add_heading(&view->list, GIFTS_KEY);
    PACK_EACH (context->pack, PACK_GIFT, gift)
        if (query_count(context->sim, gift) > 0 || gift == sea.now.gift)
            list_add(&view->list, FIRST_GIFT_KEY + gift);
    list_end(&view->list);
    if (view->wins == sea.now.wins)
        return;
    forget_offers(view);
    view->wins = sea.now.wins;
    if (sea.now.gift != PACK_NONE)
        list_select(&view->list, FIRST_GIFT_KEY + sea.now.gift);
}

static int selected_gift(const struct sea_state *view)
{
    const int key = list_selected(&view->list);
    return key >= FIRST_GIFT_KEY ? key - FIRST_GIFT_KEY : PACK_NONE;
}

static const char *offer_name(const struct sea_state *view, int index)
{
    const struct estuary *estuary = view->offers[index];
    return estuary != NULL ? estuary->pack->title : describe_sea_reach(index);
}

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    const struct sea_state *view = state;
    const struct query_sea sea = query_sea(context->sim);
    const unsigned flag = selected ? INK_REVERSE : 0;
    const int gift = item.key - FIRST_GIFT_KEY;
    if (item.key == OFFERS_KEY && sea.arrived) {
        canvas_text(row, 0, 0, INK_TITLE, "In sight");
    } else if (item.key == OFFERS_KEY) {
        canvas_printf(row, 0, 0, INK_TITLE, "In sight in %s",
                      query_rough(sea.now.ready_tick - query_tick(context->sim)).text);
    } else if (item.key == GIFTS_KEY) {
        canvas_printf(row, 0, 0, INK_TITLE, "Rules held: %d of %d", sea.held, sea.holds);
    } else if (gift >= 0) {
        const bool held = query_count(context->sim, gift) > 0;
        canvas_put(row, 0, 0, held ? INK_GOOD : INK_NEW, held ? '*' : '?');
        canvas_fit(row, 2, 0, row->width - 2, (held ? INK_PLAIN : INK_NEW) | flag,
                   query_title(context->sim, gift));
    } else {
        canvas_put(row, 0, 0, INK_DIM, (char)('1' + item.key));
        canvas_fit(row, 2, 0, row->width - 2, INK_PLAIN | flag, offer_name(view, item.key));
    }
}

static void draw_pane(const struct sea_state *view, const struct view_context *context,
                      const struct canvas *canvas)
{
    const struct canvas pane =
        canvas_part(canvas, 0, 0, widget_min(canvas->width, PANE_WIDTH_MAX), canvas->height);
    const struct canvas beside = canvas_part(
        canvas, pane.width + 3, 0, widget_clamp(canvas->width - pane.width - 3, 0, PANE_WIDTH_MAX),
        canvas->height);
    const struct describe_context words = view_describe(context);
    const int key = list_selected(&view->list);
    struct rows rows = {0};
    if (selected_gift(view) != PACK_NONE) {
        describe_sea_gift(&words, selected_gift(view), &rows);
    } else {
        describe_sea_offer(&words, key, view->offers[key], &rows);
        describe_sea_ship(&words, &rows);
    }
    const int standing = rows.count;
    describe_sea_standing(&words, &rows);
    struct rows rest = rows;
    rows.items[standing].gap = true;
    if (canvas->width - pane.width - 3 >= STANDING_WIDTH) {
        widget_divider(canvas, pane.width + 1);
        rows_fit(&(struct rows){.items = rows.items + standing, .count = rows.count - standing},
                 ROWS_SENTENCES, &beside);
        rest.count = standing;
    }
    if (rows_draw(&rest, ROWS_SENTENCES, &pane, 0) > pane.height) {
        canvas_clear(&pane);
        rows_fit(&rest, ROWS_SENTENCES, &pane);
    }
    rows_free(&rows);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct sea_state *view = state;
    /* An undo can close the sea under its page. */
    if (!query_sea_open(context->sim)) {
        canvas_text(canvas, 1, 0, INK_DIM, "The chart ends here.");
        return;
    }
    fill(view, context);
    find_offers(view, context);
    const int rows =
        widget_max(canvas->height - widget_max(TEXT_ROWS, view->list.count) - 1, FOG_ROWS);
    const int y = canvas->height >= FOG_ROWS + TEXT_ROWS_MIN ? rows + 1 : 0;
    const struct canvas picture = canvas_part(canvas, 0, 0, canvas->width, rows);
    const char *names[SIM_SEA_OFFERS];
    for (int index = 0; index < SIM_SEA_OFFERS; index++)
        names[index] = offer_name(view, index);
    if (y > 0) {
        fog_draw(context, &picture, names, list_selected(&view->list));
        widget_rule(canvas, rows, NULL);
    }
    const struct canvas body = canvas_part(canvas, 0, y, canvas->width, canvas->height - y);
    const bool wide = canvas->width >= VIEW_NARROW;
    const int list_rows = wide ? body.height : widget_min(view->list.count, (body.height + 1) / 2);
    const struct canvas list = canvas_part(&body, 0, 0, wide ? LIST_WIDTH : body.width, list_rows);
    const int pane_x = wide ? LIST_WIDTH + 2 : 1;
    const int pane_y = wide ? 0 : list_rows;
    const struct canvas pane =
        canvas_part(&body, pane_x, pane_y, body.width - pane_x, body.height - pane_y);
    list_draw(&view->list, context, &list, draw_row, view);
    if (wide)
        widget_divider(&body, LIST_WIDTH);
    draw_pane(view, context, &pane);
}

static void take_plan(const struct view_context *context, const struct estuary *estuary,
                      const struct estuary_plan *plan, int64_t par_ticks)
{
    struct text line = {0};
    struct error error;
    (void)view_open(context, &sea_view);
    if (estuary_landfall(estuary, plan, par_ticks, &line, &error))
        view_command_line(context, text_string(&line));
    else
        view_say(context, INK_BAD, "%s.", query_line_capital(error.text).text);
    text_free(&line);
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct sea_state *view = state;
    const int gift = selected_gift(view);
    if (!query_sea_open(context->sim) || view->list.count == 0)
        return false;
    if (action == ACTION_SELECT && gift == PACK_NONE)
        estuary_view_open(context,
                          &(struct estuary_errand){
                              .id = query_sea_offer(context->sim, list_selected(&view->list)),
                              .verb = "make landfall",
                              .take = take_plan});
    else if ((action == ACTION_SELECT || action == ACTION_REMOVE) && gift != PACK_NONE)
        view_command(context, "gift %s %s", action == ACTION_SELECT ? "keep" : "drop",
                     query_id(context->sim, gift));
    else
        return list_act(&view->list, action);
    return true;
}

static void click(void *state, const struct view_context *context, int index)
{
    struct sea_state *view = state;
    (void)context;
    list_select(&view->list, index);
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    const int gift = selected_gift(state);
    if (gift == PACK_NONE)
        view_hint(out, ACTION_SELECT, "plan it");
    else if (query_count(context->sim, gift) == 0)
        view_hint(out, ACTION_SELECT, "keep");
    else
        view_hint(out, ACTION_REMOVE, "drop");
}

static void release(void *state)
{
    struct sea_state *view = state;
    forget_offers(view);
    list_free(&view->list);
}

const struct view sea_view = {
    .name = "sea",
    .title = "The open sea",
    .help =
        "Pick one of three estuaries, and plan it to bronze or better. A deeper one is harder, "
        "and pays more laurels, which speed the mill at home. A win loads half of home's goods, "
        "and the more they are, the sooner the ship sights the next three. It also sends a "
        "rule, which is on offer until the next win. Only a few can be held, and each wants the "
        "race or the sluices set anew. Signs: * won or held, ? on offer.",
    .state_bytes = sizeof(struct sea_state),
    .page = true,
    .tall = true,
    .shown = shown,
    .draw = draw,
    .act = act,
    .click = click,
    .hints = hints,
    .release = release,
};
