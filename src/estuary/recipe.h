/* Private to src/estuary: the ingredients drawn for one estuary, and the pack that they make.
 *
 * C leaves the order of a call's arguments open, so no expression may draw two random numbers. */
#ifndef ESTUARY_RECIPE_H
#define ESTUARY_RECIPE_H

#include "estuary/estuary.h"
#include "estuary/ingredients.h"

enum {
    RECIPE_PICKS_MAX = 64
};

struct recipe {
    const struct estuary_id *id;
    int attempt;
    bool without_quirks; /* they are drawn as usual, but left out of the pack */
    uint64_t random;
    struct ingredients all;
    const struct ingredient *level; /* or the lesson */
    int pick_count;
    const struct ingredient *picks[RECIPE_PICKS_MAX];
    struct text present; /* a list of the ids, tags and families of the picks */

    int steps;
    int range_ft;
    int water_ft[ESTUARY_STEPS_MAX];
};

/* recipe.c: draws everything. The caller frees `present`. */
void recipe_draw(struct recipe *recipe, const struct estuary_id *id, int attempt);
/* Fills `order` with 0 to `count` - 1, shuffled. If the deck is named, the dailies of one week
 * share one shuffle and each begins at its own part of it, so that they differ from each other. */
void recipe_shuffle(struct recipe *recipe, const char *weekly_deck, int *order, int count);
int recipe_count(const struct recipe *recipe, enum ingredient_kind kind);
/* The `index`th pick of a kind, or NULL. */
const struct ingredient *recipe_pick(const struct recipe *recipe, enum ingredient_kind kind,
                                     int index);

/* harmonics.c: fills in the tide from the sea that was drawn. */
void recipe_shape_tide(struct recipe *recipe);

/* blanks.c: adds the lines from `from` to `end`, with the blanks in braces filled. */
struct blanks {
    const struct recipe *recipe;
    const struct ingredient *a; /* two works that make different goods, if there are two goods */
    const struct ingredient *b;
};

struct blanks blanks_draw(struct recipe *recipe);
void blanks_fill(const struct blanks *blanks, const char *from, const char *end, struct text *out);

/* write_pack.c */
void recipe_write_pack(struct recipe *recipe, struct text *out);

#endif
