/* The words for playing an estuary, on the screen and in plain mode. */
#ifndef DESCRIBE_ESTUARY_PLAY_H
#define DESCRIBE_ESTUARY_PLAY_H

#include "describe/estuary/estuary.h"

/* "3m 10s quicker", "2s slower" or "no change"; "" if either is SIM_NEVER. */
struct query_line describe_estuary_change(int64_t before_ticks, int64_t after_ticks);
/* What to cheer when the player's best goes from one time to another, or "". */
struct query_line describe_estuary_feat(int64_t par_ticks, int64_t before_ticks,
                                        int64_t after_ticks);
/* What holds the plan back, and how far off the next medal is. */
struct query_line describe_estuary_advice(const struct estuary *estuary,
                                          const struct estuary_score *score, int64_t par_ticks);
/* The player's best: its time, the line to share and the code, each of the two on a row alone. */
void describe_estuary_best(const struct estuary_id *id, const char *code, int64_t par_ticks,
                           int64_t ticks, struct rows *rows);
/* In its place, while the plan is the starting one. */
#define DESCRIBE_NO_CODE "Change the plan, and its code will be here."
/* What the page of a puzzle's help says, whatever the keys are. */
void describe_estuary_help(struct rows *rows);

#endif
