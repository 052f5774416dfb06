/* Tests of the update thread running free, on the real clock. */
#ifndef TESTS_UPDATER_LIVE_H
#define TESTS_UPDATER_LIVE_H

#include "unit/suite.h"

void updater_live_fill(TCase *tests);

#endif
