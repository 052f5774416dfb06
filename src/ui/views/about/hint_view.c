/* The page of hints for one thing. Each press of the key shows one more. */
#include "describe/hints.h"
#include "ui/views/views.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

struct hint_page {
    int thing;
    int steps;
    struct widget_scroll scroll;
};

struct drawing {
    const struct view_context *context;
    const struct hint_page *page;
};

static void enter(void *state, const struct view_context *context)
{
    *(struct hint_page *)state =
        (struct hint_page){.thing = describe_hint_subject(context->sim), .steps = 1};
}

void hint_view_open(const struct view_context *context, int thing)
{
    struct hint_page *page = view_open(context, &hint_view);
    if (thing != PACK_NONE)
        page->thing = thing;
}

static bool has_more(const struct hint_page *page, const struct view_context *context)
{
    return page->steps < describe_hint_count(context->sim, page->thing);
}

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct drawing *drawing = data;
    const struct describe_context words = view_describe(drawing->context);
    struct rows rows = {0};
    describe_hints(&words, drawing->page->thing, drawing->page->steps, &rows);
    y = rows_draw(&rows, ROWS_SENTENCES, canvas, y);
    rows_free(&rows);
    return y;
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct hint_page *page = state;
    panes_text(&page->scroll, context, canvas, draw_page, &(struct drawing){context, page});
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct hint_page *page = state;
    if (action != ACTION_HINT || !has_more(page, context))
        return widget_scroll_act(&page->scroll, action);
    page->steps++;
    return true;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    const struct hint_page *page = state;
    if (has_more(page, context))
        view_hint(out, ACTION_HINT,
                  page->steps + 1 == PACK_HINTS ? "show the answer" : "tell me more");
}

const struct view hint_view = {
    .name = "hint",
    .title = "Hints",
    .help =
        "Hints go from a nudge to the answer, one for each press of the key. They cost nothing. "
        "They are for the port that is selected or that you are at, or else for the next goal.",
    .state_bytes = sizeof(struct hint_page),
    .page = true,
    .opens = ACTION_HINT,
    .enter = enter,
    .draw = draw,
    .act = act,
    .hints = hints,
};
