/* Text as people save it. */
#include "base/mem.h"
#include "base/reader.h"
#include "unit/pack/pack_cases.h"

#define BYTES(literal) literal, sizeof(literal) - 1

/* Each line read is shown as "NUMBER:TEXT|", and a bad one as "NUMBER!|". */
static const struct {
    const char *bytes;
    size_t length_bytes;
    const char *lines;
} files[] = {
    {BYTES(""), ""},
    {BYTES("a\nb"), "1:a|2:b|"},
    {BYTES("a\r\n\r\nb\r\n"), "1:a|3:b|"},
    {BYTES("a\r\rb\r"), "1:a|3:b|"},
    {BYTES("\xef\xbb\xbf# c\n  ; c\n \ta\tb \t\n\x1a"), "3:a b|"},
    {BYTES("\xc2\xa0x\xc2\xa0y\xe2\x80\xafz\xe2\x80\x8b"), "1:x y z|"},
    {BYTES("\xff\xfex\0\r\0\n\0\xe9\0\x34\x6c"), "1:x|2:\xc3\xa9\xe6\xb0\xb4|"},
    {BYTES("\xfe\xff\0x\0\n\xd8\x3c\xdf\x0a"), "1:x|2:\xf0\x9f\x8c\x8a|"},
    {BYTES("\xff\xfe\x3c\xd8\n\0x\0\n\0y"), "1!|2:x|3!|"},
    {BYTES("x\x1by\n\xc2\x9b\n\xe2\x80\xae\n\xc0\xaf\n12345678\x7f\nz"), "1!|2!|3!|4!|5!|6:z|"},
    {BYTES("# caf\xe9 \x1b\nx"), "2:x|"},
    {BYTES("x\ny\0\nz\n"), "1:x|2!|"},
};

static void assert_lines(const char *bytes, size_t length_bytes, const char *expected)
{
    struct reader reader;
    struct text shown = {0};
    char *line = NULL;
    reader_open(&reader, "f", bytes, length_bytes);
    for (enum reader_found found = READER_END;
         (found = reader_line(&reader, &line, NULL)) != READER_END;)
        text_printf(&shown, "%d%s%.20s|", reader.line, found == READER_BAD ? "!" : ":",
                    found == READER_BAD ? "" : line);
    ck_assert_str_eq(text_string(&shown), expected);
    reader_close(&reader);
    text_free(&shown);
}

START_TEST(lines_come_out_clean_with_their_numbers)
{
    assert_lines(files[_i].bytes, files[_i].length_bytes, files[_i].lines);
}

START_TEST(a_line_may_be_as_long_as_the_limit_and_no_longer)
{
    static char line[READER_LINE_MAX + 1];
    memset(line, 'x', sizeof line);
    assert_lines(line, READER_LINE_MAX, "1:xxxxxxxxxxxxxxxxxxxx|");
    assert_lines(line, READER_LINE_MAX + 1, "1!|");
}

START_TEST(entries_are_split_and_their_keys_folded)
{
    struct reader reader;
    struct reader_entry entry;
    struct error error = {0};
    reader_open(&reader, "f", BYTES("[ Kind  Id ]\nRest_After\t=  A = b\nk=\n= 1"));
    ck_assert_int_eq(reader_entry(&reader, &entry, &error), READER_SECTION);
    ck_assert(strcmp(entry.key, "kind") == 0 && strcmp(entry.value, "Id") == 0);
    ck_assert_int_eq(reader_entry(&reader, &entry, &error), READER_PAIR);
    ck_assert(strcmp(entry.key, "rest-after") == 0 && strcmp(entry.value, "A = b") == 0);
    ck_assert_int_eq(reader_entry(&reader, &entry, &error), READER_PAIR);
    ck_assert_str_eq(entry.value, "");
    ck_assert_int_eq(reader_entry(&reader, &entry, &error), READER_BAD);
    ck_assert_str_eq(error.text, "f:4: '= 1' is not of the form 'key = value'");
    ck_assert_int_eq(reader_entry(&reader, &entry, &error), READER_END);
    reader_close(&reader);
}

START_TEST(only_a_like_name_is_suggested)
{
    struct reader_guess guess = {.word = "notatoin"};
    reader_guess_offer(&guess, "colours");
    ck_assert_ptr_null(guess.nearest);
    reader_guess_offer(&guess, "rotation");
    reader_guess_offer(&guess, "notation");
    reader_guess_offer(&guess, "notations");
    ck_assert_str_eq(guess.nearest, "notation");
}

void reader_cases_fill(TCase *tests)
{
    tcase_add_loop_test(tests, lines_come_out_clean_with_their_numbers, 0, MEM_COUNT(files));
    tcase_add_test(tests, a_line_may_be_as_long_as_the_limit_and_no_longer);
    tcase_add_test(tests, entries_are_split_and_their_keys_folded);
    tcase_add_test(tests, only_a_like_name_is_suggested);
}
