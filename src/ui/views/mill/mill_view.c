/* The Mill: the picture, the generators, and all about the selected one. */
#include "describe/mill.h"
#include "predict/best_buy.h"
#include "query/world/ports.h"
#include "ui/screen/scenery.h"
#include "ui/views/almanac/graph.h"
#include "ui/views/mill/mill_table.h"
#include "ui/views/views.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"
#include "ui/widget/shop_item.h"
#include "ui/widget/widget.h"

enum {
    MILL_TABLE_LEAST = 48, /* columns, beside the picture */
    MILL_TABLE_MOST = 116,
    MILL_DETAIL_LEAST = 48,     /* columns, beside the table */
    MILL_LANDSCAPE_WIDTH = 136, /* from which the picture takes the whole width, given the rows */
    MILL_LANDSCAPE_HEIGHT = 26,
    MILL_SHOP_ROWS_LEAST = 10, /* under it */
    MILL_DETAIL_ROWS = 10,
    MILL_LONG_LIST = 9, /* which opens on its newest row, as the oldest no longer matter */
    MILL_BEST_MS = 10000,
    MILL_GRAPH_ROWS = 6,
    MILL_GRAPH_FROM_TICKS = 60 * SIM_TICKS_PER_S,
    MILL_SCENE_LEAST = 31,
    MILL_SCENE_ROWS = 12,  /* of a picture above the table */
    MILL_CRANK_SHARE = 40, /* cranking is worth a mention while this many beat a second's income */
};

struct mill_state {
    struct mill_list rows;
    int best;              /* the generator that pays for itself soonest, or PACK_NONE */
    int64_t best_until_ms; /* when it is next worked out */
};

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
    widget_rule(canvas, 0, "Folded away");
    rows_fit(&rows, ROWS_SENTENCES, &rest);
    rows_free(&rows);
}

static int64_t mill_news(const struct view_context *context)
{
    int64_t seen = 0;
    PACK_EACH (context->pack, PACK_GENERATOR, generator)
        seen += query_seen(context->sim, generator) && !query_is_node(context->sim, generator);
    return seen;
}

static void mill_draw_detail(const struct mill_state *mill, const struct view_context *context,
                             const struct canvas *canvas)
{
    if (mill_fold(mill, context) != QUERY_FAMILIES)
        mill_draw_fold(&mill->rows.folded[mill_fold(mill, context)], context, canvas);
    else if (mill->rows.list.count > 0)
        shop_item_detail(context, canvas, list_selected(&mill->rows.list));
}

static void mill_draw_table(struct mill_state *mill, const struct view_context *context,
                            const struct canvas *canvas)
{
    mill_table_draw(&mill->rows, mill->best, context, canvas);
    if (mill->rows.list.count == 0)
        canvas_text(canvas, LIST_GUTTER, 0, INK_DIM, "Nothing to buy yet.");
}

static void mill_draw_stacked(struct mill_state *mill, const struct view_context *context,
                              const struct canvas *canvas)
{
    const int width = widget_min(canvas->width - 1, MILL_TABLE_MOST);
    const int room = canvas->height - mill_detail_rows(canvas->height);
    const int rows = widget_min(widget_max(mill->rows.list.count + 2, 5), room);
    const struct canvas table = canvas_part(canvas, 0, 0, width, rows);
    const struct canvas rest =
        canvas_part(canvas, LIST_GUTTER, rows, widget_min(width - LIST_GUTTER, PANES_PROSE_WIDTH),
                    canvas->height - rows);
    const struct canvas detail =
        canvas_part(&rest, 0, 0, rest.width, widget_min(rest.height, MILL_DETAIL_ROWS));
    const struct canvas spare = widget_below(&rest, detail.height);
    mill_draw_table(mill, context, &table);
    mill_draw_detail(mill, context, &detail);
    mill_draw_past(context, &spare);
}

static void mill_draw_abreast(struct mill_state *mill, const struct view_context *context,
                              const struct canvas *canvas)
{
    const int detail_width =
        widget_clamp(canvas->width - MILL_TABLE_MOST - 4, MILL_DETAIL_LEAST, PANES_PROSE_WIDTH);
    /* Until there is a graph to use the width, the details stay near the table. */
    const int split = query_has(context->sim, PACK_FEATURE_ALMANAC)
                          ? canvas->width - detail_width - 3
                          : widget_min(canvas->width - detail_width - 3, PANES_PROSE_WIDTH);
    const struct canvas table =
        canvas_part(canvas, 0, 0, widget_min(split - 1, MILL_TABLE_MOST), canvas->height);
    const struct canvas detail = canvas_part(canvas, split + 2, 0, detail_width, canvas->height);
    const int below_y = mill->rows.list.count + 2;
    const struct canvas spare = canvas_part(canvas, LIST_GUTTER, below_y, split - 1 - LIST_GUTTER,
                                            widget_max(table.height - below_y, 0));
    widget_divider(canvas, split);
    mill_draw_table(mill, context, &table);
    mill_draw_detail(mill, context, &detail);
    mill_draw_past(context, &spare);
}

/* Places the picture above the shop, which it returns. */
static struct canvas mill_picture_above(const struct view_context *context,
                                        const struct canvas *canvas, int rows)
{
    const struct canvas picture = canvas_part(canvas, 0, 0, canvas->width, rows);
    scenery_place(context, &picture);
    widget_rule(canvas, rows, NULL);
    return widget_below(canvas, rows + 1);
}

/* Likewise, on its left. */
static struct canvas mill_picture_beside(const struct mill_state *mill,
                                         const struct view_context *context,
                                         const struct canvas *canvas)
{
    const int least = widget_min(MILL_SCENE_LEAST, canvas->width - MILL_TABLE_LEAST - 1);
    const int left = canvas->width - mill_table_roomy_width(context->pack, &mill->rows.shown) - 2;
    const int width = widget_max(widget_min(left, canvas->width / 2), least);
    const struct canvas picture = canvas_part(canvas, 0, 0, width, canvas->height);
    scenery_place(context, &picture);
    widget_divider(canvas, width);
    return canvas_part(canvas, width + 1, 0, canvas->width - width - 1, canvas->height);
}

static void mill_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct mill_state *mill = state;
    const bool first_sight = mill->rows.list.count == 0;
    mill_list_fill(&mill->rows, context);
    if (first_sight &&
        (mill->rows.list.count >= MILL_LONG_LIST || mill->rows.list.count > mill->rows.shown.count))
        list_act(&mill->rows.list, ACTION_LAST);
    mill_find_best(mill, context);
    const bool pictured = scenery_exists(context);
    const bool large =
        canvas->width >= MILL_LANDSCAPE_WIDTH && canvas->height >= MILL_LANDSCAPE_HEIGHT;
    /* The picture keeps its size while rows fold and unfold. */
    const int shop_rows = widget_clamp((int)mill_news(context) + MILL_GRAPH_ROWS,
                                       MILL_SHOP_ROWS_LEAST, canvas->height * 2 / 5);
    struct canvas shop = *canvas;
    if (pictured && large)
        shop = mill_picture_above(context, canvas, canvas->height - shop_rows - 1);
    else if (pictured && canvas->width >= VIEW_NARROW)
        shop = mill_picture_beside(mill, context, canvas);
    else if (pictured && canvas->height >= 2 * MILL_SCENE_ROWS)
        shop = mill_picture_above(context, canvas, canvas->height / 2);
    (large ? mill_draw_abreast : mill_draw_stacked)(mill, context, &shop);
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
    .act = mill_act,
    .hints = mill_hints,
    .done = mill_done,
    .release = mill_release,
};
