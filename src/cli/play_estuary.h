/* What `play` does for estuaries. */
#ifndef CLI_PLAY_ESTUARY_H
#define CLI_PLAY_ESTUARY_H

#include "cli/call.h"
#include "ui/play_context.h"

/* Plays --estuary. The context has only its settings and bests. */
bool cli_play_estuary(struct cli_call *call, struct play_context *play_context, bool plain,
                      struct error *error);

/* In play.c. False unless the answer is yes or no. A script's next line is no answer. */
bool cli_ask(const char *question, bool *yes);

#endif
