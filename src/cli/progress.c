#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

enum {
    TIMEOUT_US = 200000,
    CELLS = 20,
    LINE_COLUMNS = 39,
};

void cli_progress_draw(struct cli_progress *bar, const char *label, int pct)
{
    const int64_t now_us = os_clock_elapsed_us(os_clock_real());
    if (bar->start_us == 0)
        bar->start_us = now_us;
    if (now_us - bar->start_us < TIMEOUT_US || (bar->is_shown && pct == bar->shown_pct) ||
        !isatty(STDERR_FILENO))
        return;
    const int full = pct * CELLS / 100;
    (void)fprintf(stderr, "\r%s [%.*s%.*s] %3d%%", label, full, "####################",
                  CELLS - full, "....................", pct);
    bar->shown_pct = pct;
    bar->is_shown = true;
}

bool cli_progress_show(void *context, const struct session_progress *progress)
{
    const int64_t done_ticks = progress->reached_tick - progress->from_tick;
    const int64_t all_ticks = progress->to_tick - progress->from_tick;
    cli_progress_draw(context, "Catching up",
                      done_ticks < all_ticks ? (int)(done_ticks * 100 / all_ticks) : 100);
    return true;
}

void cli_progress_end(struct cli_progress *bar, struct session *session)
{
    if (bar->is_shown)
        (void)fprintf(stderr, "\r%*s\r", LINE_COLUMNS, "");
    if (session != NULL)
        session_set_progress(session, NULL, NULL);
    *bar = (struct cli_progress){0};
}
