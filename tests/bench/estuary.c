/* The cost of an estuary with its par, of a preview, and of replaying a code. In CPU time. */
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "estuary/plan.h"
#include "solver/par.h"

enum {
    DAYS = 56,
    DEEP_SEEDS = 10,
    FIRST_DAY = 20819, /* 2027-01-01 */
};

struct cost {
    double sum_ms;
    double most_ms;
    int count;
};

static double now_ms(void)
{
    return 1000.0 * (double)clock() / (double)CLOCKS_PER_SEC;
}

static void add(struct cost *cost, double since_ms)
{
    const double ms = now_ms() - since_ms;
    cost->sum_ms += ms;
    cost->most_ms = ms > cost->most_ms ? ms : cost->most_ms;
    cost->count++;
}

static void report(const char *what, struct cost cost, double target_ms)
{
    printf("%s: mean %.2f ms, most %.2f ms of %d; target %.1f ms %s\n", what,
           cost.sum_ms / cost.count, cost.most_ms, cost.count, target_ms,
           cost.most_ms <= target_ms ? "ok" : "MISS");
}

static void measure(const struct estuary_id *id, struct cost *find, struct cost *preview,
                    struct cost *replay)
{
    struct solver_par par;
    double since_ms = now_ms();
    struct estuary *estuary = solver_find(id, &par, NULL, NULL);
    add(find, since_ms);

    since_ms = now_ms();
    struct estuary_plan plan = par.plan;
    (void)estuary_plan_command(estuary, &plan, "sluices set main-gate", NULL);
    (void)estuary_score(estuary, &plan);
    add(preview, since_ms);

    since_ms = now_ms();
    struct estuary *again = estuary_make(id, estuary->attempt);
    (void)estuary_score(again, &plan);
    estuary_free(again);
    add(replay, since_ms);
    estuary_free(estuary);
}

int main(void)
{
    struct cost daily = {0};
    struct cost deep = {0};
    struct cost preview = {0};
    struct cost replay = {0};
    for (int day = FIRST_DAY; day < FIRST_DAY + DAYS; day++) {
        const struct estuary_id id = estuary_id_of_day(day);
        measure(&id, &daily, &preview, &replay);
    }
    for (int i = 0; i < DEEP_SEEDS; i++) {
        struct estuary_id id;
        (void)estuary_id_read("deep", ESTUARY_DEPTH_MAX - i, 0, &id, NULL);
        measure(&id, &deep, &preview, &replay);
    }
    report("a daily estuary with its par", daily, 1000.0);
    report("the deepest estuary with its par", deep, 1000.0);
    report("a preview", preview, 1000.0 / 60.0);
    report("replaying a code", replay, 1000.0 / 60.0);
    struct rusage usage;
    (void)getrusage(RUSAGE_SELF, &usage);
    const double peak_mb = (double)usage.ru_maxrss / 1024.0;
    printf("peak memory: %.1f MB; target 20 MB %s\n", peak_mb, peak_mb <= 20.0 ? "ok" : "MISS");
    return 0;
}
