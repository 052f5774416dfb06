/* The day book's list of achievements. */
#include <stdlib.h>

#include "describe/mill.h"
#include "describe/words.h"
#include "query/book.h"
#include "ui/views/book/book.h"
#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"

enum {
    TITLE_WIDTH = 28,
    LIST_WIDTH = 110,
};

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    const struct query_achievement deed = query_achievement(context->sim, item.key);
    (void)state;
    (void)selected;

    const bool wide = row->width >= 2 * TITLE_WIDTH;
    const struct canvas how =
        canvas_part(row, TITLE_WIDTH + 5, 0, wide ? row->width - TITLE_WIDTH - 10 : 0, 1);
    canvas_text(row, 0, 0, deed.earned ? INK_GOOD : INK_DIM, deed.earned ? "[x]" : "[ ]");
    canvas_fit(row, 4, 0, wide ? TITLE_WIDTH : row->width - 9, deed.earned ? INK_PLAIN : INK_DIM,
               query_title(context->sim, item.key));
    widget_wrap_cut(&how, 0, INK_DIM,
                    describe_achievement_words(context->sim, item.key, context->notation).text);
    if (!deed.earned && deed.progress >= 0.01)
        widget_bar(row, row->width - 4, 0, 4, INK_PLAIN, deed.progress);
}

static void draw_detail(const struct view_context *context, const struct canvas *canvas, int thing)
{
    const struct describe_context describing = view_describe(context);
    struct rows rows = {0};
    describe_achievement(&describing, thing, &rows);
    rows_fit(&rows, ROWS_SENTENCES, canvas);
    rows_free(&rows);
}

static void fill(struct list *list, const struct view_context *context)
{
    struct query_things things = {0};
    query_achievements(context->sim, &things);
    list_begin(list);
    for (int i = 0; i < things.count; i++)
        list_add(list, things.items[i]);
    list_end(list);
    free(things.items);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct list *list = state;
    const int detail_rows = canvas->height >= 20   ? 5
                            : canvas->height >= 10 ? 3
                                                   : canvas->height / 4;
    fill(list, context);
    const struct panes panes =
        panes_split(context, canvas, (struct panes_wish){LIST_WIDTH, list->count + 2, detail_rows});
    const bool headed = panes.list.height >= 5;
    const struct canvas rows =
        canvas_part(&panes.list, 0, headed, panes.list.width, panes.list.height - 2 * headed);
    if (headed)
        canvas_printf(&panes.list, LIST_GUTTER, 0, INK_TITLE, "Achievements: %d of %d",
                      query_achievements_earned(context->sim),
                      pack_count(context->pack, PACK_ACHIEVEMENT));
    list_draw(list, context, &rows, draw_row, NULL);
    if (list_selected(list) != LIST_NONE)
        draw_detail(context, &panes.detail, list_selected(list));
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    return book_turn(context, &achievements_view, action) || list_act(state, action);
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    (void)state;
    book_turn_hint(context, &achievements_view, out);
    view_hint(out, ACTION_UP, "previous");
    view_hint(out, ACTION_DOWN, "next");
}

static bool shown(const struct view_context *context)
{
    return pack_count(context->pack, PACK_ACHIEVEMENT) > 0 && book_is_open(context);
}

static void release(void *state)
{
    list_free(state);
}

const struct view achievements_view = {
    .name = "achievements",
    .title = "Achievements",
    .help = "What you have achieved, and how near you are to the rest.",
    .state_bytes = sizeof(struct list),
    .tall = true,
    .shown = shown,
    .draw = draw,
    .act = act,
    .hints = hints,
    .release = release,
};
