/* The harbour, for the other commands of the shell. */
#ifndef CLI_HARBOUR_H
#define CLI_HARBOUR_H

#include "app/harbour/client.h"
#include "cli/call.h"

/* The client for this call's save. It points into `settings`, `save_path` and the call. */
struct harbour_client cli_harbour_client(const struct cli_call *call,
                                         const struct settings *settings, const char *save_path);

/* Writes the card again, if the save has joined a harbour. A failure is only a warning. */
void cli_harbour_publish(struct cli_call *call);
/* If the save has joined a harbour, reads it into `answer`, which the caller frees. */
void cli_harbour_look(struct cli_call *call, struct harbour_answer *answer);

#endif
