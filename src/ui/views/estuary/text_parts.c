/* The parts of the estuary's page that are only read: the estuary, its rules, sharing and help. */
#include "harbour/harbour.h"
#include "ui/views/estuary/parts.h"
#include "ui/views/millrace/millrace_move.h"

enum {
    PICTURE_WIDTH = 44,
    PICTURE_ROWS = 11,
    WORDS_WIDTH_MIN = 32, /* beside the picture */
    SHORT_ROWS = 22,      /* of a page that has none to spare */
    SIDE_WORDS_MIN = 70,  /* beside a picture of the whole height */
    LARGE_ROWS = 26,
};

struct sheet {
    const struct view_context *context;
    struct rows rows;
    const struct predict_move *move; /* to stand above the rows, or NULL */
    bool pictured;                   /* the first two rows stand beside the picture */
};

static void draw_picture(const struct view_context *context, const struct canvas *canvas)
{
    struct scene_moment moment = scene_now(context, query_tide(context->sim, 1.0).tide);
    moment.water.level = 1; /* the game stands at tick 0, when the sea may be out of sight */
    scene_draw(context, canvas, context->pack->first[PACK_SCENE], &moment);
}

struct canvas estuary_picture_draw(const struct view_context *context, const struct canvas *canvas,
                                   int rows)
{
    const int x = widget_clamp(canvas->width / 2, SIDE_WORDS_MIN, ESTUARY_WORDS_WIDTH);
    const bool under = canvas->height > rows + PICTURE_ROWS;
    if (canvas->height < LARGE_ROWS || canvas->width <= PICTURE_WIDTH + (under ? 0 : x))
        return *canvas;
    const struct canvas picture =
        under ? widget_below(canvas, rows + 1)
              : canvas_part(canvas, x + 1, 0, canvas->width - x - 1, canvas->height);
    draw_picture(context, &picture);
    if (under)
        return canvas_part(canvas, 0, 0, canvas->width, rows);
    widget_divider(canvas, x);
    return canvas_part(canvas, 0, 0, x, canvas->height);
}

static int draw_sheet(const void *data, const struct canvas *canvas, int y)
{
    const struct sheet *sheet = data;
    struct rows rest = sheet->rows;
    if (sheet->move != NULL)
        y = millrace_move_draw(sheet->move, sheet->context, NULL, canvas, y) + 1;
    if (sheet->pictured && canvas->width >= PICTURE_WIDTH + WORDS_WIDTH_MIN) {
        const struct canvas picture = canvas_part(canvas, 0, y, PICTURE_WIDTH, PICTURE_ROWS);
        const struct canvas beside = canvas_part(canvas, PICTURE_WIDTH + 2, 0,
                                                 canvas->width - PICTURE_WIDTH - 2, canvas->height);
        draw_picture(sheet->context, &picture);
        rest.count = 2;
        y = widget_max(rows_draw(&rest, ROWS_SENTENCES, &beside, y), y + PICTURE_ROWS);
        rest = (struct rows){.items = rest.items + 2, .count = sheet->rows.count - 2};
        rest.items[0].gap = canvas->height > SHORT_ROWS;
    }
    return rows_draw(&rest, ROWS_SENTENCES, canvas, y);
}

/* Frees the sheet's rows. */
static void show(struct estuary_page *page, struct sheet *sheet, const struct canvas *canvas)
{
    const struct canvas nowhere =
        canvas_part(canvas, 0, 0, widget_clamp(canvas->width - 3, 1, ESTUARY_WORDS_WIDTH - 2), 0);
    sheet->pictured = sheet->pictured && canvas->height < LARGE_ROWS;
    const int rows = canvas->height < LARGE_ROWS ? 0 : draw_sheet(sheet, &nowhere, 0);
    const struct canvas words = estuary_picture_draw(sheet->context, canvas, rows);
    const struct canvas inside =
        canvas_part(&words, 1, 0, widget_min(words.width - 1, ESTUARY_WORDS_WIDTH), words.height);
    widget_page(&page->scroll, &inside, draw_sheet, sheet);
    rows_free(&sheet->rows);
}

static bool scroll_act(void *state, const struct view_context *context, enum action action)
{
    struct estuary_page *page = state;
    (void)context;
    return widget_scroll_act(&page->scroll, action);
}

static void scroll_hints(const void *state, const struct view_context *context,
                         struct view_hints *hints)
{
    const struct estuary_page *page = state;
    (void)context;
    if (page->scroll.rows > page->scroll.height)
        view_hint(hints, ACTION_DOWN, "more");
}

static void intro_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct estuary_page *page = state;
    const struct describe_context words = view_describe(context);
    struct sheet sheet = {.context = context, .pictured = true};
    describe_estuary(&words, page->puzzle.estuary, &sheet.rows);
    describe_estuary_par(page->puzzle.par_ticks, &sheet.rows);
    const struct best *best = bests_find(page->puzzle.bests, &page->puzzle.estuary->id);
    if (best != NULL && canvas->height > SHORT_ROWS)
        rows_add(&sheet.rows, "best", TONE_PRIZE, "Your best", "%s",
                 describe_estuary_result(best->par_ticks, best->ticks).text)
            ->gap = true;
    show(page, &sheet, canvas);
}

const struct view estuary_intro_part = {
    .title = "Estuary", .draw = intro_draw, .act = scroll_act, .hints = scroll_hints};

static void rules_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    const struct describe_context words = view_describe(context);
    struct sheet sheet = {.context = context};
    struct estuary_page *page = state;
    if (page->explains) {
        board_refresh(&page->board, context);
        sheet.move = &page->board.move;
    }
    describe_estuary_quirks(&words, &sheet.rows);
    describe_estuary_works(&words, context->pack, &sheet.rows);
    sheet.rows.items[0].gap = false;
    show(state, &sheet, canvas);
}

const struct view estuary_rules_part = {
    .title = "Rules", .draw = rules_draw, .act = scroll_act, .hints = scroll_hints};

/* The player's best, if it could go on a harbour's board. */
static const struct best *postable(const struct estuary_page *page,
                                   const struct view_context *context)
{
    const struct harbour *harbour = context->frame->harbour;
    const struct estuary_id *id = &page->puzzle.estuary->id;
    return harbour != NULL && harbour->me != NULL && id->day == context->frame->today
               ? bests_find(page->puzzle.bests, id)
               : NULL;
}

static void share_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct estuary_page *page = state;
    const struct puzzle *puzzle = &page->puzzle;
    const struct best *best = bests_find(puzzle->bests, &puzzle->estuary->id);
    struct sheet sheet = {.context = context};
    if (best != NULL)
        describe_estuary_best(&best->id, best->code.text, best->par_ticks, best->ticks,
                              &sheet.rows);
    else
        rows_add(&sheet.rows, "none", TONE_DIM, "", DESCRIBE_NO_CODE);
    if (postable(page, context) != NULL)
        rows_add(&sheet.rows, "post", TONE_NEW, "", "Key %s posts it in the harbour.",
                 action_key(context->keys, ACTION_SELECT).text)
            ->gap = true;
    rows_add(&sheet.rows, "plan", TONE_TITLE, "", "The plan as it stands")->gap = true;
    describe_estuary_score(puzzle->estuary, &puzzle->score, puzzle->par_ticks, &sheet.rows);
    describe_estuary_par(puzzle->par_ticks, &sheet.rows);
    show(page, &sheet, canvas);
}

static bool share_act(void *state, const struct view_context *context, enum action action)
{
    const struct best *best = postable(state, context);
    if (action != ACTION_SELECT || best == NULL)
        return scroll_act(state, context, action);
    view_request(context, SCREEN_HARBOUR, NULL, query_line("post %s", best->code.text).text);
    return true;
}

const struct view estuary_share_part = {
    .title = "Share", .draw = share_draw, .act = share_act, .hints = scroll_hints};

static void help_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    static const struct view_hint keys[] = {
        {ACTION_NEXT_TAB, "the next tab; each also has its number"},
        {ACTION_EXPLAIN, "the rules, and back again"},
        {ACTION_UNDO, "undo the last change, on any tab"},
        {ACTION_LOAD, "go back to your best plan"},
        {ACTION_DISCARD, "go back to the starting plan"},
        {ACTION_INSERT, "on the race, put a work in and move the others along"},
    };
    struct sheet sheet = {.context = context};
    describe_estuary_help(&sheet.rows);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        rows_add(&sheet.rows, "key", TONE_PLAIN,
                 query_line("Key %s", action_key(context->keys, keys[i].action).text).text, "%s",
                 keys[i].label)
            ->gap = i == 0;
    show(state, &sheet, canvas);
}

const struct view estuary_help_part = {
    .title = "Help", .draw = help_draw, .act = scroll_act, .hints = scroll_hints};
