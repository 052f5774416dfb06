/* The physics of the water model, on seeded random sites and tables; and the search on them. */
#include "unit/sluices/sluices_test.h"

#include "predict/sluices/sluice_search.h"

enum {
    SITES = 4000,
    HORSEPOWER = 1, /* so that power reads as volume times head, with no rounding to hide behind */
};

static int between(uint64_t *seed, int least, int most)
{
    return least + (int)suite_below(seed, most - least + 1);
}

static struct water_gate random_gate(uint64_t *seed, int pond_count, bool pumps)
{
    struct water_gate gate = {.from = between(seed, WATER_SEA, pond_count - 1)};
    do
        gate.to = between(seed, WATER_SEA, pond_count - 1);
    while (gate.to == gate.from);
    gate.free_capacity = between(seed, 0, 400);
    gate.wheel_capacity = between(seed, 1, 200);
    gate.pump_capacity = pumps ? between(seed, 0, 100) : 0;
    gate.least_head_in = between(seed, 0, 20);
    gate.lift_in = between(seed, 1, 100);
    gate.two_way = between(seed, 0, 1) == 1;
    return gate;
}

static struct water_site random_site(uint64_t *seed, int pond_count, bool pumps)
{
    struct water_site site = {.steps = between(seed, 2, PACK_SLUICE_STEPS_MAX),
                              .pond_count = pond_count,
                              .gate_count = between(seed, 1, PACK_PLACE_GATES_MAX),
                              .horsepower = HORSEPOWER,
                              .pace_pct_per_hp = 1};
    for (int step = 0; step < site.steps; step++)
        site.sea_in[step] = between(seed, 0, 150);
    for (int pond = 0; pond < pond_count; pond++)
        site.areas[pond] = between(seed, 1, PACK_POND_AREA_MAX);
    for (int gate = 0; gate < site.gate_count; gate++)
        site.gates[gate] = random_gate(seed, pond_count, pumps);
    return site;
}

static struct water_table random_table(uint64_t *seed, const struct water_site *site)
{
    struct water_table table = {0};
    for (int gate = 0; gate < site->gate_count; gate++) {
        for (int step = 0; step < site->steps; step++)
            table.rows[gate][step] = ".fwp"[suite_below(seed, 4)];
    }
    return table;
}

static void assert_step_conserves(const struct water_site *site, const struct water_cycle *cycle,
                                  int step)
{
    for (int pond = 0; pond < site->pond_count; pond++) {
        int volume = cycle->volumes[step][pond];
        for (int gate = 0; gate < site->gate_count; gate++)
            volume += cycle->moved[step][gate] *
                      ((site->gates[gate].to == pond) - (site->gates[gate].from == pond));
        if (volume != cycle->volumes[step + 1][pond] || volume < 0)
            ck_abort_msg("step %d loses or makes water in pond %d", step, pond);
    }
}

START_TEST(water_is_conserved_and_the_sea_gets_back_all_that_it_gave)
{
    uint64_t seed = 1;
    int settled = 0;
    for (int i = 0; i < SITES; i++) {
        const struct water_site site = random_site(&seed, 1 + i % PACK_PLACE_PONDS_MAX, true);
        const struct water_table table = random_table(&seed, &site);
        struct water_cycle cycle;
        water_run(&site, &table, &cycle);
        int from_sea = 0;
        for (int step = 0; step < site.steps; step++) {
            assert_step_conserves(&site, &cycle, step);
            for (int gate = 0; gate < site.gate_count; gate++)
                from_sea += cycle.moved[step][gate] * ((site.gates[gate].from == WATER_SEA) -
                                                       (site.gates[gate].to == WATER_SEA));
        }
        ck_assert(cycle.settled ? from_sea == 0 : cycle.net_chp == 0);
        settled += cycle.settled;
    }
    ck_assert_int_gt(settled, SITES * 98 / 100);
}
END_TEST

START_TEST(no_table_gets_power_from_a_flat_sea)
{
    uint64_t seed = 2;
    int pumped_and_turned = 0;
    for (int i = 0; i < SITES; i++) {
        struct water_site site = random_site(&seed, 1 + i % PACK_PLACE_PONDS_MAX, true);
        for (int step = 1; step < site.steps; step++)
            site.sea_in[step] = site.sea_in[0];
        struct water_table table = random_table(&seed, &site);
        struct water_cycle cycle;
        water_run(&site, &table, &cycle);
        ck_assert_int_eq(cycle.net_chp, 0);
        for (int step = 0; step < site.steps; step++)
            pumped_and_turned += cycle.power_chp[step] > 0;
        if (i % 100 == 0)
            ck_assert_int_eq(sluice_search_anneal(&site, &table, 50000, seed), WATER_PACE_UNIT);
    }
    ck_assert_int_gt(pumped_and_turned, SITES / 2);
}
END_TEST

/* Rises from 0 to `range_in` and falls again. */
static void give_one_high_water(uint64_t *seed, struct water_site *site, int range_in)
{
    const int peak = between(seed, 1, site->steps - 1);
    site->sea_in[0] = 0;
    for (int step = 1; step < site->steps; step++) {
        const int before_in = site->sea_in[step - 1];
        site->sea_in[step] = step < peak    ? between(seed, before_in, range_in)
                             : step == peak ? range_in
                                            : between(seed, 0, before_in);
    }
}

/* Run 0 has wheels that turn on the ebb alone, and run 1 has wheels that turn either way. */
START_TEST(one_pond_gives_at_most_its_area_times_the_range_squared)
{
    uint64_t seed = 3;
    int64_t nearest_pct = 0;
    for (int i = 0; i < SITES; i++) {
        struct water_site site = random_site(&seed, 1, false);
        const int64_t range_in = between(&seed, 1, 150);
        give_one_high_water(&seed, &site, (int)range_in);
        for (int gate = 0; gate < site.gate_count && _i == 0; gate++) {
            site.gates[gate].from = 0;
            site.gates[gate].to = WATER_SEA;
            site.gates[gate].two_way = false;
        }
        struct water_table table = random_table(&seed, &site);
        if (i % 100 == 0)
            sluice_search_anneal(&site, &table, 50000, seed);
        struct water_cycle cycle;
        water_run(&site, &table, &cycle);
        const int64_t most_chp = site.areas[0] * range_in * range_in * WATER_CHP_PER_HP / (2 - _i);
        ck_assert_int_le(cycle.net_chp, most_chp);
        if (cycle.net_chp * 100 / most_chp > nearest_pct)
            nearest_pct = cycle.net_chp * 100 / most_chp;
    }
    ck_assert_int_ge(nearest_pct, 95);
}
END_TEST

/* The pond fills to 100 inches. Its wheel then passes 10 a step into a sea at 0, with mean heads of
 * 95, 85 and 75. */
static const struct water_site by_hand = {
    .steps = 4,
    .sea_in = {100, 0, 0, 0},
    .pond_count = 1,
    .areas = {1},
    .gate_count = 1,
    .gates = {{0, WATER_SEA, 500, 10, 20, 12, 20, false}},
    .horsepower = 100,
    .pace_pct_per_hp = 20,
};

START_TEST(power_is_volume_times_mean_head)
{
    struct water_cycle cycle;
    water_run(&by_hand, &(struct water_table){{"fwww"}}, &cycle);
    ck_assert_int_eq(cycle.power_chp[0], 0);
    ck_assert_int_eq(cycle.power_chp[1], 950);
    ck_assert_int_eq(cycle.power_chp[3], 750);
    ck_assert_int_eq(water_pace_of(&by_hand, cycle.net_used_chp), 1000 + 2550 * 2 / 4);
    ck_assert_int_eq(water_pace(&by_hand, &(struct water_table){{"wwww"}}), WATER_PACE_UNIT);
}
END_TEST

START_TEST(works_take_power_whole_and_the_first_to_go_short_stops_the_rest)
{
    struct water_site site = by_hand;
    site.load_count = 3;
    memcpy(site.loads_hp, (int[]){3, 5, 1}, 3 * sizeof(int));
    struct water_cycle cycle;
    water_run(&site, &(struct water_table){{"fwww"}}, &cycle);
    ck_assert_int_eq(cycle.used_chp[1], 900);
    ck_assert_int_eq(cycle.used_chp[2], 800);
    ck_assert_int_eq(cycle.used_chp[3], 300);
    ck_assert_int_eq(cycle.turning[3], 1);
}
END_TEST

START_TEST(a_pump_is_paid_from_spare_power_first)
{
    struct water_site site = by_hand;
    site.sea_in[1] = 100;
    struct water_cycle cycle;
    const struct water_table table = {{"fpww"}};
    water_run(&site, &table, &cycle);
    ck_assert_int_eq(cycle.pumping_chp, 250); /* 20 lifted by a mean of 10, at 80% */
    ck_assert_int_eq(cycle.net_used_chp, 1150 + 1050 - 250);
    site.load_count = 1;
    site.loads_hp[0] = 9;
    water_run(&site, &table, &cycle);
    ck_assert_int_eq(cycle.net_used_chp, 1800);
}
END_TEST

static int64_t best_of_every_table(const struct water_site *site)
{
    const int cell_count = site->gate_count * site->steps;
    int64_t best_pace = 0;
    for (unsigned code = 0; code < 1U << (2 * cell_count); code++) {
        struct water_table table = {0};
        for (int i = 0; i < cell_count; i++)
            table.rows[i / site->steps][i % site->steps] = ".fwp"[code >> (2 * i) & 3];
        const int64_t pace = water_pace(site, &table);
        best_pace = pace > best_pace ? pace : best_pace;
    }
    return best_pace;
}

START_TEST(par_is_the_best_table_where_all_can_be_tried)
{
    uint64_t seed = 4 + (uint64_t)_i;
    struct water_site site = random_site(&seed, 2, true);
    site.steps = 4;
    site.gate_count = 2;
    site.gates[0] = (struct water_gate){0, WATER_SEA, 200, 60, 30, 6, 40, true};
    site.horsepower = 100;
    struct water_table table;
    const int64_t pace = sluice_search_par(&site, &table);
    ck_assert_int_gt(pace, WATER_PACE_UNIT);
    ck_assert_int_eq(pace, best_of_every_table(&site));
    ck_assert_int_eq(pace, water_pace(&site, &table));
}
END_TEST

void sluices_test_water(TCase *tests)
{
    tcase_add_test(tests, water_is_conserved_and_the_sea_gets_back_all_that_it_gave);
    tcase_add_test(tests, no_table_gets_power_from_a_flat_sea);
    tcase_add_loop_test(tests, one_pond_gives_at_most_its_area_times_the_range_squared, 0, 2);
    tcase_add_test(tests, power_is_volume_times_mean_head);
    tcase_add_test(tests, works_take_power_whole_and_the_first_to_go_short_stops_the_rest);
    tcase_add_test(tests, a_pump_is_paid_from_spare_power_first);
    tcase_add_loop_test(tests, par_is_the_best_table_where_all_can_be_tried, 0, 2);
}
