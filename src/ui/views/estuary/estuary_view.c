/* The estuary's page as a view: it passes each operation to the part on show. */
#include "ui/views/estuary/parts.h"
#include "ui/views/views.h"

enum {
    BAR_AFTER_MS = 200,
    BAR_WIDTH = 30,
};

static struct view_context inner(const struct estuary_page *page,
                                 const struct view_context *context)
{
    struct view_context there = *context;
    there.sim = page->puzzle.game;
    there.pack = page->puzzle.estuary->pack;
    return there;
}

/* The puzzle that the player came for. */
static struct estuary_id wanted(const struct view_context *context)
{
    const struct estuary_id *only = context->frame->only_estuary;
    return only != NULL ? *only : estuary_id_of_day(context->frame->today);
}

static void pick_start(void *state, const struct view_context *context, const char *entry)
{
    const struct estuary_id lesson = estuary_id_of_lesson(1);
    (void)context;
    if (text_same(entry, "lesson"))
        estuary_page_go(state, &lesson);
}

static void welcome(struct estuary_page *page, const struct view_context *context)
{
    const struct bests *bests = estuary_page_bests(page, context);
    page->welcomed = true;
    if (bests->trouble.kind != ERROR_NONE || bests->count > 0 || page->errand.id.lesson > 0)
        return;
    view_menu_for(context, "New to estuaries?", pick_start);
    view_menu_add(context, "Begin with three short lessons", "lesson");
    view_menu_add(context,
                  query_line("Go straight to %s", describe_estuary_id(&page->errand.id).text).text,
                  "skip");
}

static void enter(void *state, const struct view_context *context)
{
    struct estuary_page *page = state;
    const struct estuary_id id = wanted(context);
    if (page->part == NULL || context->frame->only_estuary == NULL)
        estuary_page_go(page, &id);
}

void estuary_view_open(const struct view_context *context, const struct estuary_errand *errand)
{
    struct estuary_page *page = view_open(context, &estuary_view);
    estuary_page_go(page, &errand->id);
    page->errand = *errand;
}

static void draw_waiting(const struct estuary_page *page, const struct view_context *context,
                         const struct canvas *canvas)
{
    const int y = canvas->height / 2 - 1;
    view_redraw_at_ms(context, page->look_ms);
    widget_wrap_centred(canvas, y - 1, INK_TITLE, describe_estuary_id(&page->errand.id).text);
    if (context->frame->now_ms < page->began_ms + BAR_AFTER_MS)
        return;
    widget_wrap_centred(canvas, y + 1, INK_DIM, "Finding par");
    widget_bar(canvas, widget_max(canvas->width - BAR_WIDTH, 0) / 2, y + 2,
               widget_min(BAR_WIDTH, canvas->width), INK_WATER,
               finder_done_pct(page->finder) / 100.0);
}

static bool lesson_is_won(const struct estuary_page *page)
{
    return page->errand.id.lesson > 0 &&
           estuary_medal(page->puzzle.par_ticks, puzzle_best_ticks(&page->puzzle)) > 0;
}

static void draw_foot(const struct estuary_page *page, const struct view_context *context,
                      const struct canvas *row)
{
    const struct puzzle *puzzle = &page->puzzle;
    const struct error *trouble = &puzzle->bests->trouble;
    const bool begun = puzzle_best_ticks(puzzle) != SIM_NEVER;
    if (trouble->kind != ERROR_NONE && page->note.text[0] == '\0')
        canvas_fit(row, 0, 0, row->width, INK_BAD, query_line_capital(trouble->text).text);
    else if (page->note.text[0] != '\0')
        canvas_fit(row, 0, 0, row->width, INK_PLAIN, page->note.text);
    else if (page->part == &estuary_intro_part && !begun)
        canvas_printf(row, 0, 0, INK_GOAL, "Key %s opens the race.%s",
                      action_key(context->keys, ACTION_TAB_1 + 1).text,
                      row->width > VIEW_NARROW + 2
                          ? " Change the plan, and the time above changes at once."
                          : "");
    else
        canvas_fit(
            row, 0, 0, row->width, INK_GOAL,
            describe_estuary_advice(puzzle->estuary, &puzzle->score, puzzle->par_ticks).text);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct estuary_page *page = state;
    if (!page->welcomed && page->errand.take == NULL)
        welcome(page, context);
    if (!estuary_page_ready(page, context)) {
        draw_waiting(page, context, canvas);
        return;
    }
    estuary_race_settle(page, context);
    const struct view_context there = inner(page, context);
    const struct canvas body = estuary_frame_draw(page, &there, canvas);
    const bool framed = body.height + 2 < canvas->height;
    page->body_y = canvas->height - body.height - framed;
    page->body_rows = body.height;
    page->preview = page->note = (struct query_line){0};
    page->part->draw(page, &there, &body);
    if (!framed)
        return;
    if (page->preview.text[0] != '\0')
        widget_rule(canvas, page->body_y - 1, page->preview.text);
    const struct canvas foot = canvas_part(canvas, 1, canvas->height - 1, canvas->width - 1, 1);
    draw_foot(page, context, &foot);
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct estuary_page *page = state;
    if (page->puzzle.estuary == NULL || page->part->animate == NULL)
        return;
    const struct view_context there = inner(page, context);
    const struct canvas body = canvas_part(canvas, 0, page->body_y, canvas->width, page->body_rows);
    page->part->animate(page, &there, &body);
}

static bool act_on_tabs(struct estuary_page *page, const struct view_context *there,
                        enum action action)
{
    const struct view *parts[ESTUARY_PARTS_MAX];
    const struct view *aside = action == ACTION_EXPLAIN ? &estuary_rules_part : &estuary_help_part;
    const int count = estuary_page_parts(page, there, parts);
    int at = 0;
    const bool explains = action == ACTION_EXPLAIN && page->part == &estuary_race_part;
    while (at < count - 1 && parts[at] != page->part)
        at++;
    if (action == ACTION_NEXT_TAB || action == ACTION_RIGHT)
        estuary_page_turn(page, parts[(at + 1) % count]);
    else if (action == ACTION_PREVIOUS_TAB || action == ACTION_LEFT)
        estuary_page_turn(page, parts[(at + count - 1) % count]);
    else if (action >= ACTION_TAB_1 && (int)action < ACTION_TAB_1 + count)
        estuary_page_turn(page, parts[action - ACTION_TAB_1]);
    else if (action == ACTION_EXPLAIN || action == ACTION_HELP)
        estuary_page_turn(page, page->part == aside ? page->part_before : aside);
    else if (action == ACTION_BACK && (page->explains || page->part == &estuary_help_part))
        estuary_page_turn(page, page->part_before);
    else if (action == ACTION_BACK && there->frame->only_estuary != NULL)
        estuary_page_turn(page, &estuary_days_part);
    else
        return false;
    page->explains = explains;
    return true;
}

static bool act_on_plan(struct estuary_page *page, const struct view_context *context,
                        enum action action)
{
    struct puzzle *puzzle = &page->puzzle;
    struct error error = {0};
    if (action == ACTION_UNDO) {
        puzzle_undo(puzzle, &error);
    } else if (action == ACTION_LOAD) {
        puzzle_load_best(puzzle, &error);
    } else if (action == ACTION_DISCARD) {
        puzzle_set(puzzle, &puzzle->estuary->start, &error);
        view_say(context, INK_PLAIN, "This is the starting plan. Key %s brings yours back.",
                 action_key(context->keys, ACTION_UNDO).text);
    } else if (action == ACTION_NEW && page->errand.id.lesson > 0) {
        const int lesson = page->errand.id.lesson;
        const struct estuary_id next = lesson < ESTUARY_LESSONS ? estuary_id_of_lesson(lesson + 1)
                                       : wanted(context).lesson == 0
                                           ? wanted(context)
                                           : estuary_id_of_day(context->frame->today);
        estuary_page_go(page, &next);
    } else if (action != ACTION_COMMIT || page->errand.take == NULL) {
        return false;
    } else if (estuary_wins(puzzle->par_ticks, puzzle->score.ticks, &error)) {
        view_close(context);
        page->errand.take(context, puzzle->estuary, &puzzle->plan, puzzle->par_ticks);
    }
    if (error.kind != ERROR_NONE)
        view_say(context, INK_WARN, "%s.", query_line_capital(error.text).text);
    return true;
}

/* The game underneath gets none of its own keys, since nothing of it can be seen. */
static bool act(void *state, const struct view_context *context, enum action action)
{
    struct estuary_page *page = state;
    if (page->puzzle.estuary != NULL) {
        const struct view_context there = inner(page, context);
        if (act_on_plan(page, context, action) || page->part->act(page, &there, action) ||
            act_on_tabs(page, &there, action))
            return true;
    }
    const bool leaves = action == ACTION_BACK || action == estuary_view.opens;
    return leaves ? context->frame->only_estuary != NULL
                  : action != ACTION_QUIT && action != ACTION_REDRAW && action != ACTION_COMMAND;
}

static bool type(void *state, const struct view_context *context, uint32_t key)
{
    struct estuary_page *page = state;
    if (page->puzzle.estuary == NULL || page->part->type == NULL)
        return false;
    const struct view_context there = inner(page, context);
    return page->part->type(page, &there, key);
}

static void click(void *state, const struct view_context *context, int item)
{
    struct estuary_page *page = state;
    if (page->puzzle.estuary == NULL || page->part->click == NULL)
        return;
    const struct view_context there = inner(page, context);
    page->part->click(page, &there, item);
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    const struct estuary_page *page = state;
    if (page->puzzle.estuary == NULL)
        return;
    const struct view_context there = inner(page, context);
    if (page->errand.take != NULL)
        view_hint(out, ACTION_COMMIT, page->errand.verb);
    if (lesson_is_won(page))
        view_hint(out, ACTION_NEW, "next puzzle");
    page->part->hints(page, &there, out);
    view_hint(out, ACTION_NEXT_TAB, "next tab");
    if (puzzle_best_ticks(&page->puzzle) < page->puzzle.score.ticks)
        view_hint(out, ACTION_LOAD, "your best");
    if (context->frame->only_estuary != NULL)
        view_hint(out, ACTION_BACK,
                  page->explains || page->part == &estuary_help_part ? "back" : "days");
}

static void release(void *state)
{
    struct estuary_page *page = state;
    estuary_page_clear(page);
    list_free(&page->days);
    bests_free(&page->own_bests);
}

const struct view estuary_view = {
    .name = "daily",
    .title = "Estuary",
    .state_bytes = sizeof(struct estuary_page),
    .page = true,
    .whole = true,
    .opens = ACTION_DAILY,
    .enter = enter,
    .draw = draw,
    .animate = animate,
    .act = act,
    .type = type,
    .click = click,
    .hints = hints,
    .release = release,
};
