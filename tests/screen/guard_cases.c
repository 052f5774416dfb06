/* A key acts on what the player saw, or not at all. */
#include <string.h>

#include "predict/times.h"
#include "screen/cases.h"
#include "screen/harness.h"
#include "ui/screen/guard.h"

static void press(struct harness *harness, uint32_t key, enum input_repeat repeat)
{
    harness_input(harness, (struct input){.kind = INPUT_KEY, .key = key, .repeat = repeat});
}

/* As a keyboard sends it: one press, a pause, and then quick repeats. */
static void hold(struct harness *harness, uint32_t key)
{
    press(harness, key, INPUT_PRESSED_ONCE);
    press(harness, key, INPUT_PRESSED_AGAIN);
    for (int i = 0; i < 20; i++)
        press(harness, key, INPUT_HELD);
}

START_TEST(a_held_enter_does_not_answer_its_own_question)
{
    struct harness *harness = harness_new(HARNESS_RACE);
    harness_prompt(harness, "view gate");
    hold(harness, INPUT_ENTER);
    harness_sent(harness, "");
    harness_shows(harness, "or press y");
    hold(harness, INPUT_ENTER);
    harness_sent(harness, "reset sluice\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_held_enter_does_not_go_on_from_the_prompt_or_a_menu)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_type(harness, ":buy mule");
    hold(harness, INPUT_ENTER);
    harness_sent(harness, "buy mule\n");
    harness_keys(harness, "4 g");
    hold(harness, INPUT_ENTER);
    harness_sent(harness, "");
    hold(harness, INPUT_ENTER);
    harness_sent(harness, "order buy upgrades\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_held_key_stays_with_its_row)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    press(harness, INPUT_ENTER, INPUT_PRESSED_ONCE);
    press(harness, INPUT_ENTER, INPUT_HELD);
    harness_sent(harness, "buy mortar\nbuy mortar\n");
    harness_play(harness, "pause\norder buy mule\norder buy wheel\norder buy moulin\n");
    harness_keys(harness, "4 g");
    press(harness, 'x', INPUT_PRESSED_ONCE);
    press(harness, 'x', INPUT_HELD);
    harness_sent(harness, "order drop 1\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_held_key_spends_on_one_thing_and_two_presses_on_two)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_play(harness, "pause\norder buy mule\norder buy wheel\norder buy moulin\n");
    harness_keys(harness, "4 g");
    hold(harness, 'x');
    harness_sent(harness, "order drop 1\n");
    ck_assert(screen_input_due_ms(harness->screen) == INT64_MAX);
    press(harness, 'x', INPUT_PRESSED_ONCE);
    press(harness, 'x', INPUT_PRESSED_AGAIN);
    harness_sent(harness, "order drop 1\n");
    ck_assert(screen_input_due_ms(harness->screen) == harness->frame.now_ms + GUARD_DOUBT_MS);
    screen_input(harness->screen, harness_frame(harness), NULL);
    harness_keys(harness, "k");
    harness_sent(harness, "order drop 1\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_held_enter_buys_one_upgrade)
{
    struct harness *harness = harness_new_of(
        "[pack]\nname = two\n[resource cash]\nstart = 99\n[generator g]\ncost = 1 cash\n"
        "makes = 1 cash\n[upgrade a]\ncost = 1 cash\neffect = g x2\n"
        "[upgrade b]\ncost = 2 cash\neffect = g x2\n");
    harness_play(harness, "buy g\n");
    harness_keys(harness, "2");
    hold(harness, INPUT_ENTER);
    harness_sent(harness, "buy a\n");
    harness_free(harness);
}
END_TEST

START_TEST(the_cursor_stays_on_a_contract_when_one_is_taken)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_keys(harness, "2");
    harness_shows(harness, "> The baker");
    harness_play(harness, "choose baker\n");
    harness_shows(harness, "> The baker");
    harness_free(harness);
}
END_TEST

START_TEST(the_key_for_most_says_why_it_buys_nothing)
{
    struct harness *harness = harness_new(HARNESS_SLUICE);
    harness_prompt(harness, "view runs");
    harness_keys(harness, "m");
    harness_shows(harness, "does nothing here");
    harness_prompt(harness, "view gate");
    harness_keys(harness, "G m");
    harness_shows(harness, "one at a time");
    harness_free(harness);
}
END_TEST

START_TEST(a_key_does_not_act_on_a_row_that_has_just_slid_under_it)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    harness_play(harness, "wait 1m\n");
    harness_keys(harness, "2");
    harness_play(harness, "buy pestle\n");
    if (_i == 1)
        harness_wait(harness, GUARD_REACTION_MS / 2);
    harness_keys(harness, "enter a");
    harness_sent(harness, "");
    harness_shows(harness, "selection moved");
    harness_wait(harness, GUARD_REACTION_MS);
    harness_keys(harness, "enter");
    harness_sent(harness, "buy carrot\n");
    harness_free(harness);
}
END_TEST

START_TEST(no_view_drops_a_queue_entry_by_number_while_the_queue_moves)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    struct predict_times *times = predict_times_new();
    harness_play(harness, "buy mortar max\nqueue mule\nqueue carrot\nqueue mortar\n");
    harness_keys(harness, "2 g j");
    const struct sim *sim = game_sim(harness->game);
    predict_times_settle(times, sim);
    harness_wait(harness, (predict_time_entry(times, 0).tick - query_tick(sim) - 1) * PACK_TICK_MS);
    harness_keys(harness, "a");
    harness_shows(harness, "queue was moving");
    harness_type(harness, ":queue drop 2");
    harness_wait(harness, PACK_TICK_MS);
    harness_keys(harness, "enter");
    harness_shows(harness, "moved while you typed");
    harness_sent(harness, "");
    harness_keys(harness, "backspace 1 enter");
    harness_sent(harness, "queue drop 1\n");
    predict_times_free(times);
    harness_free(harness);
}
END_TEST

START_TEST(a_row_is_not_named_by_number_until_the_last_command_is_done)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_play(harness, "order buy mule\norder buy mortar\n");
    harness_keys(harness, "g j");
    screen_input(harness->screen, harness_frame(harness), &(struct input){.key = 'o'});
    harness_keys(harness, "o");
    harness_sent(harness, "order drop 1\n");
    harness_free(harness);
}
END_TEST

START_TEST(alt_keys_edit_by_word_or_do_nothing)
{
    static const uint32_t keys[] = {'b', 'b', 'f', 'd', 'm', INPUT_ENTER};
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_type(harness, ":buy lom");
    press(harness, INPUT_ALT | INPUT_BACKSPACE, INPUT_PRESSED_ONCE);
    harness_type(harness, "mule max");
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++)
        press(harness, INPUT_ALT | keys[i], INPUT_PRESSED_ONCE);
    harness_type(harness, " 2\r");
    harness_sent(harness, "buy mule 2\n");
    press(harness, INPUT_ALT | 'm', INPUT_PRESSED_ONCE);
    harness_shows(harness, "alt-m is not bound");
    harness_keys(harness, "n");
    press(harness, INPUT_ALT | '2', INPUT_PRESSED_ONCE);
    harness_shows(harness, "[2 Upgrades]");
    harness_sent(harness, "");
    harness_free(harness);
}
END_TEST

START_TEST(a_key_that_is_not_bound_is_named)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_keys(harness, "M");
    harness_shows(harness, "The key M is not bound. Is Caps Lock on?");
    harness_keys(harness, "J");
    harness_shows(harness, "The key J does nothing here. Is Caps Lock on?");
    harness_keys(harness, "2 j enter \xd0\xbd");
    harness_shows(harness, "The key \xd0\xbd is not bound. Is another keyboard layout on?");
    harness_sent(harness, "");
    harness_free(harness);
}
END_TEST

static uint32_t under_cursor(struct harness *harness)
{
    const struct canvas_cursor cursor = screen_cursor(harness->screen);
    ck_assert(!cursor.shown);
    return canvas_at(&harness->canvas, cursor.x, cursor.y)->code;
}

START_TEST(the_hidden_cursor_rests_on_the_selection)
{
    static const char *const keys[] = {"1", "j", "n", "esc 2", "4", "S j"};
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        harness_keys(harness, keys[i]);
        harness_wait(harness, PACK_TICK_MS);
        ck_assert_uint_eq(under_cursor(harness), '>');
    }
    harness_free(harness);
}
END_TEST

void guard_cases(TCase *tests)
{
    tcase_add_test(tests, a_held_enter_does_not_answer_its_own_question);
    tcase_add_test(tests, a_held_enter_does_not_go_on_from_the_prompt_or_a_menu);
    tcase_add_test(tests, a_held_key_stays_with_its_row);
    tcase_add_test(tests, a_held_key_spends_on_one_thing_and_two_presses_on_two);
    tcase_add_test(tests, a_held_enter_buys_one_upgrade);
    tcase_add_test(tests, the_cursor_stays_on_a_contract_when_one_is_taken);
    tcase_add_test(tests, the_key_for_most_says_why_it_buys_nothing);
    tcase_add_loop_test(tests, a_key_does_not_act_on_a_row_that_has_just_slid_under_it, 0, 2);
    tcase_add_test(tests, no_view_drops_a_queue_entry_by_number_while_the_queue_moves);
    tcase_add_test(tests, a_row_is_not_named_by_number_until_the_last_command_is_done);
    tcase_add_test(tests, alt_keys_edit_by_word_or_do_nothing);
    tcase_add_test(tests, a_key_that_is_not_bound_is_named);
    tcase_add_test(tests, the_hidden_cursor_rests_on_the_selection);
}
