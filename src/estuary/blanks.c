/* The blanks in an ingredient's text, which tie it to the rest of its estuary. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "estuary/recipe.h"

enum {
    IN_PER_FT = 12,
    USUAL_STEPS = 12,
};

struct blanks blanks_draw(struct recipe *recipe)
{
    /* Works are drawn for each good in turn, so two in a row make different goods. */
    const int works = recipe_count(recipe, INGREDIENT_WORK);
    const int first = random_below(&recipe->random, works - 1);
    const int swap = random_below(&recipe->random, 2);
    return (struct blanks){recipe, recipe_pick(recipe, INGREDIENT_WORK, first + swap),
                           recipe_pick(recipe, INGREDIENT_WORK, first + 1 - swap)};
}

static void add_row(const struct recipe *recipe, char rising, char falling, struct text *out)
{
    for (int step = 0; step < recipe->steps; step++) {
        const bool rises = recipe->water_ft[(step + 1) % recipe->steps] >= recipe->water_ft[step];
        text_add_bytes(out, rises ? &rising : &falling, 1);
    }
}

/* "a" or "b", then "-good" for what that work makes. A capital asks for the title, not the id. */
static void add_name(const struct blanks *blanks, const char *blank, struct text *out)
{
    const struct ingredient *it = text_lower(blank[0]) == 'a' ? blanks->a : blanks->b;
    if (blank[1] == '-')
        it = ingredients_find(&blanks->recipe->all, ingredient_value(it, "wants").text);
    if (text_lower(blank[0]) == blank[0])
        text_add(out, it->id);
    else
        text_add(out, ingredient_value(it, "title").text);
}

static void add_blank(const struct blanks *blanks, const char *blank, struct text *out)
{
    const struct recipe *recipe = blanks->recipe;
    if (text_is_digit(blank[0])) {
        text_add_int(out, strtol(blank, NULL, 10) * recipe->range_ft * IN_PER_FT * USUAL_STEPS /
                              recipe->steps / 100);
    } else if (strncmp(blank, "row ", 4) == 0) {
        add_row(recipe, blank[4], blank[5], out);
    } else {
        assert(text_lower(blank[0]) == 'a' || text_lower(blank[0]) == 'b');
        add_name(blanks, blank, out);
    }
}

void blanks_fill(const struct blanks *blanks, const char *from, const char *end, struct text *out)
{
    for (const char *open = NULL; (open = memchr(from, '{', (size_t)(end - from))) != NULL;) {
        text_add_bytes(out, from, (size_t)(open - from));
        add_blank(blanks, open + 1, out);
        from = strchr(open, '}') + 1;
    }
    text_add_bytes(out, from, (size_t)(end - from));
}
