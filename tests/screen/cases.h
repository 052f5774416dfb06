/* The parts of the screen's tests. */
#ifndef TESTS_SCREEN_CASES_H
#define TESTS_SCREEN_CASES_H

#include <check.h>

void picture_cases(TCase *tests);

#endif
