/* The card that tells what is new, once, when the save has taken a new revision of its pack. */
#include "describe/mill.h"
#include "ui/views/views.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

static int draw_page(const void *context, const struct canvas *canvas, int y)
{
    const struct describe_context words = view_describe(context);
    struct rows rows = {0};
    describe_revision(&words, &rows);
    y = rows_draw(&rows, ROWS_COLUMNS, canvas, y);
    rows_free(&rows);
    return y;
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    panes_text(state, context, canvas, draw_page, context);
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    if (action != ACTION_SELECT)
        return widget_scroll_act(state, action);
    view_close(context);
    return true;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    const struct widget_scroll *scroll = state;
    (void)context;
    view_hint(out, ACTION_SELECT, "carry on");
    if (scroll->rows > scroll->height)
        view_hint(out, ACTION_DOWN, "read on");
}

const struct view news_view = {
    .name = "news",
    .title = "What is new",
    .help = "This save has taken a newer revision of the game. A backup was made first.",
    .state_bytes = sizeof(struct widget_scroll),
    .page = true,
    .whole = true,
    .draw = draw,
    .act = act,
    .hints = hints,
};
