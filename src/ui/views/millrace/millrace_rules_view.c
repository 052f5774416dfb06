/* The page of the race's rules, and its menu of saved layouts, in millrace_move.h. */
#include "query/foreman.h"
#include "ui/screen/drafting.h"
#include "ui/views/millrace/millrace_move.h"
#include "ui/views/views.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    TWO_PANES = 116, /* columns, from which the rules stand beside the move */
    PANE_WIDTH_MAX = 90,
};

struct rules {
    struct predict_move move;
    struct predict_relayout draft;
    struct widget_scroll scroll;
};

struct page {
    const struct view_context *context;
    const struct rules *rules;
};

void race_page_open(const struct view_context *context, const struct board *board)
{
    struct rules *rules = view_open(context, &rules_view);
    rules->move = board->move;
    rules->draft = board->compared;
    rules->scroll = (struct widget_scroll){0};
}

void race_menu_of_layouts(const struct view_context *context, view_pick_fn *pick)
{
    char names[SIM_SAVED_MAX][SIM_NAME_MAX];
    const int count = query_saved_names(context->sim, "layout", names);
    if (count == 0) {
        view_say(context, INK_WARN, "No layout is saved yet: %s saves this one.",
                 action_key(context->keys, ACTION_SAVE).text);
        return;
    }
    view_menu_for(context, "Load a layout into the draft", pick);
    const struct describe_context words = view_describe(context);
    for (int i = 0; i < count; i++)
        view_menu_add(context, describe_saved_layout(&words, names[i]).text, "%s", names[i]);
}

static int draw_changes(const struct page *page, const struct canvas *canvas, int y)
{
    const struct view_context mill = drafting_context(page->context, PREDICT_WITH_WORKS);
    const struct view_context voyage = drafting_context(page->context, PREDICT_ON_ARRIVAL);
    const struct predict_relayout *draft = &page->rules->draft;
    y = millrace_move_draw(&page->rules->move, &mill, &voyage, canvas, y);
    if (draft->changes) {
        const struct describe_context words = view_describe(&mill);
        const struct describe_context voyage_words = view_describe(&voyage);
        struct rows rows = {0};
        describe_draft(&words, &voyage_words, draft, &rows);
        describe_layout_change(&words, &draft->before, &draft->after, &rows);
        widget_rule(canvas, y++, "The draft, against the layout at work");
        y = rows_draw(&rows, ROWS_SENTENCES, canvas, y);
        rows_free(&rows);
    }
    return y;
}

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct page *page = data;
    const struct view_context mill = drafting_context(page->context, PREDICT_WITH_WORKS);
    const bool beside = canvas->width >= TWO_PANES;
    const int x = beside ? widget_min(canvas->width * 9 / 20, PANE_WIDTH_MAX) : 0;
    const struct canvas left =
        canvas_part(canvas, 0, 0, beside ? x - 3 : canvas->width, canvas->height);
    const struct canvas right =
        canvas_part(canvas, x, 0, widget_min(canvas->width - x, PANE_WIDTH_MAX), canvas->height);
    const int end = draw_changes(page, &left, y);
    y = beside ? y : end;
    if (beside)
        widget_divider(canvas, x - 2);
    widget_rule(&right, y, "The rules of the race");
    return widget_max(end, millrace_move_draw_rules(&mill, &right, y + 1, PACK_NONE));
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct rules *rules = state;
    const struct canvas inside = canvas_part(canvas, 1, 0, canvas->width - 1, canvas->height);
    widget_page(&rules->scroll, &inside, draw_page, &(struct page){context, rules});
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
    .help = "All that the move under the cursor and the draft would change, and every rule now in "
            "force between "
            "the works that you know.",
    .state_bytes = sizeof(struct rules),
    .page = true,
    .tall = true,
    .draw = draw,
    .act = act,
};
