/* What keys and the mouse do in the views. */
#include <string.h>

#include "predict/times.h"
#include "screen/cases.h"
#include "screen/harness.h"
#include "sim/state.h"
#include "ui/screen/action.h"

START_TEST(the_screen_grows_from_one_line_and_one_key)
{
    struct harness *harness = harness_new(HARNESS_OPENING);
    harness_hides(harness, "Meal");
    harness_keys(harness, "enter m t a o u 2 space");
    harness_sent(harness, "crank\n");
    harness_shows(harness, "Meal 1");
    harness_hides(harness, "Mortar");
    harness_keys(harness, "space space");
    harness_shows(harness, "> Mortar");
    harness_hides(harness, "Upgrades");
    harness_hides(harness, "~~~");
    harness_play(harness, "wait 1s\ncrank\ncrank\ncrank\ncrank\nwait 1s\ncrank\ncrank\ncrank\n");
    harness_keys(harness, "enter");
    harness_shows(harness, "~~~");
    harness_play(harness, "wait 20s\nbuy mortar\n");
    harness_shows(harness, "2 Upgrades*");
    harness_keys(harness, "2 1");
    harness_hides(harness, "Upgrades*");
    harness_free(harness);
}
END_TEST

START_TEST(a_locked_shop_item_says_what_it_needs)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    harness_keys(harness, "G enter t m");
    harness_shows(harness, "Water wheel: needs 3 Mules.");
    harness_keys(harness, "2 G enter");
    harness_shows(harness, "Goose grease: needs");
    harness_sent(harness, "");
    harness_free(harness);
}
END_TEST

START_TEST(arrows_and_vi_keys_buy_queue_and_order)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_keys(harness, "enter down t j a up k m G o o u");
    harness_sent(harness, "buy mortar\nbuy mule 10\nqueue wheel\nbuy mortar max\n"
                          "order buy moulin\norder drop 1\nundo\n");
    harness_free(harness);
}
END_TEST

START_TEST(the_selection_stays_on_its_item_as_rows_appear)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_keys(harness, "4");
    harness_play(harness, "queue wheel\nqueue moulin\nqueue mule 2\n");
    harness_keys(harness, "G k k");
    harness_shows(harness, ">  2 Moulin");
    harness_wait(harness, 1000);
    harness_shows(harness, ">  1 Moulin");
    harness_play(harness, "order buy mortar if mortar < 1\npause\n");
    harness_keys(harness, "J");
    harness_shows(harness, ">  2 Moulin");
    harness_keys(harness, "x");
    harness_sent(harness, "queue move 1 2\nqueue drop 2\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_row_is_ready_on_the_very_tick_that_it_can_be_bought)
{
    struct harness *harness = harness_new(HARNESS_FIRST_SALE);
    harness_play(harness, "buy mortar\n");
    for (int i = 0; i < 12 * SIM_TICKS_PER_S; i++) {
        const bool sold = sim_command_check(game_sim(harness->game), "buy mortar", NULL);
        ck_assert_int_eq(strstr(harness_text(harness), " now\n") != NULL, sold);
        harness_wait(harness, PACK_TICK_MS);
    }
    harness_shows(harness, " now\n");
    harness_free(harness);
}
END_TEST

START_TEST(an_upgrade_bought_hands_the_selection_to_the_next)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    harness_play(harness, "wait 1m\n");
    harness_keys(harness, "2 enter enter");
    harness_sent(harness, "buy pestle\nbuy carrot\n");
    harness_free(harness);
}
END_TEST

START_TEST(upgrades_are_bought_together_and_queued_once)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    harness_keys(harness, "2 j a a");
    harness_sent(harness, "queue carrot\nqueue drop 1\n");
    harness_play(harness, "wait 9s\n");
    harness_keys(harness, "m");
    harness_sent(harness, "buy pestle\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_contract_is_taken_only_after_a_yes)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_keys(harness, "2 j enter space m n enter esc");
    harness_sent(harness, "");
    harness_keys(harness, "enter y");
    harness_sent(harness, "choose navy\n");
    harness_shows(harness, "held");
    harness_play(harness, "wait 10m\n");
    harness_hides(harness, "The baker");
    harness_play(harness, "buy wheel 3\n");
    harness_click(harness, "The baker");
    harness_keys(harness, "enter");
    harness_shows(harness, "for the next run?");
    harness_free(harness);
}
END_TEST

START_TEST(orders_are_given_moved_switched_edited_and_removed)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_keys(harness, "4 n 1 n end enter");
    harness_type(harness, "buy mule\r");
    harness_sent(harness, "order buy upgrades\norder buy mule\n");
    harness_keys(harness, "g J w e");
    harness_type(harness, " if price <= 5s\r");
    harness_keys(harness, "K x");
    harness_sent(harness, "order move 1 2\norder off 2\norder edit 2 buy upgrades if price <= 5s\n"
                          "order move 2 1\norder drop 1\n");
    harness_shows(harness, ">  1 on  Buy Mule");
    harness_free(harness);
}
END_TEST

START_TEST(a_malformed_order_is_handed_back_and_the_old_one_stays)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_play(harness, "order buy mule\n");
    harness_keys(harness, "4 g e");
    harness_type(harness, " if mool < 5\r");
    harness_shows(harness, "'mool'");
    harness_shows(harness, "order: buy mule if mool < 5");
    ck_assert_str_eq(game_sim(harness->game)->orders[0].text, "buy mule");
    harness_keys(harness, "ctrl-w ctrl-w ctrl-w");
    harness_type(harness, "mule < 5\r");
    ck_assert_str_eq(game_sim(harness->game)->orders[0].text, "buy mule if mule < 5");
    harness_free(harness);
}
END_TEST

START_TEST(a_queue_entry_is_edited_in_its_place)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_play(harness, "queue moulin 2\nqueue mule\n");
    harness_keys(harness, "4 G k k e backspace 4 enter");
    harness_sent(harness, "queue set buy moulin 4; buy mule\n");
    harness_free(harness);
}
END_TEST

/* Waits until the queue's head is a tick from being served. */
static void wait_for_the_brink(struct harness *harness)
{
    struct predict_times *times = predict_times_new();
    const struct sim *sim = game_sim(harness->game);
    predict_times_settle(times, sim);
    harness_wait(harness, (predict_time_entry(times, 0).tick - sim->tick - 1) * PACK_TICK_MS);
    predict_times_free(times);
}

/* A command sent then may reach the game a tick later, when its positions mean other entries. */
START_TEST(the_queue_is_not_changed_in_the_instant_that_it_moves)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_play(harness, "queue moulin\nqueue wheel 20\nqueue mule\n");
    harness_keys(harness, "4 G k k");
    wait_for_the_brink(harness);
    harness_keys(harness, "x J K e backspace 1 enter");
    harness_sent(harness, "");
    harness_shows(harness, "moving");
    harness_wait(harness, PACK_TICK_MS);
    harness_keys(harness, "enter");
    harness_sent(harness, "queue set buy wheel 21; buy mule\n");
    harness_free(harness);
}
END_TEST

START_TEST(an_edit_of_a_voyages_queue_never_reaches_home)
{
    struct harness *harness = harness_new(HARNESS_VOYAGE);
    harness_play(harness, "go home\nqueue lever\ngo creek\nqueue lever\n");
    harness_keys(harness, "5 G k e ctrl-u");
    harness_play(harness, "wait 1h\n");
    harness_type(harness, "buy mule\r");
    harness_sent(harness, "");
    harness_shows(harness, "has gone");
    harness_free(harness);
}
END_TEST

START_TEST(a_menu_for_one_mill_closes_when_the_player_is_taken_to_the_other)
{
    struct harness *harness = harness_new(HARNESS_VOYAGE);
    harness_play(harness, "layout save bare\n");
    harness_prompt(harness, "view race");
    harness_keys(harness, "L");
    harness_shows(harness, "Load a layout");
    harness_play(harness, "wait 1h\n");
    harness_keys(harness, "1");
    harness_sent(harness, "");
    harness_free(harness);
}
END_TEST

START_TEST(orders_are_saved_and_loaded_by_name)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_play(harness, "order buy mule\n");
    harness_keys(harness, "4 g L");
    harness_shows(harness, "No orders are saved");
    harness_type(harness, "snight\rxL");
    harness_click(harness, "night");
    harness_sent(harness, "orders save night\norder drop 1\norders load night\n");
    harness_shows(harness, "on  Buy Mule");
    harness_free(harness);
}
END_TEST

START_TEST(the_editor_is_not_for_a_restricted_player)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_keys(harness, "4 E G E");
    harness_sent(harness, "<edit orders>\n<edit queue>\n");
    harness->frame.restricted = true;
    harness_keys(harness, "E");
    harness_prompt(harness, "edit orders");
    harness_sent(harness, "");
    harness_shows(harness, "no editor");
    harness_free(harness);
}
END_TEST

START_TEST(a_plan_changes_the_forecast_and_not_the_game)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_prompt(harness, "forecast 10m");
    harness_shows(harness, "In 10m:");
    harness_keys(harness, "+");
    harness_shows(harness, "In 15m:");
    harness_type(harness, "pbuy moulin\r");
    harness_shows(harness, "What if: buy moulin");
    harness_keys(harness, "ctrl-u");
    harness_type(harness, "queue moulin\r");
    harness_shows(harness, "The queue buys");
    harness_keys(harness, "x");
    harness_hides(harness, "The queue buys");
    harness_sent(harness, "");
    harness_free(harness);
}
END_TEST

START_TEST(a_rate_opens_factor_by_factor_and_closes_again)
{
    struct harness *harness = harness_new(HARNESS_RACE);
    harness_click(harness, "Meal");
    harness_shows(harness, "In commands: meal");
    harness_click(harness, "Mule  ");
    harness_keys(harness, "enter");
    harness_click(harness, "Carrot");
    harness_click(harness, "Carrot");
    harness_shows(harness, "In commands: carrot");
    harness_keys(harness, "esc esc");
    harness_shows(harness, "In commands: meal");
    harness_keys(harness, "esc");
    harness_shows(harness, "> Mortar");
    harness_sent(harness, "");
    harness_free(harness);
}
END_TEST

START_TEST(the_mouse_selects_buys_scrolls_and_changes_tab)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_click(harness, "Mule  ");
    harness_sent(harness, "");
    harness_click(harness, "Mule  ");
    harness_input(harness, (struct input){.kind = INPUT_SCROLL_DOWN});
    harness_click(harness, "a queue");
    harness_click(harness, "~~~");
    harness_click(harness, "Upgrades");
    harness_click(harness, "The baker");
    harness_click(harness, "yes]");
    harness_sent(harness, "buy mule\nqueue wheel\ncrank\nchoose baker\n");
    harness_free(harness);
}
END_TEST

START_TEST(pasted_text_never_buys)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    const struct input paste = {.kind = INPUT_PASTE, .text = "buy mule max "};
    harness_input(harness, paste);
    harness_shows(harness, "Pasted text");
    harness_keys(harness, "2 enter");
    harness_input(harness, (struct input){.kind = INPUT_PASTE, .text = "y"});
    harness_keys(harness, "esc :");
    harness_input(harness, paste);
    harness_shows(harness, ":buy mule max");
    harness_sent(harness, "");
    harness_free(harness);
}
END_TEST

START_TEST(a_ticker_buys_nothing_unseen_but_takes_commands)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_resize(harness, 80, 1);
    harness_keys(harness, "enter m t a o space");
    harness_prompt(harness, "buy mule");
    harness_shows(harness, "Bought Mule");
    harness_wait(harness, 10000);
    harness_shows(harness, "/s");
    harness_sent(harness, "crank\nbuy mule\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_paused_game_says_so_on_every_tab_at_every_size)
{
    static const int sizes[][2] = {{20, 1}, {40, 1}, {80, 3}, {28, 7}, {40, 10}, {80, 24}};
    struct harness *harness = harness_new(HARNESS_VOYAGE);
    harness_play(harness, "pause\n");
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        harness_resize(harness, sizes[i][0], sizes[i][1]);
        for (int tab = 0; tab < 10; tab++) {
            harness_keys(harness, "tab");
            harness_shows(harness, "PAUSED");
        }
    }
    harness_free(harness);
}
END_TEST

START_TEST(one_key_goes_between_the_mills)
{
    struct harness *harness = harness_new(HARNESS_VOYAGE);
    harness_shows(harness, "At Pill Creek");
    harness_keys(harness, "v");
    harness_shows(harness, "At home");
    harness_keys(harness, "v");
    harness_sent(harness, "go home\ngo creek\n");
    harness_free(harness);
}
END_TEST

START_TEST(keys_help_and_the_key_line_follow_the_bindings)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_prompt(harness, "set key-buy-max a f5");
    harness_sent(harness, "<set key-buy-max a f5>\n");
    harness_shows(harness, "enter buy  a max  o order");
    harness_keys(harness, "m f5 ?");
    harness_sent(harness, "buy mortar max\n");
    harness_shows(harness, "a f5 ");
    harness_free(harness);
}
END_TEST

START_TEST(a_bad_binding_is_named_and_the_rest_hold)
{
    struct settings settings;
    struct action_map map;
    struct error error;
    const char *file = "key-quit = Q\nkey-crnak = c\nkey-help = nokey\n";
    int line = 0;
    settings_default(&settings);
    ck_assert(settings_parse(&settings, "config", file, strlen(file), NULL));
    ck_assert(!action_map_make(&map, &settings, &line, &error));
    ck_assert_int_eq(line, 2);
    ck_assert_ptr_nonnull(strstr(error.text, "key-crank"));
    ck_assert_int_eq(action_of_key(&map, 'Q'), ACTION_QUIT);
    ck_assert_int_eq(action_of_key(&map, 'q'), ACTION_NONE);
    ck_assert_int_eq(action_of_key(&map, '?'), ACTION_HELP);
}
END_TEST

START_TEST(every_action_has_a_key_of_its_own)
{
    struct settings settings;
    struct action_map map;
    settings_default(&settings);
    ck_assert(action_map_make(&map, &settings, NULL, NULL));
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        ASSERT_TEXT(action_keys(&map, (enum action)action).text,
                    action_info((enum action)action)->keys);
        for (int i = 0; i < ACTION_KEYS_MAX && map.keys[action][i] != 0; i++)
            ck_assert_int_eq(action_of_key(&map, map.keys[action][i]), action);
    }
}
END_TEST

void key_cases(TCase *tests)
{
    tcase_add_test(tests, the_screen_grows_from_one_line_and_one_key);
    tcase_add_test(tests, a_locked_shop_item_says_what_it_needs);
    tcase_add_test(tests, arrows_and_vi_keys_buy_queue_and_order);
    tcase_add_test(tests, the_selection_stays_on_its_item_as_rows_appear);
    tcase_add_test(tests, a_row_is_ready_on_the_very_tick_that_it_can_be_bought);
    tcase_add_test(tests, an_upgrade_bought_hands_the_selection_to_the_next);
    tcase_add_test(tests, upgrades_are_bought_together_and_queued_once);
    tcase_add_test(tests, a_contract_is_taken_only_after_a_yes);
    tcase_add_test(tests, orders_are_given_moved_switched_edited_and_removed);
    tcase_add_test(tests, a_malformed_order_is_handed_back_and_the_old_one_stays);
    tcase_add_test(tests, a_queue_entry_is_edited_in_its_place);
    tcase_add_test(tests, the_queue_is_not_changed_in_the_instant_that_it_moves);
    tcase_add_test(tests, an_edit_of_a_voyages_queue_never_reaches_home);
    tcase_add_test(tests, a_menu_for_one_mill_closes_when_the_player_is_taken_to_the_other);
    tcase_add_test(tests, orders_are_saved_and_loaded_by_name);
    tcase_add_test(tests, the_editor_is_not_for_a_restricted_player);
    tcase_add_test(tests, a_plan_changes_the_forecast_and_not_the_game);
    tcase_add_test(tests, a_rate_opens_factor_by_factor_and_closes_again);
    tcase_add_test(tests, the_mouse_selects_buys_scrolls_and_changes_tab);
    tcase_add_test(tests, pasted_text_never_buys);
    tcase_add_test(tests, a_ticker_buys_nothing_unseen_but_takes_commands);
    tcase_add_test(tests, a_paused_game_says_so_on_every_tab_at_every_size);
    tcase_add_test(tests, one_key_goes_between_the_mills);
    tcase_add_test(tests, keys_help_and_the_key_line_follow_the_bindings);
    tcase_add_test(tests, a_bad_binding_is_named_and_the_rest_hold);
    tcase_add_test(tests, every_action_has_a_key_of_its_own);
}
