/* The real program on links that are slow, frozen or cut. `make bench` times the same cases. */
#include "term/rig.h"

#include <signal.h>
#include <termios.h>

static struct pty play_with_income(struct pty_config config)
{
    struct pty pty = rig_play(config);
    pty_type(&pty, "\r");
    rig_await_stands(&pty, 1);
    return pty;
}

/* The default autosave is a minute away, so only a last save can have moved the stamp. */
static void assert_ends_saved(struct pty *pty, int64_t stamp_ms)
{
    ck_assert_int_eq(pty_await_exit(pty), 0);
    ck_assert_int_gt(rig_total_time_ms(), stamp_ms);
    ck_assert_int_eq(rig_stands(), 1);
}

START_TEST(a_hang_up_saves_and_ends_with_or_without_sighup)
{
    struct pty pty = play_with_income((struct pty_config){.no_sighup = _i & 1});
    const int64_t stamp_ms = rig_total_time_ms();
    pty_freeze(&pty, _i & 2);
    pty_idle(&pty, 200);
    pty_hang_up(&pty);
    assert_ends_saved(&pty, stamp_ms);
    pty_free(&pty);
}
END_TEST

START_TEST(sigterm_on_a_frozen_terminal_saves_and_ends)
{
    struct pty pty = play_with_income((struct pty_config){.deaf = true});
    const int64_t stamp_ms = rig_total_time_ms();
    if (_i == 0)
        pty_freeze(&pty, true);
    else
        pty_clog(&pty);
    pty_idle(&pty, 200);
    ck_assert_int_eq(kill(pty.pid, SIGTERM), 0);
    assert_ends_saved(&pty, stamp_ms);
    struct termios modes;
    ck_assert(tcgetattr(pty.own_fd, &modes) == 0 && (modes.c_lflag & ECHO));
    pty_free(&pty);
}
END_TEST

START_TEST(output_blocked_for_ten_seconds_loses_no_time)
{
    rig_configure("autosave = 1s");
    struct pty pty = play_with_income((struct pty_config){.deaf = true});
    const int64_t stamp_ms = rig_total_time_ms();
    const int64_t frozen_us = pty_now_us();
    pty_freeze(&pty, true);
    while (rig_total_time_ms() < stamp_ms + 10500)
        pty_idle(&pty, 500);
    pty_freeze(&pty, false);
    const int64_t frozen_ms = (pty_now_us() - frozen_us) / 1000;
    rig_quit(&pty);
    ck_assert_int_ge(rig_total_time_ms(), stamp_ms + frozen_ms);
}
END_TEST

/* Unchecked, these frames would fill the link several times over. */
START_TEST(frames_are_dropped_rather_than_queued_at_2400_bytes_a_second)
{
    rig_configure("fps = 144");
    struct pty pty = play_with_income((struct pty_config){.bytes_per_s = 2400});
    ck_assert_int_lt(pty_worst_age_ms(&pty, 2000, "jk"), 500);
    pty_type(&pty, "q");
    ck_assert_int_eq(pty_await_exit(&pty), 0);
    pty_idle(&pty, 600);
    ck_assert_msg(!pty_has(&pty, "[0n"), "an answer was left for the shell");
    pty_free(&pty);
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_drawn_on_all_the_same)
{
    struct pty pty = play_with_income((struct pty_config){.deaf = true});
    for (int i = 0; i < 5; i++) {
        pty_mark(&pty);
        pty_send(&pty, "\f");
        ck_assert(pty_await(&pty, RIG_FIRST_ROW));
    }
    rig_quit(&pty);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_checked_fixture(tests, rig_set_up, rig_tear_down);
    tcase_add_loop_test(tests, a_hang_up_saves_and_ends_with_or_without_sighup, 0, 4);
    tcase_add_loop_test(tests, sigterm_on_a_frozen_terminal_saves_and_ends, 0, 2);
    tcase_add_test(tests, output_blocked_for_ten_seconds_loses_no_time);
    tcase_add_test(tests, frames_are_dropped_rather_than_queued_at_2400_bytes_a_second);
    tcase_add_test(tests, a_terminal_that_never_answers_is_drawn_on_all_the_same);
    terminal_cases(tests);
}
