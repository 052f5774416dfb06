/* The pack's data in plain English, so that the screen says what the rules do. Phrases have no full
 * stop unless they are said to be sentences. */
#ifndef DESCRIBE_WORDS_H
#define DESCRIBE_WORDS_H

#include "predict/times.h"
#include "predict/trial.h"

/* "329 Flour, 2 Salt". Round prices up and holdings down. */
struct query_line describe_amounts_words(const struct sim *sim, const struct sim_price *amounts,
                                         enum num_notation notation, enum num_rounding rounding);
/* A thing's title, in the plural if it is a generator and there is not just `one`. */
struct query_line describe_noun(const struct sim *sim, int thing, bool one);
/* "1 Donkey", "3 Donkeys". */
struct query_line describe_count(const struct sim *sim, int thing, int64_t count);
/* "x2", "x0.75", "x1.24M". */
struct query_line describe_factor_words(struct num factor, enum num_notation notation);

/* "Donkey x2", "Flour +5% for every 10 Hand quern"; and several, joined by "; ". */
struct query_line describe_effect_words(const struct sim *sim, const struct pack_effect *effect,
                                        enum num_notation notation);
struct query_line describe_effects_words(const struct sim *sim, struct pack_effects effects,
                                         enum num_notation notation);
/* "Salt pan beside Forge: x2", at its strength in this mill. */
struct query_line describe_rule_words(const struct sim *sim, int rule, enum num_notation notation);
/* "Warmth (Salt pan beside Forge)". */
struct query_line describe_rule_name(const struct sim *sim, int rule);
/* "works hardest on the ebb", or "" for a steady clock. */
struct query_line describe_clock_words(const struct sim *sim, int clock);
/* What a term measures, for several or for `one`: "Donkey", "Flour made". And a level of it: "10",
 * "25m". */
struct query_line describe_gauge_words(const struct sim *sim, enum pack_gauge gauge, int thing,
                                       bool one);
struct query_line describe_level_words(enum pack_gauge gauge, struct num level,
                                       enum num_notation notation, enum num_rounding rounding);
/* "10 Donkey", "1.00M Flour made"; and all the terms, joined by " and ". */
struct query_line describe_term_words(const struct sim *sim, const struct pack_term *term,
                                      enum num_notation notation);
struct query_line describe_cond_words(const struct sim *sim, struct pack_cond cond,
                                      enum num_notation notation);

/* Sentences on all that a thing does: what it makes and on which clock, its effects, the choice
 * that it needs. The pack's own `text` is not among them. */
struct query_line describe_does_words(const struct sim *sim, int thing, enum num_notation notation);

/* Why it cannot be bought, money apart: "needs 10 Donkey". "" if it can. */
struct query_line describe_blocker_words(const struct sim *sim, int thing,
                                         enum num_notation notation);
/* The same for anything whose `needs` has not held. It is QUERY_LOCKED if they all hold now. */
#define QUERY_LOCKED "locked"
struct query_line describe_needs_words(const struct sim *sim, int thing,
                                       enum num_notation notation);
/* How an achievement is earned: the pack's hint, or else its condition. "" for a secret one. */
struct query_line describe_achievement_words(const struct sim *sim, int thing,
                                             enum num_notation notation);

/* A sentence: "Build a millpond, and keep the tide for later." */
struct query_line describe_goal_words(const struct sim *sim, const struct query_goal *goal,
                                      enum num_notation notation);
/* The term furthest from being met: "3 of 10 Donkey". "" if it cannot be put without a spoiler. */
struct query_line describe_progress_words(const struct sim *sim, struct pack_cond cond,
                                          enum num_notation notation);
/* A few words on the most pressing of the bits of query_attention, or "". */
const char *describe_attention_words(const struct sim *sim, unsigned attention);
/* The same on each of them, with commas between. */
struct query_line describe_attentions_words(const struct sim *sim, unsigned attention);
/* "Ebb: low water in 0:41", or "" if it is not shown. */
struct query_line describe_tide_words(const struct sim *sim);
/* The day of the game on which a tick falls, and the time in it: "Day 3, 04:12". */
struct query_line describe_date_words(int64_t tick);

/* "+11.6%", "-3.0%", "x2.5", or "+0.8/s" from nothing. */
struct query_line describe_shift_words(struct predict_shift shift, enum num_notation notation);
/* One shift of a change, with its thing. Works that change alike are told once, as "-10% works
 * built", and the rest of them give "". */
struct query_line describe_shift_among(const struct sim *sim, const struct predict_change *change,
                                       int index, enum num_notation notation);
/* "+11.6% Flour, pays for itself in 25m", or "" if no rate changes. */
struct query_line describe_change_words(const struct sim *sim, const struct predict_change *change,
                                        enum num_notation notation);
/* At most 8 columns: "now", "0:29", "never"; and if it is not exact, "~3h20m" or "later". */
struct query_line describe_time_words(const struct sim *sim, struct predict_time time);

/* A sentence on what a command did, given the game after it: "Bought 10 Donkey for 53 Flour." */
struct query_line describe_outcome_words(const struct sim *sim, const struct sim_outcome *outcome,
                                         enum num_notation notation);
/* If `line` was refused for a thing that is locked, makes `error` say what the thing needs. */
void describe_explain_refusal(const struct sim *sim, const char *line, enum num_notation notation,
                              struct error *error);

#endif
