/* The page of the race's rules, and its menu of saved layouts, in millrace_move.h. */
#include "query/foreman.h"
#include "ui/views/millrace/millrace_move.h"
#include "ui/views/views.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

struct rules {
    struct predict_move move;
    struct widget_scroll scroll;
};

struct page {
    const struct view_context *context;
    const struct predict_move *move;
};

void race_page_open(const struct view_context *context, int work, int site)
{
    struct rules *rules = view_open(context, &rules_view);
    rules->move.work = work;
    rules->move.site = site;
    rules->scroll = (struct widget_scroll){0};
}

void race_page_layouts(const struct view_context *context)
{
    char names[SIM_SAVED_MAX][SIM_NAME_MAX];
    const int count = query_saved_names(context->sim, "layout", names);
    if (count == 0) {
        view_say(context, INK_WARN, "No layout is saved yet: %s saves this one.",
                 action_key(context->keys, ACTION_SAVE).text);
        return;
    }
    view_menu(context, "Load a layout");
    const struct describe_context words = view_describe(context);
    for (int i = 0; i < count; i++)
        view_menu_add(context, describe_saved_layout(&words, names[i]).text, "layout load %s",
                      names[i]);
}

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct page *page = data;
    y = millrace_move_draw(page->move, page->context, canvas, y);
    widget_rule(canvas, y++, "The rules of the race");
    return millrace_move_draw_rules(page->context, canvas, y, PACK_NONE);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct rules *rules = state;
    const struct canvas inside = canvas_part(canvas, 1, 0, canvas->width - 1, canvas->height);
    predict_move_try(context->trial, context->sim, &rules->move);
    widget_page(&rules->scroll, &inside, draw_page, &(struct page){context, &rules->move});
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct rules *rules = state;
    if (action == ACTION_EXPLAIN)
        view_close(context);
    return action == ACTION_EXPLAIN || widget_scroll_act(&rules->scroll, action);
}

const struct view rules_view = {
    .name = "rules",
    .title = "Rules",
    .help = "All that the move under the cursor would change, and every rule now in force between "
            "the works that you know.",
    .state_bytes = sizeof(struct rules),
    .page = true,
    .tall = true,
    .draw = draw,
    .act = act,
};
