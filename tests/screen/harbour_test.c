/* The harbour's tab and a visit, with a harbour made in memory. */
#include <stdlib.h>

#include "screen/neighbours.h"

static const char pack_start[] = "[pack]\nname = test\n[resource sand]\nstart = 5\n"
                                 "[generator pebble]\ncost = 1 sand\nmakes = 1 sand\n"
                                 "[generator boulder]\ncost = 2 sand\nmakes = 9 sand\n"
                                 "needs = pebble >= 2\n";

static struct harness *open_harbour(struct harbour *harbour, bool with_art)
{
    struct text source = {0};
    char *art = suite_read("data/tidemill/94-harbour.pack");
    text_printf(&source, "%s%s", pack_start, with_art ? art : "");
    struct harness *harness = harness_new_of(source.bytes);
    free(art);
    text_free(&source);
    harness_hides(harness, "Harbour");
    harness->frame.harbour = harbour;
    harness->frame.harbour_looks = 1;
    harness_prompt(harness, "harbour");
    return harness;
}

START_TEST(the_shore_and_the_boards)
{
    struct harbour *harbour = neighbours_new();
    struct harness *harness = open_harbour(harbour, true);
    harness_pictures(harness, "harbour");
    harness_pictures_at(harness, "harbour-large", "200x55");
    harness_keys(harness, "w");
    harness_pictures_at(harness, "harbour-boards", "80x24");
    harness_free(harness);
    harbour_free(harbour);
}
END_TEST

START_TEST(keys_and_clicks_make_requests)
{
    struct harbour *harbour = neighbours_new();
    struct harness *harness = open_harbour(harbour, _i == 0);
    harness_keys(harness, "j enter x e");
    harness_type(harness, "Good day");
    harness_keys(harness, "enter");
    harness_sent(harness, "<harbour visit bob>\n<harbour mute bob>\n<harbour note bob Good day>\n");
    harness_click(harness, "dot");
    harness_keys(harness, "enter G enter");
    harness_sent(harness, "<harbour visit dot>\n<harbour visit fay@eve>\n");
    harbour->me = NULL;
    harness_keys(harness, "n enter");
    harness_shows(harness, "you have not joined");
    ck_assert_ptr_nonnull(strstr(text_string(&harness->requests), "<harbour join"));
    harness_free(harness);
    harbour_free(harbour);
}
END_TEST

START_TEST(a_visit_is_alive_and_hides_what_is_unseen)
{
    struct harbour *harbour = neighbours_new();
    struct harness *harness = open_harbour(harbour, false);
    struct harness *other = harness_new_of(pack_start);
    harness_play(other, "buy pebble 2\nbuy boulder\n");
    neighbours_visit(harness, harbour, game_sim(other->game));
    harness_shows(harness, "39,600");
    harness_shows(harness, "1 thing that you have not met");
    harness_hides(harness, "oulder");
    harness_wait(harness, 60000);
    harness_shows(harness, "40,260");
    harness_play(harness, "buy pebble 2\n");
    harness_shows(harness, "oulder");
    harness_free(other);
    harness_free(harness);
    harbour_free(harbour);
}
END_TEST

START_TEST(a_note_is_in_the_day_book_unless_it_is_muted)
{
    struct harbour *harbour = neighbours_new();
    struct harness *harness = open_harbour(harbour, false);
    harbour_member_receive(
        &harbour->member,
        &(struct harbour_note){.sender = {"1/"}, .name = "bob", .text = "Fine wheel"});
    harness_prompt(harness, "view book");
    harness_shows(harness, "A note from bob: Fine wheel");
    harbour_member_mute(&harbour->member, "1/", true);
    harness_wait(harness, 1000);
    harness_hides(harness, "Fine wheel");
    harness_free(harness);
    harbour_free(harbour);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_test(tests, the_shore_and_the_boards);
    tcase_add_loop_test(tests, keys_and_clicks_make_requests, 0, 2);
    tcase_add_test(tests, a_visit_is_alive_and_hides_what_is_unseen);
    tcase_add_test(tests, a_note_is_in_the_day_book_unless_it_is_muted);
}
