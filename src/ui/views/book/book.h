/* What the three tabs of the day book share. */
#ifndef UI_VIEWS_BOOK_BOOK_H
#define UI_VIEWS_BOOK_BOOK_H

#include "ui/screen/view.h"

/* Whether the player has the book yet. */
bool book_is_open(const struct view_context *context);
/* "toggle" turns from the tab `from` to the next of the three that there is. */
bool book_turn(const struct view_context *context, const struct view *from, enum action action);
void book_turn_hint(const struct view_context *context, const struct view *from,
                    struct view_hints *hints);
/* Of the story and the achievements together. */
int book_entries(const struct view_context *context);

#endif
