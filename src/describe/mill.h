/* The rows on a mill: what it can buy, its goal, its past and its future. The pages that are made
 * of them are in topics.h. */
#ifndef DESCRIBE_MILL_H
#define DESCRIBE_MILL_H

#include "describe/context.h"
#include "predict/forecast.h"
#include "query/factors.h"
#include "query/routine.h"
#include "query/shop.h"

/* All about a generator, an upgrade or a choice, ranked for a pane that may be short. For other
 * things it gives their text and their effects. It does not add the title. */
void describe_thing(const struct describe_context *context, int thing, struct rows *rows);
/* At most 8 columns on when it can be bought: "now", "0:29", "locked". */
struct query_line describe_ready(const struct describe_context *context,
                                 const struct query_row *row);
/* One row for each of a thing's factors. */
void describe_factors(const struct describe_context *context, int thing,
                      const struct query_factors *factors, struct rows *rows);
void describe_achievement(const struct describe_context *context, int thing, struct rows *rows);

/* describe_goal_words, but with the pack's wording for players who type, where it has one. */
struct query_line describe_goal(const struct describe_context *context,
                                const struct query_goal *goal);
/* How far along the goal is, for a bar, and when it will be reached if the game is left alone. */
struct describe_goal_way {
    double share;
    struct predict_time time;
};

struct describe_goal_way describe_goal_way(const struct describe_context *context,
                                           const struct query_goal *goal);
/* What happens in a forecast, in order of time. A happening's label is the countdown to it, and the
 * foreman's routine purchases have rank 1. */
void describe_happenings(const struct describe_context *context,
                         const struct predict_forecast *forecast, struct rows *rows);
/* Where a forecast ends: "8h: 1.20M Flour, +84/s". */
struct query_line describe_forecast_end(const struct describe_context *context,
                                        const struct predict_forecast *forecast, int resource);
/* A warning if it ran out of work before `length_ms`. */
void describe_stopped_short(const struct predict_forecast *forecast, int64_t length_ms,
                            struct rows *rows);

enum {
    DESCRIBE_AWAY_TICKS = 60 * SIM_TICKS_PER_S /* the least absence that gets a report */
};

/* The report on an absence. `before` is the game as the player left it, under any pack. */
void describe_away(const struct describe_context *context, const struct sim *before,
                   struct rows *rows);

/* The name of a fold in the list, "7 more makers", and the rows on what it holds. */
struct query_line describe_family(enum query_family family, int count);
void describe_folded(const struct describe_context *context, const struct query_things *generators,
                     struct rows *rows);

#define DESCRIBE_REVISED "The game has been brought up to date. All you had is kept."

/* Adds that the save has taken a new revision, and the pack's news whose `needs` holds. */
void describe_revision(const struct describe_context *context, struct rows *rows);
bool describe_has_revision_news(const struct sim *sim);

#endif
