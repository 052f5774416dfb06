#include "unit/term_test.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/text.h"
#include "ui/term/decoder.h"

/* Keys by name, with "!" after one that may have been pasted. */
static void describe(struct decoder *decoder, int64_t now_ms, struct text *out)
{
    static const char *const mice[] = {[INPUT_CLICK] = "click",
                                       [INPUT_SCROLL_UP] = "wheel-up",
                                       [INPUT_SCROLL_DOWN] = "wheel-down"};
    struct input input;
    enum decoder_found found;
    while ((found = decoder_next(decoder, now_ms, &input)) != DECODER_NOTHING) {
        text_add(out, out->length_bytes > 0 ? " " : "");
        if (found == DECODER_ANSWER)
            text_add(out, "answer");
        else if (input.kind == INPUT_PASTE)
            text_printf(out, "<%s>", input.text);
        else if (input.kind == INPUT_KEY)
            text_printf(out, "%s%s", input_key_name(input.key).text,
                        found == DECODER_MAYBE_PASTED ? "!" : "");
        else
            text_printf(out, "%s@%d,%d", mice[input.kind], input.x, input.y);
    }
}

/* Each "|" in `bytes` stands for a pause of `gap_ms`, and ":" begins a line. */
static void assert_decodes(bool guard, int gap_ms, const char *bytes, const char *expected)
{
    struct decoder *decoder = mem_new(1, sizeof *decoder);
    struct text out = {0};
    int64_t now_ms = 1000;
    decoder->guard = guard;
    memcpy(decoder->held_keys, (uint32_t[]){' ', 'j', 'k'}, 3 * sizeof(uint32_t));
    for (; *bytes != '\0'; now_ms += gap_ms) {
        const size_t length_bytes = strcspn(bytes, "|");
        describe(decoder, now_ms, &out);
        decoder->mid_line = strchr(text_string(&out), ':') != NULL;
        decoder_feed(decoder, bytes, length_bytes, now_ms);
        describe(decoder, now_ms, &out);
        bytes += length_bytes + (bytes[length_bytes] == '|');
    }
    if (decoder_due_ms(decoder) != INT64_MAX)
        describe(decoder, decoder_due_ms(decoder), &out);
    ck_assert_str_eq(text_string(&out), expected);
    ck_assert_int_eq(decoder_due_ms(decoder), INT64_MAX);
    text_free(&out);
    free(decoder);
}

START_TEST(reads_the_keys_of_every_common_terminal)
{
    assert_decodes(true, 20, "\033[A|\033OB|\033[1;5C|\033[D", "up down right left");
    assert_decodes(true, 20, "\033[1~|\033[H|\033[7~|\033OF|\033[4~", "home home home end end");
    assert_decodes(true, 20, "\033OP|\033[[B|\033[24~|\033[Z", "f1 f2 f12 shift-tab");
    assert_decodes(true, 20, "\r|\n|\033OM|\b|\177|\f",
                   "enter enter enter backspace backspace ctrl-l");
    assert_decodes(true, 20, "\033|[|6~|\xc3|\xa9", "page-down \xc3\xa9");
    assert_decodes(true, 20, "\033[I|\033[?1;2c|\033[99~|\033[0n", "answer");
    assert_decodes(true, 100, "\033|[|A|\033", "esc [ A esc");
}
END_TEST

START_TEST(escape_with_a_key_is_alt)
{
    assert_decodes(true, 20, "\033\177|\033b|\033\r", "alt-backspace alt-b alt-enter");
    assert_decodes(true, 20, "\033[1;3D|\033\033[C|\033\t", "alt-left alt-right shift-tab");
    assert_decodes(true, 20, "\033\033[0n|\033\033", "esc answer esc esc");
}
END_TEST

START_TEST(a_line_that_mosh_sends_in_groups_is_typing)
{
    assert_decodes(true, 150, ":|b|uy|  |m|ax\r", ": b u y space space m a x enter");
    assert_decodes(true, 250, ":|u|ndo\r", ": u n d o enter");
    assert_decodes(true, 20, ":|u|ndo\r", ": u <ndo >");
    assert_decodes(true, 2000, ":|u|ndo\r", ": u <ndo >");
    assert_decodes(true, 600, ":|b|uy stand\r", ": b <uy stand >");
    assert_decodes(true, 250, "j|m\r", "j m! enter!");
}
END_TEST

START_TEST(a_repeat_is_known_by_its_time)
{
    static const struct {
        const char *bytes;
        int64_t at_ms;
        enum input_repeat repeat;
    } presses[] = {{"\r", 1000, INPUT_PRESSED_ONCE},
                   {"\r", 1660, INPUT_PRESSED_AGAIN},
                   {"\r", 1750, INPUT_HELD},
                   {"y", 1760, INPUT_PRESSED_ONCE},
                   {"y", 2700, INPUT_PRESSED_ONCE},
                   {"\033[<0;3;7M", 2710, INPUT_PRESSED_ONCE},
                   {"\033[<0;3;7M", 2790, INPUT_PRESSED_AGAIN},
                   {"\033[<0;9;7M", 2900, INPUT_PRESSED_ONCE}};
    struct decoder *decoder = mem_new(1, sizeof *decoder);
    for (size_t i = 0; i < MEM_COUNT(presses); i++) {
        struct input input;
        decoder_feed(decoder, presses[i].bytes, strlen(presses[i].bytes), presses[i].at_ms);
        ck_assert_int_eq(decoder_next(decoder, presses[i].at_ms, &input), DECODER_INPUT);
        ck_assert_int_eq(input.repeat, presses[i].repeat);
    }
    free(decoder);
}
END_TEST

START_TEST(reads_both_forms_of_mouse_report)
{
    assert_decodes(true, 20, "\033[<0;300;7M\033[<0;300;7m\033[<2;1;1M", "click@299,6");
    assert_decodes(true, 20, "\033[<64;1;2M\033[<81;1;2M", "wheel-up@0,1 wheel-down@0,1");
    assert_decodes(true, 20, "\033[M mm\033[M#mm", "click@76,76");
}
END_TEST

START_TEST(a_bracketed_paste_is_never_keys)
{
    assert_decodes(false, 500, "\033[200~m\r\033[A|m\033[0n\033[20|1~|\r", "answer <m m> enter");
    assert_decodes(false, 20, "\033[200~m\r", "<m >");
    assert_decodes(true, 20, "\033[200~x\033[201~\r\033[201~", "<x> enter!");
}
END_TEST

START_TEST(a_paste_without_brackets_is_known_by_its_speed)
{
    assert_decodes(true, 20, "buy max\r|\r", "<buy max > enter");
    assert_decodes(true, 20, "one\r\033[200~two\033[201~", "<one two>");
    assert_decodes(true, 20, "m\r", "m! enter!");
    assert_decodes(true, 20, "mmm", "m! m! m!");
    assert_decodes(true, 20, "\r\r", "enter! enter!");
    assert_decodes(true, 2, "h|e|m|\r", "h e m! enter!");
    assert_decodes(false, 20, "buy\r", "b u y enter");
#define LONG "a paste that is long enough to be split between packets on its way"
    assert_decodes(true, 200, LONG "|\r|m", "<" LONG "> < > m");
}
END_TEST

START_TEST(keys_bunched_by_a_slow_link_are_still_keys)
{
    assert_decodes(true, 20, "   \r", "space space space enter");
    assert_decodes(true, 20, "jj\033[B\r", "j j down enter");
    assert_decodes(true, 20, "\033[0nm\033[0n", "answer m answer");
    assert_decodes(true, 30, "m|m|m|m|\r|\r", "m m m m enter enter");
    assert_decodes(true, 4, "j|\033[0n|m|\033[0n|\r", "j answer m answer enter");
}
END_TEST

START_TEST(any_bytes_are_used_up_and_pastes_stay_clean)
{
    static const char alphabet[] = "\033\033\033[[O<M;0201~~mn\r\xe6\xb0\xc2\x9b\0 ";
    struct decoder *decoder = mem_new(1, sizeof *decoder);
    uint64_t seed = 3;
    int faults = 0;
    for (int64_t now_ms = 0; now_ms < 200000; now_ms += suite_below(&seed, 20)) {
        char bytes[200];
        const size_t count = (size_t)suite_below(&seed, now_ms % 9 == 0 ? 200 : 6);
        for (size_t i = 0; i < count; i++)
            bytes[i] = alphabet[suite_below(&seed, sizeof alphabet)];
        decoder->guard = now_ms % 5 != 0;
        decoder_feed(decoder, bytes, count, now_ms);
        struct input input = {0};
        while (decoder_next(decoder, now_ms, &input) != DECODER_NOTHING)
            faults += input.kind == INPUT_PASTE && strpbrk(input.text, "\033\r") != NULL;
        faults += decoder_room(decoder) < DECODER_BYTES_MAX - 100;
    }
    ck_assert_int_eq(faults, 0);
    free(decoder);
}
END_TEST

START_TEST(a_key_name_reads_back)
{
    static const uint32_t keys[] = {'q', 'Q', ' ', 0xe9, INPUT_ENTER, INPUT_F12, INPUT_CTRL('l')};
    uint32_t key = 0;
    for (size_t i = 0; i < MEM_COUNT(keys); i++) {
        ck_assert(input_key_parse(input_key_name(keys[i]).text, &key));
        ck_assert_uint_eq(key, keys[i]);
    }
    ck_assert(input_key_parse("Page-Up", &key) && key == INPUT_PAGE_UP);
    ck_assert(!input_key_parse("f13", &key) && !input_key_parse("", &key));
}
END_TEST

void decoder_tests(TCase *tests)
{
    tcase_add_test(tests, reads_the_keys_of_every_common_terminal);
    tcase_add_test(tests, escape_with_a_key_is_alt);
    tcase_add_test(tests, a_line_that_mosh_sends_in_groups_is_typing);
    tcase_add_test(tests, a_repeat_is_known_by_its_time);
    tcase_add_test(tests, reads_both_forms_of_mouse_report);
    tcase_add_test(tests, a_bracketed_paste_is_never_keys);
    tcase_add_test(tests, a_paste_without_brackets_is_known_by_its_speed);
    tcase_add_test(tests, keys_bunched_by_a_slow_link_are_still_keys);
    tcase_add_test(tests, any_bytes_are_used_up_and_pastes_stay_clean);
    tcase_add_test(tests, a_key_name_reads_back);
}
