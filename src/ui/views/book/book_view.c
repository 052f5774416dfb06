/* The day book: the story so far, the achievements, and the letters. */
#include <stdlib.h>
#include <string.h>

#include "describe/harbour/book.h"
#include "describe/mill.h"
#include "describe/words.h"
#include "harbour/harbour.h"
#include "query/book.h"
#include "query/goal.h"
#include "query/world/story.h"
#include "ui/views/book/letters_page.h"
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

enum book_part {
    BOOK_STORY,
    BOOK_DEEDS,
    BOOK_LETTERS,
    BOOK_PARTS
};

struct book_state {
    struct describe_entries story;
    struct widget_scroll scroll;
    struct list deeds;
    struct letters_page letters;
    enum book_part part;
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
    const struct describe_entries *story = &page->book->story;
    const int margin = canvas->width >= 60 ? BOOK_DATE_WIDTH : 0;
    const struct canvas words = canvas_part(
        canvas, margin, 0, widget_min(canvas->width - margin, BOOK_TEXT_WIDTH), canvas->height);
    struct query_line last_date = {0};
    for (int i = 0; i < story->count; i++) {
        const struct describe_entry *entry = &story->items[i];
        const bool unread = i >= page->book->read_then && page->book->read_then > 0;
        y += i > 0 && (margin == 0 || canvas->height >= 12);
        const struct query_line date = describe_date_words(entry->tick);
        const bool dated = strcmp(date.text, last_date.text) != 0;
        if (dated)
            canvas_text(canvas, 0, y, unread ? INK_NEW : INK_DIM, date.text);
        last_date = date;
        y += dated && margin == 0;
        y = entry->beat == PACK_NONE
                ? widget_wrapf(&words, y, INK_GOAL, "A note from %s: %s", entry->from, entry->text)
                : widget_wrap(&words, y, INK_STORY, entry->text);
        const int answer = entry->beat == PACK_NONE
                               ? PACK_NONE
                               : query_answer_given(page->context->sim, entry->beat);
        if (answer != PACK_NONE)
            y = widget_wrap(&words, y, INK_GRAIN, query_text(page->context->sim, answer));
    }
    return y;
}

static void book_draw_story(struct book_state *book, const struct view_context *context,
                            const struct canvas *canvas)
{
    const struct book_page page = {book, context};
    const bool at_end = book->scroll.top >= book->scroll.rows - book->scroll.height;
    const struct describe_context describing = view_describe(context);
    describe_book_entries(&describing, &book->story);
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
    book->deeds.idle = book->part != BOOK_DEEDS;
    list_draw(&book->deeds, context, &rows, book_deed_row, book);
    if (book->part == BOOK_DEEDS)
        book_deed_detail(context, &detail, list_selected(&book->deeds));
    else
        view_click_area(context, canvas, BOOK_DEEDS);
}

static bool book_has(const struct view_context *context, enum book_part part)
{
    if (part == BOOK_LETTERS)
        return query_any_seen(context->sim, PACK_ANSWER);
    return pack_count(context->pack, part == BOOK_STORY ? PACK_STORY : PACK_ACHIEVEMENT) > 0;
}

/* The next part that there is, or `part` itself if there is no other. */
static enum book_part book_after(const struct view_context *context, enum book_part part)
{
    for (int step = 1; step < BOOK_PARTS; step++) {
        const enum book_part next = (enum book_part)(((int)part + step) % BOOK_PARTS);
        if (book_has(context, next))
            return next;
    }
    return part;
}

static struct query_line book_title(const struct view_context *context, enum book_part part)
{
    if (part == BOOK_STORY)
        return query_line("Story");
    if (part == BOOK_LETTERS)
        return query_line("Letters%s", query_any_letter_waits(context->sim) ? "!" : "");
    return query_line("Achievements: %d of %d", query_achievements_earned(context->sim),
                      pack_count(context->pack, PACK_ACHIEVEMENT));
}

/* Returns the column after it. */
static int book_heading(const struct book_state *book, const struct view_context *context,
                        const struct canvas *canvas, int x, enum book_part part)
{
    if (!book_has(context, part))
        return x - 1;
    const bool present = book->part == part;
    const int end_x = canvas_printf(canvas, x, 0, present ? INK_TITLE : INK_DIM,
                                    present ? "[%s]" : " %s ", book_title(context, part).text);
    const struct canvas button = canvas_part(canvas, x, 0, end_x - x, 1);
    if (!present)
        view_click_area(context, &button, (int)part);
    return end_x;
}

static void book_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct book_state *book = state;
    if (!book_has(context, book->part))
        book->part = book_after(context, book->part);
    const bool beside = book_has(context, BOOK_DEEDS) && book_has(context, BOOK_STORY) &&
                        canvas->width >= BOOK_BESIDE_WIDTH;
    const int split = beside ? canvas->width - BOOK_DEEDS_WIDTH : canvas->width;
    const bool headed = book_has(context, BOOK_DEEDS) || book_has(context, BOOK_LETTERS);
    const int top = !headed ? 0 : canvas->height >= 20 ? 2 : 1;
    const struct canvas left = canvas_part(canvas, 0, top, split, canvas->height - top);
    const struct canvas right =
        beside ? canvas_part(canvas, split + 1, top, BOOK_DEEDS_WIDTH - 1, left.height) : left;
    if (headed) {
        const int x = book_heading(book, context, canvas, 1, BOOK_STORY);
        const int end_x =
            book_heading(book, context, canvas, beside ? split + 2 : x + 1, BOOK_DEEDS);
        book_heading(book, context, canvas, (beside ? x : end_x) + 1, BOOK_LETTERS);
    }
    if (beside)
        widget_divider(canvas, split);
    if (book->part == BOOK_LETTERS)
        letters_page_draw(&book->letters, context, &left);
    else if (beside || book->part == BOOK_STORY)
        book_draw_story(book, context, &left);
    if (beside || book->part == BOOK_DEEDS)
        book_draw_deeds(book, context, &right);
}

static void book_enter(void *state, const struct view_context *context)
{
    struct book_state *book = state;
    book->read_then = book->read;
    book->scroll.top = BOOK_FAR;
    if (letters_page_seek(&book->letters, context))
        book->part = BOOK_LETTERS;
    else if (book->part == BOOK_LETTERS)
        book->part = BOOK_STORY;
}

static bool book_act(void *state, const struct view_context *context, enum action action)
{
    struct book_state *book = state;
    if (book->part == BOOK_LETTERS && action != ACTION_TOGGLE)
        return letters_page_act(&book->letters, context, action);
    if (action == ACTION_TOGGLE || action == ACTION_SELECT) {
        book->part = book_after(context, book->part);
        return true;
    }
    return book->part == BOOK_DEEDS ? list_act(&book->deeds, action)
                                    : widget_scroll_act(&book->scroll, action);
}

static void book_click(void *state, const struct view_context *context, int item)
{
    struct book_state *book = state;
    (void)context;
    book->part = (enum book_part)item;
}

static void book_hints(const void *state, const struct view_context *context,
                       struct view_hints *hints)
{
    static const char *const names[BOOK_PARTS] = {"story", "achievements", "letters"};
    const struct book_state *book = state;
    const enum book_part next = book_after(context, book->part);
    if (book->part == BOOK_LETTERS && letters_page_can_answer(&book->letters, context))
        view_hint(hints, ACTION_SELECT, "answer");
    if (next != book->part)
        view_hint(hints, ACTION_TOGGLE, names[next]);
    view_hint(hints, ACTION_UP, book->part == BOOK_STORY ? "earlier" : "previous");
    view_hint(hints, ACTION_DOWN, book->part == BOOK_STORY ? "later" : "next");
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
    return book_entries(context) / BOOK_STAR_EVERY + context->frame->notes_arrived;
}

/* This tab appears after the Upgrades tab if it can, so that its number does not change. */
static bool book_shown(const struct view_context *context)
{
    const struct pack *pack = context->pack;
    const int all = pack->first[PACK_GOAL] - pack->first[PACK_ACHIEVEMENT];
    const int least = upgrades_view.shown(context) ? BOOK_OPENS_AT : 3 * BOOK_OPENS_AT;
    const struct harbour *harbour = context->frame->harbour;
    return book_entries(context) >= widget_clamp(all, 1, least) ||
           (harbour != NULL && harbour->member.inbox_count > 0) || book_has(context, BOOK_LETTERS);
}

static void book_release(void *state)
{
    struct book_state *book = state;
    free(book->story.items);
    list_free(&book->deeds);
    letters_page_free(&book->letters);
}

const struct view book_view = {
    .name = "book",
    .title = "Journal",
    .help = "All that has been written so far, your achievements, and any letters. A letter waits "
            "for ever, and its answer is for good. Nothing here is ever lost.",
    .state_bytes = sizeof(struct book_state),
    .tall = true,
    .attention = QUERY_ATTEND_LETTER,
    .shown = book_shown,
    .news = book_news,
    .enter = book_enter,
    .draw = book_draw,
    .act = book_act,
    .click = book_click,
    .hints = book_hints,
    .release = book_release,
};
