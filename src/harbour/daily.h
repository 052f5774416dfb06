/* The board of a daily estuary. A card holds only a code, and each reader replays it for the time.
 */
#ifndef HARBOUR_DAILY_H
#define HARBOUR_DAILY_H

#include "estuary/code.h"
#include "harbour/board.h"

enum {
    HARBOUR_PLANS_SHOWN = 3
};

struct harbour;
struct harbour_post;

/* Starts as {0}. */
struct harbour_daily {
    int day;           /* since 1970 */
    int64_t par_ticks; /* 0 if nobody has posted */
    struct harbour_board board;
    int unchecked; /* codes that were left for a later look */
    /* Of the best places, as commands on lines; but only once the day is over. */
    struct text plans[HARBOUR_PLANS_SHOWN];
};

/* What a reader has worked out about one day, and keeps so as not to do it again. Starts as
 * {.day = DAY}. */
struct harbour_scores {
    int day;
    struct estuary *estuary; /* NULL until it is needed */
    int64_t par_ticks;
    struct harbour_score {
        struct estuary_code code;
        int64_t ticks; /* SIM_NEVER if the code is false or its plan fails */
    } * items;
    size_t count;
    size_t capacity;
    size_t sorted; /* so many are in order of code, and the rest are new */
    bool changed;
};

/* Takes what harbour_scores_write gave, unless it is damaged or of another estuary. It reads `text`
 * in place. */
void harbour_scores_read(struct harbour_scores *scores, char *text);
void harbour_scores_write(struct harbour_scores *scores, struct text *out);
void harbour_scores_free(struct harbour_scores *scores);
/* NULL if that code has not been checked. */
const struct harbour_score *harbour_scores_find(const struct harbour_scores *scores,
                                                const char *code);
/* Replays a code, and keeps its time. Fails with ERROR_INVALID if it is not for the day's estuary,
 * and with ERROR_REFUSED if its plan never reaches the goal. */
bool harbour_scores_check(struct harbour_scores *scores, const char *code, int64_t *ticks,
                          struct error *error);

/* Whether any card has a post for that day. */
bool harbour_has_posts(const struct harbour *harbour, int day);
/* Makes the board of the scores' day. It replays at most `most` codes that are not yet checked. */
void harbour_daily_make(struct harbour_daily *daily, const struct harbour *harbour,
                        struct harbour_scores *scores, int most);
void harbour_daily_free(struct harbour_daily *daily);

#endif
