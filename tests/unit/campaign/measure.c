#include "unit/campaign/measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct measure {
    const char *name;
    const char *target;
    measure_fn *take;
    int which;
};

static const struct measure measures[] = {
    {"ending active", "36h to 96h", measure_ending, BOT_ACTIVE},
    {"ending casual", "168h to 336h", measure_ending, BOT_CASUAL},
    {"ending idle", "within 720h", measure_ending, BOT_IDLE},
    {"ending careless", "within 840h", measure_ending, BOT_CARELESS},
    {"careless", "1.8 times casual", measure_careless, 0},
    {"neglect sluices", "12% later", measure_neglect, BOT_SLUICES},
    {"neglect layout", "12% later", measure_neglect, BOT_LAYOUT},
    {"neglect routes", "12% later", measure_neglect, BOT_ROUTES},
    {"neglect choices", "12% later", measure_neglect, BOT_CHOICES},
    {"neglect notches", "12% later", measure_neglect, BOT_NOTCHES},
    {"decisions active", "every 6m, 5m to 2h", measure_decisions, BOT_ACTIVE},
    {"decisions casual", "at every visit", measure_decisions, BOT_CASUAL},
    {"opening", "10s; 60s; 25m to 45m", measure_opening, 0},
    {"short resets", "never the best", measure_short_resets, 0},
    {"table starting", "70% of par at most", measure_starting_tables, 0},
    {"table single changes", "under 90% at most ports", measure_single_changes, 0},
    {"table from home", "under 75% at most ports", measure_home_table, 0},
    {"table par run", "30% shorter", measure_par_run, 0},
    {"table inherited", "wins no port", measure_inherited, 0},
    {"notch layouts", "old has 80% at most", measure_notches, 0},
    {"notch tables", "old has 80% at most", measure_notches, 1},
    {"notch spin", "short at most visits", measure_spin, 0},
    {"empty commands active", "none", measure_empty_commands, BOT_ACTIVE},
    {"empty commands casual", "none", measure_empty_commands, BOT_CASUAL},
    {"released 1 holdings", "all kept", measure_released_holdings, 1},
    {"released 2 holdings", "all kept", measure_released_holdings, 2},
    {"released 3 holdings", "all kept", measure_released_holdings, 3},
    {"released 4 holdings", "all kept", measure_released_holdings, 4},
    {"released 1 pace", "no income falls", measure_released_pace, 1},
    {"released 2 pace", "no income falls", measure_released_pace, 2},
    {"released 3 pace", "no income falls", measure_released_pace, 3},
    {"released 4 pace", "no income falls", measure_released_pace, 4},
    {"released 1 ending", "casual, within 336h", measure_released_ending, 1},
    {"released 2 ending", "casual, within 336h", measure_released_ending, 2},
    {"released 3 ending", "casual, within 336h", measure_released_ending, 3},
    {"released 4 ending", "casual, within 336h", measure_released_ending, 4},
};

enum {
    MEASURES = sizeof measures / sizeof *measures
};

double measure_hours(int64_t ticks)
{
    return ticks == SIM_NEVER ? INFINITY : (double)ticks / (double)CAMPAIGN_HOUR;
}

START_TEST(the_measure_meets_its_target)
{
    const struct measure *measure = &measures[_i];
    struct text found = {0};
    const bool met = measure->take(measure->which, &found);
    ck_assert_msg(met, "%s: wanted %s, found %s", measure->name, measure->target,
                  text_string(&found));
    text_free(&found);
}
END_TEST

START_TEST(print_the_measures)
{
    const char *only = getenv("TIDEMILL_BALANCE");
    for (int i = 0; i < MEASURES && only != NULL; i++) {
        if (strstr(measures[i].name, only) == NULL)
            continue;
        struct text found = {0};
        const bool met = measures[i].take(measures[i].which, &found);
        printf("%-4s %-21s %-24s %s\n", met ? "ok" : "MISS", measures[i].name, measures[i].target,
               text_string(&found));
        ck_assert_int_eq(fflush(stdout), 0);
        text_free(&found);
    }
}
END_TEST

/* Each of these plays a campaign of its own, so they are tests only with TIDEMILL_LONG. */
static bool is_slow(const struct measure *measure)
{
    return measure->take == measure_neglect || measure->take == measure_released_ending;
}

void measure_add_tests(TCase *tests)
{
    if (getenv("TIDEMILL_BALANCE") != NULL) {
        tcase_add_test(tests, print_the_measures);
        return;
    }
    for (int i = 0; i < MEASURES; i++)
        if (!is_slow(&measures[i]) || getenv("TIDEMILL_LONG") != NULL)
            tcase_add_loop_test(tests, the_measure_meets_its_target, i, i + 1);
}
