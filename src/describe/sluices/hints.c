/* Help with a sluice table: the first lesson, and the hints that a player can ask for. */
#include <string.h>

#include "describe/sluices/sluices.h"

static int count_of(const char *row, char setting)
{
    int count = 0;
    for (; *row != '\0'; row++)
        count += *row == setting;
    return count;
}

struct query_line describe_lesson(const struct query_waters *waters,
                                  const struct sluice_trial *trial)
{
    const struct water_site *site = &waters->site;
    for (int gate = site->gate_count - 1; gate > 0; gate--) {
        if (count_of(trial->table.rows[gate], WATER_SHUT) == site->steps)
            return query_line("%s is shut all tide, and one cell alone does nothing. Let the water "
                              "through (f), hold it (.), and later run it over a wheel (w).",
                              waters->gates[gate]);
    }
    struct sluice_cell cell;
    if (site->gate_count > 1 || !sluice_trial_waste(site, trial, &cell))
        return (struct query_line){0};
    if (trial->cycle.moved[cell.step][cell.gate] < 0)
        return query_line("The wheel turns both ways now. Keep the pond low while the sea rises "
                          "(.), and then let the flood in through the wheel (w).");
    return query_line("Only the wheel (w) gives power. Find a step where the pond runs out "
                      "through a free gate (f), and put it on the wheel.");
}

/* The gate whose row is least like par's. One that is never opened comes before any other. */
static int furthest_gate(const struct water_site *site, const struct water_table *table,
                         const struct water_table *par)
{
    int furthest = 0;
    int most = 0;
    for (int gate = 0; gate < site->gate_count; gate++) {
        int unlike = 0;
        for (int step = 0; step < site->steps; step++)
            unlike += table->rows[gate][step] != par->rows[gate][step];
        if (unlike > 0 && count_of(table->rows[gate], WATER_SHUT) == site->steps)
            unlike += site->steps;
        furthest = unlike > most ? gate : furthest;
        most = unlike > most ? unlike : most;
    }
    return furthest;
}

static struct query_line shut_gate_words(const struct query_waters *waters,
                                         const struct sluice_trial *par, int gate)
{
    const struct water_gate *it = &waters->site.gates[gate];
    return query_line("%s, between %s and %s, is never opened. Par %s.", waters->gates[gate],
                      describe_body(waters, it->from), describe_body(waters, it->to),
                      count_of(par->table.rows[gate], WATER_WHEEL) > 0
                          ? "builds up a head there, and then turns its wheel"
                          : "uses it to make a head for another gate");
}

static struct query_line nudge(const struct query_waters *waters, const struct sluice_trial *trial,
                               const struct sluice_trial *par)
{
    const struct water_site *site = &waters->site;
    struct sluice_cell waste;
    uint32_t stronger = 0;
    if (trial->pace >= par->pace)
        return query_line("The search found nothing better than this.");
    for (int gate = 0; gate < site->gate_count; gate++)
        if (count_of(trial->table.rows[gate], WATER_SHUT) == site->steps &&
            count_of(par->table.rows[gate], WATER_SHUT) < site->steps)
            return shut_gate_words(waters, par, gate);
    if (sluice_trial_waste(site, trial, &waste))
        return query_line("%s, between %s and %s, lets water run free that could turn its wheel.",
                          waters->gates[waste.gate],
                          describe_body(waters, site->gates[waste.gate].from),
                          describe_body(waters, site->gates[waste.gate].to));
    if (trial->cycle.pumping_chp == 0 && par->cycle.pumping_chp > 0)
        return query_line("Par pumps while the lift is small, and gets more back later.");
    for (int step = 0; step < site->steps; step++)
        stronger |= par->cycle.used_chp[step] > trial->cycle.used_chp[step] ? 1U << step : 0;
    if (stronger == 0)
        return query_line("Par spends less on pumping.");
    return query_line("Par keeps more head for %s.", describe_steps(stronger).text);
}

void describe_sluice_hint(const struct query_waters *waters, const struct sluice_trial *trial,
                          const struct water_table *par, int hint, struct rows *rows)
{
    const struct water_site *site = &waters->site;
    struct sluice_trial best;
    sluice_trial_run(site, par, &best);
    if (hint <= 1) {
        rows_add(rows, "hint", TONE_GOAL, "", "%s", nudge(waters, trial, &best).text);
    } else if (hint < DESCRIBE_HINTS) {
        /* A short pane shows only the first. */
        const int first = furthest_gate(site, &trial->table, par);
        for (int i = 0; i < site->gate_count; i++)
            rows_add(rows, "idea", TONE_GOAL, "", "%s",
                     describe_gate_idea(waters, &best, (first + i) % site->gate_count).text);
    } else {
        for (int gate = 0; gate < site->gate_count; gate++)
            rows_add(rows, "par_row", TONE_GOAL, waters->gates[gate], "%s", par->rows[gate])->bare =
                true;
    }
}
