/* Counts the ticks that the update thread takes in a minute, on the real clock. */
#include <stdio.h>
#include <stdlib.h>

#include "app/thread/updater.h"

enum {
    SECONDS = 60
};

struct count {
    struct loop_stats first;
    struct loop_stats last;
    double least_tps;
    double most_tps;
};

/* The first two seconds hold the start, and the rate's own window filling. */
static void collect(void *context, const struct loop_stats *stats)
{
    struct count *count = context;
    if (stats->run.length_ns < 2 * LOOP_S) {
        *count = (struct count){.first = *stats, .least_tps = 20, .most_tps = 20};
        return;
    }
    count->last = *stats;
    count->least_tps = stats->tps < count->least_tps ? stats->tps : count->least_tps;
    count->most_tps = stats->tps > count->most_tps ? stats->tps : count->most_tps;
}

static void report(const struct count *count)
{
    const int64_t ticks = count->last.total_steps - count->first.total_steps;
    const double length_s =
        (double)(count->last.cycle.start_ns - count->first.cycle.start_ns) / (double)LOOP_S;
    const double tps = (double)ticks / length_s;
    const int64_t jumps = count->last.panics + count->last.lag_jumps;
    printf("counted TPS: %.3f (%lld ticks in %.1f s, %.1f to %.1f in any second, %lld jumps); "
           "target 20 within 1%% %s\n",
           tps, (long long)ticks, length_s, count->least_tps, count->most_tps, (long long)jumps,
           tps >= 19.8 && tps <= 20.2 && jumps == 0 ? "ok" : "MISS");
}

int main(int argc, char **argv)
{
    struct error error = {.text = "usage: ticks SAVE"};
    struct count count = {0};
    const struct updater_config config = {.collect = collect, .context = &count};
    struct session *session =
        argc == 2 ? session_open(&(struct session_config){.path = argv[1]}, &error) : NULL;
    struct updater *updater = session != NULL ? updater_start(session, &config, &error) : NULL;
    if (updater != NULL)
        (void)poll(NULL, 0, (SECONDS + 2) * 1000);
    if (updater == NULL || !updater_stop(updater, &error)) {
        (void)fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    report(&count);
    return EXIT_SUCCESS;
}
