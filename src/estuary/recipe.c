#include "estuary/recipe.h"

#include <assert.h>
#include <string.h>

#include "base/checksum.h"
#include "base/random.h"

enum {
    DAYS_PER_WEEK = 7,
    /* A daily that is rejected this often gives up its share of the week's seas and quirks. */
    WEEKLY_ATTEMPTS = 12,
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
    const struct ingredient_value tag = ingredient_value(it, "tags");
    if (ingredient_list_has(text_string(&recipe->present), tag.text))
        text_printf(&recipe->present, "two-%s,", tag.text);
    text_printf(&recipe->present, "%s,%s,%s,%s,", it->id, tag.text,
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

void recipe_shuffle(struct recipe *recipe, const char *weekly_deck, int *order, int count)
{
    const struct estuary_id *id = recipe->id;
    const bool weekly = weekly_deck != NULL && id->day != ESTUARY_UNDATED;
    const int weekday = weekly ? id->depth - 1 : 0;
    uint64_t random =
        weekly ? checksum_int(checksum_string(CHECKSUM_START, weekly_deck), id->day - weekday)
               : random_next(&recipe->random);
    int deck[INGREDIENTS_MAX] = {0};
    for (int i = 0; i < count; i++) {
        const int other = random_below(&random, i + 1);
        deck[i] = deck[other];
        deck[other] = i;
    }
    for (int i = 0; i < count; i++)
        order[i] = deck[(weekday * count / DAYS_PER_WEEK + i) % count];
}

static const char *weekly_deck_of(const struct recipe *recipe, enum ingredient_kind kind)
{
    if (kind == INGREDIENT_HELPER)
        return "helpers";
    if (recipe->attempt >= WEEKLY_ATTEMPTS)
        return NULL;
    return kind == INGREDIENT_SEA ? "seas" : kind == INGREDIENT_QUIRK ? "quirks" : NULL;
}

/* Takes up to `wanted` that suit. Unless `good` is NULL, they must be makers of it. */
static void draw(struct recipe *recipe, enum ingredient_kind kind, int wanted, const char *good)
{
    const struct ingredient *found[INGREDIENTS_MAX];
    int order[INGREDIENTS_MAX];
    int count = 0;
    for (int i = 0; i < recipe->all.count; i++) {
        if (recipe->all.items[i].kind == kind)
            found[count++] = &recipe->all.items[i];
    }
    recipe_shuffle(recipe, weekly_deck_of(recipe, kind), order, count);
    for (int i = 0; i < count && wanted > 0; i++) {
        const struct ingredient *it = found[order[i]];
        if ((good == NULL || strcmp(ingredient_value(it, "wants").text, good) == 0) &&
            suits(recipe, it)) {
            take(recipe, it);
            wanted--;
        }
    }
}

static int level_count(const struct recipe *recipe, const char *key)
{
    return ingredient_number(recipe->level, key, 0, 0);
}

static void draw_level(struct recipe *recipe)
{
    draw(recipe, INGREDIENT_LEVEL, 1, NULL);
    recipe->level = recipe_pick(recipe, INGREDIENT_LEVEL, 0);
    draw(recipe, INGREDIENT_SEA, 1, NULL);
    draw(recipe, INGREDIENT_WATERS, 1, NULL);
    const int goods = level_count(recipe, "goods");
    draw(recipe, INGREDIENT_GOOD, goods, NULL);
    for (int i = 0; i < level_count(recipe, "works"); i++)
        draw(recipe, INGREDIENT_WORK, 1, recipe_pick(recipe, INGREDIENT_GOOD, i % goods)->id);
    draw(recipe, INGREDIENT_HELPER, level_count(recipe, "helpers"), NULL);
    draw(recipe, INGREDIENT_QUIRK, level_count(recipe, "quirks"), NULL);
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
    recipe->attempt = attempt;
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
