#include "unit/sim/sim_test.h"

void suite_fill(TCase *tests)
{
    sim_test_production(tests);
    sim_test_automation(tests);
    sim_test_acts(tests);
    sim_test_ledger(tests);
    sim_test_commands(tests);
    sim_test_itinerary(tests);
}
