/* The parts of the screen's tests. */
#ifndef TESTS_SCREEN_CASES_H
#define TESTS_SCREEN_CASES_H

#include <check.h>

void stakes_cases(TCase *tests);
void later_cases(TCase *tests);
void race_cases(TCase *tests);
void itinerary_cases(TCase *tests);
void picture_cases(TCase *tests);
void scene_cases(TCase *tests);
void key_cases(TCase *tests);
void guard_cases(TCase *tests);
void prompt_cases(TCase *tests);
void frame_cases(TCase *tests);
void setting_cases(TCase *tests);
void sluice_cases(TCase *tests);
void tab_cases(TCase *tests);
void story_cases(TCase *tests);
void voyage_cases(TCase *tests);
void watch_cases(TCase *tests);

#endif
