/* Lengths of time as people write them: 50ms, 90s, 5m, 1h30m, 14d, 10y (of 365 days). */
#ifndef BASE_DURATION_H
#define BASE_DURATION_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

#define DURATION_MAX_MS (INT64_C(200) * 365 * 24 * 3600 * 1000)

struct duration_text {
    char text[32];
};

/* Parses the whole of `string`. Fails with ERROR_USAGE if it is malformed or longer than
 * DURATION_MAX_MS. */
bool duration_parse(const char *string, int64_t *length_ms, struct error *error);

/* Writes the exact length, which duration_parse can read back: "1h30m", "50ms", "0s". */
struct duration_text duration_exact(int64_t length_ms);
/* Writes only the two largest units, for people to read: "45s", "25m", "3h 20m", "2d 4h". */
struct duration_text duration_rough(int64_t length_ms);
/* A countdown of at most 7 columns, rounded up: "0:29", "16:03", "3h20m", "2d4h", "12y". */
struct duration_text duration_countdown(int64_t length_ms);

#endif
