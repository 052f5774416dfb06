/* Writing plain mode's answers to standard output. */
#ifndef UI_PLAIN_WRITE_H
#define UI_PLAIN_WRITE_H

#include "base/text.h"

/* Makes the lines safe for the terminal, and flushes them. Returns 0, or why not as an errno. */
int plain_write(const struct text *lines);
/* Whether play that ended with that result has ended well. A hang-up is an ordinary way to leave;
 * any other failure is ERROR_INVALID. */
bool plain_write_ended_well(int write_errno, struct error *error);

#endif
