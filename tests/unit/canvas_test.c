#include <math.h>

#include "unit/term_test.h"

#include "base/mem.h"
#include "base/utf8.h"
#include "ui/term/canvas.h"

#define MILL "\xe6\xb0\xb4\xe8\xbb\x8a" /* two wide characters */
#define WATER "\xe6\xb0\xb4"
#define ACUTE "\xcc\x81"

static void assert_picture(const struct canvas *canvas, const char *expected)
{
    struct text picture = {0};
    canvas_dump(canvas, &picture);
    ck_assert_str_eq(text_string(&picture), expected);
    text_free(&picture);
}

START_TEST(text_is_clipped_by_every_window_around_it)
{
    struct canvas canvas = canvas_new(8, 3);
    const struct canvas outer = canvas_part(&canvas, 2, 1, 4, 9);
    const struct canvas inner = canvas_part(&outer, -1, 0, 20, 1);
    ck_assert_int_eq(canvas_text(&inner, -1, 0, INK_PLAIN, "abcdefghij"), 9);
    canvas_text(&inner, 0, 1, INK_PLAIN, "hidden");
    canvas_fill(&outer, 3, 1, 100, 100, INK_PLAIN, '#');
    assert_picture(&canvas, "\n  cdef\n     #\n");
    ck_assert_ptr_null(canvas_at(&inner, 0, 0));
    canvas_free(&canvas);
}
END_TEST

START_TEST(wide_and_combining_characters_keep_columns_aligned)
{
    struct canvas canvas = canvas_new(8, 3);
    canvas_right(&canvas, 8, 0, INK_PLAIN, MILL "|");
    canvas_right(&canvas, 8, 1, INK_PLAIN, "cafe" ACUTE "|");
    ck_assert_int_eq(canvas_fit(&canvas, 0, 2, 4, INK_PLAIN, MILL "s"), 3);
    assert_picture(&canvas, "   " MILL "|\n   cafe" ACUTE "|\n" WATER "~\n");
    canvas_put(&canvas, 6, 0, INK_PLAIN, 'x');
    canvas_text(&canvas, 7, 2, INK_PLAIN, WATER);
    assert_picture(&canvas, "   " WATER " x|\n   cafe" ACUTE "|\n" WATER "~\n");
    canvas_free(&canvas);
}
END_TEST

START_TEST(control_characters_never_reach_a_cell)
{
    struct canvas canvas = canvas_new(12, 1);
    canvas_text(&canvas, 0, 0, INK_PLAIN, "\033[2J\a\xc2\x9b\xff\xe2\x80\xae|");
    canvas_put(&canvas, 10, 0, INK_PLAIN, '\n');
    assert_picture(&canvas, "?[2J????| ?\n");
    canvas_free(&canvas);
}
END_TEST

START_TEST(painting_keeps_the_text)
{
    struct canvas canvas = canvas_new(4, 1);
    canvas_text(&canvas, 0, 0, ink_named("wood"), "oak");
    canvas_flag(&canvas, 1, 0, 9, INK_REVERSE);
    canvas_paint(&canvas, 2, 0, 1, INK_GOOD);
    ck_assert_uint_eq(canvas_at(&canvas, 0, 0)->ink, INK_WOOD);
    ck_assert_uint_eq(canvas_at(&canvas, 1, 0)->ink, INK_WOOD | INK_REVERSE);
    ck_assert_uint_eq(canvas_at(&canvas, 2, 0)->ink, INK_GOOD);
    assert_picture(&canvas, "oak\n");
    canvas_free(&canvas);
}
END_TEST

static int around(uint64_t *seed)
{
    return (int)suite_below(seed, 20) - 5;
}

static struct canvas some_part(const struct canvas *canvas, uint64_t *seed)
{
    const int x = around(seed);
    const int y = around(seed) / 4;
    const int width = around(seed);
    return canvas_part(canvas, x, y, width, around(seed));
}

START_TEST(no_drawing_leaves_half_a_wide_character)
{
    static const char *const texts[] = {MILL MILL, "ab", "x" WATER "e" ACUTE, ACUTE, ""};
    struct canvas canvases[] = {canvas_new(11, 3), canvas_new(11, 3)};
    uint64_t seed = 7;
    int halves = 0;
    for (int round = 0; round < 20000; round++) {
        const struct canvas *canvas = &canvases[round % 2];
        const struct canvas part = some_part(canvas, &seed);
        const struct canvas other = some_part(&canvases[1 - round % 2], &seed);
        const char *text = texts[suite_below(&seed, MEM_COUNT(texts))];
        if (round % 7 == 0)
            canvas_copy(&part, &other);
        else
            canvas_text(&part, around(&seed), 0, INK_PLAIN, text);
        for (int at = 0; at < 33; at++) {
            const struct canvas_cell *cell = canvas_at(canvas, at % 11, at / 11);
            const struct canvas_cell *next = canvas_at(canvas, at % 11 + 1, at / 11);
            const bool wide = cell->code != CANVAS_TAIL && utf8_code_columns(cell->code) == 2;
            halves += wide != (next != NULL && next->code == CANVAS_TAIL);
            halves += at % 11 == 0 && cell->code == CANVAS_TAIL;
        }
    }
    ck_assert_int_eq(halves, 0);
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
}
END_TEST

/* The relative luminance, as WCAG defines it, of one of xterm's colours. */
static double luminance(int colour)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    const int cube[] = {(colour - 16) / 36, (colour - 16) / 6 % 6, (colour - 16) % 6};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const int basic = (colour >> i & 1) * (colour == 4 ? 238 : 205);
        const int level = colour < 8 ? basic : colour < 232 ? levels[cube[i]] : 10 * colour - 2312;
        sum += weights[i] * pow((level / 255.0 + 0.055) / 1.055, 2.4);
    }
    return sum;
}

START_TEST(every_ink_stands_out_from_its_background)
{
    const enum ink ink = (enum ink)_i;
    for (int each = 0; each < 6; each++) {
        const enum ink_palette palette = (enum ink_palette)(each % 3);
        const struct ink_look look = ink_look(ink, palette, each < 3 ? 8 : 256);
        ck_assert_int_eq(ink_look(ink, palette, 0).colour, INK_DEFAULT_COLOUR);
        ck_assert(each >= 3 || (look.colour != 0 && look.colour < 7));
        if (look.colour == INK_DEFAULT_COLOUR)
            continue;
        const double least = look.faint ? 1.5 : ink == INK_BORDER ? 2.5 : 3;
        const double light = luminance(look.colour) + 0.05;
        ck_assert_msg(palette == INK_ON_LIGHT || light / 0.05 >= least, "%d on black", look.colour);
        ck_assert_msg(palette == INK_ON_DARK || 1.05 / light >= least, "%d on white", look.colour);
    }
}
END_TEST

void canvas_tests(TCase *tests)
{
    tcase_add_test(tests, text_is_clipped_by_every_window_around_it);
    tcase_add_test(tests, wide_and_combining_characters_keep_columns_aligned);
    tcase_add_test(tests, control_characters_never_reach_a_cell);
    tcase_add_test(tests, painting_keeps_the_text);
    tcase_add_test(tests, no_drawing_leaves_half_a_wide_character);
    tcase_add_loop_test(tests, every_ink_stands_out_from_its_background, 0, INK_COUNT);
}
