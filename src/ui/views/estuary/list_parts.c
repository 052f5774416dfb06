/* The two lists of the estuary's page: the choices, and the lessons and days. */
#include "ui/views/estuary/parts.h"

enum {
    CHOICE_TITLE_WIDTH = 24,
    CHOICE_ROWS = 4, /* under the list */
    DAY_TITLE_WIDTH = 29,
    DAYS_LISTED = 366, /* or back to the first that was played */
    DAYS_MOST = 20 * 366,
};

static bool choices_shown(const struct view_context *context)
{
    return pack_count(context->pack, PACK_CHOICE) > 0;
}

static struct query_line choose_line(const struct view_context *context, int choice)
{
    return query_line("choose %s", query_id(context->sim, choice));
}

static int choice_at(const struct estuary *estuary, int group, int option)
{
    const struct pack_list members = estuary->pack->things[estuary->groups[group]].members;
    return option < members.count ? members.things[option] : PACK_NONE;
}

static bool is_chosen(const struct puzzle *puzzle, int choice)
{
    for (int group = 0; group < puzzle->estuary->group_count; group++)
        if (choice_at(puzzle->estuary, group, puzzle->plan.options[group]) == choice)
            return true;
    return false;
}

static void draw_choice(void *state, const struct view_context *context, const struct canvas *row,
                        struct list_row item, bool selected)
{
    const struct puzzle *puzzle = &((const struct estuary_page *)state)->puzzle;
    const struct estuary *estuary = puzzle->estuary;
    if (item.heading) {
        canvas_printf(row, 0, 0, INK_TITLE, "%s: choose one",
                      query_title(context->sim, estuary->groups[item.key]));
        return;
    }
    const int choice = item.key - ESTUARY_GROUPS_MAX;
    const bool chosen = is_chosen(puzzle, choice);
    canvas_printf(row, 0, 0, (chosen ? INK_GOOD : INK_PLAIN) | (selected ? INK_REVERSE : 0),
                  "(%c) %s", chosen ? '*' : ' ', query_title(context->sim, choice));
    const struct describe_context words = view_describe(context);
    const int width = row->width - CHOICE_TITLE_WIDTH;
    if (width > 0)
        canvas_fit(row, CHOICE_TITLE_WIDTH, 0, width, INK_DIM,
                   describe_estuary_effects(&words, choice).text);
}

static void choices_draw(void *state, const struct view_context *context, const struct canvas *room)
{
    struct estuary_page *page = state;
    const struct estuary *estuary = page->puzzle.estuary;
    struct list *list = &page->choices;
    list_begin(list);
    for (int group = 0; group < estuary->group_count; group++) {
        list_add_heading(list, group);
        for (int i = 0; choice_at(estuary, group, i) != PACK_NONE; i++)
            list_add(list, ESTUARY_GROUPS_MAX + choice_at(estuary, group, i));
    }
    list_end(list);
    const struct canvas left = estuary_picture_draw(context, room, list->count + CHOICE_ROWS);
    const struct canvas *canvas = &left;
    const int rows = widget_clamp(canvas->height - CHOICE_ROWS, 1, list->count);
    const struct canvas top = canvas_part(canvas, 0, 0, canvas->width, rows);
    const struct canvas inset = canvas_part(
        canvas, 1, 0, widget_clamp(canvas->width - 2, 0, ESTUARY_WORDS_WIDTH), canvas->height);
    const int choice = list_selected(list) - ESTUARY_GROUPS_MAX;
    const struct describe_context words = view_describe(context);
    list_draw(list, context, &top, draw_choice, page);
    widget_rule(canvas, rows, query_title(context->sim, choice));
    widget_wrapf(&inset, rows + 1, INK_PLAIN, "%s.", describe_estuary_choice(&words, choice).text);
    if (!is_chosen(&page->puzzle, choice))
        estuary_page_preview(page, context, choose_line(context, choice).text);
}

static bool choices_act(void *state, const struct view_context *context, enum action action)
{
    struct estuary_page *page = state;
    if (action != ACTION_SELECT)
        return list_act(&page->choices, action);
    const int choice = list_selected(&page->choices) - ESTUARY_GROUPS_MAX;
    estuary_page_command(page, context, choose_line(context, choice).text);
    return true;
}

static void choices_hints(const void *state, const struct view_context *context,
                          struct view_hints *hints)
{
    (void)state;
    (void)context;
    view_hint(hints, ACTION_SELECT, "choose");
    view_hint(hints, ACTION_UNDO, "undo");
}

const struct view estuary_choices_part = {
    .title = "Choices",
    .shown = choices_shown,
    .draw = choices_draw,
    .act = choices_act,
    .hints = choices_hints,
};

/* The keys of the list are the lessons and then the days. */
static struct estuary_id id_of_key(int key)
{
    return key < ESTUARY_LESSONS ? estuary_id_of_lesson(key + 1)
                                 : estuary_id_of_day(key - ESTUARY_LESSONS);
}

static void draw_day(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    const struct estuary_page *page = state;
    const struct estuary_id id = id_of_key(item.key);
    const struct best *best = bests_find(page->puzzle.bests, &id);
    const bool today = id.day == context->frame->today;
    const int x = canvas_printf(
        row, 0, 0, (today ? INK_TITLE : INK_PLAIN) | (selected ? INK_REVERSE : 0), "%s%s",
        query_line_capital(describe_estuary_id(&id).text).text, today ? ", today" : "");
    const int result_x = row->width > 2 * DAY_TITLE_WIDTH ? DAY_TITLE_WIDTH : x + 1;
    if (best == NULL)
        canvas_text(row, result_x, 0, INK_DIM, "-");
    else
        canvas_text(row, result_x, 0, estuary_medal_ink(best->par_ticks, best->ticks),
                    describe_estuary_result(best->par_ticks, best->ticks).text);
}

static void days_draw(void *state, const struct view_context *context, const struct canvas *room)
{
    const struct canvas left = estuary_picture_draw(context, room, room->height);
    const struct canvas *canvas = &left;
    struct estuary_page *page = state;
    const struct bests *bests = page->puzzle.bests;
    const int today = context->frame->today;
    const bool fresh = page->days.count == 0;
    int medals[ESTUARY_GOLD + 1] = {0};
    int first = today - DAYS_LISTED;
    for (const struct best *best = bests->items; best != NULL && best < bests->items + bests->count;
         best++) {
        if (best->id.day == ESTUARY_UNDATED)
            continue;
        medals[estuary_medal(best->par_ticks, best->ticks)]++;
        first = widget_min(first, best->id.day);
    }
    list_begin(&page->days);
    for (int key = 0; key < ESTUARY_LESSONS; key++)
        list_add(&page->days, key);
    for (int day = today; day >= widget_clamp(first, widget_max(today - DAYS_MOST, 0), today);
         day--)
        list_add(&page->days, ESTUARY_LESSONS + day);
    list_end(&page->days);
    if (fresh)
        list_select(&page->days, ESTUARY_LESSONS + today);
    canvas_fit(canvas, 1, 0, canvas->width - 1, INK_DIM,
               query_line("Your days: %d gold, %d silver, %d bronze. Monday is easiest, Sunday "
                          "hardest.",
                          medals[ESTUARY_GOLD], medals[ESTUARY_SILVER], medals[ESTUARY_BRONZE])
                   .text);
    const struct canvas rest = widget_below(canvas, canvas->height > 1);
    list_draw(&page->days, context, &rest, draw_day, page);
}

static bool days_act(void *state, const struct view_context *context, enum action action)
{
    struct estuary_page *page = state;
    (void)context;
    if (action != ACTION_SELECT)
        return list_act(&page->days, action);
    const struct estuary_id id = id_of_key(list_selected(&page->days));
    estuary_page_go(page, &id);
    return true;
}

static void days_hints(const void *state, const struct view_context *context,
                       struct view_hints *hints)
{
    (void)state;
    (void)context;
    view_hint(hints, ACTION_SELECT, "play it");
    view_hint(hints, ACTION_DOWN, "earlier");
}

const struct view estuary_days_part = {
    .title = "Days",
    .draw = days_draw,
    .act = days_act,
    .hints = days_hints,
};
