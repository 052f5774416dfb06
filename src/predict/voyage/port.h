/* A port as it would be on sailing now, with the layout, table, routes and choices that it would
 * have. Any query can read the copy, and its names are safe to show. */
#ifndef PREDICT_VOYAGE_PORT_H
#define PREDICT_VOYAGE_PORT_H

#include "query/known.h"

enum predict_port_stage {
    PREDICT_ON_ARRIVAL, /* exactly as it begins: for forecasts */
    PREDICT_WITH_WORKS, /* with every seen work unlocked: for the race's rules and the sluices */
};

/* Makes `*copy`, which may be NULL and is the caller's to free with predict_port_free, the game
 * with the player at a new mill at `port`. The price is waived and any voyage is given up. False if
 * the port is unseen, or if the voyage would end at once. */
bool predict_port(struct sim **copy, const struct sim *sim, int port,
                  enum predict_port_stage stage);
void predict_port_free(struct sim *copy);

#endif
