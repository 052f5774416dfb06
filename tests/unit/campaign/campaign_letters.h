/* The part of the campaign's content tests that is about its letters. */
#ifndef TESTS_CAMPAIGN_LETTERS_H
#define TESTS_CAMPAIGN_LETTERS_H

#include "unit/campaign/campaign.h"

/* Whether it is an answer to a letter, or needs one. One game reaches only some of those. */
bool campaign_hangs_on_an_answer(int thing);

void campaign_add_letter_tests(TCase *tests);

#endif
