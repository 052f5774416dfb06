#include "predict/sluices/sluice_search.h"

#include <string.h>

#include "base/random.h"

enum {
    RESTARTS = 3,
    /* Used power counts this many times more than spare. Counting spare power a little gives the
     * search a slope to follow between one whole work and the next. */
    USED_WEIGHT = 3,
    /* At first a move may lose this share of the best score so far. The share falls to nothing. */
    FIRST_LOSS_PCT = 12,
};

static const char cells[] = {WATER_SHUT, WATER_FREE, WATER_WHEEL, WATER_PUMP};

int64_t sluice_search_climb(const struct water_site *site, struct water_table *table)
{
    int64_t best_pace = water_pace(site, table);
    for (;;) {
        char *best_place = NULL;
        char best_cell = WATER_SHUT;
        for (int i = 0; i < site->gate_count * site->steps; i++) {
            char *place = &table->rows[i / site->steps][i % site->steps];
            const char was = *place;
            for (size_t c = 0; c < sizeof cells; c++) {
                if (cells[c] == was || !water_gate_takes(&site->gates[i / site->steps], cells[c]))
                    continue;
                *place = cells[c];
                const int64_t pace = water_pace(site, table);
                if (pace > best_pace) {
                    best_pace = pace;
                    best_place = place;
                    best_cell = cells[c];
                }
            }
            *place = was;
        }
        if (best_place == NULL)
            return best_pace;
        *best_place = best_cell;
    }
}

/* Sets one cell, or two in a row, or swaps a cell with the next. */
static void change_row(const struct water_site *site, int gate, int step, char *row,
                       uint64_t *random)
{
    const int next = (step + 1) % site->steps;
    const int kind = random_below(random, 4);
    if (kind == 0 && row[step] != row[next]) {
        const char cell = row[step];
        row[step] = row[next];
        row[next] = cell;
        return;
    }
    int pick = random_below(random, (int)sizeof cells);
    for (size_t tries = 0; tries < sizeof cells; tries++) {
        if (cells[pick] != row[step] && water_gate_takes(&site->gates[gate], cells[pick])) {
            row[step] = cells[pick];
            row[next] = kind == 1 ? cells[pick] : row[next];
            return;
        }
        pick = (pick + 1) % (int)sizeof cells;
    }
}

/* Changes one gate, and sometimes a second in the same step, since wheels add up within a step. */
static void change(const struct water_site *site, struct water_table *table, uint64_t *random)
{
    const int step = random_below(random, site->steps);
    for (int left = random_below(random, 4) == 0 ? 2 : 1; left > 0; left--) {
        const int gate = random_below(random, site->gate_count);
        change_row(site, gate, step, table->rows[gate], random);
    }
}

int64_t sluice_search_anneal(const struct water_site *site, struct water_table *table,
                             int64_t effort, uint64_t seed)
{
    struct water_cycle cycle;
    water_run(site, table, &cycle);
    struct water_table held = *table;
    int64_t held_score = USED_WEIGHT * cycle.net_used_chp + cycle.net_chp;
    int64_t top_score = held_score;
    int64_t best_chp = cycle.net_used_chp;
    for (int64_t left = effort; left > 0 && site->gate_count > 0;) {
        struct water_table tried = held;
        change(site, &tried, &seed);
        water_run(site, &tried, &cycle);
        left -= (int64_t)(cycle.tides + 1) * site->steps * site->gate_count;
        if (cycle.net_used_chp > best_chp) {
            best_chp = cycle.net_used_chp;
            *table = tried;
        }
        const int64_t score = USED_WEIGHT * cycle.net_used_chp + cycle.net_chp;
        const int64_t heat = left > 0 ? left * 1000 / effort : 0;
        const int64_t chance =
            random_below(&seed, 1000) * (int64_t)random_below(&seed, 1000) / 1000;
        if (score >= held_score - top_score * FIRST_LOSS_PCT / 100 * heat / 1000 * chance / 1000) {
            held = tried;
            held_score = score;
            top_score = score > top_score ? score : top_score;
        }
    }
    return sluice_search_climb(site, table);
}

/* Shuts each cell that does nothing for the pace, so that a person can read the table. */
static int64_t shut_idle_cells(const struct water_site *site, struct water_table *table,
                               int64_t pace)
{
    for (int i = 0; i < site->gate_count * site->steps; i++) {
        struct water_table tried = *table;
        tried.rows[i / site->steps][i % site->steps] = WATER_SHUT;
        const int64_t tried_pace = water_pace(site, &tried);
        if (tried_pace >= pace) {
            pace = tried_pace;
            *table = tried;
        }
    }
    return pace;
}

int64_t sluice_search_par(const struct water_site *site, struct water_table *table)
{
    int64_t best_pace = 0;
    for (uint64_t seed = 1; seed <= RESTARTS; seed++) {
        struct water_table found = {0};
        for (int gate = 0; gate < site->gate_count; gate++)
            memset(found.rows[gate], WATER_SHUT, (size_t)site->steps);
        const int64_t pace = sluice_search_anneal(site, &found, SLUICE_PAR_EFFORT / RESTARTS, seed);
        if (pace > best_pace) {
            best_pace = pace;
            *table = found;
        }
    }
    return shut_idle_cells(site, table, best_pace);
}
