/* What names an estuary: a date, a lesson, or a word and a depth. */
#ifndef ESTUARY_ID_H
#define ESTUARY_ID_H

#include <stdint.h>

#include "base/error.h"

#define ESTUARY_ID_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-_."

enum {
    ESTUARY_ID_MAX = 24, /* bytes in a name */
    ESTUARY_DEPTH_DEFAULT = 3,
    ESTUARY_DEPTH_MAX = 999,
    ESTUARY_LESSONS = 3,
    ESTUARY_UNDATED = -1,
    ESTUARY_DAY_MAX = 2932896, /* 9999-12-31 */
};

struct estuary_id {
    char name[ESTUARY_ID_MAX + 1]; /* of ESTUARY_ID_LETTERS: "2027-01-31", "lesson-1", "heron" */
    int depth;                     /* from 1; for a date, 1 on Monday and 7 on Sunday */
    int day;                       /* since 1970-01-01, or ESTUARY_UNDATED */
    int lesson;                    /* from 1, or 0 */
};

/* The UTC day of a wall-clock time, kept between 0 and ESTUARY_DAY_MAX. */
int estuary_day_of(int64_t wall_ms);
struct estuary_id estuary_id_of_day(int day);
struct estuary_id estuary_id_of_lesson(int lesson);

/* Reads "daily" (which is `today`), a date, "lesson-N" or any other word, in any letter case. A
 * word that is too long or has other letters is given a short name, which reads back to the same
 * estuary. `depth` is 0 if none was asked for. Fails with ERROR_USAGE. */
bool estuary_id_read(const char *word, int depth, int today, struct estuary_id *id,
                     struct error *error);

bool estuary_id_same(const struct estuary_id *a, const struct estuary_id *b);
/* Whether its solution and hints are withheld: on a host, a daily's are until its day is over. */
bool estuary_is_secret(const struct estuary_id *id, bool restricted, int today);

#endif
