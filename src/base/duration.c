#include "base/duration.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum unit {
    YEARS,
    DAYS,
    HOURS,
    MINUTES,
    SECONDS,
    MILLISECONDS,
    UNITS
};

static const struct {
    const char *name;
    int64_t ms;
} units[UNITS] = {
    {"y", INT64_C(365) * 86400000},
    {"d", 86400000},
    {"h", 3600000},
    {"m", 60000},
    {"s", 1000},
    {"ms", 1},
};

enum {
    FRACTION_SCALE_MAX = 1000000
};

/* A count such as 1.5, as whole + fraction / scale. */
struct count {
    int64_t whole;
    int64_t fraction;
    int64_t scale;
};

static bool read_count(const char **at, struct count *count)
{
    const char *start = *at;
    *count = (struct count){.scale = 1};
    for (; text_is_digit(**at); ++*at)
        if (count->whole <= DURATION_MAX_MS)
            count->whole = count->whole * 10 + (**at - '0');
    if (**at == '.' && text_is_digit((*at)[1]))
        for (++*at; text_is_digit(**at) && count->scale < FRACTION_SCALE_MAX; ++*at) {
            count->fraction = count->fraction * 10 + (**at - '0');
            count->scale *= 10;
        }
    return *at != start;
}

/* Tries the smallest unit first, so that "ms" is not read as "m". */
static int read_unit(const char **at)
{
    for (int unit = UNITS - 1; unit >= 0; unit--) {
        const char *name = units[unit].name;
        if (text_lower(**at) == name[0] && (name[1] == '\0' || text_lower((*at)[1]) == name[1])) {
            *at += strlen(name);
            return unit;
        }
    }
    return -1;
}

static bool refuse(const char *string, const char *cause, struct error *error)
{
    return error_set(error, ERROR_USAGE, "'%.40s' %s", string, cause);
}

bool duration_parse(const char *string, int64_t *length_ms, struct error *error)
{
    int64_t total_ms = 0;
    int last_unit = -1;
    for (const char *at = strcmp(string, "0") == 0 ? "0s" : string; *at != '\0' || last_unit < 0;) {
        struct count count;
        at += last_unit >= 0 && *at == ' ';
        const int unit = read_count(&at, &count) ? read_unit(&at) : -1;
        if (unit <= last_unit)
            return refuse(string, "is not a duration: write it as 50ms, 90s, 5m, 1h30m, 14d or 10y",
                          error);
        const int64_t unit_ms = units[unit].ms;
        if (count.fraction * unit_ms % count.scale != 0)
            return refuse(string, "is not a whole number of milliseconds", error);
        total_ms += count.fraction * unit_ms / count.scale;
        if (total_ms > DURATION_MAX_MS || count.whole > (DURATION_MAX_MS - total_ms) / unit_ms)
            return refuse(string, "is too long: the most is 200y", error);
        total_ms += count.whole * unit_ms;
        last_unit = unit;
    }
    *length_ms = total_ms;
    return true;
}

static int largest_unit(int64_t length_ms)
{
    int unit = YEARS;
    while (unit < MILLISECONDS && length_ms < units[unit].ms)
        unit++;
    return unit;
}

/* Leaves out each unit whose count is zero. */
static struct duration_text spell(int64_t length_ms, int last_unit, const char *between)
{
    struct duration_text out = {"0s"};
    size_t used_bytes = 0;
    for (int unit = YEARS; unit <= last_unit && used_bytes < sizeof out.text; unit++) {
        const long long count = length_ms / units[unit].ms;
        length_ms %= units[unit].ms;
        if (count > 0)
            used_bytes +=
                (size_t)snprintf(out.text + used_bytes, sizeof out.text - used_bytes, "%s%lld%s",
                                 used_bytes > 0 ? between : "", count, units[unit].name);
    }
    return out;
}

struct duration_text duration_exact(int64_t length_ms)
{
    assert(length_ms >= 0);
    return spell(length_ms, MILLISECONDS, "");
}

struct duration_text duration_rough(int64_t length_ms)
{
    const int unit = largest_unit(length_ms);
    return spell(length_ms, unit < SECONDS ? unit + 1 : unit, " ");
}

static int64_t round_up(int64_t length_ms, int unit)
{
    return (length_ms + units[unit].ms - 1) / units[unit].ms * units[unit].ms;
}

struct duration_text duration_countdown(int64_t length_ms)
{
    if (length_ms > 999 * units[YEARS].ms)
        return (struct duration_text){">999y"};
    length_ms = round_up(length_ms > 0 ? length_ms : 0, SECONDS);
    const int unit = largest_unit(length_ms);
    if (unit <= HOURS) {
        const int last_unit = length_ms >= 10 * units[YEARS].ms ? YEARS : unit + 1;
        return spell(round_up(length_ms, last_unit), last_unit, "");
    }
    struct duration_text out;
    const int seconds = (int)(length_ms / 1000);
    (void)snprintf(out.text, sizeof out.text, "%d:%02d", seconds / 60, seconds % 60);
    return out;
}
