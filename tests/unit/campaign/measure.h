/* The measures of docs/balance.md that weigh one way of playing against another. Each is a row of
 * `make balance`, and a test. */
#ifndef TESTS_CAMPAIGN_MEASURE_H
#define TESTS_CAMPAIGN_MEASURE_H

#include "unit/campaign/campaign.h"

/* Each says in `found` what it found, and returns whether that meets its target. */
typedef bool measure_fn(int which, struct text *found);

/* `which` is a habit. */
measure_fn measure_ending;
measure_fn measure_decisions;
measure_fn measure_empty_commands;
/* `which` is 0 for the layout, and 1 for the table. */
measure_fn measure_notches;
/* `which` is a skill. */
measure_fn measure_neglect;
/* `which` is an act, from 1. */
measure_fn measure_released_holdings;
measure_fn measure_released_pace;
measure_fn measure_released_ending;
/* These ignore `which`. */
measure_fn measure_careless;
measure_fn measure_opening;
measure_fn measure_spin;
measure_fn measure_short_resets;
measure_fn measure_starting_tables;
measure_fn measure_single_changes;
measure_fn measure_home_table;
measure_fn measure_par_run;
measure_fn measure_inherited;

double measure_hours(int64_t ticks);

/* The tests; or, if TIDEMILL_BALANCE is set, one that prints each measure whose name holds it. */
void measure_add_tests(TCase *tests);

#endif
