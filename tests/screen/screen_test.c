#include "screen/cases.h"
#include "unit/suite.h"

void suite_fill(TCase *tests)
{
    picture_cases(tests);
}
