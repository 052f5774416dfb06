/* Paces and slow links, with no clock and no terminal. */
#include "unit/term_test.h"

#include "ui/term/link.h"
#include "ui/term/pace.h"

START_TEST(rests_after_two_minutes_and_wakes_at_a_key)
{
    struct settings settings;
    settings_default(&settings);
    struct pace pace = pace_new(false, 1000);
    ck_assert_int_eq(pace_now(&pace, &settings, 120999), UPDATER_PLAY);
    ck_assert_int_eq(pace_now(&pace, &settings, 121000), UPDATER_REST);
    pace_touch(&pace, 500000);
    ck_assert_int_eq(pace_now(&pace, &settings, 500000), UPDATER_PLAY);
    ck_assert_int_eq(pace_period_ns(UPDATER_PLAY, &settings), LOOP_S / 30);
    ck_assert_int_eq(pace_period_ns(UPDATER_REST, &settings), LOOP_S / 2);
    settings.fps = 1;
    ck_assert_int_eq(pace_period_ns(UPDATER_REST, &settings), LOOP_S);
}
END_TEST

START_TEST(is_unseen_from_detaching_until_a_key_or_attaching)
{
    struct settings settings;
    settings_default(&settings);
    struct pace pace = pace_new(false, 0);
    pace_set_detached(&pace, true, 10);
    ck_assert_int_eq(pace_now(&pace, &settings, 10), UPDATER_UNSEEN);
    pace_touch(&pace, 20);
    pace_set_detached(&pace, true, 30);
    ck_assert_int_eq(pace_now(&pace, &settings, 30), UPDATER_PLAY);
    ck_assert_int_eq(pace_now(&pace, &settings, 20 + PACE_GRACE_MS), UPDATER_PLAY);
    ck_assert_int_eq(pace_now(&pace, &settings, 8000000), UPDATER_REST);
    pace_set_detached(&pace, false, 9000000);
    ck_assert_int_eq(pace_now(&pace, &settings, 9000000), UPDATER_PLAY);
    pace_set_detached(&pace, true, 9000001);
    ck_assert_int_eq(pace_now(&pace, &settings, 9000001), UPDATER_UNSEEN);

    pace = pace_new(true, 0);
    ck_assert_int_eq(pace_now(&pace, &settings, PACE_GRACE_MS - 1), UPDATER_PLAY);
    ck_assert_int_eq(pace_now(&pace, &settings, PACE_GRACE_MS), UPDATER_UNSEEN);
}
END_TEST

struct carried {
    int frames;
    int most_queued_bytes;
};

/* A minute of 100-byte frames at 100 a second, down a pipe that takes `bytes_per_s`. */
static struct carried carry(int bytes_per_s, int round_trip_ms)
{
    struct link link = {0};
    struct carried carried = {0};
    int64_t answers_ms[LINK_PROBES_MAX] = {round_trip_ms};
    int probes = link_probe(&link, 0, 0);
    int answers = 0;
    int queued_bytes = 0;
    for (int64_t now_ms = 0; now_ms < 60000; now_ms += 10) {
        queued_bytes = queued_bytes > bytes_per_s / 100 ? queued_bytes - bytes_per_s / 100 : 0;
        for (; answers < probes && answers_ms[answers % LINK_PROBES_MAX] <= now_ms; answers++)
            link_answered(&link, now_ms);
        const int frame_bytes = link_clear(&link, false, now_ms) ? 100 : 0;
        queued_bytes += frame_bytes;
        carried.frames += frame_bytes > 0;
        if (link_probe(&link, frame_bytes, now_ms))
            answers_ms[probes++ % LINK_PROBES_MAX] =
                now_ms + round_trip_ms + queued_bytes * 1000 / bytes_per_s;
        if (queued_bytes > carried.most_queued_bytes)
            carried.most_queued_bytes = queued_bytes;
    }
    return carried;
}

START_TEST(a_slow_link_is_kept_busy_but_never_far_behind)
{
    const struct carried slow = carry(2400, 20);
    ck_assert_int_lt(slow.most_queued_bytes, 1200);
    ck_assert_int_ge(slow.frames, 23 * 60);
}
END_TEST

START_TEST(a_wide_link_gets_its_frames_however_far_away)
{
    ck_assert_int_eq(carry(1000000, 1).frames, 6000);
    ck_assert_int_gt(carry(1000000, 300).frames, 5700);
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_asked_once_and_not_waited_for)
{
    struct link link = {0};
    int probes = 0;
    for (int64_t now_ms = 0; now_ms < 60000; now_ms += 10) {
        ck_assert(link_clear(&link, false, now_ms));
        probes += link_probe(&link, 1000, now_ms);
    }
    ck_assert_int_eq(probes, 1);
}
END_TEST

START_TEST(lost_answers_do_not_freeze_the_screen_for_good)
{
    struct link link = {0};
    link_probe(&link, 0, 0);
    link_answered(&link, 0);
    while (link_clear(&link, true, 0))
        link_probe(&link, 300, 0);
    struct link keyed = link;
    ck_assert(link_clear(&keyed, true, 5000));
    ck_assert(link_clear(&keyed, false, 5001));

    ck_assert(!link_clear(&link, false, 5000));
    ck_assert(link_probe(&link, 0, 5000));
    link_answered(&link, 5001);
    ck_assert(link_clear(&link, false, 5001));
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_test(tests, rests_after_two_minutes_and_wakes_at_a_key);
    tcase_add_test(tests, is_unseen_from_detaching_until_a_key_or_attaching);
    tcase_add_test(tests, a_slow_link_is_kept_busy_but_never_far_behind);
    tcase_add_test(tests, a_wide_link_gets_its_frames_however_far_away);
    tcase_add_test(tests, a_terminal_that_never_answers_is_asked_once_and_not_waited_for);
    tcase_add_test(tests, lost_answers_do_not_freeze_the_screen_for_good);
    canvas_tests(tests);
    decoder_tests(tests);
    settings_tests(tests);
}
