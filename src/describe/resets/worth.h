/* When to reset, and what the things that a reset's gain buys are worth. */
#ifndef DESCRIBE_RESETS_WORTH_H
#define DESCRIBE_RESETS_WORTH_H

#include "describe/context.h"

/* Adds how soon the next run would match this one, and whether to reset now or wait. */
void describe_reset_advice(const struct describe_context *context, int layer, struct rows *rows);

/* Adds how much more this run would gain with one more of a lasting thing, if that can be told. */
void describe_worth(const struct describe_context *context, int thing, struct rows *rows);
/* The same in a word, "+12%", or "". Both take some milliseconds unless it is known. */
struct query_line describe_worth_briefly(const struct describe_context *context, int thing);
bool describe_worth_is_known(const struct describe_context *context, int thing);

#endif
