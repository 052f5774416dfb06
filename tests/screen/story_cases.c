/* Letters, cards, epilogues and the readout, on the screen. */
#include "screen/cases.h"
#include "screen/harness.h"

#define STORY_PACK                                                                                 \
    "[pack]\nname = post\n[resource cash]\nstart = 10\n"                                           \
    "[generator stall]\ncost = 10 cash\nmakes = 1 cash\n"                                          \
    "[layer winter]\n"                                                                             \
    "[story rent]\ntitle = The landlord\nneeds = stall\ntext = He asks about the rent.\n"          \
    "[answer pay]\nletter = rent\ntitle = Pay it\neffect = stall x2\ntext = Paid up.\n"            \
    "[answer dodge]\nletter = rent\ntitle = Be out\neffect = stall x3\ntext = Hid.\n"              \
    "[answer sue]\nletter = rent\ntitle = Go to law\nneeds = made cash >= 1e9\n"                   \
    "[story flood]\ntitle = The flood\ncard = yes\nneeds = made cash >= 100\n"                     \
    "text = The water came in.\n"                                                                  \
    "[story fire]\ncard = yes\nneeds = made cash >= 200\ntext = Then it burned.\n"                 \
    "[story rain]\nneeds = made cash >= 150\ntext = Some rain.\n"                                  \
    "[ending retire]\ntitle = A quiet life\ncost = 1 cash\n"                                       \
    "[ending sell]\ncost = 1e30 cash\n"                                                            \
    "[epilogue sold]\ntitle = Landlord\nending = sell\ntext = He bought it.\n"                     \
    "[epilogue paid]\ntitle = Landlord\nneeds = pay\ntext = He died rich.\n"                       \
    "[epilogue unpaid]\ntitle = Landlord\ntext = He is knocking still.\n"                          \
    "[epilogue cat]\nline = The cat\nline = ate\nline = and\nline = ate\nline = and\n"             \
    "line = slept at last.\n"                                                                      \
    "[readout square]\nneeds = pay\ntext = All square\n"                                           \
    "[readout arrears]\nneeds = stall\ntext = Rent {} late\n"                                      \
    "sum = 500ms per digits ever cash, 2s per stall\n"

static struct harness *open_stall(void)
{
    struct harness *harness = harness_new_of(STORY_PACK);
    (void)harness_text(harness);
    harness_play(harness, "buy stall\n");
    return harness;
}

static void be_away(struct harness *harness, const char *script)
{
    struct sim *before = sim_clone(game_sim(harness->game));
    harness_play(harness, script);
    screen_away(harness->screen, harness_frame(harness), before);
    sim_free(before);
}

START_TEST(a_letter_is_previewed_confirmed_and_remembered)
{
    struct harness *harness = open_stall();
    (void)harness_text(harness);
    harness_keys(harness, "2 2 1");
    harness_shows(harness, "Journal!");
    harness_keys(harness, "2");
    harness_pictures(harness, "book-letters");
    harness_shows(harness, "now: x2 cash");
    harness_hides(harness, "Go to law");
    harness_keys(harness, "down");
    harness_shows(harness, "now: x3 cash");
    harness_keys(harness, "enter");
    harness_shows(harness, "for good");
    harness_sent(harness, "");
    harness_keys(harness, "y");
    harness_sent(harness, "answer dodge\n");
    harness_shows(harness, "The landlord: Be out");
    harness_hides(harness, "Pay it");
    harness_hides(harness, "Letters!");
    harness_keys(harness, "enter w");
    harness_sent(harness, "");
    harness_shows(harness, "[2 Story]");
    harness_wait(harness, 20000);
    harness_shows(harness, "Hid.");
    harness_free(harness);
}
END_TEST

START_TEST(only_the_player_answers_and_only_once)
{
    static const char *const refused[] = {"queue answer pay", "queue pay",  "buy pay",
                                          "order buy pay",    "choose pay", "answer sue"};
    struct harness *harness = harness_new_of(STORY_PACK);
    ck_assert(!query_allows(game_sim(harness->game), "answer pay", NULL));
    harness_play(harness, "buy stall\n");
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        ck_assert_msg(!query_allows(game_sim(harness->game), refused[i], NULL), "%s", refused[i]);
    harness_play(harness, "wait 400d\nanswer dodge\nundo\nanswer pay\nreset winter\n");
    const struct sim *sim = game_sim(harness->game);
    ck_assert_int_eq(query_count(sim, pack_find(query_pack(sim), "pay")), 1);
    ck_assert(!query_allows(sim, "answer dodge", NULL));
    ck_assert(!query_allows(sim, "answer pay", NULL));
    harness_free(harness);
}
END_TEST

START_TEST(a_turning_point_has_a_card_once)
{
    struct harness *harness = open_stall();
    harness_wait(harness, 110000);
    harness_pictures(harness, "story-card");
    harness_shows(harness, "The flood. Day 1");
    harness_keys(harness, "enter");
    harness_play(harness, "buy stall\n");
    harness_hides(harness, "The flood");
    harness_free(harness);
}
END_TEST

START_TEST(cards_come_before_the_away_report_and_not_in_it)
{
    struct harness *harness = open_stall();
    be_away(harness, "wait 1h\n");
    harness_shows(harness, "The water came in.");
    harness_keys(harness, "enter");
    harness_shows(harness, "Then it burned.");
    harness_keys(harness, "enter");
    harness_resize(harness, 80, 30);
    harness_shows(harness, "You were away");
    harness_shows(harness, "Some rain.");
    harness_hides(harness, "The water came in.");
    harness_keys(harness, "enter");
    be_away(harness, "wait 1h\n");
    harness_shows(harness, "You were away");
    harness_free(harness);
}
END_TEST

START_TEST(a_card_that_fell_due_while_closed_is_shown)
{
    struct harness *harness = harness_new_of(STORY_PACK);
    harness_play(harness, "buy stall\nwait 190s\n");
    be_away(harness, "wait 20s\n");
    harness_shows(harness, "Day 1, 00:03");
    harness_shows(harness, "enter go on");
    harness_shows(harness, "Then it burned.");
    harness_keys(harness, "enter");
    harness_hides(harness, "The flood");
    harness_free(harness);
}
END_TEST

START_TEST(an_ending_tells_of_everyone_under_its_title)
{
    struct harness *harness = open_stall();
    harness_play(harness, _i == 0 ? "answer pay\nwait 5s\n" : "wait 5s\n");
    (void)harness_text(harness);
    harness_play(harness, "buy retire\n");
    harness_resize(harness, 60, 8);
    harness_shows(harness, _i == 0 ? "He died rich." : "He is knocking still.");
    harness_hides(harness, _i == 0 ? "He is knocking still." : "He died rich.");
    harness_hides(harness, "He bought it.");
    harness_hides(harness, "slept at last");
    harness_wait(harness, 35000);
    harness_shows(harness, "slept at last");
    harness_shows(harness, "A quiet life");
    harness_free(harness);
}
END_TEST

START_TEST(the_readout_follows_its_sum_and_its_needs)
{
    struct harness *harness = harness_new_of(STORY_PACK);
    harness_hides(harness, "Rent");
    harness_play(harness, "buy stall\nwait 5s\n");
    harness_shows(harness, "Rent 2.5s late");
    harness_play(harness, "wait 20s\nbuy stall\n");
    harness_shows(harness, "Rent 5.0s late");
    harness_play(harness, "answer pay\n");
    harness_shows(harness, "All square");
    harness_free(harness);
}
END_TEST

void story_cases(TCase *tests)
{
    tcase_add_test(tests, a_letter_is_previewed_confirmed_and_remembered);
    tcase_add_test(tests, only_the_player_answers_and_only_once);
    tcase_add_test(tests, a_turning_point_has_a_card_once);
    tcase_add_test(tests, cards_come_before_the_away_report_and_not_in_it);
    tcase_add_test(tests, a_card_that_fell_due_while_closed_is_shown);
    tcase_add_loop_test(tests, an_ending_tells_of_everyone_under_its_title, 0, 2);
    tcase_add_test(tests, the_readout_follows_its_sum_and_its_needs);
}
