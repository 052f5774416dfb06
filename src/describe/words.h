/* The pack's data in plain English, so that the screen says what the rules do. Phrases have no full
 * stop unless they are said to be sentences. */
#ifndef DESCRIBE_WORDS_H
#define DESCRIBE_WORDS_H

#include "query/known.h"

/* "329 Flour, 2 Salt". Round prices up and holdings down. */
struct query_line query_amounts_words(const struct sim *sim, const struct sim_price *amounts,
                                      enum num_notation notation, enum num_rounding rounding);
/* "x2", "x0.75", "x1.24M". */
struct query_line query_factor_words(struct num factor, enum num_notation notation);

/* "Donkey x2", "Flour +5% for every 10 Hand quern"; and several, joined by "; ". */
struct query_line query_effect_words(const struct sim *sim, const struct pack_effect *effect,
                                     enum num_notation notation);
struct query_line query_effects_words(const struct sim *sim, struct pack_effects effects,
                                      enum num_notation notation);
/* "Salt pan beside Forge: x2", at its strength in this mill. */
struct query_line query_rule_words(const struct sim *sim, int rule, enum num_notation notation);
/* "Warmth (Salt pan beside Forge)". */
struct query_line query_rule_name(const struct sim *sim, int rule);
/* "works hardest on the ebb", or "" for a steady clock. */
struct query_line query_clock_words(const struct sim *sim, int clock);
/* What a term measures, for several or for `one`: "Donkey", "Flour made". And a level of it: "10",
 * "25m". */
struct query_line query_gauge_words(const struct sim *sim, enum pack_gauge gauge, int thing,
                                    bool one);
struct query_line query_level_words(enum pack_gauge gauge, struct num level,
                                    enum num_notation notation, enum num_rounding rounding);
/* "10 Donkey", "1.00M Flour made"; and all the terms, joined by " and ". */
struct query_line query_term_words(const struct sim *sim, const struct pack_term *term,
                                   enum num_notation notation);
struct query_line query_cond_words(const struct sim *sim, struct pack_cond cond,
                                   enum num_notation notation);

/* Sentences on all that a thing does: what it makes and on which clock, its effects, the choice
 * that it needs. The pack's own `text` is not among them. */
struct query_line query_does_words(const struct sim *sim, int thing, enum num_notation notation);

/* A sentence on what a command did, given the game after it: "Bought 10 Donkey for 53 Flour." */
struct query_line query_outcome_words(const struct sim *sim, const struct sim_outcome *outcome,
                                      enum num_notation notation);
/* If `line` was refused for a thing that is locked, makes `error` say what the thing needs. */
void query_explain_refusal(const struct sim *sim, const char *line, enum num_notation notation,
                           struct error *error);

#endif
