/* The time that par takes, and the preview of one cell, on sites from the least to the largest. */
#include <stdio.h>
#include <time.h>

#include "describe/sluices/sluices.h"
#include "predict/sluices/sluice_search.h"

enum {
    RUNS = 3
};

#define PAR_TARGET_MS 100.0
#define FRAME_MS (1000.0 / 30)

static double cpu_ms(void)
{
    return 1000.0 * (double)clock() / (double)CLOCKS_PER_SEC;
}

/* A chain of ponds from the sea, with any further gates back to the sea. */
static void make_site(int ponds, int gates, int steps, struct query_waters *waters)
{
    struct water_site *site = &waters->site;
    *site = (struct water_site){.steps = steps,
                                .pond_count = ponds,
                                .gate_count = gates,
                                .horsepower = 300,
                                .pace_pct_per_hp = 40,
                                .load_count = 2 * (gates - 1)};
    for (int step = 0; step < steps; step++)
        site->sea_in[step] = 240 * (step < steps / 2 ? step : steps - step) / steps;
    for (int pond = 0; pond < ponds; pond++) {
        site->areas[pond] = 2 + pond;
        waters->ponds[pond] = "Pond";
    }
    for (int gate = 0; gate < gates; gate++)
        site->gates[gate] =
            (struct water_gate){.from = gate < ponds ? gate : ponds - 1 - gate % ponds,
                                .to = gate < ponds ? gate - 1 : WATER_SEA,
                                .free_capacity = 120,
                                .wheel_capacity = 40,
                                .pump_capacity = 30,
                                .least_head_in = 12,
                                .lift_in = 48,
                                .two_way = true};
    for (int work = 0; work < site->load_count; work++) {
        site->loads_hp[work] = 2;
        waters->works[work] = "Work";
    }
}

static double preview_ms(const struct query_waters *waters, const struct sluice_trial *trial,
                         struct sluice_cell cell)
{
    const double began_ms = cpu_ms();
    struct sluice_options options;
    sluice_trial_options(&waters->site, &trial->table, cell, &options);
    for (int i = 0; i < options.count; i++) {
        (void)describe_flow(waters, &options.trials[i], cell);
        (void)describe_knock_on(waters, trial, &options.trials[i], cell.step);
    }
    return cpu_ms() - began_ms;
}

static void measure(int ponds, int gates, int steps)
{
    struct query_waters waters = {0};
    struct water_table table;
    struct sluice_trial trial;
    double par_ms = 0;
    double cell_ms = 0;
    make_site(ponds, gates, steps, &waters);
    for (int run = 0; run < RUNS; run++) {
        const double began_ms = cpu_ms();
        (void)sluice_search_par(&waters.site, &table);
        const double took_ms = cpu_ms() - began_ms;
        par_ms = run == 0 || took_ms < par_ms ? took_ms : par_ms;
    }
    sluice_trial_run(&waters.site, &table, &trial);
    for (int i = 0; i < gates * steps; i++) {
        const double took_ms =
            preview_ms(&waters, &trial, (struct sluice_cell){i / steps, i % steps});
        cell_ms = took_ms > cell_ms ? took_ms : cell_ms;
    }
    printf("par, %d by %d cells: %.0f ms; target %.0f ms %s\n", gates, steps, par_ms, PAR_TARGET_MS,
           par_ms <= PAR_TARGET_MS ? "ok" : "MISS");
    printf("slowest cell's preview, %d by %d cells: %.2f ms; target one frame, %.0f ms %s\n", gates,
           steps, cell_ms, FRAME_MS, cell_ms <= FRAME_MS ? "ok" : "MISS");
}

int main(void)
{
    measure(1, 1, 8);
    measure(3, 4, 12);
    measure(PACK_PLACE_PONDS_MAX, PACK_PLACE_GATES_MAX, PACK_SLUICE_STEPS_MAX);
    return 0;
}
