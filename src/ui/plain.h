/* The game line by line, for screen readers and terminals that cannot draw. It writes only whole
 * lines of text, and only in answer to one, so nothing interrupts a player who is typing. */
#ifndef UI_PLAIN_H
#define UI_PLAIN_H

#include "ui/seat.h"

/* Plays until `quit`, the end of the input or a signal. Fails only if it cannot write. */
bool plain_run(struct seat *seat, struct error *error);

#endif
