/* The day book: the story so far. */
#include <stdlib.h>
#include <string.h>

#include "describe/harbour/book.h"
#include "describe/words.h"
#include "harbour/harbour.h"
#include "query/world/story.h"
#include "ui/views/book/book.h"
#include "ui/views/views.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"

enum {
    BOOK_STAR_EVERY = 5, /* entries */
    BOOK_DATE_WIDTH = 15,
    BOOK_FAR = 1000000, /* rows: further than any page goes */
};

struct book_state {
    struct describe_entries story;
    struct widget_scroll scroll;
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
    const struct canvas words =
        canvas_part(canvas, margin, 0, canvas->width - margin, canvas->height);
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

static void book_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct book_state *book = state;
    const struct book_page page = {book, context};
    const bool at_end = book->scroll.top >= book->scroll.rows - book->scroll.height;
    const struct describe_context describing = view_describe(context);
    describe_book_entries(&describing, &book->story);
    if (at_end)
        book->scroll.top = BOOK_FAR;
    panes_text(&book->scroll, context, canvas, book_page, &page);
    book->read = book->story.count;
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
    return book_turn(context, &book_view, action) || widget_scroll_act(&book->scroll, action);
}

static void book_hints(const void *state, const struct view_context *context,
                       struct view_hints *hints)
{
    (void)state;
    book_turn_hint(context, &book_view, hints);
    view_hint(hints, ACTION_UP, "earlier");
    view_hint(hints, ACTION_DOWN, "later");
}

/* Each entry is shown at the foot as it comes, and a star for every one would never go out. */
static int64_t book_news(const struct view_context *context)
{
    return book_entries(context) / BOOK_STAR_EVERY + context->frame->notes_arrived;
}

/* Notes from the harbour are written here, even with a pack that has no story. */
static bool book_shown(const struct view_context *context)
{
    const struct harbour *harbour = context->frame->harbour;
    return (pack_count(context->pack, PACK_STORY) > 0 && book_is_open(context)) ||
           (harbour != NULL && harbour->member.inbox_count > 0);
}

static void book_release(void *state)
{
    struct book_state *book = state;
    free(book->story.items);
}

const struct view book_view = {
    .name = "book",
    .title = "Journal",
    .help = "All that has been written so far. Nothing here is ever lost.",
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
