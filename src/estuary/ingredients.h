/* Private to src/estuary: the ingredients in data/estuaries, which make builds into the program so
 * that no file on the player's disk can change an estuary. That folder's first file explains them.
 */
#ifndef ESTUARY_INGREDIENTS_H
#define ESTUARY_INGREDIENTS_H

#include "pack/pack.h"

#include "base/text.h"

enum {
    INGREDIENTS_MAX = 320,
    INGREDIENT_VALUE_MAX = 640, /* bytes */
};

enum ingredient_kind {
    INGREDIENT_LEVEL,
    INGREDIENT_LESSON,
    INGREDIENT_BASE,
    INGREDIENT_WORDS,
    INGREDIENT_PART,
    INGREDIENT_SEA,
    INGREDIENT_WATERS,
    INGREDIENT_GOOD,
    INGREDIENT_WORK,
    INGREDIENT_HELPER,
    INGREDIENT_NEIGHBOUR,
    INGREDIENT_QUIRK,
    INGREDIENT_IMPORT,
    INGREDIENT_BARGAIN,
    INGREDIENT_KINDS
};

/* Its own keys run from `keys` to `sections`, and the pack sections that it brings from there to
 * `end`. Every line ends with a newline. */
struct ingredient {
    enum ingredient_kind kind;
    char id[PACK_ID_MAX + 1];
    const char *keys;
    const char *sections;
    const char *end;
};

struct ingredients {
    int count;
    struct ingredient items[INGREDIENTS_MAX];
};

struct ingredient_value {
    char text[INGREDIENT_VALUE_MAX];
};

extern const unsigned char estuary_ingredients_1[]; /* ends with a NUL */

void ingredients_list(struct ingredients *all);
/* The one with that id, which must exist. */
const struct ingredient *ingredients_find(const struct ingredients *all, const char *id);

/* The value of one of its own keys, or "". */
struct ingredient_value ingredient_value(const struct ingredient *ingredient, const char *key);
/* The `index`th number in that value, or `otherwise`. */
int ingredient_number(const struct ingredient *ingredient, const char *key, int index,
                      int otherwise);

/* Moves past the next item of a list with commas, and copies it. False at the end. */
bool ingredient_next_item(const char **list, struct ingredient_value *item);
bool ingredient_list_has(const char *list, const char *word);

#endif
