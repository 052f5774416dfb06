#include "app/recovery/date.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define DATE_MAX_MS INT64_C(253402300799999) /* the end of 9999 */

static int64_t clamped(int64_t wall_ms)
{
    if (wall_ms < 0)
        return 0;
    return wall_ms < DATE_MAX_MS ? wall_ms : DATE_MAX_MS;
}

static struct tm parts_of(int64_t wall_ms)
{
    const time_t wall_s = (time_t)(clamped(wall_ms) / 1000);
    struct tm parts = {0};
    (void)gmtime_r(&wall_s, &parts);
    return parts;
}

struct date_text date_readable(int64_t wall_ms)
{
    const struct tm parts = parts_of(wall_ms);
    struct date_text date = {{0}};
    (void)strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M UTC", &parts);
    return date;
}

struct date_text date_stamp(int64_t wall_ms)
{
    const struct tm parts = parts_of(wall_ms);
    struct date_text date = {{0}};
    const size_t used = strftime(date.text, sizeof date.text, "%Y%m%d-%H%M%S", &parts);
    (void)snprintf(date.text + used, sizeof date.text - used, ".%03d",
                   (int)(clamped(wall_ms) % 1000));
    return date;
}

/* POSIX has no inverse of gmtime. But stamps sort as their times do, so bisection finds it. */
bool date_from_stamp(const char *name, int64_t *wall_ms)
{
    int64_t low_ms = 0;
    int64_t high_ms = DATE_MAX_MS;
    while (low_ms <= high_ms) {
        *wall_ms = low_ms + (high_ms - low_ms) / 2;
        const struct date_text guess = date_stamp(*wall_ms);
        const int order = strncmp(guess.text, name, strlen(guess.text));
        if (order == 0)
            return true;
        if (order < 0)
            low_ms = *wall_ms + 1;
        else
            high_ms = *wall_ms - 1;
    }
    return false;
}
