/* A throwaway copy of the player's game, for a command that must run it and yet not write. */
#ifndef CLI_SCRATCH_H
#define CLI_SCRATCH_H

#include "cli/call.h"

/* Makes a private folder under $TMPDIR. The caller gives its path to cli_scratch_remove. */
char *cli_scratch_new(struct error *error);
/* Opens a copy of the save in there, or a new game if there is no save, and catches up. */
struct session *cli_scratch_open(struct cli_call *call, const char *folder, struct error *error);
/* Removes the folder with all that it holds, and frees the path. NULL is allowed. */
void cli_scratch_remove(char *folder);

#endif
