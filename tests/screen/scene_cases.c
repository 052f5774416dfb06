/* Large scenes, layers and the sky. Each piece of art here is a word, so that it can be found. */
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "screen/cases.h"
#include "screen/harness.h"
#include "ui/widget/scene.h"

static const char source[] =
    "[pack]\nname = a\ncrank = 1 r\n[resource r]\n"
    "[scene small]\nsize = 10 4\nwater = 3 3\nlarge = big\nbehind = hills\n"
    "[art hut]\nscene = small\nat = 3 2\nrow = |HUT|\n"
    "[art wing]\nscene = small\nat = -8 1\nrow = |WING|\n"
    "[scene big]\nsize = 40 30\n[art hall]\nscene = big\nat = 18 15\nrow = |HALL|\n"
    "[scene hills]\nsize = 2 1\nhorizon = 0\nbehind = sky\n"
    "[art hill]\nscene = hills\nat = 0 -3\ntile = right\nrow = |/\\ |\n"
    "[scene sky]\nsize = 1 1\nday = 24m\n"
    "[art star]\nscene = sky\nscatter = 40\nhours = 20 4\nband = 0 50\nrow = |*|\n"
    "[art rain]\nscene = sky\nscatter = 40\nweather = 7 9\nrow = |%|\n"
    "[art sun]\nscene = sky\nmotion = arc\nhours = 6 18\nrow = |SUN|\n"
    "[art moon]\nscene = sky\nmotion = arc\nhours = 20 4\nrow = |NEW|\nframe = next\nrow = |OLD|\n"
    "[art kite]\nscene = sky\nroom = 12 99\nat = 0 -9\nrow = |KITE|\n";

/* The caller frees the text. */
static char *picture_of(struct harness *harness, int width, int height)
{
    const struct screen_frame *frame = harness_frame(harness);
    const struct view_context context = {
        .frame = frame, .sim = frame->sim, .pack = query_pack(frame->sim)};
    const struct scene_moment moment = scene_now(&context, PACK_NONE);
    struct canvas canvas = canvas_new(width, height);
    struct text text = {0};
    scene_draw(&context, &canvas, scene_of_mill(&context), &moment);
    canvas_dump(&canvas, &text);
    canvas_free(&canvas);
    char *picture = mem_string(text_string(&text));
    text_free(&text);
    return picture;
}

/* The column at which `word` first shows, or -1. */
static int column_of(struct harness *harness, int width, int height, const char *word)
{
    char *picture = picture_of(harness, width, height);
    const char *found = strstr(picture, word);
    int column = found == NULL ? -1 : 0;
    for (; found != NULL && found > picture && found[-1] != '\n'; found--)
        column++;
    free(picture);
    return column;
}

START_TEST(layers_and_water_run_to_the_edges)
{
    struct harness *harness = harness_new_of(source);
    char *picture = picture_of(harness, 26, 4);
    ck_assert_str_eq(picture, "   SUN      /\\ /\\ /\\ /\\ /\\\n"
                              "WING\n"
                              "           HUT\n"
                              "~~~~~~~~~~~~~~~~~~~~~~~~~~\n");
    free(picture);
    harness_free(harness);
}
END_TEST

START_TEST(the_large_scene_and_high_art_wait_for_room)
{
    struct harness *harness = harness_new_of(source);
    ck_assert_int_eq(column_of(harness, 20, 30, "HALL"), 8);
    ck_assert_int_eq(column_of(harness, 20, 30, "HUT"), -1);
    ck_assert_int_eq(column_of(harness, 19, 30, "HALL"), -1);
    ck_assert_int_eq(column_of(harness, 60, 29, "HALL"), -1);
    ck_assert_int_eq(column_of(harness, 60, 29, "KITE"), 0);
    ck_assert_int_eq(column_of(harness, 60, 13, "KITE"), -1);
    harness_free(harness);
}
END_TEST

START_TEST(the_sun_crosses_and_the_moon_changes)
{
    struct harness *harness = harness_new_of(source);
    harness_play(harness, "wait 4m\n");
    ck_assert_int_eq(column_of(harness, 63, 24, "SUN"), 30);
    ck_assert_int_eq(column_of(harness, 63, 24, "*"), -1);
    harness_play(harness, "wait 3m\n");
    ck_assert_int_eq(column_of(harness, 63, 24, "SUN"), 45);
    harness_play(harness, "wait 8m\n");
    ck_assert_int_eq(column_of(harness, 63, 24, "SUN"), -1);
    ck_assert_int_ge(column_of(harness, 63, 24, "*"), 0);
    ck_assert_int_ge(column_of(harness, 63, 24, "OLD"), 0);
    harness_play(harness, "wait 24m\n");
    ck_assert_int_ge(column_of(harness, 63, 24, "NEW"), 0);
    harness_free(harness);
}
END_TEST

START_TEST(it_rains_now_and_then)
{
    struct harness *harness = harness_new_of(source);
    int wet = 0;
    ck_assert_int_eq(column_of(harness, 60, 24, "%"), -1);
    for (int hour = 0; hour < 200; hour++) {
        harness_play(harness, "wait 1m\n");
        wet += column_of(harness, 60, 24, "%") >= 0;
    }
    ck_assert_int_gt(wet, 10);
    ck_assert_int_lt(wet, 100);
    harness_free(harness);
}
END_TEST

START_TEST(the_sky_is_still_with_motion_off)
{
    struct harness *harness = harness_new_of(source);
    harness->settings.motion = false;
    char *morning = picture_of(harness, 60, 24);
    harness_play(harness, "wait 15m\n");
    char *later = picture_of(harness, 60, 24);
    ck_assert_ptr_nonnull(strstr(morning, "SUN"));
    ck_assert_str_eq(later, morning);
    free(morning);
    free(later);
    harness_free(harness);
}
END_TEST

START_TEST(quick_art_is_not_frozen_at_rest)
{
    struct harness *harness = harness_new_of(
        "[pack]\nname = a\ncrank = 1 r\n[resource r]\n[scene yard]\nsize = 4 1\n"
        "[art flag]\nscene = yard\npace = 1s\nrow = |UP|\nframe = next\nrow = |DOWN|\n");
    harness->frame.resting = true;
    int changes = 0;
    for (int step = 0; step < 12; step++) {
        const int before = column_of(harness, 4, 1, "UP");
        harness_play(harness, "wait 4s\n");
        changes += column_of(harness, 4, 1, "UP") != before;
    }
    ck_assert_int_eq(changes, 4);
    harness_free(harness);
}
END_TEST

void scene_cases(TCase *tests)
{
    tcase_add_test(tests, layers_and_water_run_to_the_edges);
    tcase_add_test(tests, the_large_scene_and_high_art_wait_for_room);
    tcase_add_test(tests, the_sun_crosses_and_the_moon_changes);
    tcase_add_test(tests, quick_art_is_not_frozen_at_rest);
    tcase_add_test(tests, it_rains_now_and_then);
    tcase_add_test(tests, the_sky_is_still_with_motion_off);
}
