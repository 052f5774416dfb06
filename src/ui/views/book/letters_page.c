#include "ui/views/book/letters_page.h"

#include <stdlib.h>

#include "describe/world/letters.h"
#include "query/world/story.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    TEXT_WIDTH = 76,
    DETAIL_ROWS = 8, /* that the letter and one answer usually take */
    LIST_ROWS_MIN = 3,
};

static int letter_of(const struct view_context *context, int answer)
{
    return context->pack->things[answer].letter;
}

/* Those that wait come first, oldest first, and then those answered, newest first. */
static void fill(struct letters_page *page, const struct view_context *context)
{
    struct query_things letters = {0};
    struct query_things answers = {0};
    list_begin(&page->list);
    query_letters(context->sim, true, &letters);
    for (int i = 0; i < letters.count; i++) {
        list_add_heading(&page->list, letters.items[i]);
        query_answers(context->sim, letters.items[i], &answers);
        for (int j = 0; j < answers.count; j++)
            list_add(&page->list, answers.items[j]);
    }
    query_letters(context->sim, false, &letters);
    for (int i = letters.count - 1; i >= 0; i--) {
        const int given = query_answer_given(context->sim, letters.items[i]);
        if (given != PACK_NONE)
            list_add(&page->list, given);
    }
    list_end(&page->list);
    free(letters.items);
    free(answers.items);
}

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    const char *title = query_title(context->sim, item.key);
    (void)state;
    (void)selected;
    if (item.heading) {
        canvas_printf(row, 0, 0, INK_TITLE, "%s", title);
    } else if (query_answer_is_open(context->sim, item.key)) {
        canvas_printf(row, 2, 0, INK_NEW, "( ) %s", title);
    } else {
        canvas_printf(row, 0, 0, INK_DIM, "%s: %s",
                      query_title(context->sim, letter_of(context, item.key)), title);
    }
}

/* The rules matter more than the words, so they are the last to be left out of a small screen. */
static void describe(const struct view_context *context, int answer, struct rows *rows)
{
    const struct describe_context describing = view_describe(context);
    rows_add(rows, "letter", TONE_STORY, "", "%s",
             query_text(context->sim, letter_of(context, answer)))
        ->rank = 1;
    if (!query_answer_is_open(context->sim, answer))
        rows_add(rows, "reply", TONE_FLAVOUR, "", "%s", query_text(context->sim, answer))->rank = 2;
    describe_answer(&describing, answer, rows);
}

void letters_page_draw(struct letters_page *page, const struct view_context *context,
                       const struct canvas *canvas)
{
    fill(page, context);
    const int room = widget_max(canvas->height - DETAIL_ROWS - 1,
                                widget_min(LIST_ROWS_MIN, (canvas->height + 1) / 2));
    const struct canvas list =
        canvas_part(canvas, 0, 0, canvas->width - 1, widget_min(page->list.count, room));
    const int y = list.height + (canvas->height - list.height > DETAIL_ROWS - 1);
    const struct canvas detail =
        canvas_part(canvas, LIST_GUTTER, y, widget_min(list.width - LIST_GUTTER, TEXT_WIDTH),
                    canvas->height - y);
    list_draw(&page->list, context, &list, draw_row, NULL);
    if (list_selected(&page->list) == LIST_NONE)
        return;
    struct rows rows = {0};
    describe(context, list_selected(&page->list), &rows);
    rows_fit(&rows, ROWS_SENTENCES, &detail);
    rows_free(&rows);
}

bool letters_page_seek(struct letters_page *page, const struct view_context *context)
{
    if (!query_any_letter_waits(context->sim))
        return false;
    fill(page, context);
    /* An answer is for good, so the cursor stays on one that the player was weighing. */
    return letters_page_can_answer(page, context) || list_act(&page->list, ACTION_FIRST);
}

bool letters_page_can_answer(const struct letters_page *page, const struct view_context *context)
{
    const int answer = list_selected(&page->list);
    return answer != LIST_NONE && query_answer_is_open(context->sim, answer);
}

bool letters_page_act(struct letters_page *page, const struct view_context *context,
                      enum action action)
{
    if (action != ACTION_SELECT)
        return list_act(&page->list, action);
    if (letters_page_can_answer(page, context))
        view_command(context, "answer %s", query_id(context->sim, list_selected(&page->list)));
    return true;
}

void letters_page_free(struct letters_page *page)
{
    list_free(&page->list);
}
