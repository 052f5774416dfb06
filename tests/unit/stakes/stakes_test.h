/* The parts of stakes_test, and the pack with medals that they play. */
#ifndef TESTS_STAKES_TEST_H
#define TESTS_STAKES_TEST_H

#include "unit/play.h"
#include "unit/suite.h"

/* Each `g` makes 1 a second and costs next to nothing, so N of them win in 60 / N seconds. */
#define COAST(port_keys)                                                                           \
    "[pack]\nname = test\n[resource cash]\nstart = 1\n"                                            \
    "[generator g]\ncost = 0.001 cash\ngrowth = 1.01\nmakes = 1 cash\n"                            \
    "[port near]\ntitle = Near\ngoal = made cash >= 60\nseason = 10m\n" port_keys

#define MEDALS                                                                                     \
    "bronze = 30s\nsilver = 20s\ngold = 5s\nbronze-reward = g x2\nsilver-reward = g x3\n"          \
    "silver-travels = yes\ngold-reward = g x5\n"

void medal_cases(TCase *tests);
void notch_cases(TCase *tests);

#endif
