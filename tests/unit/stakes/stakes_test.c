#include "unit/stakes/stakes_test.h"

void suite_fill(TCase *tests)
{
    medal_cases(tests);
    notch_cases(tests);
}
