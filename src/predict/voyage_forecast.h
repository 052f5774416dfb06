/* How the voyage under way will end if it is left alone, and what is holding it back. The engine
 * runs to the end of the season on a copy, so this is exact, and too dear for every frame. */
#ifndef PREDICT_VOYAGE_FORECAST_H
#define PREDICT_VOYAGE_FORECAST_H

#include "predict/trial.h"

enum query_fate {
    QUERY_FATE_UNKNOWN, /* no voyage, a refused command, or an end too far off to reach */
    QUERY_FATE_WON,
    QUERY_FATE_LOST,
};

struct query_voyage_forecast {
    enum query_fate fate;
    int64_t end_tick;
    struct num share;          /* of the goal, at the end: from 0 to 1 */
    struct query_line reached; /* if lost: "2.10T of 100T Iron made", or "" */
    struct query_line causes;  /* if lost: sentences, the weightiest first; may be "" */
};

/* `line` is a command to be given first, where the player is, or NULL. Overwrites the trial. */
void query_voyage_forecast(struct query_trial *trial, const struct sim *sim, const char *line,
                           enum num_notation notation, struct query_voyage_forecast *prospect);

/* "wins in 1h7m", "falls short, at 2.10T of 100T Iron made", or "". */
struct query_line query_voyage_forecast_words(const struct sim *sim,
                                              const struct query_voyage_forecast *prospect);
/* What a change does: "wins in 1h5m, 40m sooner", "short, but nearer, at 40.0T of 100T Iron made".
 */
struct query_line query_voyage_forecast_change_words(const struct sim *sim,
                                                     const struct query_voyage_forecast *before,
                                                     const struct query_voyage_forecast *after);

#endif
