/* A bar on standard error for a replay or catch-up that takes more than 200 ms. It shows only on a
 * terminal, so scripts and status lines never see it. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "app/session/session.h"

/* Starts as {0}, and is the context of cli_progress_show. */
struct cli_progress {
    int64_t start_us;
    int shown_pct;
    bool is_shown;
};

session_progress_fn cli_progress_show;
/* The same for other slow work. `label` has at most 11 columns. */
void cli_progress_draw(struct cli_progress *bar, const char *label, int pct);

/* Wipes the bar, and takes it from `session` unless that is NULL. */
void cli_progress_end(struct cli_progress *bar, struct session *session);

#endif
