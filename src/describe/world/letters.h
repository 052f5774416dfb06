/* The words for letters and their answers, and for the readout in the header. */
#ifndef DESCRIBE_WORLD_LETTERS_H
#define DESCRIBE_WORLD_LETTERS_H

#include "describe/context.h"

/* Adds what an answer does to the rules. If it can still be given, also what it would change at
 * home as things stand. */
void describe_answer(const struct describe_context *context, int answer, struct rows *rows);
/* Adds the question that is asked before `line`, if that would answer a letter. */
void describe_answer_question(const struct describe_context *context, const char *line,
                              struct rows *rows);
/* "Tide 3.5s late", or "" if the pack has no readout that applies. */
struct query_line describe_readout_words(const struct sim *sim);

#endif
