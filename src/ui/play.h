/* The screen thread: a loop that reads the terminal, draws the views on it and passes their
 * requests to the update thread. */
#ifndef UI_PLAY_H
#define UI_PLAY_H

#include "ui/play_context.h"

/* Every field is optional. */
struct play_config {
    bool discard;                   /* use no terminal: read nothing, and throw the output away */
    const struct loop_clock *clock; /* by default, the real one */
    /* Called after each cycle of the loop. Returning false ends play. */
    bool (*collect)(void *context, const struct loop_stats *stats);
    void *context;
};

/* Plays until the player quits, a signal ends it or the terminal hangs up, and leaves the terminal
 * as it found it. Fails only if the terminal cannot be opened. */
bool play_run(struct play_context *play_context, const struct play_config *config,
              struct error *error);

#endif
