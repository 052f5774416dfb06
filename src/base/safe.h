/* Escaping text from packs, saves and users, so that nothing can interpret it as a command. Each
 * function first turns every control character (see utf8_is_control; a newline too) into '?', and a
 * tab into a space. */
#ifndef BASE_SAFE_H
#define BASE_SAFE_H

#include "base/text.h"

/* For a terminal. The string can only get shorter. */
void safe_in_place(char *string);
void safe_add(struct text *out, const char *string);
/* The same, but newlines stay. */
void safe_add_lines(struct text *out, const char *string);

/* Adds one CSV field, quoted if necessary. It puts ' in front if a spreadsheet would read the field
 * as a formula. */
void safe_add_csv(struct text *out, const char *string);

/* For a tmux status bar, where '#' begins a style or a format. */
void safe_add_tmux(struct text *out, const char *string);

#endif
