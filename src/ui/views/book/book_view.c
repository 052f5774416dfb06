/* The day book: the story so far, and the achievements. */
#include <stdlib.h>
#include <string.h>

#include "describe/mill.h"
#include "describe/words.h"
#include "query/book.h"
#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    BOOK_OPENS_AT = 3,       /* entries, by when the foot of the screen no longer holds them */
    BOOK_BESIDE_WIDTH = 110, /* from which both halves show at once */
    BOOK_DEEDS_WIDTH = 44,
    BOOK_TEXT_WIDTH = 76,

    BOOK_STAR_EVERY = 5, /* entries */
    BOOK_DATE_WIDTH = 15,
    BOOK_TITLE_WIDTH = 28,
    BOOK_FAR = 1000000, /* rows: further than any page goes */
};

struct book_state {
    struct query_things story;
    struct widget_scroll scroll;
    struct list deeds;
    bool on_deeds;
    int read;      /* entries, when the book was last drawn */
    int read_then; /* and when it was opened */
};

struct book_page {
    const struct book_state *book;
    const struct view_context *context;
};

static int book_page(const void *data, const struct canvas *canvas, int y)
{
    const struct book_page *page = data;
    const struct query_things *story = &page->book->story;
    const int margin = canvas->width >= 60 ? BOOK_DATE_WIDTH : 0;
    const struct canvas words = canvas_part(
        canvas, margin, 0, widget_min(canvas->width - margin, BOOK_TEXT_WIDTH), canvas->height);
    struct query_line last_date = {0};
    for (int i = 0; i < story->count; i++) {
        const int beat = story->items[i];
        const bool unread = i >= page->book->read_then && page->book->read_then > 0;
        y += i > 0 && (margin == 0 || canvas->height >= 12);
        const struct query_line date =
            describe_date_words(query_first_tick(page->context->sim, beat));
        const bool dated = strcmp(date.text, last_date.text) != 0;
        if (dated)
            canvas_text(canvas, 0, y, unread ? INK_NEW : INK_DIM, date.text);
        last_date = date;
        y = widget_wrap(&words, y + (dated && margin == 0), INK_STORY,
                        query_text(page->context->sim, beat));
    }
    return y;
}

static void book_draw_story(struct book_state *book, const struct view_context *context,
                            const struct canvas *canvas)
{
    const struct book_page page = {book, context};
    const bool at_end = book->scroll.top >= book->scroll.rows - book->scroll.height;
    query_story(context->sim, -1, &book->story);
    if (at_end)
        book->scroll.top = BOOK_FAR;
    widget_page(&book->scroll, canvas, book_page, &page);
    book->read = book->story.count;
}

static void book_deed_row(void *state, const struct view_context *context, const struct canvas *row,
                          struct list_row item, bool selected)
{
    const struct query_achievement deed = query_achievement(context->sim, item.key);
    (void)state;
    (void)selected;

    const bool wide = row->width >= 2 * BOOK_TITLE_WIDTH;
    const struct canvas how =
        canvas_part(row, BOOK_TITLE_WIDTH + 5, 0, wide ? row->width - BOOK_TITLE_WIDTH - 10 : 0, 1);
    canvas_text(row, 0, 0, deed.earned ? INK_GOOD : INK_DIM, deed.earned ? "[x]" : "[ ]");
    canvas_fit(row, 4, 0, wide ? BOOK_TITLE_WIDTH : row->width - 9,
               deed.earned ? INK_PLAIN : INK_DIM, query_title(context->sim, item.key));
    widget_wrap_cut(&how, 0, INK_DIM,
                    describe_achievement_words(context->sim, item.key, context->notation).text);
    if (!deed.earned && deed.progress >= 0.01)
        widget_bar(row, row->width - 4, 0, 4, INK_PLAIN, deed.progress);
}

static void book_deed_detail(const struct view_context *context, const struct canvas *canvas,
                             int thing)
{
    const struct describe_context describing = view_describe(context);
    struct rows rows = {0};
    describe_achievement(&describing, thing, &rows);
    rows_fit(&rows, ROWS_SENTENCES, canvas);
    rows_free(&rows);
}

static void book_list_deeds(struct book_state *book, const struct view_context *context)
{
    struct query_things things = {0};
    query_achievements(context->sim, &things);
    list_begin(&book->deeds);
    for (int i = 0; i < things.count; i++)
        list_add(&book->deeds, things.items[i]);
    list_end(&book->deeds);
    free(things.items);
}

static void book_draw_deeds(struct book_state *book, const struct view_context *context,
                            const struct canvas *canvas)
{
    const int detail_rows = canvas->height >= 20   ? 6
                            : canvas->height >= 10 ? 4
                                                   : canvas->height / 4;
    const int gap = detail_rows >= 4 ? 1 : 0;
    const struct canvas rows =
        canvas_part(canvas, 0, 0, canvas->width - 1, canvas->height - detail_rows);
    const struct canvas detail = canvas_part(canvas, LIST_GUTTER, rows.height + gap,
                                             rows.width - LIST_GUTTER, detail_rows - gap);
    book_list_deeds(book, context);
    book->deeds.idle = !book->on_deeds;
    list_draw(&book->deeds, context, &rows, book_deed_row, book);
    if (book->on_deeds)
        book_deed_detail(context, &detail, list_selected(&book->deeds));
    else
        view_button(context, canvas, ACTION_TOGGLE);
}

/* Returns the column after it. */
static int book_heading(const struct view_context *context, const struct canvas *canvas, int x,
                        bool present, const char *title)
{
    const int end_x = canvas_printf(canvas, x, 0, present ? INK_TITLE : INK_DIM,
                                    present ? "[%s]" : " %s ", title);
    const struct canvas button = canvas_part(canvas, x, 0, end_x - x, 1);
    if (!present)
        view_button(context, &button, ACTION_TOGGLE);
    return end_x;
}

static void book_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct book_state *book = state;
    const int deeds = pack_count(context->pack, PACK_ACHIEVEMENT);
    const bool stories = pack_count(context->pack, PACK_STORY) > 0;
    const bool beside = deeds > 0 && stories && canvas->width >= BOOK_BESIDE_WIDTH;
    const int split = beside ? canvas->width - BOOK_DEEDS_WIDTH : canvas->width;
    const int top = deeds == 0 ? 0 : canvas->height >= 20 ? 2 : 1;
    const struct canvas left = canvas_part(canvas, 0, top, split, canvas->height - top);
    const struct canvas right =
        beside ? canvas_part(canvas, split + 1, top, BOOK_DEEDS_WIDTH - 1, left.height) : left;
    book->on_deeds = deeds > 0 && (book->on_deeds || !stories);
    if (deeds > 0) {
        struct text title = {0};
        const int x = stories ? book_heading(context, canvas, 1, !book->on_deeds, "Story") : 0;
        text_printf(&title, "Achievements: %d of %d", query_achievements_earned(context->sim),
                    deeds);
        book_heading(context, canvas, beside ? split + 2 : x + 1, book->on_deeds,
                     text_string(&title));
        text_free(&title);
    }
    if (beside)
        widget_divider(canvas, split);
    if (beside || !book->on_deeds)
        book_draw_story(book, context, &left);
    if (beside || book->on_deeds)
        book_draw_deeds(book, context, &right);
}

static void book_enter(void *state, const struct view_context *context)
{
    struct book_state *book = state;
    (void)context;
    book->read_then = book->read;
    book->scroll.top = BOOK_FAR;
}

static bool book_act(void *state, const struct view_context *context, enum action action)
{
    struct book_state *book = state;
    (void)context;
    if (action == ACTION_TOGGLE || action == ACTION_SELECT) {
        book->on_deeds = !book->on_deeds;
        return true;
    }
    return book->on_deeds ? list_act(&book->deeds, action)
                          : widget_scroll_act(&book->scroll, action);
}

static void book_hints(const void *state, const struct view_context *context,
                       struct view_hints *hints)
{
    const struct book_state *book = state;
    if (pack_count(context->pack, PACK_ACHIEVEMENT) > 0 &&
        pack_count(context->pack, PACK_STORY) > 0)
        view_hint(hints, ACTION_TOGGLE, book->on_deeds ? "story" : "achievements");
    view_hint(hints, ACTION_UP, book->on_deeds ? "previous" : "earlier");
    view_hint(hints, ACTION_DOWN, book->on_deeds ? "next" : "later");
}

static int book_entries(const struct view_context *context)
{
    const struct pack *pack = context->pack;
    int entries = 0;
    for (int thing = pack->first[PACK_ACHIEVEMENT]; thing < pack->first[PACK_GOAL]; thing++)
        entries += query_first_tick(context->sim, thing) != SIM_NEVER;
    return entries;
}

/* Each entry is shown at the foot as it comes, and a star for every one would never go out. */
static int64_t book_news(const struct view_context *context)
{
    return book_entries(context) / BOOK_STAR_EVERY;
}

/* This tab appears after the Upgrades tab if it can, so that its number does not change. */
static bool book_shown(const struct view_context *context)
{
    const struct pack *pack = context->pack;
    const int all = pack->first[PACK_GOAL] - pack->first[PACK_ACHIEVEMENT];
    const int least = upgrades_view.shown(context) ? BOOK_OPENS_AT : 3 * BOOK_OPENS_AT;
    return book_entries(context) >= widget_clamp(all, 1, least);
}

static void book_release(void *state)
{
    struct book_state *book = state;
    free(book->story.items);
    list_free(&book->deeds);
}

const struct view book_view = {
    .name = "book",
    .title = "Journal",
    .help = "All that has been written so far, and your achievements. Nothing here is ever lost.",
    .state_bytes = sizeof(struct book_state),
    .tall = true,
    .shown = book_shown,
    .news = book_news,
    .enter = book_enter,
    .draw = book_draw,
    .act = book_act,
    .hints = book_hints,
    .release = book_release,
};
