/* All about one thing, and its rate opened into its factors. A factor opens in its turn. */
#include <limits.h>
#include <stdlib.h>

#include "describe/mill.h"
#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    FACTORS_TRAIL_MAX = 16,
    FACTORS_WIDTH_MOST = 84,
    FACTORS_BESIDE_WIDTH = 112,
    FACTORS_TABLE_WIDTH = 66,
    FACTORS_VALUE_WIDTH = 11,
    FACTORS_SHARE_WIDTH = 19,
};

struct factors_state {
    int trail[FACTORS_TRAIL_MAX]; /* the things opened, each from the one before */
    int depth;
    struct query_factors factors;
    struct rows factor_rows; /* one for each factor */
    struct rows words;
    struct list list;
    struct widget_scroll scroll; /* of the words, when there are no factors or no room for both */
    bool cut;                    /* there was no room for all the words */
    bool on_words;
};

static void factors_row(void *state, const struct view_context *context, const struct canvas *row,
                        struct list_row item, bool selected)
{
    const struct factors_state *page = state;
    const struct query_factor *factor = &page->factors.items[item.key];
    const bool shares = page->factors.items[0].kind == QUERY_FACTOR_PART && row->width >= 56;
    const int end_x = row->width - (shares ? FACTORS_SHARE_WIDTH + 2 : 0);
    const struct row *words = &page->factor_rows.items[item.key];
    const unsigned ink = factor->kind == QUERY_FACTOR_TOTAL ? INK_TITLE : INK_PLAIN;
    const int x = factor->kind == QUERY_FACTOR_TOTAL ? canvas_text(row, 0, 0, ink, "= ") : 2;
    (void)context;
    (void)selected;
    canvas_fit(row, x, 0, end_x - FACTORS_VALUE_WIDTH - x, ink, words->label);
    canvas_right(row, end_x, 0, words->tone == TONE_PLAIN ? ink : rows_ink(words->tone),
                 words->text);
    if (shares && factor->kind == QUERY_FACTOR_PART)
        widget_bar(row, end_x + 2, 0, FACTORS_SHARE_WIDTH, INK_GRAIN, factor->share);
}

static int factors_words(const void *words, const struct canvas *canvas, int y)
{
    return rows_draw(words, ROWS_SENTENCES, canvas, y);
}

static void factors_list(struct factors_state *page, const struct view_context *context, int thing)
{
    const struct describe_context describing = view_describe(context);
    rows_free(&page->words);
    rows_free(&page->factor_rows);
    rows_add(&page->words, "title", TONE_TITLE, "", "%s", query_title(context->sim, thing));
    describe_thing(&describing, thing, &page->words);
    struct row *id =
        rows_add(&page->words, "id", TONE_DIM, "In commands", "%s", query_id(context->sim, thing));
    id->rank = INT_MAX;
    id->bare = true;
    query_factors(context->sim, thing, &page->factors);
    describe_factors(&describing, thing, &page->factors, &page->factor_rows);
    list_begin(&page->list);
    for (int i = 0; i < page->factors.count; i++)
        list_add(&page->list, i);
    list_end(&page->list);
}

static void factors_draw_beside(struct factors_state *page, const struct view_context *context,
                                const struct canvas *canvas)
{
    const struct panes panes =
        panes_split(context, canvas, (struct panes_wish){FACTORS_TABLE_WIDTH, page->list.count, 0});
    const struct canvas nowhere = canvas_part(canvas, 0, 0, panes.detail.width, 0);
    page->cut = factors_words(&page->words, &nowhere, 0) > panes.detail.height;
    rows_fit(&page->words, ROWS_SENTENCES, &panes.detail);
    list_draw(&page->list, context, &panes.list, factors_row, page);
}

static void factors_draw(void *state, const struct view_context *context,
                         const struct canvas *canvas)
{
    struct factors_state *page = state;
    const int thing = page->trail[page->depth];
    const int width = widget_min(canvas->width, FACTORS_WIDTH_MOST);
    const struct canvas nowhere = canvas_part(canvas, 0, 0, width - 2, 0);

    factors_list(page, context, thing);
    if (page->list.count == 0 || page->on_words) {
        panes_text(&page->scroll, context, canvas, factors_words, &page->words);
        return;
    }
    if (canvas->width >= FACTORS_BESIDE_WIDTH) {
        factors_draw_beside(page, context, canvas);
        return;
    }
    const int wanted = factors_words(&page->words, &nowhere, 0);
    const struct canvas all = canvas_part(canvas, 0, 0, width, canvas->height);
    const int rows =
        widget_clamp(wanted, 1, widget_max(all.height - page->list.count - 1, all.height / 3));
    const struct canvas words = canvas_part(&all, 1, 0, width - 2, rows);
    const int top = rows + (all.height >= 10);
    const struct canvas table = canvas_part(&all, 0, top, width - 1, all.height - top);
    page->cut = rows < wanted;
    rows_fit(&page->words, ROWS_SENTENCES, &words);
    list_draw(&page->list, context, &table, factors_row, page);
}

/* What the selected factor comes from, if that can be opened. */
static int factors_next(const struct factors_state *page, const struct view_context *context)
{
    const int row = list_selected(&page->list);
    const int thing =
        row == LIST_NONE || page->on_words ? PACK_NONE : page->factors.items[row].thing;
    const bool opens = thing != PACK_NONE && thing != page->trail[page->depth] &&
                       thing < context->pack->first[PACK_TAG] && query_seen(context->sim, thing);
    return opens && page->depth + 1 < FACTORS_TRAIL_MAX ? thing : PACK_NONE;
}

static void factors_turn_to(struct factors_state *page, int depth)
{
    page->depth = depth;
    page->on_words = false;
    page->cut = false;
    page->scroll.top = 0;
    list_free(&page->list);
}

static bool factors_act(void *state, const struct view_context *context, enum action action)
{
    struct factors_state *page = state;
    const int next = factors_next(page, context);
    if ((action == ACTION_SELECT || action == ACTION_RIGHT) && next != PACK_NONE) {
        factors_turn_to(page, page->depth + 1);
        page->trail[page->depth] = next;
    } else if ((action == ACTION_BACK || action == ACTION_LEFT) && page->depth > 0) {
        factors_turn_to(page, page->depth - 1);
    } else if (action == ACTION_EXPLAIN || action == ACTION_LEFT) {
        view_close(context);
    } else if (action == ACTION_TOGGLE && page->cut) {
        page->on_words = !page->on_words;
    } else if (page->list.count == 0 || page->on_words) {
        return widget_scroll_act(&page->scroll, action);
    } else {
        return list_act(&page->list, action);
    }
    return true;
}

static void factors_hints(const void *state, const struct view_context *context,
                          struct view_hints *hints)
{
    const struct factors_state *page = state;
    if (factors_next(page, context) != PACK_NONE)
        view_hint(hints, ACTION_SELECT, "open");
    if (page->cut)
        view_hint(hints, ACTION_TOGGLE, page->on_words ? "factors" : "read");
}

static void factors_release(void *state)
{
    struct factors_state *page = state;
    free(page->factors.items);
    rows_free(&page->factor_rows);
    rows_free(&page->words);
    list_free(&page->list);
}

void factors_view_open(const struct view_context *context, int thing)
{
    struct factors_state *page = view_open(context, &factors_view);
    factors_turn_to(page, 0);
    page->trail[0] = thing;
}

const struct view factors_view = {
    .name = "factors",
    .title = "About",
    .help = "Where a rate comes from. Parts add up, and factors multiply. Rates are for a second, "
            "and averaged over the tide.",
    .state_bytes = sizeof(struct factors_state),
    .page = true,
    .tall = true,
    .draw = factors_draw,
    .act = factors_act,
    .hints = factors_hints,
    .release = factors_release,
};
