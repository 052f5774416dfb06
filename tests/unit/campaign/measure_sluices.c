/* That each mill's sluices are a puzzle, and one worth solving. A score is a pace, as a share of
 * par's, with the layout that the active bot used there. */
#include "unit/campaign/measure.h"

#include "predict/sluices/sluice_search.h"
#include "query/resources.h"
#include "query/sluice_site.h"
#include "query/world/gate.h"
#include "sim/events/advance.h"
#include "sim/state.h"

static void stretch(char *row, const char *from, int steps)
{
    const int length = (int)strlen(from);
    for (int step = 0; step < steps; step++)
        row[step] = length > 0 ? from[step * length / steps] : (char)WATER_SHUT;
}

static struct water_table starting_table(const struct sim_sluices *sluices)
{
    struct water_table table = {0};
    for (int i = 0; i < sluices->site.gate_count; i++)
        stretch(table.rows[i], campaign_pack()->things[sluices->gates[i]].gate.start,
                sluices->site.steps);
    return table;
}

static int pct_of_par(const struct sim_sluices *sluices, const struct water_table *table)
{
    struct water_table par;
    const int64_t par_pace = sluice_search_par(&sluices->site, &par);
    return (int)((100 * water_pace(&sluices->site, table) + par_pace - 1) / par_pace);
}

enum port_table {
    TABLE_STARTING,
    TABLE_CLIMBED,
    TABLE_FROM_HOME,
};

/* `sim` has the player at home, and a voyage set up. */
static int score_at_port(const struct sim *sim, enum port_table kind)
{
    const struct sim_sluices *home = query_sluice_site(sim);
    struct sim *aboard = campaign_aboard(sim);
    const struct sim_sluices *port = query_sluice_site(aboard);
    struct water_table table = starting_table(port);
    if (kind == TABLE_CLIMBED)
        sluice_search_climb(&port->site, &table);
    if (kind == TABLE_FROM_HOME) {
        struct water_table best = {0};
        sluice_search_par(&home->site, &best);
        for (int i = 0; i < port->site.gate_count; i++)
            stretch(table.rows[i], best.rows[i], port->site.steps);
    }
    const int pct = port->site.pond_count > 0 ? pct_of_par(port, &table) : 100;
    sim_free(aboard);
    return pct;
}

/* Returns how many ports score `most_pct` or less. */
static int count_ports(enum port_table kind, int most_pct, struct text *found)
{
    struct sim *voyages[CAMPAIGN_PORTS];
    campaign_first_voyages("go home", voyages);
    int count = 0;
    for (int i = 0; i < CAMPAIGN_PORTS; i++) {
        const int pct = score_at_port(voyages[i], kind);
        text_printf(found, "%.4s %d ", query_id(voyages[i], voyages[i]->mills[SIM_AWAY].port), pct);
        count += pct <= most_pct;
        sim_free(voyages[i]);
    }
    return count;
}

/* Home is measured as it stands before each reset by hand, up to the first voyage. */
static const struct sim *next_home_run(struct campaign_walk *walk)
{
    const struct sim *sim = campaign_walk_up_to(walk, "reset gate");
    return sim != NULL && query_count(sim, campaign_find("ports")) == 0 ? sim : NULL;
}

bool measure_starting_tables(int which, struct text *found)
{
    (void)which;
    bool met = count_ports(TABLE_STARTING, 70, found) == CAMPAIGN_PORTS;
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    text_add(found, "home");
    for (const struct sim *sim = next_home_run(&walk); sim != NULL; sim = next_home_run(&walk)) {
        const struct sim_sluices *home = query_sluice_site(sim);
        const struct water_table table = starting_table(home);
        if (home->site.pond_count >= 2) {
            const int pct = pct_of_par(home, &table);
            text_printf(found, " %d", pct);
            met &= pct <= 70;
        }
        campaign_walk_past(&walk, "");
    }
    campaign_walk_free(&walk);
    return met;
}

bool measure_single_changes(int which, struct text *found)
{
    (void)which;
    return count_ports(TABLE_CLIMBED, 89, found) > CAMPAIGN_PORTS / 2;
}

bool measure_home_table(int which, struct text *found)
{
    (void)which;
    return count_ports(TABLE_FROM_HOME, 74, found) > CAMPAIGN_PORTS / 2;
}

/* Resets, and returns the ticks that the foreman then takes to make as much flour again. */
static int64_t run_again(const struct sim *ended, const struct water_table *table)
{
    const int flour = campaign_find("flour");
    const struct sim_sluices *home = query_sluice_site(ended);
    struct sim *sim = sim_clone(ended);
    struct text script = {0};
    text_add(&script, "sluices set");
    for (int i = 0; i < home->site.gate_count; i++)
        text_printf(&script, " %s %s", query_id(sim, home->gates[i]), table->rows[i]);
    text_add(&script, "\nreset gate\n");
    text_add(&script, "orders set buy upgrades if price <= 1d; buy builders; buy makers\n");
    campaign_script(sim, text_string(&script));
    while (num_less(query_made(sim, flour), query_made(ended, flour)) &&
           query_age_ticks(sim) < CAMPAIGN_DAY)
        sim_advance(sim, sim->tick + CAMPAIGN_MINUTE / 12 + query_age_ticks(sim) / 200);
    const int64_t ticks = query_age_ticks(sim);
    text_free(&script);
    sim_free(sim);
    return ticks;
}

bool measure_par_run(int which, struct text *found)
{
    (void)which;
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    int runs = 0;
    int shorter = 0;
    for (const struct sim *sim = next_home_run(&walk); sim != NULL; sim = next_home_run(&walk)) {
        const struct sim_sluices *home = query_sluice_site(sim);
        if (home->site.pond_count >= 2) {
            const struct water_table start = starting_table(home);
            struct water_table par = {0};
            sluice_search_par(&home->site, &par);
            const int64_t pct = 100 - 100 * run_again(sim, &par) / run_again(sim, &start);
            text_printf(found, "%d%% ", (int)pct);
            runs++;
            shorter += pct >= 30;
        }
        campaign_walk_past(&walk, "");
    }
    campaign_walk_free(&walk);
    return runs > 0 && shorter == runs;
}

/* The ships are those of the bot's winning plan, so only the mill is left as it was found. */
bool measure_inherited(int which, struct text *found)
{
    (void)which;
    struct sim *voyages[CAMPAIGN_PORTS];
    campaign_first_voyages("sail", voyages);
    int wins = 0;
    for (int i = 0; i < CAMPAIGN_PORTS; i++) {
        const char *id = campaign_pack()->things[voyages[i]->mills[SIM_AWAY].port].id;
        if (campaign_wins(voyages[i]))
            text_printf(found, "%s%s", wins++ > 0 ? " " : "wins ", id);
    }
    return wins == 0;
}
