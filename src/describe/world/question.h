/* The question that is asked before a command that cannot easily be taken back. It depends only on
 * the command, so every key, menu and typed line that leads to one loss asks the same thing. */
#ifndef DESCRIBE_WORLD_QUESTION_H
#define DESCRIBE_WORLD_QUESTION_H

#include "describe/context.h"

/* Adds a row with the key "question", and then the consequences; and so on, if the line has several
 * losses. Returns false, and adds nothing, if there is nothing to ask or the game would refuse. */
bool describe_question(const struct describe_context *context, const char *line, struct rows *rows);

/* Adds what else a command would bring about besides its rates: the consequences in its question,
 * what it does on the millrace, and how the voyage would then end. */
void describe_consequences(const struct describe_context *context, const char *line,
                           struct rows *rows);

#endif
