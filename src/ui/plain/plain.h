/* The game line by line, for screen readers and terminals that cannot draw. It writes only whole
 * lines of text, and only in answer to one, so nothing interrupts a player who is typing. */
#ifndef UI_PLAIN_PLAIN_H
#define UI_PLAIN_PLAIN_H

#include "ui/play_context.h"

/* Plays until `quit`, the end of the input or a signal. Fails only if it cannot write. */
bool plain_run(struct play_context *play_context, struct error *error);

#endif
