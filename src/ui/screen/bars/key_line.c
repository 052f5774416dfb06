#include "ui/screen/bars/key_line.h"

#include "query/foreman.h"
#include "ui/screen/screen_state.h"

static int key_line_width(const struct view_context *context, struct view_hint hint)
{
    const int key_width = canvas_columns(action_key(context->keys, hint.action).text);
    return key_width == 0 ? 0 : key_width + 1 + canvas_columns(hint.label) + 2;
}

/* Draws those that fit before `end_x`, and returns the column for the next. */
static int key_line_run(const struct view_context *context, const struct canvas *row, int x,
                        int end_x, const struct view_hints *hints)
{
    for (int i = 0; i < hints->count; i++) {
        const struct view_hint hint = hints->items[i];
        const int width = key_line_width(context, hint);
        if (x + width > end_x)
            break;
        const struct canvas button = canvas_part(row, x, 0, widget_max(width - 2, 0), 1);
        const int key_end =
            canvas_text(&button, 0, 0, INK_KEY, action_key(context->keys, hint.action).text);
        canvas_text(&button, key_end + 1, 0, INK_DIM, hint.label);
        view_button(context, &button, hint.action);
        x += width;
    }
    return x;
}

/* `own` has the view's, which show as far as they fit. `sure` has those that always do. */
static void key_line_gather(const struct view_context *context, bool wide, struct view_hints *own,
                            struct view_hints *sure)
{
    const struct screen *screen = context->screen;
    const struct view *view = screen_view(screen);
    if (screen->depth == 0 && screen->stack[0] == 0 && query_round_is_worth_calling(context->sim))
        view_hint(sure, ACTION_ROUND, "round");
    if (view->hints != NULL && screen->shape != SCREEN_OPENING)
        view->hints(screen_view_state(screen), context, own);
    bool has_back = false;
    bool has_undo = false;
    for (int i = 0; i < own->count; i++) {
        has_back = has_back || own->items[i].action == ACTION_BACK;
        has_undo = has_undo || own->items[i].action == ACTION_UNDO;
    }
    if (screen->depth > 0 && !has_back)
        view_hint(sure, ACTION_BACK, "back");
    if (screen->depth == 0 && !has_undo && context->frame->undoable != NULL &&
        query_has(context->sim, PACK_FEATURE_UNDO))
        view_hint(wide ? sure : own, ACTION_UNDO, "undo");
    if (screen->depth == 0 && query_has(context->sim, PACK_FEATURE_QUEUE))
        view_hint(own, ACTION_COMMAND, "command");
    if (view->opens != ACTION_HELP)
        view_hint(sure, ACTION_HELP, "help");
    view_hint(wide || screen->shape == SCREEN_OPENING ? sure : own, ACTION_QUIT, "quit");
}

void key_line_draw(const struct view_context *context, const struct canvas *row)
{
    const int end_x = row->width + 2;
    struct view_hints own = {0};
    struct view_hints sure = {0};
    int kept = 0;
    if (context->screen->dialog.open)
        dialog_hints(&context->screen->dialog, &sure);
    else
        key_line_gather(context, row->width >= VIEW_NARROW, &own, &sure);
    for (int i = 0; i < sure.count; i++)
        kept += key_line_width(context, sure.items[i]);
    key_line_run(context, row, key_line_run(context, row, 1, end_x - kept, &own), end_x, &sure);
}

int key_line_draw_hints(const struct view_context *context, const struct canvas *row,
                        const struct view_hints *hints)
{
    return key_line_run(context, row, 1, row->width + 2, hints);
}
