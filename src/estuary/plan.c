#include "estuary/plan.h"

#include <string.h>

#include "base/reader.h"
#include "sim/command.h"
#include "sim/events/advance.h"
#include "sim/rates.h"

static struct pack_list options_of(const struct estuary *estuary, int group)
{
    return estuary->pack->things[estuary->groups[group]].members;
}

void estuary_plan_text(const struct estuary *estuary, const struct estuary_plan *plan,
                       struct text *out)
{
    const struct pack *pack = estuary->pack;
    /* Choices come first, since one may give a gate its pump. */
    for (int group = 0; group < estuary->group_count; group++)
        text_printf(out, "choose %s\n",
                    pack->things[options_of(estuary, group).things[plan->options[group]]].id);
    int sites = ESTUARY_SITES_MAX;
    while (sites > 0 && plan->sites[sites - 1] == 0)
        sites--;
    text_add(out, "layout set");
    for (int site = 0; site < sites; site++) {
        const int work = pack->first[PACK_GENERATOR] + plan->sites[site] - 1;
        text_printf(out, " %s", plan->sites[site] != 0 ? pack->things[work].id : "-");
    }
    text_add(out, "\n");
    for (int gate = 0; gate < pack->sluices.gates.count; gate++)
        text_printf(out, "sluices set %s %s\n", pack->things[pack->sluices.gates.things[gate]].id,
                    plan->table.rows[gate]);
}

struct estuary_plan estuary_plan_of(const struct estuary *estuary, const struct sim *game)
{
    const struct sim_mill *mill = &game->mills[SIM_HOME];
    struct estuary_plan plan = {.table = mill->rates->sluices.table};
    for (int site = 0; site < mill->rates->sites && site < ESTUARY_SITES_MAX; site++) {
        if (mill->site[site] != PACK_NONE)
            plan.sites[site] = (uint8_t)(mill->site[site] - game->pack->first[PACK_GENERATOR] + 1);
    }
    for (int group = 0; group < estuary->group_count; group++) {
        const struct pack_list options = options_of(estuary, group);
        for (int i = 0; i < options.count; i++) {
            if (mill->count[options.things[i]] > 0)
                plan.options[group] = (uint8_t)i;
        }
    }
    return plan;
}

static bool is_chosen(const struct sim *game, const char *line)
{
    int thing = PACK_NONE;
    int64_t count = 0;
    sim_command_subject(game->pack, line, &thing, &count);
    return thing != PACK_NONE && game->pack->things[thing].kind == PACK_CHOICE &&
           game->mills[SIM_HOME].count[thing] > 0;
}

static bool apply_line(struct sim *game, const char *line, struct error *error)
{
    const enum sim_verb verb = sim_verb_in(game->pack, line);
    if (verb == SIM_CHOOSE && is_chosen(game, line))
        return true;
    if (verb == SIM_CHOOSE || verb == SIM_PLACE || verb == SIM_LIFT || verb == SIM_LAYOUT_SET ||
        verb == SIM_SLUICES_SET)
        return sim_command(game, line, NULL, error);
    return error_set(error, ERROR_USAGE,
                     "'%.40s' is no part of a plan, which has only 'layout set', 'place', 'lift', "
                     "'sluices set' and 'choose'",
                     line);
}

static bool apply_lines(struct sim *game, const char *name, const char *bytes, size_t length_bytes,
                        struct error *error)
{
    struct reader reader;
    reader_open(&reader, name, bytes, length_bytes);
    bool good = true;
    char *line = NULL;
    for (enum reader_found found;
         good && (found = reader_line(&reader, &line, error)) != READER_END;)
        good =
            found == READER_LINE && (apply_line(game, line, error) || reader_blame(&reader, error));
    reader_close(&reader);
    return good;
}

static bool names_only_what_exists(const struct estuary *estuary, const struct estuary_plan *plan)
{
    for (int site = 0; site < ESTUARY_SITES_MAX; site++) {
        if (plan->sites[site] > pack_count(estuary->pack, PACK_GENERATOR))
            return false;
    }
    for (int group = 0; group < estuary->group_count; group++) {
        if (plan->options[group] >= options_of(estuary, group).count)
            return false;
    }
    return true;
}

struct sim *estuary_game(const struct estuary *estuary, const struct estuary_plan *plan,
                         struct error *error)
{
    struct sim *game = sim_clone(estuary->unplanned);
    struct text lines = {0};
    bool fits = names_only_what_exists(estuary, plan);
    if (fits) {
        estuary_plan_text(estuary, plan, &lines);
        struct error cause;
        fits = apply_lines(game, "plan", lines.bytes, lines.length_bytes, &cause);
        const struct estuary_plan taken = estuary_plan_of(estuary, game);
        fits = fits && memcmp(&taken, plan, sizeof taken) == 0;
    }
    text_free(&lines);
    if (fits)
        return game;
    sim_free(game);
    error_set(error, ERROR_INVALID, "the plan does not fit the estuary %s", estuary->id.name);
    return NULL;
}

bool estuary_plan_command(const struct estuary *estuary, struct estuary_plan *plan,
                          const char *line, struct error *error)
{
    struct sim *game = estuary_game(estuary, plan, error);
    const bool done = game != NULL && apply_line(game, line, error);
    if (done)
        *plan = estuary_plan_of(estuary, game);
    sim_free(game);
    return done;
}

bool estuary_plan_read(const struct estuary *estuary, const char *name, const char *bytes,
                       size_t length_bytes, struct estuary_plan *plan, struct error *error)
{
    struct sim *game = estuary_game(estuary, &estuary->start, error);
    const bool read = game != NULL && apply_lines(game, name, bytes, length_bytes, error);
    if (read)
        *plan = estuary_plan_of(estuary, game);
    sim_free(game);
    return read;
}

struct estuary_score estuary_score(const struct estuary *estuary, const struct estuary_plan *plan)
{
    const struct pack *pack = estuary->pack;
    struct estuary_score score = {0};
    struct sim *game = estuary_game(estuary, plan, NULL);
    if (game != NULL)
        sim_advance(game, ESTUARY_SEASON_TICKS);
    PACK_EACH (pack, PACK_RESOURCE, good) {
        const int64_t ticks =
            game != NULL ? game->records[pack->first[PACK_GOAL] + good].first_tick : SIM_NEVER;
        score.good_ticks[good] = ticks;
        score.ticks = ticks > score.ticks ? ticks : score.ticks;
    }
    sim_free(game);
    return score;
}
