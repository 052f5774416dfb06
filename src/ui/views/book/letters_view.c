/* The day book's letters: each with its answers, and what the selected answer would do. The keys of
 * the list are the open answers, under their letters as headings, and the answers given. */
#include <stdlib.h>

#include "describe/world/letters.h"
#include "query/goal.h"
#include "query/world/story.h"
#include "ui/views/book/book.h"
#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"

enum {
    LIST_WIDTH = 56,
    DETAIL_ROWS = 9, /* that a gap, the letter and one answer usually take */
    LIST_ROWS_MIN = 3,
};

static int letter_of(const struct view_context *context, int answer)
{
    return context->pack->things[answer].letter;
}

/* Those that wait come first, oldest first, and then those answered, newest first. */
static void fill(struct list *list, const struct view_context *context)
{
    struct query_things letters = {0};
    struct query_things answers = {0};
    list_begin(list);
    query_letters(context->sim, true, &letters);
    for (int i = 0; i < letters.count; i++) {
        list_add_heading(list, letters.items[i]);
        query_answers(context->sim, letters.items[i], &answers);
        for (int j = 0; j < answers.count; j++)
            list_add(list, answers.items[j]);
    }
    query_letters(context->sim, false, &letters);
    for (int i = letters.count - 1; i >= 0; i--) {
        const int given = query_answer_given(context->sim, letters.items[i]);
        if (given != PACK_NONE)
            list_add(list, given);
    }
    list_end(list);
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

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct list *list = state;
    fill(list, context);
    const int least = widget_min(LIST_ROWS_MIN, (canvas->height + 1) / 2);
    const int detail_rows = widget_min(DETAIL_ROWS, canvas->height - least);
    const struct panes panes =
        panes_split(context, canvas, (struct panes_wish){LIST_WIDTH, list->count + 1, detail_rows});
    list_draw(list, context, &panes.list, draw_row, NULL);
    if (list_selected(list) == LIST_NONE)
        return;
    struct rows rows = {0};
    describe(context, list_selected(list), &rows);
    const bool crowded = !panes.beside && panes.list.height <= list->count;
    const struct canvas detail = widget_below(&panes.detail, crowded && detail_rows == DETAIL_ROWS);
    rows_fit(&rows, ROWS_SENTENCES, &detail);
    rows_free(&rows);
}

static bool can_answer(const struct list *list, const struct view_context *context)
{
    const int answer = list_selected(list);
    return answer != LIST_NONE && query_answer_is_open(context->sim, answer);
}

/* An answer is for good, so the cursor stays on one that the player was weighing. */
static void enter(void *state, const struct view_context *context)
{
    fill(state, context);
    if (!can_answer(state, context))
        list_act(state, ACTION_FIRST);
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    if (action != ACTION_SELECT)
        return book_turn(context, &letters_view, action) || list_act(state, action);
    if (can_answer(state, context))
        view_command(context, "answer %s", query_id(context->sim, list_selected(state)));
    return true;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    if (can_answer(state, context))
        view_hint(out, ACTION_SELECT, "answer");
    book_turn_hint(context, &letters_view, out);
    view_hint(out, ACTION_UP, "previous");
    view_hint(out, ACTION_DOWN, "next");
}

static bool shown(const struct view_context *context)
{
    return query_any_seen(context->sim, PACK_ANSWER);
}

static void release(void *state)
{
    list_free(state);
}

const struct view letters_view = {
    .name = "letters",
    .title = "Letters",
    .help = "A letter waits for ever, and its answer is for good.",
    .state_bytes = sizeof(struct list),
    .tall = true,
    .leads = true,
    .attention = QUERY_ATTEND_LETTER,
    .shown = shown,
    .enter = enter,
    .draw = draw,
    .act = act,
    .hints = hints,
    .release = release,
};
