/* The words for an estuary, a plan's result and the line to share. */
#ifndef DESCRIBE_ESTUARY_ESTUARY_H
#define DESCRIBE_ESTUARY_ESTUARY_H

#include "describe/context.h"
#include "estuary/medal.h"
#include "estuary/plan.h"

/* To the second, rounded up: "1h 02m 07s", "48m 10s"; or "never". */
struct query_line describe_estuary_time(int64_t ticks);
/* "Sunday 2027-01-31", "lesson 2", or "heron, depth 3". */
struct query_line describe_estuary_id(const struct estuary_id *id);
/* Rounded down, so that a time that is shown as no longer than this always wins the medal. */
struct query_line describe_estuary_medal_time(int64_t par_ticks, enum estuary_medal medal);
/* "[##.] silver, 84% of par". */
struct query_line describe_estuary_result(int64_t par_ticks, int64_t ticks);
/* "Tidemill 2027-01-31 [###] gold, 97% of par". It tells nothing of the plan or the puzzle. */
struct query_line describe_estuary_share(const struct estuary_id *id, int64_t par_ticks,
                                         int64_t ticks);

/* In these, the context's game is from estuary_game. */

/* Its name, the day book's lines, the goal and the quirks. */
void describe_estuary(const struct describe_context *context, const struct estuary *estuary,
                      struct rows *rows);
void describe_estuary_quirks(const struct describe_context *context, struct rows *rows);
/* What each site and each step of the tide comes to under the plan. */
void describe_estuary_plan(const struct describe_context *context, struct rows *rows);
/* "2.5 Paper/s, fall 4, 3 hp, loud". */
struct query_line describe_estuary_work(const struct describe_context *context, int work);
/* What a choice does; and the same after its own text. */
struct query_line describe_estuary_effects(const struct describe_context *context, int choice);
struct query_line describe_estuary_choice(const struct describe_context *context, int choice);
/* What a plan is made from: the choices, the works and the rules. */
void describe_estuary_parts(const struct describe_context *context, const struct estuary *estuary,
                            struct rows *rows);
/* The same without the choices. */
void describe_estuary_works(const struct describe_context *context, const struct pack *pack,
                            struct rows *rows);

/* Par, and the time for each medal. */
void describe_estuary_par(int64_t par_ticks, struct rows *rows);
/* A plan's time, each good's time, its medal and how far it is from the next. */
void describe_estuary_score(const struct estuary *estuary, const struct estuary_score *score,
                            int64_t par_ticks, struct rows *rows);
/* The cheer for a plan that is that much quicker than par. */
struct query_line describe_estuary_beaten(int64_t by_ticks);

#endif
