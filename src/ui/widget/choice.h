/* Choices that exclude each other, such as contracts. */
#ifndef UI_WIDGET_CHOICE_H
#define UI_WIDGET_CHOICE_H

#include "query/shop.h"
#include "ui/screen/view.h"

/* A group's title, and whether or for how long it is open. */
void choice_heading(const struct view_context *context, const struct canvas *row, int tag);
/* A word or two: "held", "open", "next run". */
const char *choice_standing(const struct view_context *context, const struct query_row *row);
/* Asks whether to take it, or says why it cannot be. */
void choice_take(const struct view_context *context, int choice);

#endif
