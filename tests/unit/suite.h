/* What every Check program shares: main(), the source tree, and seeded chance. */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <check.h>
#include <stdint.h>
#include <string.h>

/* For a string inside a returned struct, which ck_assert_str_eq would use after its lifetime. */
#define ASSERT_TEXT(actual, expected)                                                              \
    ck_assert_msg(strcmp(actual, expected) == 0, "'%s' is not '%s'", actual, expected)

/* Each test program defines this, and adds its tests to `tests`. */
void suite_fill(TCase *tests);

/* The whole of a file in the source tree, such as "data/lemonade.pack". The caller frees it. */
char *suite_read(const char *relative_path);

/* The next number of the sequence that `seed` stands in, and one from 0 to `bound` - 1. */
uint64_t suite_random(uint64_t *seed);
int64_t suite_below(uint64_t *seed, int64_t bound);

#endif
