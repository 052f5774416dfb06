/* From a recipe to the text of a pack. */
#include <assert.h>
#include <string.h>

#include "base/random.h"
#include "estuary/recipe.h"

/* An ingredient's keys that are for the generator. The rest go into the pack. */
#define GENERATOR_KEYS "depth,wants,family,brings,sends"

enum {
    STEP_S = 5,
    SQUARE_IN_PER_SQUARE_FT = 144,
    GOAL_UNIT = 100000,
};

/* The section that an ingredient's own keys go into, if any, and the keys that each of them has. */
static const struct {
    const char *kind;
    const char *keys;
} sections[INGREDIENT_KINDS] = {
    [INGREDIENT_GOOD] = {"resource", "start = 100\n"},
    [INGREDIENT_WORK] = {"generator", "clock = race-water\ngrowth = 1.5\nlimit = 10\n"},
    [INGREDIENT_HELPER] = {"generator", "limit = 1\n"},
    [INGREDIENT_NEIGHBOUR] = {"rule", ""},
    [INGREDIENT_QUIRK] = {"feature", ""},
    [INGREDIENT_IMPORT] = {"choice", "group = cargo\n"},
    [INGREDIENT_BARGAIN] = {"choice", "group = bargain\n"},
};

static void add_own_keys(const struct blanks *blanks, const struct ingredient *it, struct text *out)
{
    text_printf(out, "[%s %s]\n%s", sections[it->kind].kind, it->id, sections[it->kind].keys);
    for (const char *line = it->keys; line < it->sections;) {
        const char *next = strchr(line, '\n') + 1;
        char key[PACK_ID_MAX + 1] = "";
        memcpy(key, line, strcspn(line, " \n") % sizeof key);
        if (!ingredient_list_has(GENERATOR_KEYS, key))
            blanks_fill(blanks, line, next, out);
        line = next;
    }
}

static void add_ingredient(struct recipe *recipe, const struct ingredient *it, struct text *out)
{
    const struct blanks blanks = blanks_draw(recipe);
    if (it->kind == INGREDIENT_QUIRK && recipe->without_quirks)
        return;
    if (sections[it->kind].kind != NULL)
        add_own_keys(&blanks, it, out);
    if (it->kind == INGREDIENT_WORK)
        text_printf(out, "cost = 10 %s\n", ingredient_value(it, "wants").text);
    if (it->kind == INGREDIENT_HELPER)
        text_printf(out, "cost = 10 %s\n", recipe_pick(recipe, INGREDIENT_GOOD, 0)->id);
    blanks_fill(&blanks, it->sections, it->end, out);
    if (it->kind == INGREDIENT_GOOD) {
        const int least = ingredient_number(recipe->level, "goal", 0, 1);
        const int most = ingredient_number(recipe->level, "goal", 1, least);
        const int units = least + random_below(&recipe->random, most - least + 1);
        text_printf(out, "[goal goal-%s]\ntitle = %s\nneeds = made %s >= %d\n", it->id,
                    ingredient_value(it, "title").text, it->id, units * GOAL_UNIT);
    }
}

/* One of the lines of a `words` ingredient. */
static void add_words(struct recipe *recipe, const char *id, struct text *out)
{
    const struct ingredient *words = ingredients_find(&recipe->all, id);
    const char *lines[INGREDIENTS_MAX] = {""};
    int order[INGREDIENTS_MAX] = {0};
    int count = 0;
    for (const char *line = words->keys; line < words->sections; line = strchr(line, '\n') + 1)
        lines[count++] = line + strlen("or = ");
    recipe_shuffle(recipe, id, order, count);
    text_add_bytes(out, lines[order[0]], strcspn(lines[order[0]], "\n"));
}

static void add_story(struct recipe *recipe, struct text *out)
{
    if (recipe->id->lesson > 0) {
        text_printf(out, "title = %s\ntext = %s\n", ingredient_value(recipe->level, "title").text,
                    ingredient_value(recipe->level, "text").text);
        return;
    }
    text_add(out, "title = ");
    add_words(recipe, "first-names", out);
    text_add(out, " ");
    add_words(recipe, "last-names", out);
    text_add(out, "\ntext = ");
    add_words(recipe, "arrivals", out);
    text_printf(out, " %s %s ",
                ingredient_value(recipe_pick(recipe, INGREDIENT_SEA, 0), "text").text,
                ingredient_value(recipe_pick(recipe, INGREDIENT_WATERS, 0), "text").text);
    add_words(recipe, "partings", out);
    text_add(out, "\n");
}

/* What a full race of average works would take of a key such as "fall", in hundredths. */
static int full_race(const struct recipe *recipe, const char *key)
{
    int sum = 0;
    int works = 0;
    for (int i = 0; i < recipe->pick_count; i++) {
        const struct ingredient *it = recipe->picks[i];
        if (it->kind == INGREDIENT_WORK || it->kind == INGREDIENT_HELPER) {
            sum += ingredient_number(it, key, 0, 0);
            works++;
        }
    }
    return 100 * sum * ingredient_number(recipe->level, "sites", 0, 0) / (works > 0 ? works : 1);
}

/* A horsepower is sized so that a good table drives about half of the race, on average. So there is
 * never enough for every work in every step, and the table must suit the layout. */
static void add_sluices(const struct recipe *recipe, struct text *out)
{
    const struct ingredient *waters = recipe_pick(recipe, INGREDIENT_WATERS, 0);
    if (waters == NULL)
        return;
    const int race_chp = full_race(recipe, "power");
    assert(race_chp > 0);
    const int work_chp = ingredient_number(waters, "yield", 0, 0) * recipe->range_ft *
                         recipe->range_ft * SQUARE_IN_PER_SQUARE_FT / recipe->steps;
    text_printf(out, "gates = %s\nhorsepower = %d\npace-per-hp = %d\n",
                ingredient_value(waters, "gates").text, 2 * work_chp / race_chp,
                50000 / race_chp / 5 * 5);
}

static void add_tide(const struct recipe *recipe, struct text *out)
{
    text_printf(out, "[tide sea]\ntitle = %s\nperiod = %ds\nwater =",
                ingredient_value(recipe_pick(recipe, INGREDIENT_SEA, 0), "title").text,
                recipe->steps * STEP_S);
    for (int step = 0; step < recipe->steps; step++)
        text_printf(out, " %d", recipe->water_ft[step]);
    text_add(out, "\n");
}

void recipe_write_pack(struct recipe *recipe, struct text *out)
{
    const int fall_ft = (full_race(recipe, "fall") + 50) / 100 - random_below(&recipe->random, 2);
    text_printf(out, "[pack]\nname = estuary\ntide = sea\nsites = %d\nfall = %d\n",
                ingredient_number(recipe->level, "sites", 0, 0),
                ingredient_number(recipe->level, "fall", 0, fall_ft));
    add_story(recipe, out);
    add_sluices(recipe, out);
    add_tide(recipe, out);
    /* In the order of the data, in which the parts of the picture stand from back to front. */
    for (int index = 0; index < recipe->all.count; index++) {
        for (int i = 0; i < recipe->pick_count; i++) {
            if (recipe->picks[i] == &recipe->all.items[index])
                add_ingredient(recipe, recipe->picks[i], out);
        }
    }
}
