/* The loop's tasks and statistics, on a fake clock. */
#include "unit/loop/loop_rig.h"

#define STEP_24_NS ((LOOP_S + 23) / 24)

struct chore {
    struct loop_task task;
    struct rig *rig;
    int64_t cost_ns;
    int result;
    int64_t last_cycle;
};

static int run_chore(void *context)
{
    struct chore *chore = context;
    chore->last_cycle = chore->rig->loop.stats.number + 1;
    fake_clock_pass(&chore->rig->clock, chore->cost_ns);
    return chore->result;
}

static void add_chore(struct rig *rig, struct chore *chore, int64_t cost_ms, struct loop_task task)
{
    *chore = (struct chore){.task = task, .rig = rig, .cost_ns = cost_ms * LOOP_MS};
    chore->task.context = chore;
    chore->task.run = run_chore;
    loop_add_task(&rig->loop, &chore->task);
}

/* The first cycle has no time behind it and so no tick: the second starts the measured run. */
static void start_at_24_tps(struct rig *rig)
{
    rig_start(rig, (struct loop_config){.step_ns = STEP_24_NS});
    rig->tick_cost_ns = 25 * LOOP_MS;
    rig->frame_cost_ns = 10 * LOOP_MS;
    rig_cycles(rig, 1);
}

START_TEST(a_second_at_24_tps_with_two_tasks)
{
    struct rig rig;
    struct chore low;
    struct chore high;
    start_at_24_tps(&rig);
    add_chore(&rig, &low, 2,
              (struct loop_task){.priority = LOOP_LOW, .at_most_once_in_ns = 100 * LOOP_MS});
    add_chore(&rig, &high, 5,
              (struct loop_task){.priority = LOOP_HIGH,
                                 .at_most_once_in_ns = 500 * LOOP_MS,
                                 .at_least_once_in_ns = LOOP_S});
    low.task.last_run_ns = high.task.last_run_ns = 0;
    int cycles = 0;
    int gave_way = 0;
    for (const int64_t end_ns = rig.clock.now_ns + LOOP_S; rig.clock.now_ns < end_ns; cycles++) {
        const bool low_due = rig.clock.now_ns - low.task.last_run_ns >= 100 * LOOP_MS;
        rig_cycles(&rig, 1);
        const struct loop_stats *stats = &rig.loop.stats;
        ck_assert_int_eq(stats->cycle.length_ns, STEP_24_NS);
        ck_assert_int_eq(low.last_cycle == stats->number,
                         low_due && high.last_cycle != stats->number);
        gave_way += low_due && high.last_cycle == stats->number;
        if (stats->tasks.length_ns == 0)
            ck_assert_double_eq_tol((double)stats->slept_ns / LOOP_MS, 6.7, 0.05);
    }
    ck_assert_int_eq(cycles, 24);
    ck_assert_int_eq(rig.ticks, 24);
    ck_assert_int_eq(high.task.runs, 2);
    ck_assert_int_ge(gave_way, 1);
    ck_assert_int_eq(low.task.runs, 7);
}
END_TEST

START_TEST(at_least_once_holds_with_no_spare_time)
{
    struct rig rig;
    struct chore needed;
    struct chore optional;
    start_at_24_tps(&rig);
    rig.tick_cost_ns = 0;
    rig.frame_cost_ns = 60 * LOOP_MS;
    add_chore(&rig, &needed, 5, (struct loop_task){.at_least_once_in_ns = LOOP_S});
    add_chore(&rig, &optional, 1, (struct loop_task){.priority = LOOP_HIGH});
    while (rig.clock.now_ns < 10 * LOOP_S) {
        ck_assert_int_le(rig.clock.now_ns - needed.task.last_run_ns, LOOP_S);
        rig_cycles(&rig, 1);
    }
    ck_assert_int_eq(needed.task.runs, 10);
    ck_assert_int_eq(optional.task.runs, 0);
}
END_TEST

START_TEST(at_least_once_ends_a_long_sleep)
{
    struct rig rig;
    struct chore chore;
    rig_start(&rig, (struct loop_config){.step_ns = 3600 * LOOP_S});
    add_chore(&rig, &chore, 1,
              (struct loop_task){.at_most_once_in_ns = LOOP_S, .at_least_once_in_ns = 60 * LOOP_S});
    rig_cycles(&rig, 4);
    ck_assert_int_eq(chore.task.runs, 3);
    ck_assert_int_eq(chore.task.last_run_ns, 180 * LOOP_S);
}
END_TEST

START_TEST(a_long_wait_outranks_priority)
{
    struct rig rig;
    struct chore low;
    struct chore high;
    start_at_24_tps(&rig);
    add_chore(&rig, &high, 5, (struct loop_task){.priority = LOOP_HIGH});
    add_chore(&rig, &low, 5, (struct loop_task){.priority = LOOP_LOW});
    rig_cycles(&rig, 1000);
    ck_assert_int_ge(low.task.runs, 10);
    ck_assert_int_ge(high.task.runs, 950);
}
END_TEST

START_TEST(the_cheaper_of_equals_goes_first_and_cost_is_averaged)
{
    struct rig rig;
    struct chore dear;
    struct chore cheap;
    rig_start(&rig, (struct loop_config){.step_ns = 50 * LOOP_MS});
    add_chore(&rig, &dear, 8, (struct loop_task){0});
    add_chore(&rig, &cheap, 4, (struct loop_task){0});
    rig_cycles(&rig, 10);
    ck_assert_int_eq(dear.task.average_cost_ns, 8 * LOOP_MS);
    rig.frame_cost_ns = 40 * LOOP_MS;
    cheap.cost_ns = 8 * LOOP_MS;
    rig_cycles(&rig, 1);
    ck_assert_int_eq(cheap.task.runs, 11);
    ck_assert_int_eq(dear.task.runs, 10);
    ck_assert_int_eq(cheap.task.average_cost_ns, 5 * LOOP_MS);
}
END_TEST

START_TEST(a_tasks_error_ends_the_loop)
{
    struct rig rig;
    struct chore failing;
    struct chore other;
    start_at_24_tps(&rig);
    add_chore(&rig, &failing, 1, (struct loop_task){.priority = LOOP_HIGH});
    add_chore(&rig, &other, 1, (struct loop_task){0});
    failing.result = -7;
    ck_assert_int_eq(loop_run(&rig.loop), -7);
    ck_assert_int_eq(other.task.runs, 0);
}
END_TEST

START_TEST(the_collector_gets_each_cycles_record)
{
    struct rig rig;
    struct chore chore;
    start_at_24_tps(&rig);
    add_chore(&rig, &chore, 5, (struct loop_task){0});
    rig_cycles(&rig, 99);
    const struct loop_stats *stats = loop_history_at(&rig.history, 0);
    ck_assert_int_eq(stats->number, 100);
    ck_assert_int_eq(stats->step_ns, STEP_24_NS);
    ck_assert_int_eq(stats->run.start_ns, 0);
    ck_assert_int_eq(stats->run.length_ns, 100 * STEP_24_NS);
    ck_assert_int_eq(stats->cycle.start_ns, 99 * STEP_24_NS);
    ck_assert_int_eq(stats->ticks.start_ns, stats->cycle.start_ns);
    ck_assert_int_eq(stats->ticks.length_ns, 25 * LOOP_MS);
    ck_assert_int_eq(stats->frame.start_ns, stats->cycle.start_ns + 25 * LOOP_MS);
    ck_assert_int_eq(stats->frame.length_ns, 10 * LOOP_MS);
    ck_assert_int_eq(stats->tasks.start_ns, stats->cycle.start_ns + 35 * LOOP_MS);
    ck_assert_int_eq(stats->tasks.length_ns, 5 * LOOP_MS);
    ck_assert_int_eq(stats->slept_ns, STEP_24_NS - 40 * LOOP_MS);
    ck_assert_double_eq_tol(stats->target_tps, 24, 1e-5);
    ck_assert_double_eq_tol(stats->tps, 24, 1e-5);
    ck_assert_double_eq_tol(stats->fps, 24, 1e-5);
    ck_assert_double_eq_tol(stats->possible_fps, 25, 1e-5);
    ck_assert_int_eq(loop_history_at(&rig.history, LOOP_HISTORY_MAX - 1)->number, 37);
    ck_assert_ptr_null(loop_history_at(&rig.history, LOOP_HISTORY_MAX));

    struct loop_history copy = {0};
    for (int i = 0; i < 2; i++) {
        rig_cycles(&rig, 3);
        loop_history_copy(&copy, &rig.history);
        ck_assert_mem_eq(&copy, &rig.history, sizeof copy);
    }
}
END_TEST

START_TEST(rates_are_counted_over_the_last_second)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = 50 * LOOP_MS, .period_ns = LOOP_S / 125});
    rig_cycles(&rig, 500);
    ck_assert_double_eq_tol(rig.loop.stats.fps, 125, 1e-6);
    rig.frame_cost_ns = 100 * LOOP_MS;
    rig_cycles(&rig, 12);
    ck_assert_double_eq_tol(rig.loop.stats.fps, 10, 1e-6);
    ck_assert_double_eq_tol(rig.loop.stats.tps, 20, 1e-6);
    rig.on_frame = loop_skip_frame;
    rig_cycles(&rig, 12);
    ck_assert_double_eq(rig.loop.stats.fps, 0);
}
END_TEST

void loop_task_tests_fill(TCase *tests)
{
    tcase_add_test(tests, a_second_at_24_tps_with_two_tasks);
    tcase_add_test(tests, at_least_once_holds_with_no_spare_time);
    tcase_add_test(tests, at_least_once_ends_a_long_sleep);
    tcase_add_test(tests, a_long_wait_outranks_priority);
    tcase_add_test(tests, the_cheaper_of_equals_goes_first_and_cost_is_averaged);
    tcase_add_test(tests, a_tasks_error_ends_the_loop);
    tcase_add_test(tests, the_collector_gets_each_cycles_record);
    tcase_add_test(tests, rates_are_counted_over_the_last_second);
}
