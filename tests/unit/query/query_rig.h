/* What the tests of src/query share: games played by script. */
#ifndef TESTS_QUERY_RIG_H
#define TESTS_QUERY_RIG_H

#include "query/known.h"
#include "unit/suite.h"

/* A new game of the estuary fixture or of the lemonade example, after a script. The caller frees it
 * with sim_free. */
struct sim *rig_estuary(const char *script);
struct sim *rig_lemonade(const char *script);
/* Commands and `wait DURATION`, parted by '|'. Each must succeed. */
void rig_play(struct sim *sim, const char *script);
/* Adds the report on an absence, as plain mode prints it. */
void rig_away(const struct sim *before, const struct sim *after, struct text *out);
/* A new game of the estuary fixture with more sections added to it, after a script. */
struct sim *rig_estuary_with(const char *sections, const char *script);
int rig_thing(const struct sim *sim, const char *id);

#define assert_has(text, part)                                                                     \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in: %s", part, text)
#define assert_lacks(text, part)                                                                   \
    ck_assert_msg(strstr(text, part) == NULL, "\"%s\" in: %s", part, text)
/* For a call that returns a struct with a `text`. */
#define assert_words(call, expected)                                                               \
    do {                                                                                           \
        const struct query_line words = query_line("%s", (call).text);                             \
        ck_assert_str_eq(words.text, expected);                                                    \
    } while (0)

void query_times_cases(TCase *tests);
void query_words_cases(TCase *tests);
void query_report_cases(TCase *tests);
void query_topic_cases(TCase *tests);

#endif
