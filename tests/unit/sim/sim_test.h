/* The parts of sim_test, and the small packs that they play. */
#ifndef TESTS_SIM_TEST_H
#define TESTS_SIM_TEST_H

#include "unit/play.h"
#include "unit/suite.h"

#define LEMONADE                                                                                   \
    "[pack]\nname = lemonade\ncrank = 1 cash\n[resource cash]\nstart = 100\n"                      \
    "[generator stand]\ncost = 4 cash\ngrowth = 1.07\nmakes = 1.67 cash\n"                         \
    "[generator franchise]\ncost = 1e4 cash\ngrowth = 1.5\nmakes = 0.1 stand\n"                    \
    "needs = stand >= 10\n[upgrade parasol]\ncost = 250 cash\neffect = stand x3\n"

/* A pack with `start` of cash, to which a test adds the rest. */
#define RESOURCES(start) "[pack]\nname = test\n[resource cash]\nstart = " start "\n"

#define ASSERT_NEAR(actual, expected) ck_assert_double_eq_tol(actual, expected, 1e-12 * (expected))

void sim_test_production(TCase *tests);
void sim_test_automation(TCase *tests);
void sim_test_acts(TCase *tests);
void sim_test_ledger(TCase *tests);
void sim_test_commands(TCase *tests);
void sim_test_itinerary(TCase *tests);

#endif
