#include "estuary/estuary.h"

#include <assert.h>
#include <stdlib.h>

#include "base/mem.h"
#include "estuary/plan.h"
#include "estuary/recipe.h"
#include "pack/read.h"
#include "sim/command.h"
#include "sim/rates.h"

static const char *const group_ids[] = {"cargo", "bargain"};

static void follow_recipe(struct estuary *estuary, bool without_quirks)
{
    struct recipe *recipe = mem_new(1, sizeof *recipe);
    struct text source = {0};
    recipe->without_quirks = without_quirks;
    recipe_draw(recipe, &estuary->id, estuary->attempt);
    recipe_write_pack(recipe, &source);
    struct error error;
    estuary->pack = pack_read_string(estuary->id.name, text_string(&source), &error);
    assert(estuary->pack != NULL);
    const struct ingredient *quirk = recipe_pick(recipe, INGREDIENT_QUIRK, 0);
    if (estuary->id.lesson == 0)
        text_copy(estuary->gift, sizeof estuary->gift, ingredient_value(quirk, "sends").text);
    estuary->climb_least_pct = ingredient_number(recipe->level, "climb", 0, 0);
    estuary->climb_most_pct = ingredient_number(recipe->level, "climb", 1, 0);
    text_free(&source);
    text_free(&recipe->present);
    free(recipe);
}

static void command(struct sim *sim, const char *verb, const char *id)
{
    struct text line = {0};
    text_printf(&line, "%s %s", verb, id);
    const bool done = sim_command(sim, text_string(&line), NULL, NULL);
    assert(done);
    (void)done;
    text_free(&line);
}

/* The work that makes a good with the least fall. */
static int lightest_maker(const struct sim *sim, int resource)
{
    const struct sim_terms *terms = sim->mills[SIM_HOME].rates->terms;
    int found = PACK_NONE;
    PACK_EACH (sim->pack, PACK_GENERATOR, work) {
        const struct pack_amounts makes = sim->pack->things[work].generator.makes;
        if (makes.count > 0 && makes.items[0].thing == resource &&
            (found == PACK_NONE || terms[work].fall_ft < terms[found].fall_ft))
            found = work;
    }
    return found;
}

/* The starting plan has one work for each good, each gate's own row, and each group's first. */
static void plan_start(struct estuary *estuary)
{
    const struct pack *pack = estuary->pack;
    estuary->start = estuary_plan_of(estuary, estuary->unplanned);
    PACK_EACH (pack, PACK_RESOURCE, good)
        estuary->start.sites[good] =
            (uint8_t)(lightest_maker(estuary->unplanned, good) - pack->first[PACK_GENERATOR] + 1);
}

static struct estuary *make(const struct estuary_id *id, int attempt, bool without_quirks)
{
    struct estuary *estuary = mem_new(1, sizeof *estuary);
    estuary->id = *id;
    estuary->attempt = attempt;
    follow_recipe(estuary, without_quirks);
    const struct pack *pack = estuary->pack;
    for (size_t i = 0; i < MEM_COUNT(group_ids); i++) {
        const int group = pack_find(pack, group_ids[i]);
        if (pack->things[group].members.count > 0)
            estuary->groups[estuary->group_count++] = group;
    }
    estuary->unplanned = sim_new(pack);
    PACK_EACH (pack, PACK_GENERATOR, work)
        command(estuary->unplanned, "buy", pack->things[work].id);
    command(estuary->unplanned, "order buy", "works");
    plan_start(estuary);
    return estuary;
}

struct estuary *estuary_make(const struct estuary_id *id, int attempt)
{
    return make(id, attempt, false);
}

struct estuary *estuary_without_quirks(const struct estuary *estuary)
{
    return make(&estuary->id, estuary->attempt, true);
}

void estuary_free(struct estuary *estuary)
{
    if (estuary == NULL)
        return;
    sim_free(estuary->unplanned);
    pack_release(estuary->pack);
    free(estuary);
}

struct num estuary_wanted(const struct estuary *estuary, int resource)
{
    const struct pack *pack = estuary->pack;
    return pack->things[pack->first[PACK_GOAL] + resource].needs.terms[0].level;
}
