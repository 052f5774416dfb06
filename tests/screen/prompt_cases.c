/* The command line at the foot of the screen. */
#include <string.h>

#include "screen/cases.h"
#include "screen/harness.h"
#include "ui/widget/editor.h"

START_TEST(tab_adds_what_is_certain_and_then_goes_through_the_rest)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_type(harness, ":bu\twh\t\r");
    harness_sent(harness, "buy wheel \n");
    harness_type(harness, ":buy mo\t");
    harness_shows(harness, ":buy mortar");
    harness_type(harness, "\t");
    harness_shows(harness, ":buy moulin");
    harness_keys(harness, "shift-tab enter");
    harness_sent(harness, "buy mortar\n");
    harness_type(harness, ":buy zz\t");
    harness_shows(harness, ":buy zz");
    harness_free(harness);
}
END_TEST

START_TEST(completion_names_nothing_unseen)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    harness_type(harness, ":explain ");
    harness_shows(harness, "mule");
    harness_hides(harness, "planks");
    harness_keys(harness, "esc");
    harness_prompt(harness, "explain moulin");
    harness_hides(harness, "Moulin");
    harness_prompt(harness, "view almanac");
    harness_hides(harness, "Almanac");
    harness_free(harness);
}
END_TEST

START_TEST(history_goes_back_and_returns_to_the_draft)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_prompt(harness, "buy mule");
    harness_prompt(harness, "buy mortar");
    harness_prompt(harness, "buy mortar");
    harness_keys(harness, ": p a up up up enter");
    harness_keys(harness, ": p a up down u s e enter");
    harness_sent(harness, "buy mule\nbuy mortar\nbuy mortar\nbuy mule\npause\n");
    harness_free(harness);
}
END_TEST

START_TEST(the_line_is_edited_by_whole_characters)
{
    struct editor editor = {0};
    static const uint32_t keys[] = {
        0xe9, 0x6f6e,          INPUT_LEFT,      INPUT_BACKSPACE, INPUT_HOME, INPUT_DELETE,
        'x',  INPUT_CTRL('e'), INPUT_CTRL('b'), INPUT_CTRL('k'), INPUT_F1,   0x1b,
    };
    editor_set(&editor, "ab");
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++)
        editor_key(&editor, keys[i]);
    ck_assert_str_eq(editor.text, "xb");
    for (int i = 0; i < EDITOR_BYTES_MAX; i++)
        editor_key(&editor, 0x6f6e);
    ck_assert_uint_eq(strlen(editor.text), 2 + (EDITOR_BYTES_MAX - 3) / 3 * 3);
}
END_TEST

START_TEST(a_long_line_scrolls_and_keeps_the_cursor_in_sight)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_resize(harness, 40, 10);
    ck_assert(!screen_cursor(harness->screen).shown);
    harness_type(harness, ":order buy machines if price <= 30s and count < 125");
    harness_shows(harness, "count < 125");
    ck_assert(screen_cursor(harness->screen).shown);
    ck_assert_int_eq(screen_cursor(harness->screen).x, 38);
    ck_assert_int_eq(screen_cursor(harness->screen).y, 9);
    harness_free(harness);
}
END_TEST

START_TEST(the_screens_own_commands_never_reach_the_game)
{
    struct harness *harness = harness_new(HARNESS_RACE);
    harness_prompt(harness, "set notation scientific");
    harness_prompt(harness, "set fps 999");
    harness_shows(harness, "144");
    harness_prompt(harness, "view book");
    harness_shows(harness, "[3 Day book]");
    harness_prompt(harness, "forecast soon");
    harness_shows(harness, "forecast DURATION");
    harness_prompt(harness, "q");
    harness_sent(harness, "<set notation scientific>\n<quit>\n");
    harness_free(harness);
}
END_TEST

void prompt_cases(TCase *tests)
{
    tcase_add_test(tests, tab_adds_what_is_certain_and_then_goes_through_the_rest);
    tcase_add_test(tests, completion_names_nothing_unseen);
    tcase_add_test(tests, history_goes_back_and_returns_to_the_draft);
    tcase_add_test(tests, the_line_is_edited_by_whole_characters);
    tcase_add_test(tests, a_long_line_scrolls_and_keeps_the_cursor_in_sight);
    tcase_add_test(tests, the_screens_own_commands_never_reach_the_game);
}
