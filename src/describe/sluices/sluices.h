/* The sluices in words. Only the last three functions read a game. */
#ifndef DESCRIBE_SLUICES_SLUICES_H
#define DESCRIBE_SLUICES_SLUICES_H

#include "describe/context.h"
#include "predict/sluices/sluice_trial.h"
#include "query/world/sluices.h"

enum {
    DESCRIBE_HINTS = 3 /* a nudge, the idea of par's table, and the table */
};

#define DESCRIBE_PAR "the best that the built-in search found"

/* "x2.31". */
struct query_line describe_pace(int64_t pace);
/* "+4%", "-0.3%" or "same". */
struct query_line describe_pace_change(int64_t before, int64_t after);
/* "74% of par", "level with par" or "par beaten by 2%". */
struct query_line describe_against_par(int64_t pace, int64_t par);
/* "shut", "free", "wheel" or "pump". */
const char *describe_setting(char setting);
/* A pond's name, or "the sea". */
const char *describe_body(const struct query_waters *waters, int body);
/* "step 3", "steps 3-5, 8", for the steps whose bits are set. */
struct query_line describe_steps(uint32_t steps);

/* Sentences: on the head at a cell; on what its setting does in that step; and on what a change of
 * table does to the works, or else to the power outside the step `apart`, which may be -1. */
struct query_line describe_head(const struct query_waters *waters, const struct sluice_trial *trial,
                                struct sluice_cell cell);
struct query_line describe_flow(const struct query_waters *waters, const struct sluice_trial *trial,
                                struct sluice_cell cell);
struct query_line describe_knock_on(const struct query_waters *waters,
                                    const struct sluice_trial *before,
                                    const struct sluice_trial *after, int apart);

/* Sentences for a player who has never set a table, or "" if there is no plain first step. */
struct query_line describe_lesson(const struct query_waters *waters,
                                  const struct sluice_trial *trial);
/* Adds each gate and its row, what each work takes, and the levels and power in each step. */
void describe_table(const struct query_sluices *sluices, struct rows *rows);
/* When in the tide, and which way, a table sends water through a gate: a sentence with no cells. */
struct query_line describe_gate_idea(const struct query_waters *waters,
                                     const struct sluice_trial *trial, int gate);
/* Adds a hint, from 1 to DESCRIBE_HINTS, on getting from a table to par's. */
void describe_sluice_hint(const struct query_waters *waters, const struct sluice_trial *trial,
                          const struct water_table *par, int hint, struct rows *rows);

/* Adds what the table in `tried` would do, if it is not that of the game. */
void describe_sluices_tried(const struct describe_context *context, const struct sim *tried,
                            struct rows *rows);
/* A saved table's name, and the pace that it would give here. */
struct query_line describe_saved_table(const struct describe_context *context, const char *name);
/* Adds "gates", "pace", "par" and "steps" to an open object. It works out par, which is slow. */
void describe_sluices_json(const struct sim *sim, struct json *json);

#endif
