/* The Mill: the picture, the generators, and all about the selected one. */
#include "describe/mill.h"
#include "predict/best_buy.h"
#include "query/world/ports.h"
#include "ui/views/almanac/graph.h"
#include "ui/views/mill/mill_table.h"
#include "ui/views/views.h"
#include "ui/widget/rows.h"
#include "ui/widget/scene.h"
#include "ui/widget/shop_item.h"
#include "ui/widget/widget.h"

enum {
    MILL_TABLE_LEAST = 48, /* columns, beside the picture */
    MILL_TABLE_MOST = 140,
    MILL_DETAIL_MOST = 79,
    MILL_DETAIL_ROWS = 10,
    MILL_LONG_LIST = 9, /* which opens on its newest row, as the oldest no longer matter */
    MILL_BEST_MS = 10000,
    MILL_GRAPH_ROWS = 7,
    MILL_GRAPH_FROM_TICKS = 60 * SIM_TICKS_PER_S,
    MILL_SCENE_LEAST = 31,
    MILL_SCENE_ROWS = 12,  /* of a picture above the table */
    MILL_CRANK_SHARE = 40, /* cranking is worth a mention while this many beat a second's income */
};

struct mill_state {
    struct mill_list rows;
    int scene;
    struct scene_moment moment;
    bool painted;
    int best;              /* the generator that pays for itself soonest, or PACK_NONE */
    int64_t best_until_ms; /* when it is next worked out */
};

struct mill_panes {
    struct canvas picture; /* of no size if there is none */
    struct canvas shop;
};

/* The picture is the reward for the first purchase. */
static int mill_scene(const struct view_context *context)
{
    PACK_EACH (context->pack, PACK_GENERATOR, generator)
        if (query_first_tick(context->sim, generator) != SIM_NEVER)
            return scene_of_mill(context);
    return PACK_NONE;
}

static struct mill_panes mill_panes(const struct mill_state *mill, const struct pack *pack,
                                    const struct canvas *canvas)
{
    const int scene = mill->scene;
    struct mill_panes panes = {canvas_part(canvas, 0, 0, 0, 0), *canvas};
    if (scene != PACK_NONE && canvas->width >= VIEW_NARROW) {
        const int least = widget_min(MILL_SCENE_LEAST, canvas->width - MILL_TABLE_LEAST - 1);
        const int left = canvas->width - mill_table_roomy_width(pack, &mill->rows.shown) - 2;
        const int width = widget_min(widget_max(left, least),
                                     widget_max(pack->things[scene].picture.width, least));
        panes.picture = canvas_part(canvas, 0, 0, width, canvas->height);
        panes.shop = canvas_part(canvas, width + 1, 0, canvas->width - width - 1, canvas->height);
    } else if (scene != PACK_NONE && canvas->height >= 2 * MILL_SCENE_ROWS) {
        const int height = widget_min(canvas->height / 2, pack->things[scene].picture.height);
        panes.picture = canvas_part(canvas, 0, 0, canvas->width, height);
        panes.shop = widget_below(canvas, height + 1);
    }
    return panes;
}

static int mill_detail_rows(int height)
{
    return height >= 24 ? 9 : height >= 13 ? 6 : height >= 11 ? 5 : height >= 8 ? 3 : height >= 5;
}

/* Finding the best buy is slow, so it is done seldom, and never while nobody is looking. */
static void mill_find_best(struct mill_state *mill, const struct view_context *context)
{
    if (context->frame->now_ms < mill->best_until_ms)
        return;
    mill->best =
        context->frame->resting ? PACK_NONE : predict_best_buy(context->trial, context->sim);
    if (!context->frame->resting && mill->rows.shown.count > 1)
        mill->best_until_ms = context->frame->now_ms + MILL_BEST_MS;
}

/* The run so far, for a screen with room to spare. */
static void mill_draw_past(const struct view_context *context, const struct canvas *canvas)
{
    const int64_t age_ticks = query_age_ticks(context->sim);
    if (canvas->height < MILL_GRAPH_ROWS || age_ticks < MILL_GRAPH_FROM_TICKS ||
        !query_has(context->sim, PACK_FEATURE_ALMANAC) || query_here(context->sim) != PACK_NONE)
        return;
    const struct graph graph = {.from_tick = query_tick(context->sim) - age_ticks,
                                .to_tick = query_tick(context->sim)};
    const struct canvas part =
        widget_below(canvas, widget_max(canvas->height - 2 * MILL_GRAPH_ROWS, 0));
    graph_draw(&graph, context, &part);
}

/* The family whose fold is selected, or QUERY_FAMILIES. */
static enum query_family mill_fold(const struct mill_state *mill,
                                   const struct view_context *context)
{
    return mill_list_fold_of(context->pack, list_selected(&mill->rows.list));
}

static void mill_draw_fold(const struct query_things *folded, const struct view_context *context,
                           const struct canvas *canvas)
{
    const struct describe_context words = view_describe(context);
    const struct canvas rest = widget_below(canvas, 1);
    struct rows rows = {0};
    describe_folded(&words, folded, &rows);
    widget_rule(canvas, 0, NULL);
    rows_fit(&rows, ROWS_SENTENCES, &rest);
    rows_free(&rows);
}

static void mill_draw_shop(struct mill_state *mill, const struct view_context *context,
                           const struct canvas *canvas)
{
    const int width = widget_min(canvas->width - 1, MILL_TABLE_MOST);
    const int room = canvas->height - mill_detail_rows(canvas->height);
    const int rows = widget_min(widget_max(mill->rows.list.count + 2, 5), room);
    const struct canvas table = canvas_part(canvas, 0, 0, width, rows);
    const struct canvas rest =
        canvas_part(canvas, LIST_GUTTER, rows, widget_min(width, MILL_DETAIL_MOST) - LIST_GUTTER,
                    canvas->height - rows);
    const struct canvas detail =
        canvas_part(&rest, 0, 0, rest.width, widget_min(rest.height, MILL_DETAIL_ROWS));
    const struct canvas spare = widget_below(&rest, detail.height);
    mill_find_best(mill, context);
    mill_table_draw(&mill->rows, mill->best, context, &table);
    if (mill_fold(mill, context) != QUERY_FAMILIES)
        mill_draw_fold(&mill->rows.folded[mill_fold(mill, context)], context, &detail);
    else if (mill->rows.list.count > 0)
        shop_item_detail(context, &detail, list_selected(&mill->rows.list));
    else
        canvas_text(canvas, LIST_GUTTER, 0, INK_DIM, "Nothing to buy yet.");
    mill_draw_past(context, &spare);
}

static void mill_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct mill_state *mill = state;
    const bool first_sight = mill->rows.list.count == 0;
    mill_list_fill(&mill->rows, context);
    if (first_sight && mill->rows.list.count >= MILL_LONG_LIST)
        list_act(&mill->rows.list, ACTION_LAST);
    mill->scene = mill_scene(context);
    mill->painted = false;
    const struct mill_panes panes = mill_panes(mill, context->pack, canvas);
    if (panes.picture.width > 0 && panes.picture.width < canvas->width)
        widget_divider(canvas, panes.picture.width);
    else if (panes.picture.width > 0)
        widget_rule(canvas, panes.picture.height, NULL);
    view_button(context, &panes.picture, ACTION_CRANK);
    mill_draw_shop(mill, context, &panes.shop);
}

static void mill_animate(void *state, const struct view_context *context,
                         const struct canvas *canvas)
{
    struct mill_state *mill = state;
    if (mill->scene == PACK_NONE)
        return;
    const struct scene_moment moment = scene_now(context, query_tide(context->sim, 1).tide);
    if (mill->painted && !scene_moved(&mill->moment, &moment))
        return;
    /* A fresh picture in the midst of a step shows that step's moment, and so costs no bytes. */
    if (scene_moved(&mill->moment, &moment) || mill->moment.time_ms == 0)
        mill->moment = moment;
    mill->painted = true;
    const struct mill_panes panes = mill_panes(mill, context->pack, canvas);
    if (panes.picture.width > 0)
        scene_draw(context, &panes.picture, mill->scene, &mill->moment);
}

static bool mill_act(void *state, const struct view_context *context, enum action action)
{
    struct mill_state *mill = state;
    const enum query_family fold = mill_fold(mill, context);
    if (fold != QUERY_FAMILIES && action == ACTION_SELECT) {
        mill->rows.open[fold] = !mill->rows.open[fold];
        return true;
    }
    if (fold != QUERY_FAMILIES)
        return list_act(&mill->rows.list, action);
    return list_act(&mill->rows.list, action) ||
           shop_item_act(context, list_selected(&mill->rows.list), action);
}

static bool mill_crank_matters(const struct view_context *context)
{
    struct sim_price yield;
    query_crank(context->sim, &yield);
    return yield.count > 0 &&
           !num_less(num_mul(yield.items[0].amount, num_from_int(MILL_CRANK_SHARE)),
                     query_holding(context->sim, yield.items[0].thing).income);
}

static void mill_hints(const void *state, const struct view_context *context,
                       struct view_hints *hints)
{
    const struct mill_state *mill = state;
    const struct query_voyage voyage = query_voyage(context->sim);
    if (mill_crank_matters(context))
        view_hint(hints, ACTION_CRANK, "crank");
    const enum query_family fold = mill_fold(mill, context);
    if (list_selected(&mill->rows.list) != LIST_NONE)
        view_hint(hints, ACTION_SELECT,
                  fold == QUERY_FAMILIES  ? "buy"
                  : mill->rows.open[fold] ? "fold"
                                          : "unfold");
    /* Until the line is needed for better things, it teaches a newcomer how to move. */
    if (mill->rows.list.count > 1 && !query_has(context->sim, PACK_FEATURE_QUEUE))
        view_hint(hints, mill->rows.list.at == 0 ? ACTION_DOWN : ACTION_UP, "move");
    if (voyage.port != PACK_NONE)
        view_hint(hints, ACTION_GO, voyage.aboard ? "go home" : "go to port");
    if (fold == QUERY_FAMILIES)
        shop_item_hints(context, list_selected(&mill->rows.list), hints);
}

static void mill_enter(void *state, const struct view_context *context)
{
    struct mill_state *mill = state;
    (void)context;
    mill->best_until_ms = 0;
}

static void mill_done(void *state, const struct view_context *context,
                      const struct sim_outcome *outcome)
{
    if (outcome->verb != SIM_CRANK)
        mill_enter(state, context);
}

static int64_t mill_news(const struct view_context *context)
{
    int64_t seen = 0;
    PACK_EACH (context->pack, PACK_GENERATOR, generator)
        seen += query_seen(context->sim, generator) && !query_is_node(context->sim, generator);
    return seen;
}

static void mill_release(void *state)
{
    struct mill_state *mill = state;
    mill_list_free(&mill->rows);
}

const struct view mill_view = {
    .name = "mill",
    .title = "Main",
    .help = "Everything here makes something, every second, whether you watch or not. Each one "
            "costs more than the last. \"Ready\" is when you can afford it, and \"*\" marks the "
            "one that would pay for itself soonest. In a long list, those that need no thought "
            "fold into one row for each family.",
    .state_bytes = sizeof(struct mill_state),
    .news = mill_news,
    .enter = mill_enter,
    .draw = mill_draw,
    .animate = mill_animate,
    .act = mill_act,
    .hints = mill_hints,
    .done = mill_done,
    .release = mill_release,
};
