#include "estuary/id.h"

#include <stdio.h>
#include <string.h>

#include "base/checksum.h"
#include "base/text.h"

#define LESSON_PREFIX "lesson-"

enum {
    MS_PER_DAY = 24 * 3600 * 1000,
    FIRST_YEAR = 1970,
    FIRST_WEEKDAY = 3, /* of 1970, where Monday is 0 */
};

static int leap_days_before(int year)
{
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

/* `month` counts from 1, and 13 is the next January. */
static int first_day_of(int year, int month)
{
    static const int before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    return (year - FIRST_YEAR) * 365 + leap_days_before(month > 2 ? year + 1 : year) -
           leap_days_before(FIRST_YEAR) + before[month - 1];
}

int estuary_day_of(int64_t wall_ms)
{
    const int64_t day = wall_ms / MS_PER_DAY;
    return day < 0 ? 0 : day > ESTUARY_DAY_MAX ? ESTUARY_DAY_MAX : (int)day;
}

struct estuary_id estuary_id_of_day(int day)
{
    int year = FIRST_YEAR + day / 366;
    while (first_day_of(year + 1, 1) <= day)
        year++;
    int month = 1;
    while (first_day_of(year, month + 1) <= day)
        month++;
    struct estuary_id id = {.depth = (day + FIRST_WEEKDAY) % 7 + 1, .day = day};
    (void)snprintf(id.name, sizeof id.name, "%04d-%02d-%02d", year % 10000, month % 100,
                   (day - first_day_of(year, month) + 1) % 100);
    return id;
}

struct estuary_id estuary_id_of_lesson(int lesson)
{
    struct estuary_id id = {.depth = 1, .day = ESTUARY_UNDATED, .lesson = lesson};
    (void)snprintf(id.name, sizeof id.name, LESSON_PREFIX "%d", lesson);
    return id;
}

/* Whether the word is three numbers with one of "-/." between them, however wrong as a date. */
static bool read_three_numbers(const char *word, int numbers[3])
{
    for (int i = 0; i < 3; i++) {
        if (!text_is_digit(*word))
            return false;
        for (numbers[i] = 0; text_is_digit(*word); word++)
            numbers[i] = numbers[i] < 100000 ? numbers[i] * 10 + (*word - '0') : numbers[i];
        if (i < 2 && (*word == '\0' || strchr("-/.", *word++) == NULL))
            return false;
    }
    return *word == '\0';
}

static bool read_date(const char *word, const int date[3], struct estuary_id *id,
                      struct error *error)
{
    const int year = date[0];
    const int month = date[1];
    if (year < FIRST_YEAR || year > 9999 || month < 1 || month > 12 || date[2] < 1 ||
        date[2] > first_day_of(year, month + 1) - first_day_of(year, month))
        return error_set(error, ERROR_USAGE,
                         "'%.40s' is no date from 1970 on; write the year, month and day, as in "
                         "2027-01-31",
                         word);
    *id = estuary_id_of_day(first_day_of(year, month) + date[2] - 1);
    return true;
}

static void read_seed(const char *word, int depth, struct estuary_id *id)
{
    *id = (struct estuary_id){.depth = depth > 0 ? depth : ESTUARY_DEPTH_DEFAULT,
                              .day = ESTUARY_UNDATED};
    struct text lower = {0};
    text_add(&lower, word);
    for (size_t i = 0; i < lower.length_bytes; i++)
        lower.bytes[i] = text_lower(lower.bytes[i]);
    if (lower.length_bytes <= ESTUARY_ID_MAX &&
        strspn(lower.bytes, ESTUARY_ID_LETTERS) == lower.length_bytes)
        text_copy(id->name, sizeof id->name, lower.bytes);
    else
        (void)snprintf(id->name, sizeof id->name, "seed-%012llx",
                       (unsigned long long)(checksum_string(CHECKSUM_START, lower.bytes) >> 16));
    text_free(&lower);
}

bool estuary_id_read(const char *word, int depth, int today, struct estuary_id *id,
                     struct error *error)
{
    if (word[0] == '\0')
        return error_set(error, ERROR_USAGE, "an estuary's id is 'daily', a date or a word");
    if (depth < 0 || depth > ESTUARY_DEPTH_MAX)
        return error_set(error, ERROR_USAGE, "a depth is from 1 to %d", ESTUARY_DEPTH_MAX);
    int date[3];
    read_seed(word, depth, id);
    if (text_same(word, "daily"))
        *id = estuary_id_of_day(today);
    else if (read_three_numbers(word, date) && !read_date(word, date, id, error))
        return false;
    for (int lesson = 1; lesson <= ESTUARY_LESSONS; lesson++) {
        if (text_same(word, estuary_id_of_lesson(lesson).name))
            *id = estuary_id_of_lesson(lesson);
    }
    return depth == 0 || depth == id->depth ||
           error_set(error, ERROR_USAGE, "%s has depth %d; only a word can be given another",
                     id->name, id->depth);
}

bool estuary_id_same(const struct estuary_id *a, const struct estuary_id *b)
{
    return a->depth == b->depth && strcmp(a->name, b->name) == 0;
}

bool estuary_is_secret(const struct estuary_id *id, bool restricted, int today)
{
    return restricted && id->day >= today;
}
