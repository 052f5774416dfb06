/* The parts of the sluices' test program. */
#ifndef TESTS_SLUICES_TEST_H
#define TESTS_SLUICES_TEST_H

#include <string.h>

#include "unit/suite.h"

void sluices_test_water(TCase *tests);

#endif
