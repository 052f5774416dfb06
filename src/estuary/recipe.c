#include "estuary/recipe.h"

#include <assert.h>
#include <string.h>

#include "base/checksum.h"
#include "base/random.h"

enum {
    /* From one day to the next, the sea and the first quirk move this far along their lists. */
    DAILY_STRIDE = 13
};

int recipe_count(const struct recipe *recipe, enum ingredient_kind kind)
{
    int count = 0;
    for (int i = 0; i < recipe->pick_count; i++)
        count += recipe->picks[i]->kind == kind;
    return count;
}

const struct ingredient *recipe_pick(const struct recipe *recipe, enum ingredient_kind kind,
                                     int index)
{
    for (int i = 0; i < recipe->pick_count; i++) {
        if (recipe->picks[i]->kind == kind && index-- == 0)
            return recipe->picks[i];
    }
    return NULL;
}

static void take(struct recipe *recipe, const struct ingredient *it)
{
    assert(recipe->pick_count < RECIPE_PICKS_MAX);
    recipe->picks[recipe->pick_count++] = it;
    text_printf(&recipe->present, "%s,%s,%s,%s,", it->id, ingredient_value(it, "tags").text,
                ingredient_value(it, "brings").text, ingredient_value(it, "family").text);
}

static bool suits(const struct recipe *recipe, const struct ingredient *it)
{
    const char *present = text_string(&recipe->present);
    const int depth = recipe->id->depth;
    if (depth < ingredient_number(it, "depth", 0, 1) ||
        depth > ingredient_number(it, "depth", 1, ESTUARY_DEPTH_MAX) ||
        ingredient_list_has(present, it->id))
        return false;
    struct ingredient_value item;
    const struct ingredient_value family = ingredient_value(it, "family");
    for (const char *list = family.text; ingredient_next_item(&list, &item);) {
        if (ingredient_list_has(present, item.text))
            return false;
    }
    const struct ingredient_value wants = ingredient_value(it, "wants");
    for (const char *list = wants.text; ingredient_next_item(&list, &item);) {
        if (!ingredient_list_has(present, item.text))
            return false;
    }
    return true;
}

static int list_kind(const struct recipe *recipe, enum ingredient_kind kind,
                     const struct ingredient *found[INGREDIENTS_MAX])
{
    int count = 0;
    for (int i = 0; i < recipe->all.count; i++) {
        if (recipe->all.items[i].kind == kind)
            found[count++] = &recipe->all.items[i];
    }
    return count;
}

/* Takes up to `wanted` at random. Unless `good` is NULL, they must be makers of it. */
static void draw(struct recipe *recipe, enum ingredient_kind kind, int wanted, const char *good)
{
    const struct ingredient *left[INGREDIENTS_MAX];
    for (int count = list_kind(recipe, kind, left); count > 0 && wanted > 0;) {
        const int index = random_below(&recipe->random, count);
        const struct ingredient *it = left[index];
        left[index] = left[--count];
        if ((good == NULL || strcmp(ingredient_value(it, "wants").text, good) == 0) &&
            suits(recipe, it)) {
            take(recipe, it);
            wanted--;
        }
    }
}

/* The same, but a daily takes its first by rotation, so that days close together differ. */
static void deal(struct recipe *recipe, enum ingredient_kind kind, int wanted)
{
    const struct ingredient *all[INGREDIENTS_MAX];
    const int count = list_kind(recipe, kind, all);
    for (int i = 0; recipe->id->day != ESTUARY_UNDATED && i < count; i++) {
        const struct ingredient *it = all[(recipe->id->day * DAILY_STRIDE + i) % count];
        if (suits(recipe, it)) {
            take(recipe, it);
            wanted--;
            break;
        }
    }
    draw(recipe, kind, wanted, NULL);
}

static int level_count(const struct recipe *recipe, const char *key)
{
    return ingredient_number(recipe->level, key, 0, 0);
}

static void draw_level(struct recipe *recipe)
{
    draw(recipe, INGREDIENT_LEVEL, 1, NULL);
    recipe->level = recipe_pick(recipe, INGREDIENT_LEVEL, 0);
    deal(recipe, INGREDIENT_SEA, 1);
    draw(recipe, INGREDIENT_WATERS, 1, NULL);
    const int goods = level_count(recipe, "goods");
    draw(recipe, INGREDIENT_GOOD, goods, NULL);
    for (int i = 0; i < level_count(recipe, "works"); i++)
        draw(recipe, INGREDIENT_WORK, 1, recipe_pick(recipe, INGREDIENT_GOOD, i % goods)->id);
    draw(recipe, INGREDIENT_HELPER, level_count(recipe, "helpers"), NULL);
    deal(recipe, INGREDIENT_QUIRK, level_count(recipe, "quirks"));
    draw(recipe, INGREDIENT_NEIGHBOUR, level_count(recipe, "neighbours"), NULL);
    draw(recipe, INGREDIENT_IMPORT, level_count(recipe, "imports"), NULL);
    draw(recipe, INGREDIENT_BARGAIN, level_count(recipe, "bargains"), NULL);
}

static void take_lesson(struct recipe *recipe)
{
    recipe->level = ingredients_find(&recipe->all, recipe->id->name);
    const struct ingredient_value uses = ingredient_value(recipe->level, "uses");
    struct ingredient_value item;
    for (const char *list = uses.text; ingredient_next_item(&list, &item);)
        take(recipe, ingredients_find(&recipe->all, item.text));
}

void recipe_draw(struct recipe *recipe, const struct estuary_id *id, int attempt)
{
    recipe->id = id;
    recipe->random =
        checksum_int(checksum_int(checksum_string(CHECKSUM_START, id->name), id->depth), attempt);
    ingredients_list(&recipe->all);
    draw(recipe, INGREDIENT_BASE, INGREDIENTS_MAX, NULL);
    draw(recipe, INGREDIENT_PART, INGREDIENTS_MAX, NULL); /* one of each family */
    if (id->lesson > 0)
        take_lesson(recipe);
    else
        draw_level(recipe);
    recipe_shape_tide(recipe);
}
