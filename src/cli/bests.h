/* The player's bests at estuaries, for as long as `play` runs. */
#ifndef CLI_BESTS_H
#define CLI_BESTS_H

#include "cli/call.h"
#include "ui/puzzle/bests.h"

void cli_bests_open(struct cli_call *call, struct bests *bests);
/* Saves them, prints those that were played, and frees them. */
void cli_bests_close(struct cli_call *call, struct bests *bests);

#endif
