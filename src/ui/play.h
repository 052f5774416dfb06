/* The screen thread: a loop that reads the terminal, draws the views on it and passes their
 * requests to the update thread. */
#ifndef UI_PLAY_H
#define UI_PLAY_H

#include "ui/play_context.h"

/* All of it is optional. */
struct play_config {
    bool discard;                   /* no terminal: read nothing, and draw into the void */
    const struct loop_clock *clock; /* by default, the real one */
    /* Told of each cycle. Returning false ends play. */
    bool (*collect)(void *context, const struct loop_stats *stats);
    void *context;
};

/* Plays until the player quits, a signal ends it or the terminal hangs up, and leaves the terminal
 * as it found it. Fails only if there is no terminal to be had. */
bool play_run(struct play_context *play_context, const struct play_config *config,
              struct error *error);

#endif
