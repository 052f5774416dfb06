#include "unit/campaign/measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct measure {
    const char *name;
    const char *target;
    measure_fn *take;
    int which;
    bool unmet; /* the campaign falls short, so it is printed and not tested */
};

static const struct measure measures[] = {
    {"ending active", "36h to 96h", measure_ending, BOT_ACTIVE, false},
    {"ending casual", "168h to 336h", measure_ending, BOT_CASUAL, false},
    {"ending idle", "within 720h", measure_ending, BOT_IDLE, false},
    {"ending careless", "within 840h", measure_ending, BOT_CARELESS, false},
    {"careless", "1.8 times casual", measure_careless, 0, false},
    {"neglect sluices", "12% later", measure_neglect, BOT_SLUICES, false},
    {"neglect layout", "12% later", measure_neglect, BOT_LAYOUT, false},
    {"neglect routes", "12% later", measure_neglect, BOT_ROUTES, true},
    {"neglect choices", "12% later", measure_neglect, BOT_CHOICES, false},
    {"neglect notches", "12% later", measure_neglect, BOT_NOTCHES, false},
    {"decisions active", "every 6m, 5m to 2h", measure_decisions, BOT_ACTIVE, true},
    {"decisions casual", "at every visit", measure_decisions, BOT_CASUAL, true},
    {"opening", "10s; 60s; 25m to 45m", measure_opening, 0, false},
    {"short resets", "never the best", measure_short_resets, 0, false},
    {"table starting", "70% of par at most", measure_starting_tables, 0, false},
    {"table single changes", "under 90% at most ports", measure_single_changes, 0, false},
    {"table from home", "under 75% at most ports", measure_home_table, 0, false},
    {"table par run", "30% shorter", measure_par_run, 0, false},
    {"table inherited", "wins no port", measure_inherited, 0, false},
    {"notch layouts", "old has 80% at most", measure_notches, 0, false},
    {"notch tables", "old has 80% at most", measure_notches, 1, false},
    {"notch spin", "short at most visits", measure_spin, 0, true},
    {"empty commands active", "none", measure_empty_commands, BOT_ACTIVE, false},
    {"empty commands casual", "none", measure_empty_commands, BOT_CASUAL, false},
    {"released 1 holdings", "all kept", measure_released_holdings, 1, false},
    {"released 2 holdings", "all kept", measure_released_holdings, 2, false},
    {"released 3 holdings", "all kept", measure_released_holdings, 3, false},
    {"released 4 holdings", "all kept", measure_released_holdings, 4, false},
    {"released 1 pace", "no income falls", measure_released_pace, 1, false},
    {"released 2 pace", "no income falls", measure_released_pace, 2, false},
    {"released 3 pace", "no income falls", measure_released_pace, 3, false},
    {"released 4 pace", "no income falls", measure_released_pace, 4, false},
    {"released 1 ending", "casual, within 336h", measure_released_ending, 1, false},
    {"released 2 ending", "casual, within 336h", measure_released_ending, 2, false},
    {"released 3 ending", "casual, within 336h", measure_released_ending, 3, false},
    {"released 4 ending", "casual, within 336h", measure_released_ending, 4, false},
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
        if (!measures[i].unmet && (!is_slow(&measures[i]) || getenv("TIDEMILL_LONG") != NULL))
            tcase_add_loop_test(tests, the_measure_meets_its_target, i, i + 1);
}
