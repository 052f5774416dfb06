/* The millrace in words: its sites, its rules, and what a move would change. */
#ifndef DESCRIBE_WORLD_MILLRACE_H
#define DESCRIBE_WORLD_MILLRACE_H

#include "describe/context.h"
#include "predict/millrace_move.h"

/* "no fall", "barred" or "locked". */
const char *describe_idle(enum query_idle idle);
/* "Fall: 5 of 7 ft taken, 6 after this move". */
struct query_line describe_fall(const struct query_millrace *before,
                                const struct query_millrace *after);

/* Adds a "remark" for each thing that acts on the work at a site: "Salt pans x3: Warmth, from
 * Forge". With `outward`, also what that work does to the others. */
void describe_site(const struct describe_context *context, const struct query_millrace *race,
                   int site, bool outward, struct rows *rows);
/* Adds a "remark" for each difference between two layouts of one mill. */
void describe_layout_change(const struct describe_context *context,
                            const struct query_millrace *before, const struct query_millrace *after,
                            struct rows *rows);

/* In these two, `voyage` is the game from which a voyage's outlook is forecast, or NULL. The first
 * adds a title, what a move does to the voyage, a "shift" for each rate that it changes and for the
 * pace, and the remarks. The second adds a whole draft's shifts, and then the outlook under it. */
void describe_move(const struct describe_context *context, const struct describe_context *voyage,
                   const struct predict_move *move, struct rows *rows);
void describe_draft(const struct describe_context *context, const struct describe_context *voyage,
                    const struct predict_relayout *draft, struct rows *rows);
/* "Stones would leave the race; the fall is 2 ft short", or "". */
struct query_line describe_move_cost(const struct sim *sim, const struct predict_move *move);

/* Adds how many of a work are owned, and what `key` would pay for one more. */
void describe_work(const struct describe_context *context, int work, const char *key,
                   struct rows *rows);
/* Adds a "rule" for each one in force that concerns a work. For PACK_NONE it adds them all, and
 * then a "tag" with the members of each tag that they name. */
void describe_rules(const struct describe_context *context, int work, struct rows *rows);
/* A saved layout's name, and what loading it would change. */
struct query_line describe_saved_layout(const struct describe_context *context, const char *name);

#endif
