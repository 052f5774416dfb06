/* The view for idlers. */
#include "screen/cases.h"
#include "screen/harness.h"
#include "ui/screen/action.h"

#define WATCH_PACK                                                                                 \
    "[pack]\nname = post\n[resource cash]\nstart = 10\n"                                           \
    "[generator stall]\ncost = 10 cash\nmakes = 1 cash\n"                                          \
    "[story flood]\ntitle = The flood\ncard = yes\nneeds = made cash >= 100\n"                     \
    "text = The water came in.\n"

static struct harness *open_watching(enum harness_stage stage)
{
    struct harness *harness = harness_new(stage);
    harness_keys(harness, "W");
    ck_assert(screen_is_watching(harness->screen));
    return harness;
}

START_TEST(it_is_a_picture_and_a_line_once_the_keys_have_gone)
{
    struct harness *harness = open_watching(HARNESS_FOREMAN);
    harness_shows(harness, "esc back  q quit");
    harness_wait(harness, 5000);
    harness_hides(harness, "quit");
    harness_pictures_at(harness, "watch", "20x1 40x12 80x24 160x8");
    harness_keys(harness, "x");
    harness_shows(harness, "esc back  q quit");
    harness_free(harness);
}

START_TEST(it_goes_back_to_the_page_that_was_open)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_keys(harness, "S W");
    harness_hides(harness, "notation");
    harness_keys(harness, "W");
    harness_shows(harness, "notation");
    harness_prompt(harness, "view watch");
    harness_hides(harness, "notation");
    harness_keys(harness, "esc");
    harness_shows(harness, "notation");
    harness_free(harness);
}

START_TEST(a_held_key_neither_enters_nor_leaves)
{
    const struct input held = {.kind = INPUT_KEY, .key = 'W', .repeat = INPUT_HELD};
    struct harness *harness = open_watching(HARNESS_MILL);
    harness_input(harness, held);
    ck_assert(screen_is_watching(harness->screen));
    harness_keys(harness, "W");
    harness_input(harness, held);
    ck_assert(!screen_is_watching(harness->screen));
    harness_free(harness);
}

START_TEST(no_key_or_click_spends_anything)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    harness_play(harness, "wait 1h\n");
    harness_keys(harness, "enter");
    harness_sent(harness, "buy mortar\n");
    harness_keys(harness, "W");
    for (uint32_t key = ' '; key <= '~'; key++) {
        if (key != 'W' && key != 'q')
            harness_input(harness, (struct input){.kind = INPUT_KEY, .key = key});
        harness_keys(harness, "enter");
    }
    harness_input(harness, (struct input){.kind = INPUT_CLICK, .x = 40, .y = 12});
    screen_open_prompt(harness->screen, harness_frame(harness));
    ck_assert_ptr_null(screen_typed_line(harness->screen));
    ck_assert(screen_is_watching(harness->screen));
    harness_keys(harness, "q");
    harness_sent(harness, "<quit>\n");
    harness_free(harness);
}

START_TEST(cards_wait_until_the_player_comes_back)
{
    struct harness *harness = harness_new_of(WATCH_PACK);
    harness_play(harness, "buy stall\n");
    harness_keys(harness, "W");
    harness_hides(harness, "!");
    struct sim *before = sim_clone(game_sim(harness->game));
    harness_play(harness, "wait 1h\n");
    screen_away(harness->screen, harness_frame(harness), before);
    sim_free(before);
    harness_hides(harness, "The flood");
    harness_shows(harness, " !");
    harness_keys(harness, "enter");
    harness_shows(harness, "A card to read");
    harness_keys(harness, "esc");
    harness_shows(harness, "The flood");
    harness_keys(harness, "enter");
    harness_shows(harness, "While you were away");
    harness_free(harness);
}

START_TEST(a_call_is_marked_unless_it_is_muted)
{
    struct harness *harness = open_watching(HARNESS_MOON);
    harness_shows(harness, "An ending is in reach");
    harness->settings.muted_attention = ~0U;
    screen_forget(harness->screen);
    harness_hides(harness, "in reach");
    harness_free(harness);
}

START_TEST(a_failing_save_is_still_reported)
{
    struct harness *harness = open_watching(HARNESS_MILL);
    harness->frame.banner = "The disk is full.";
    harness_shows(harness, "The disk is full.");
    harness_free(harness);
}

START_TEST(its_key_gives_way_to_the_players_own)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    ck_assert(action_set(&harness->settings, "key-crank", "W", NULL));
    harness_keys(harness, "W");
    harness_sent(harness, "crank\n");
    ck_assert(!screen_is_watching(harness->screen));
    harness_free(harness);
}

void watch_cases(TCase *tests)
{
    tcase_add_test(tests, it_is_a_picture_and_a_line_once_the_keys_have_gone);
    tcase_add_test(tests, it_goes_back_to_the_page_that_was_open);
    tcase_add_test(tests, a_held_key_neither_enters_nor_leaves);
    tcase_add_test(tests, no_key_or_click_spends_anything);
    tcase_add_test(tests, cards_wait_until_the_player_comes_back);
    tcase_add_test(tests, a_call_is_marked_unless_it_is_muted);
    tcase_add_test(tests, a_failing_save_is_still_reported);
    tcase_add_test(tests, its_key_gives_way_to_the_players_own);
}
