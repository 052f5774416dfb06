#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/duration.h"
#include "base/json.h"
#include "base/mem.h"
#include "base/safe.h"
#include "base/utf8.h"
#include "unit/suite.h"

#define SECOND_MS INT64_C(1000)
#define HOUR_MS (3600 * SECOND_MS)
#define DAY_MS (24 * HOUR_MS)

static void assert_added(void (*add)(struct text *, const char *), const char *string,
                         const char *expected)
{
    struct text out = {0};
    add(&out, string);
    ck_assert_str_eq(text_string(&out), expected);
    ck_assert_uint_eq(out.length_bytes, strlen(expected));
    text_free(&out);
}

START_TEST(grown_memory_keeps_its_items_and_is_zeroed)
{
    size_t capacity = 0;
    int *items = NULL;
    for (int i = 0; i < 100; i++) {
        items = mem_grow(items, &capacity, (size_t)i + 1, sizeof *items);
        ck_assert_int_eq(items[i], 0);
        items[i] = i + 1;
        ck_assert_int_eq(items[i / 2], i / 2 + 1);
    }
    free(items);
}
END_TEST

START_TEST(text_grows_at_every_length)
{
    for (int width = 1; width < 300; width++) {
        struct text text = {0};
        text_printf(&text, "%*d", width, 7);
        text_add_int(&text, INT64_MIN);
        ck_assert_str_eq(text.bytes + width - 1, "7-9223372036854775808");
        free(text_take(&text));
        ck_assert_str_eq(text_string(&text), "");
    }
}
END_TEST

START_TEST(integers_are_whole_and_in_range)
{
    int64_t value = 0;
    ck_assert(text_to_int("-9223372036854775808", &value) && value == INT64_MIN);
    ck_assert(text_to_int("+9223372036854775807", &value) && value == INT64_MAX);
    const char *const bad[] = {"", "-", "1 ", " 1", "1.0", "0x1", "9223372036854775808"};
    for (size_t i = 0; i < MEM_COUNT(bad); i++)
        ck_assert_msg(!text_to_int(bad[i], &value), "took '%s'", bad[i]);
}
END_TEST

START_TEST(words_are_compared_without_case)
{
    ck_assert(text_same("Stand", "sTAND"));
    ck_assert(!text_same("stand", "stands") && !text_same("stands", "stand"));
    ck_assert_int_eq(text_distance("Growth", "growth"), 0);
    ck_assert_int_eq(text_distance("grwoth", "growth"), 1);
    ck_assert_int_eq(text_distance("kitten", "sitting"), 3);
    ck_assert_int_eq(text_distance("", "abc"), 3);
}
END_TEST

START_TEST(a_copy_is_cut_between_characters)
{
    char to[5];
    text_copy(to, sizeof to, "ab\u6c34");
    ck_assert_str_eq(to, "ab");
    text_copy(to, sizeof to, "a\u6c34z");
    ck_assert_str_eq(to, "a\u6c34");
}
END_TEST

START_TEST(an_error_is_one_safe_line)
{
    struct error error;
    ck_assert(!error_set(&error, ERROR_USAGE, "bad '%s'", "\033[2J\n"));
    ck_assert(!error_prefix(&error, "%s:%d: ", "script", 3));
    ck_assert_str_eq(error.text, "script:3: bad '?[2J?'");
    ck_assert_int_eq(error.kind, ERROR_USAGE);
    error_set(&error, ERROR_USAGE, "%510s\u6c34", "");
    ck_assert_uint_eq(strlen(error.text), 510);
    ck_assert(!error_set(NULL, ERROR_USAGE, "unheard"));
}
END_TEST

START_TEST(every_character_survives_encoding)
{
    for (uint32_t code = 0; code <= 0x10ffff; code++) {
        char bytes[UTF8_BYTES_MAX];
        uint32_t read = 0;
        const size_t length_bytes = utf8_encode(code, bytes);
        const size_t read_bytes = utf8_decode(bytes, length_bytes, &read);
        const bool surrogate = code >= 0xd800 && code <= 0xdfff;
        if (surrogate ? read != UTF8_BAD : read != code || read_bytes != length_bytes)
            ck_abort_msg("U+%04x came back as %04x", code, read);
    }
}
END_TEST

START_TEST(columns_count_wide_and_combining_characters)
{
    ck_assert_int_eq(utf8_columns("Caf\u00e9"), 4);
    ck_assert_int_eq(utf8_columns("Cafe\u0301"), 4);
    ck_assert_int_eq(utf8_columns("\u6c34\u8eca \U0001f30a"), 7);
    ck_assert_uint_eq(utf8_fit("\u6c34\u8eca", 3), 3);
    ck_assert_uint_eq(utf8_fit("e\u0301x", 1), 3);
    ck_assert_uint_eq(utf8_fit("abc", 9), 3);
}
END_TEST

START_TEST(controls_never_reach_a_terminal)
{
    assert_added(safe_add, "a\033]0;x\a\tb\x7f\r\n", "a?]0;x? b???");
    assert_added(safe_add, "\xc2\x9b|\x9b|\xc0\x9b|\xe6\xb0", "?|?|??|??");
    assert_added(safe_add, "\xe2\x80\xaegnp\xe2\x80\xac \u00e9\u6c34", "?gnp? \u00e9\u6c34");
    assert_added(safe_add_lines, "a\r\nb", "a?\nb");
}
END_TEST

START_TEST(text_stays_text_in_csv_and_tmux)
{
    assert_added(safe_add_csv, "buy stand", "buy stand");
    assert_added(safe_add_csv, "", "");
    assert_added(safe_add_csv, "4 \"cash\", 2\nsalt", "\"4 \"\"cash\"\", 2?salt\"");
    assert_added(safe_add_csv, "=1+1", "'=1+1");
    assert_added(safe_add_csv, "\t@SUM(A1;A2)", "\"' @SUM(A1;A2)\"");
    assert_added(safe_add_tmux, "#(date) #[fg=red]\n", "##(date) ##[fg=red]?");
}
END_TEST

START_TEST(json_nests_and_escapes)
{
    struct text out = {0};
    struct json json = {.out = &out};
    json_object(&json, NULL);
    json_string(&json, "a\"", "\\\n\033\xff\u00e9");
    json_array(&json, "b");
    json_int(&json, NULL, -1);
    json_decimal(&json, NULL, -2.005001, 2);
    json_decimal(&json, NULL, 1e300, 0);
    json_object(&json, NULL);
    json_end(&json);
    json_bool(&json, NULL, true);
    json_end(&json);
    json_hex(&json, "c", 255);
    json_end(&json);
    ck_assert_str_eq(out.bytes, "{\"a\\\"\": \"\\\\\\n\\u001b\\ufffd\u00e9\", "
                                "\"b\": [-1, -2.01, null, {}, true], \"c\": \"00000000000000ff\"}");
    text_free(&out);
}
END_TEST

START_TEST(a_checksum_notices_any_bit_and_any_length)
{
    unsigned char bytes[43] = {0};
    const uint64_t sum = checksum_bytes(CHECKSUM_START, bytes, sizeof bytes);
    for (size_t bit = 0; bit < 8 * sizeof bytes; bit++) {
        bytes[bit / 8] = (unsigned char)(1U << bit % 8);
        ck_assert_uint_ne(checksum_bytes(CHECKSUM_START, bytes, sizeof bytes), sum);
        bytes[bit / 8] = 0;
        ck_assert_uint_ne(checksum_bytes(CHECKSUM_START, bytes, bit / 8), sum);
    }
    ck_assert_uint_ne(checksum_string(checksum_string(0, "ab"), "c"),
                      checksum_string(checksum_string(0, "a"), "bc"));
    ck_assert_uint_ne(checksum_int(1, 2), checksum_int(2, 1));
}
END_TEST

/* Saves hold these sums, so they may never change. */
START_TEST(checksums_are_frozen)
{
    ck_assert_uint_eq(checksum_int(checksum_string(CHECKSUM_START, "buy stand 10"), -20),
                      UINT64_C(0x3d1a0c64ba08bef3));
}
END_TEST

START_TEST(durations_are_read_as_people_write_them)
{
    const struct {
        const char *string;
        int64_t ms;
    } good[] = {{"50ms", 50},         {"90s", 90000},    {"1h30m", 5400000},
                {"1H 30M", 5400000},  {"1.5h", 5400000}, {"0", 0},
                {"14d", 14 * DAY_MS}, {"1m5ms", 60005},  {"200y", DURATION_MAX_MS}};
    const char *const bad[] = {"",      "5",    "s",       "-5s",    "5x",
                               "1s1m",  "1h1h", "1,5h",    "5s ",    "5min",
                               "0.5ms", "201y", "200y1ms", "200.5y", "99999999999999999999999s"};
    int64_t ms = 0;
    struct error error;
    for (size_t i = 0; i < MEM_COUNT(good); i++)
        ck_assert_msg(duration_parse(good[i].string, &ms, NULL) && ms == good[i].ms, "%s",
                      good[i].string);
    for (size_t i = 0; i < MEM_COUNT(bad); i++)
        ck_assert_msg(!duration_parse(bad[i], &ms, &error) && error.kind == ERROR_USAGE, "%s",
                      bad[i]);
}
END_TEST

START_TEST(durations_are_written_three_ways)
{
    ASSERT_TEXT(duration_exact(0).text, "0s");
    ASSERT_TEXT(duration_exact(HOUR_MS + 1050).text, "1h1s50ms");
    ASSERT_TEXT(duration_rough(45900).text, "45s");
    ASSERT_TEXT(duration_rough(52 * HOUR_MS + 60000).text, "2d 4h");
    ASSERT_TEXT(duration_countdown(28001).text, "0:29");
    ASSERT_TEXT(duration_countdown(963 * SECOND_MS).text, "16:03");
    ASSERT_TEXT(duration_countdown(HOUR_MS - 1).text, "1h");
    ASSERT_TEXT(duration_countdown(3 * HOUR_MS + 1).text, "3h1m");
    ASSERT_TEXT(duration_countdown(4100 * DAY_MS).text, "12y");
}
END_TEST

START_TEST(any_duration_reads_back_and_counts_down_in_seven_columns)
{
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        const int64_t ms = suite_below(&seed, DURATION_MAX_MS) >> suite_below(&seed, 40);
        int64_t read_ms = -1;
        ck_assert(duration_parse(duration_exact(ms).text, &read_ms, NULL) && read_ms == ms);
        ck_assert_uint_le(strlen(duration_countdown(ms).text), 7);
    }
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_test(tests, grown_memory_keeps_its_items_and_is_zeroed);
    tcase_add_test(tests, text_grows_at_every_length);
    tcase_add_test(tests, integers_are_whole_and_in_range);
    tcase_add_test(tests, words_are_compared_without_case);
    tcase_add_test(tests, a_copy_is_cut_between_characters);
    tcase_add_test(tests, an_error_is_one_safe_line);
    tcase_add_test(tests, every_character_survives_encoding);
    tcase_add_test(tests, columns_count_wide_and_combining_characters);
    tcase_add_test(tests, controls_never_reach_a_terminal);
    tcase_add_test(tests, text_stays_text_in_csv_and_tmux);
    tcase_add_test(tests, json_nests_and_escapes);
    tcase_add_test(tests, a_checksum_notices_any_bit_and_any_length);
    tcase_add_test(tests, checksums_are_frozen);
    tcase_add_test(tests, durations_are_read_as_people_write_them);
    tcase_add_test(tests, durations_are_written_three_ways);
    tcase_add_test(tests, any_duration_reads_back_and_counts_down_in_seven_columns);
}
