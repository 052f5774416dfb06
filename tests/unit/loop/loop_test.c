/* The loop on a fake clock: the accumulator, panics, the life cycle and sleep. */
#include <unistd.h>

#include "base/mem.h"
#include "unit/loop/loop_rig.h"

#define US INT64_C(1000)

static const struct {
    int64_t step_us;
    int64_t clamp_us;
    int64_t deltas_us[4];
    int64_t ticks[4];
    int64_t left_us[4];
} tables[] = {
    {5000, 0, {5100, 4100, 1100}, {1, 0, 1}, {100, 4200, 300}},
    {5000, 0, {11000, 5000, 5000}, {2, 1, 1}, {1000, 1000, 1000}},
    {5000, 0, {14000, 14000}, {2, 3}, {4000, 3000}},
    {100000, 0, {5100, 4100, 1100, 100000}, {0, 0, 0, 1}, {5100, 9200, 10300, 10300}},
    {33000, 100000, {500000}, {3}, {1000}},
};

START_TEST(deltas_give_these_ticks_and_leave_this_over)
{
    struct rig rig;
    const int64_t step_ns = tables[_i].step_us * US;
    rig_start(&rig, (struct loop_config){.step_ns = step_ns, .clamp_ns = tables[_i].clamp_us * US});
    for (int i = 0; i < 4 && tables[_i].deltas_us[i] != 0; i++) {
        ck_assert_int_eq(rig_cycle_after(&rig, tables[_i].deltas_us[i] * US), tables[_i].ticks[i]);
        ck_assert_int_eq(rig.loop.stats.lag_ns, tables[_i].left_us[i] * US);
        ck_assert_double_eq(rig.frame_time.progress,
                            (double)(tables[_i].left_us[i] * US) / (double)step_ns);
        ck_assert_int_eq(rig.frame_time.total_ns, rig.ticks * step_ns);
    }
    ck_assert_int_eq(rig.tick_time.step_ns, step_ns);
    ck_assert_int_eq(rig.tick_time.total_ns, rig.ticks * step_ns);
}
END_TEST

START_TEST(four_hours_in_one_delta_is_one_panic)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = LOOP_S / 60});
    ck_assert_int_eq(rig_cycle_after(&rig, LOOP_S * 4 * 3600), 0);
    ck_assert_int_eq(rig.jumps[LOOP_JUMP_PANIC], 1);
    ck_assert_int_eq(rig.jumped_steps, 864000);
    ck_assert_int_eq(rig.loop.stats.panics, 1);
    ck_assert_int_eq(rig.frame_time.total_ns + rig.loop.stats.lag_ns, LOOP_S * 4 * 3600);
    ck_assert_int_eq(rig_cycle_after(&rig, LOOP_S / 60), 1);
}
END_TEST

START_TEST(a_million_ordinary_frames_are_no_panic)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = LOOP_S / 60});
    while (rig.frames < 1000000)
        loop_cycle(&rig.loop);
    ck_assert_int_eq(rig.ticks, 999999);
    ck_assert_int_eq(rig.loop.stats.panics + rig.loop.stats.lag_jumps, 0);
}
END_TEST

START_TEST(the_panic_count_starts_afresh_each_cycle)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = LOOP_MS});
    for (int i = 0; i < 5; i++)
        ck_assert_int_eq(rig_cycle_after(&rig, 300 * LOOP_MS), 300);
    ck_assert_int_eq(rig_cycle_after(&rig, 301 * LOOP_MS), 0);
    ck_assert_int_eq(rig.jumps[LOOP_JUMP_PANIC], 1);
}
END_TEST

START_TEST(with_no_jump_a_panic_discards)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = LOOP_MS, .panic_steps = 10});
    rig.loop.config.jump = NULL;
    ck_assert_int_eq(rig_cycle_after(&rig, 11 * LOOP_MS), 0);
    ck_assert_int_eq(rig.loop.stats.panics, 1);
    ck_assert_int_eq(rig_cycle_after(&rig, LOOP_MS), 1);
    ck_assert_int_eq(rig.tick_time.total_ns, LOOP_MS);
}
END_TEST

static const int64_t slow_ticks_ms[] = {10, 11, 20, 100, 200, 2000};

START_TEST(sustained_lag_jumps_before_a_panic_and_drops_no_time)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = 10 * LOOP_MS});
    rig.tick_cost_ns = slow_ticks_ms[_i] * LOOP_MS;
    rig.frame_cost_ns = LOOP_MS;
    rig_cycles(&rig, 200);
    ck_assert_int_eq(rig.jumps[LOOP_JUMP_PANIC], 0);
    ck_assert_int_gt(rig.jumps[LOOP_JUMP_LAG], 100);
    ck_assert_int_eq(rig.loop.stats.lag_jumps, rig.jumps[LOOP_JUMP_LAG]);
    ck_assert_int_eq(rig.ticks + rig.jumped_steps, rig.loop.stats.cycle.start_ns / (10 * LOOP_MS));

    rig.tick_cost_ns = 0;
    rig_cycles(&rig, 2 * LOOP_RESPITE_CYCLES);
    const int64_t ticks = rig.ticks;
    rig_cycles(&rig, 50);
    ck_assert_int_eq(rig.ticks, ticks + 50);
}
END_TEST

START_TEST(halfway_from_1_to_5_is_3)
{
    ck_assert_double_eq(loop_interpolate(1, 5, 0.5), 3);
    ck_assert_double_eq(loop_interpolate(1, 5, 0), 1);
}
END_TEST

struct mill {
    double old_gold;
    double gold;
    double shown;
};

static int mill_tick(void *context, const struct loop_time *time)
{
    struct mill *mill = context;
    const double step_s = (double)time->step_ns / (double)LOOP_S;
    mill->old_gold = mill->gold;
    mill->gold += 1 * step_s + 3 * step_s;
    return 0;
}

static int mill_frame(void *context, const struct loop_time *time)
{
    struct mill *mill = context;
    mill->shown = loop_interpolate(mill->old_gold, mill->gold, time->progress);
    return 0;
}

static const int64_t frame_rates[] = {1, 25, 30, 60, 75, 144};

START_TEST(generators_give_4_in_a_second_and_climb_evenly)
{
    struct fake_clock clock;
    struct mill mill = {0};
    struct loop loop;
    const int64_t fps = frame_rates[_i];
    fake_clock_init(&clock);
    loop_init(&loop, &(struct loop_config){.step_ns = 50 * LOOP_MS,
                                           .period_ns = (LOOP_S + fps - 1) / fps,
                                           .clock = &clock.os.monotonic,
                                           .context = &mill,
                                           .tick = mill_tick,
                                           .frame = mill_frame});
    loop_start(&loop);
    for (int64_t frame = 0; frame <= 2 * fps; frame++) {
        const struct mill was = mill;
        loop_cycle(&loop);
        if (was.gold > 0)
            ck_assert_double_eq_tol(mill.shown - was.shown, 4.0 / (double)fps, 1e-6);
        if (frame == fps)
            ck_assert_double_eq_tol(mill.gold, 4.00, 1e-9);
    }
}
END_TEST

START_TEST(paused_time_is_not_counted)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = 10 * LOOP_MS});
    ck_assert_int_eq(rig_cycle_after(&rig, 10 * LOOP_MS), 1);
    fake_clock_pass(&rig.clock, 7 * LOOP_MS);
    loop_pause(&rig.loop);
    ck_assert_int_eq(rig_cycle_after(&rig, 3600 * LOOP_S), 0);
    loop_pause(&rig.loop);
    ck_assert_int_eq(rig.loop.state, LOOP_PAUSED);
    ck_assert_int_eq(rig.frames, 2);
    loop_resume(&rig.loop);
    ck_assert_int_eq(rig_cycle_after(&rig, 4 * LOOP_MS), 1);
    ck_assert_int_eq(rig.loop.stats.lag_ns, LOOP_MS);
    ck_assert_int_eq(rig.loop.stats.panics, 0);
}
END_TEST

START_TEST(steps_cut_short_by_a_pause_come_after_it)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = 10 * LOOP_MS});
    rig.on_tick = loop_pause;
    ck_assert_int_eq(rig_cycle_after(&rig, 50 * LOOP_MS), 1);
    rig.on_tick = NULL;
    loop_resume(&rig.loop);
    ck_assert_int_eq(rig_cycle_after(&rig, 0), 4);
}
END_TEST

START_TEST(a_stopped_loop_does_nothing_and_starts_afresh)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = 10 * LOOP_MS});
    rig.on_tick = loop_stop;
    ck_assert_int_eq(loop_run(&rig.loop), 0);
    ck_assert_int_eq(rig.ticks, 1);
    ck_assert_int_eq(rig.frames, 1);
    loop_resume(&rig.loop);
    loop_pause(&rig.loop);
    ck_assert_int_eq(rig.loop.state, LOOP_STOPPED);
    ck_assert_int_eq(rig_cycle_after(&rig, 3600 * LOOP_S), 0);
    loop_start(&rig.loop);
    ck_assert_int_eq(rig_cycle_after(&rig, 10 * LOOP_MS), 1);
    ck_assert_int_eq(rig.tick_time.total_ns, 10 * LOOP_MS);
    ck_assert_int_eq(rig.loop.stats.number, 1);
}
END_TEST

START_TEST(an_error_ends_the_loop_and_is_returned)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = LOOP_MS});
    int *const results[] = {&rig.tick_result, &rig.frame_result, &rig.jump_result};
    *results[_i] = 42;
    fake_clock_pass(&rig.clock, _i == 2 ? LOOP_S : 5 * LOOP_MS);
    ck_assert_int_eq(loop_run(&rig.loop), 42);
    ck_assert_int_eq(rig.loop.state, LOOP_STOPPED);
    ck_assert_int_eq(rig.ticks, ((int64_t[]){1, 5, 0})[_i]);
    ck_assert_int_eq(rig.frames, _i == 1);
    ck_assert_int_eq(rig.clock.sleeps, 0);
}
END_TEST

START_TEST(every_callback_is_optional)
{
    struct loop loop;
    loop_init(&loop, &(struct loop_config){.step_ns = LOOP_MS});
    loop_start(&loop);
    while (loop.stats.total_steps < 3 && loop.stats.panics == 0)
        ck_assert_int_eq(loop_cycle(&loop), 0);
    ck_assert_int_ge(loop.stats.run.length_ns, 3 * LOOP_MS);
    ck_assert_int_eq(loop.stats.total_frames, 0);
}
END_TEST

START_TEST(late_wakings_do_not_add_up)
{
    struct rig rig;
    uint64_t seed = 1;
    rig_start(&rig, (struct loop_config){.step_ns = 50 * LOOP_MS});
    for (int64_t cycle = 1; cycle <= 1000; cycle++) {
        fake_clock_pass(&rig.clock, suite_below(&seed, 20 * LOOP_MS));
        loop_cycle(&rig.loop);
        ck_assert_int_eq(rig.clock.now_ns, cycle * 50 * LOOP_MS);
    }
}
END_TEST

START_TEST(input_starts_an_extra_cycle_and_moves_no_other)
{
    struct rig rig;
    int ends[2];
    char key = 'k';
    ck_assert_int_eq(pipe(ends), 0);
    rig_start(&rig, (struct loop_config){.step_ns = LOOP_S});
    rig.frame_cost_ns = LOOP_MS;
    loop_watch(&rig.loop, ends[0]);
    loop_watch(&rig.loop, -1);
    ck_assert_int_eq(write(ends[1], &key, 1), 1);
    loop_cycle(&rig.loop);
    ck_assert_int_eq(rig.clock.now_ns, LOOP_MS);
    ck_assert_int_eq(loop_ready(&rig.loop, ends[0]), POLLIN);
    ck_assert_int_eq(read(ends[0], &key, 1), 1);
    loop_cycle(&rig.loop);
    ck_assert_int_eq(rig.clock.now_ns, LOOP_S);
    ck_assert_int_eq(loop_ready(&rig.loop, ends[0]), 0);

    rig.frame_cost_ns = 2 * LOOP_S;
    close(ends[1]);
    loop_cycle(&rig.loop);
    ck_assert_msg(loop_ready(&rig.loop, ends[0]) != 0, "a late loop must still see a hang-up");
    loop_unwatch(&rig.loop, ends[0]);
    ck_assert_int_eq(loop_ready(&rig.loop, ends[0]), 0);
    close(ends[0]);
}
END_TEST

START_TEST(a_loop_can_sleep_long_and_come_back)
{
    struct rig rig;
    rig_start(&rig, (struct loop_config){.step_ns = 50 * LOOP_MS});
    loop_cycle(&rig.loop);
    loop_set_period(&rig.loop, 3600 * LOOP_S);
    loop_set_jumping(&rig.loop, true);
    rig_cycles(&rig, 3);
    ck_assert_int_eq(rig.clock.now_ns, LOOP_S * 3 * 3600);
    ck_assert_int_eq(rig.jumped_steps, INT64_C(2) * 3600 * 20);
    ck_assert_int_eq(rig.ticks + rig.loop.stats.panics, 0);

    loop_wake_in(&rig.loop, 125 * LOOP_MS);
    loop_cycle(&rig.loop);
    ck_assert_int_eq(rig.loop.stats.slept_ns, 125 * LOOP_MS);
    loop_set_period(&rig.loop, 50 * LOOP_MS);
    loop_set_jumping(&rig.loop, false);
    loop_cycle(&rig.loop);
    ck_assert_int_eq(rig.ticks, 2);
    ck_assert_int_eq(rig.loop.stats.slept_ns, 25 * LOOP_MS);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_loop_test(tests, deltas_give_these_ticks_and_leave_this_over, 0, MEM_COUNT(tables));
    tcase_add_test(tests, four_hours_in_one_delta_is_one_panic);
    tcase_add_test(tests, a_million_ordinary_frames_are_no_panic);
    tcase_add_test(tests, the_panic_count_starts_afresh_each_cycle);
    tcase_add_test(tests, with_no_jump_a_panic_discards);
    tcase_add_loop_test(tests, sustained_lag_jumps_before_a_panic_and_drops_no_time, 0,
                        MEM_COUNT(slow_ticks_ms));
    tcase_add_test(tests, halfway_from_1_to_5_is_3);
    tcase_add_loop_test(tests, generators_give_4_in_a_second_and_climb_evenly, 0,
                        MEM_COUNT(frame_rates));
    tcase_add_test(tests, paused_time_is_not_counted);
    tcase_add_test(tests, steps_cut_short_by_a_pause_come_after_it);
    tcase_add_test(tests, a_stopped_loop_does_nothing_and_starts_afresh);
    tcase_add_loop_test(tests, an_error_ends_the_loop_and_is_returned, 0, 3);
    tcase_add_test(tests, every_callback_is_optional);
    tcase_add_test(tests, late_wakings_do_not_add_up);
    tcase_add_test(tests, input_starts_an_extra_cycle_and_moves_no_other);
    tcase_add_test(tests, a_loop_can_sleep_long_and_come_back);
    loop_task_tests_fill(tests);
    os_tests_fill(tests);
}
