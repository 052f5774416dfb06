/* The day book's page of letters: each with its answers, and what the selected answer would do. */
#ifndef UI_VIEWS_BOOK_LETTERS_PAGE_H
#define UI_VIEWS_BOOK_LETTERS_PAGE_H

#include "ui/widget/list.h"

/* Starts as {0}. */
struct letters_page {
    /* Its keys are the open answers, under their letters as headings, and the answers given. */
    struct list list;
};

void letters_page_draw(struct letters_page *page, const struct view_context *context,
                       const struct canvas *canvas);
/* Selects the oldest letter that waits. Returns false if none does. */
bool letters_page_seek(struct letters_page *page, const struct view_context *context);
bool letters_page_act(struct letters_page *page, const struct view_context *context,
                      enum action action);
/* Whether "select" would give an answer. */
bool letters_page_can_answer(const struct letters_page *page, const struct view_context *context);
void letters_page_free(struct letters_page *page);

#endif
