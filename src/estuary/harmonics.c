/* A tide as the sum of a few harmonics, in integers. */
#include "base/random.h"
#include "estuary/recipe.h"

enum {
    HARMONICS = 3,
    AMPLITUDE_SPREAD_PCT = 20,
    PHASE_SPREAD_DEG = 12,
};

/* In thousandths, by Bhaskara's formula, which is within two of the truth. */
static int sine(int angle_deg)
{
    const int within_deg = angle_deg % 180;
    const int product = within_deg * (180 - within_deg);
    const int size = 4000 * product / (40500 - product);
    return angle_deg % 360 < 180 ? size : -size;
}

static int spread(struct recipe *recipe, int by)
{
    return random_below(&recipe->random, 2 * by + 1) - by;
}

void recipe_shape_tide(struct recipe *recipe)
{
    const struct ingredient *sea = recipe_pick(recipe, INGREDIENT_SEA, 0);
    const int steps = recipe->steps = ingredient_number(recipe->level, "steps", 0, 0);
    recipe->range_ft = ingredient_number(sea, "range", 0, 0) + spread(recipe, 2);
    int sums[ESTUARY_STEPS_MAX] = {0};
    for (int i = 0; i < HARMONICS; i++) {
        const int amplitude = ingredient_number(sea, "harmonics", i, 0) *
                              (100 + spread(recipe, AMPLITUDE_SPREAD_PCT));
        const int phase_deg =
            360 + ingredient_number(sea, "phases", i, 0) + spread(recipe, PHASE_SPREAD_DEG);
        for (int step = 0; step < steps; step++)
            sums[step] += amplitude * sine((i + 1) * step * 360 / steps + phase_deg) / 100;
    }
    int lowest = 0;
    int highest = 0;
    for (int step = 0; step < steps; step++) {
        lowest = sums[step] < sums[lowest] ? step : lowest;
        highest = sums[step] > sums[highest] ? step : highest;
    }
    /* Every tide begins at low water. */
    const int span = sums[highest] > sums[lowest] ? sums[highest] - sums[lowest] : 1;
    for (int step = 0; step < steps; step++)
        recipe->water_ft[step] =
            ((sums[(lowest + step) % steps] - sums[lowest]) * recipe->range_ft + span / 2) / span;
}
