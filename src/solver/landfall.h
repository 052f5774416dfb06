/* From what a player types, `landfall CODE`, to the line that the game takes. */
#ifndef SOLVER_LANDFALL_H
#define SOLVER_LANDFALL_H

#include "sim/command.h"

/* Adds `line` to `out`, with par and the rest filled in if it is a landfall. Only the code is
 * taken from the player, so nobody can name their own par. A failure is the command's. */
bool solver_fill_line(const struct sim *sim, const char *line, struct text *out,
                      struct error *error);

#endif
