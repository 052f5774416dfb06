/* How the voyage under way will end if it is left alone. The engine runs to the end of the season
 * on a copy, so this is exact, and too slow to do in every frame. */
#ifndef PREDICT_VOYAGE_VOYAGE_FORECAST_H
#define PREDICT_VOYAGE_VOYAGE_FORECAST_H

#include "predict/trial.h"

enum predict_fate {
    QUERY_FATE_UNKNOWN, /* no voyage, a refused command, or an end too far off to reach */
    QUERY_FATE_WON,
    QUERY_FATE_LOST,
};

struct predict_voyage_forecast {
    enum predict_fate fate;
    int64_t end_tick;
    struct num share;  /* of the goal, at the end: from 0 to 1 */
    bool at_last_tick; /* it is lost, and the trial is left at the port as the season runs out */
};

/* `line` is a command to be given first, where the player is, or NULL. Overwrites the trial. */
struct predict_voyage_forecast predict_voyage_forecast(struct predict_trial *trial,
                                                       const struct sim *sim, const char *line);

#endif
