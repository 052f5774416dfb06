/* The commands that lay out the race. Each one computes a new layout. */
#include "sim/list.h"
#include "sim/mill.h"
#include "sim/millrace/millrace.h"
#include "sim/saved.h"
#include "sim/syntax.h"

static int site_of(const int layout[PACK_SITES_MAX], int work)
{
    for (int site = 0; site < PACK_SITES_MAX; site++) {
        if (layout[site] == work)
            return site;
    }
    return PACK_NONE;
}

static bool check_seen(const struct sim *sim, int work, struct error *error)
{
    return sim_seen(sim, work) ||
           error_set(error, ERROR_REFUSED, "%s is locked", sim->pack->things[work].id);
}

bool sim_layout_parse(const struct sim *sim, const char *string, int layout[PACK_SITES_MAX],
                      struct error *error)
{
    for (int site = 0; site < PACK_SITES_MAX; site++)
        layout[site] = PACK_NONE;
    char word[SIM_WORD_MAX];
    for (int site = 0; sim_word(&string, word); site++) {
        int work = PACK_NONE;
        if (site == PACK_SITES_MAX)
            return error_set(error, ERROR_USAGE, "a race has at most %d sites", PACK_SITES_MAX);
        if (strcmp(word, "-") == 0)
            continue;
        if (!sim_find_work(sim_scope(sim), word, &work, error) || !check_seen(sim, work, error))
            return false;
        if (site_of(layout, work) != PACK_NONE)
            return error_set(error, ERROR_USAGE, "%s can stand on only one site", word);
        layout[site] = work;
    }
    return true;
}

static int fall_wanted_ft(const struct sim_mill *mill, const int layout[PACK_SITES_MAX])
{
    int wanted_ft = 0;
    for (int site = 0; site < mill->rates->sites; site++) {
        if (layout[site] != PACK_NONE && !mill->rates->terms[layout[site]].off)
            wanted_ft += mill->rates->terms[layout[site]].fall_ft;
    }
    return wanted_ft;
}

static bool place(const struct sim *sim, const struct sim_move *move, int layout[PACK_SITES_MAX],
                  struct error *error)
{
    const struct sim_mill *mill = &sim->mills[move->side];
    const int work = move->things[0];
    const char *id = sim->pack->things[work].id;
    if (!check_seen(sim, work, error) ||
        !sim_list_check(move->numbers[1], mill->rates->sites, "site", error))
        return false;
    if (mill->rates->terms[work].off)
        return error_set(error, ERROR_REFUSED, "%s is not allowed here", id);
    if (layout[move->numbers[1]] == work)
        return error_set(error, ERROR_REFUSED, "%s stands there already", id);
    sim_millrace_place(layout, work, (int)move->numbers[1]);
    /* After a change of pack, the works may need more fall than there is. They can still be
     * rearranged, as long as that needs no more fall than before. */
    const int wanted_ft = fall_wanted_ft(mill, layout);
    if (wanted_ft > mill->rates->fall_ft && wanted_ft > fall_wanted_ft(mill, mill->site))
        return error_set(error, ERROR_REFUSED,
                         "that needs %d ft of fall and the race has %d: lift a work first",
                         wanted_ft, mill->rates->fall_ft);
    return true;
}

static bool layout_after(const struct sim *sim, const struct sim_move *move,
                         int layout[PACK_SITES_MAX], struct error *error)
{
    memcpy(layout, sim->mills[move->side].site, PACK_SITES_MAX * sizeof *layout);
    if (move->verb == SIM_PLACE)
        return place(sim, move, layout, error);
    if (move->verb == SIM_LIFT) {
        const int site = site_of(layout, move->things[0]);
        if (site == PACK_NONE)
            return error_set(error, ERROR_REFUSED, "%s is not on the race",
                             sim->pack->things[move->things[0]].id);
        layout[site] = PACK_NONE;
        return true;
    }
    struct text body = {0};
    const bool good = sim_saved_body(sim, move, &body, error) &&
                      sim_layout_parse(sim, text_string(&body), layout, error);
    text_free(&body);
    return good;
}

static bool check_layout(const struct sim *sim, struct sim_move *move, struct error *error)
{
    return layout_after(sim, move, move->parsed.layout, error);
}

static void run_layout(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *mill = &sim->mills[move->side];
    sim_mill_settle(sim, mill);
    memcpy(mill->site, move->parsed.layout, sizeof mill->site);
    sim_mill_outdate(mill, SIM_STAGE_EFFECTS);
    sim_mill_commit(sim, mill);
}

/* With works after the name it keeps those, so that a draft can be saved without being run. */
static bool check_layout_save(const struct sim *sim, struct sim_move *move, struct error *error)
{
    memcpy(move->parsed.layout, sim->mills[move->side].site, sizeof move->parsed.layout);
    return (move->rest[0] == '\0' ||
            sim_layout_parse(sim, move->rest, move->parsed.layout, error)) &&
           sim_check_save(sim, move, error);
}

static void run_layout_save(struct sim *sim, const struct sim_move *move)
{
    const int *layout = move->parsed.layout;
    int sites = PACK_SITES_MAX;
    while (sites > 0 && layout[sites - 1] == PACK_NONE)
        sites--;
    struct text body = {0};
    for (int site = 0; site < sites; site++)
        text_printf(&body, "%s%s", site > 0 ? " " : "",
                    layout[site] != PACK_NONE ? sim->pack->things[layout[site]].id : "-");
    sim_saved_put(sim, move, text_string(&body));
    text_free(&body);
}

const struct sim_command_row sim_millrace_commands[] = {
    {{SIM_PLACE,
      "place",
      "place WORK SITE",
      "Put a work on a site of the race, counting from the top",
      {SIM_ARG_WORK, SIM_ARG_POSITION},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_RACE},
     check_layout,
     run_layout},
    {{SIM_LIFT,
      "lift",
      "lift WORK",
      "Take a work off the race",
      {SIM_ARG_WORK},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_RACE},
     check_layout,
     run_layout},
    {{SIM_LAYOUT_SET,
      "layout set",
      "layout set [WORK|- ...]",
      "Lay out the whole race, from the top",
      {SIM_ARG_REST},
      SIM_UNDOABLE,
      PACK_FEATURE_RACE},
     check_layout,
     run_layout},
    {{SIM_LAYOUT_SAVE,
      "layout save",
      "layout save NAME [WORK|- ...]",
      "Keep this layout, or the one given; a port's id is used on sailing there",
      {SIM_ARG_NAME, SIM_ARG_REST},
      SIM_UNDOABLE,
      PACK_FEATURE_RACE},
     check_layout_save,
     run_layout_save},
    {{SIM_LAYOUT_LOAD,
      "layout load",
      "layout load NAME",
      "Lay out the race as it was saved",
      {SIM_ARG_NAME},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_RACE},
     check_layout,
     run_layout},
    {{SIM_LAYOUT_FORGET,
      "layout forget",
      "layout forget NAME",
      "Remove a saved layout",
      {SIM_ARG_NAME},
      SIM_UNDOABLE,
      PACK_FEATURE_RACE},
     sim_check_saved,
     sim_run_forget},
    {{.name = NULL}, NULL, NULL},
};
