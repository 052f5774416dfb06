/* An estuary line by line, for screen readers and terminals that cannot draw. */
#ifndef UI_PLAIN_PLAIN_ESTUARY_H
#define UI_PLAIN_PLAIN_ESTUARY_H

#include "ui/play_context.h"

/* Plays the context's `only_estuary` until `quit` or the end of the input. It starts no thread, and
 * saves each best at once. Fails only if it cannot write. */
bool plain_estuary_run(struct play_context *play_context, struct error *error);

/* Adds the player's next line to `line`. False at the end of the input. */
typedef bool plain_line_fn(void *context, struct text *line);
/* The same for any estuary, inside a plain game that owns the input. */
bool plain_estuary_play(struct play_context *play_context, const struct estuary_id *id,
                        plain_line_fn *take_line, void *context, struct error *error);

#endif
