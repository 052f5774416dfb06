/* The pages of settings and of the loops. */
#include "screen/cases.h"

#include "loop/clock.h"
#include "screen/harness.h"
#include "ui/screen/meters.h"

START_TEST(a_setting_is_stepped_or_typed)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    harness_keys(harness, "S");
    harness_pictures(harness, "settings");
    harness_keys(harness, "enter left j j j right");
    harness_sent(harness, "<set notation scientific>\n<set notation suffix>\n<set fps 60>\n");
    harness_keys(harness, "e 0 enter");
    harness_shows(harness, "from 1 to 144, not '600'");
    harness_keys(harness, "backspace backspace 5 enter");
    harness_sent(harness, "<set fps 65>\n");
    harness_shows(harness, "< 65 >");
    harness_free(harness);
}
END_TEST

START_TEST(a_key_is_bound_afresh)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    harness_keys(harness, "S end");
    harness_pictures(harness, "settings-keys");
    harness_keys(harness, "enter");
    harness_type(harness, "uux");
    harness_keys(harness, "enter");
    harness_sent(harness, "");
    harness_keys(harness, "ctrl-u Q enter");
    harness_sent(harness, "<set key-quit Q>\n");
    harness_keys(harness, "esc q Q");
    harness_sent(harness, "<quit>\n");
    harness_free(harness);
}
END_TEST

static void add_cycle(struct loop_history *history, int per_s, int tick_us, int frame_us,
                      int task_us)
{
    struct loop_stats stats = {.number = history->added + 1,
                               .target_tps = 20,
                               .budget_ns = LOOP_S / per_s,
                               .cycle.length_ns = LOOP_S / per_s,
                               .ticks.length_ns = tick_us * INT64_C(1000),
                               .frame.length_ns = frame_us * INT64_C(1000),
                               .tasks.length_ns = task_us * INT64_C(1000),
                               .steps = tick_us > 0,
                               .lag_ns = 400000,
                               .tps = 19.9,
                               .fps = per_s - 0.1,
                               .possible_fps = 4100,
                               .panics = 2};
    stats.slept_ns = stats.budget_ns - (tick_us + frame_us + task_us) * INT64_C(1000);
    loop_history_add(history, &stats);
}

START_TEST(the_loops_show_each_part_of_a_cycle_in_its_own_letter_and_ink)
{
    static struct loop_history update;
    static struct loop_history screen;
    for (int cycle = 0; cycle < 40; cycle++) {
        add_cycle(&update, 20, cycle == 39 ? 9000 : 30, 10, cycle == 39 ? 12000 : 0);
        add_cycle(&screen, 30, 0, cycle % 5 == 0 ? 6000 : 90, 0);
    }
    struct harness *harness = harness_new(HARNESS_MILL);
    harness->frame.meters = &(struct meters){.update = &update, .screen = &screen};
    harness_keys(harness, "f");
    harness_pictures(harness, "loops");
    harness_shows(harness, "TTTTTFKKKKKK...");
    int inks = 0;
    for (int at = 0; at < 80 * 24; at++) {
        const struct canvas_cell *cell = canvas_at(&harness->canvas, at % 80, at / 80);
        if (cell->ink >= INK_TICK && cell->ink <= INK_SLEEP) {
            ck_assert_int_eq((char)cell->code, "TFK."[cell->ink - INK_TICK]);
            inks |= 1 << (cell->ink - INK_TICK);
        }
    }
    ck_assert_int_eq(inks, 15);
    harness_keys(harness, "+ - -");
    harness_sent(harness, "<set fps 60>\n<set fps 30>\n<set fps 20>\n");
    harness_free(harness);
}
END_TEST

void setting_cases(TCase *tests)
{
    tcase_add_test(tests, a_setting_is_stepped_or_typed);
    tcase_add_test(tests, a_key_is_bound_afresh);
    tcase_add_test(tests, the_loops_show_each_part_of_a_cycle_in_its_own_letter_and_ink);
}
