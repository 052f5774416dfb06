/* The parts of term_test. */
#ifndef TESTS_TERM_TEST_H
#define TESTS_TERM_TEST_H

#include "unit/suite.h"

void canvas_tests(TCase *tests);
void decoder_tests(TCase *tests);
void settings_tests(TCase *tests);

#endif
