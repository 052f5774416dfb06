/* Writing JSON, on one line, in valid UTF-8 with every control character escaped.
 *
 *     struct json json = {.out = &text};
 *     json_object(&json, NULL);
 *     json_int(&json, "ticks", 20);
 *     json_end(&json);
 *
 * `key` is NULL for the outermost value and in an array, and for nothing else. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/text.h"

enum {
    JSON_DEPTH_MAX = 16
};

struct json {
    struct text *out;
    int depth;
    bool needs_comma;
    char closers[JSON_DEPTH_MAX];
};

void json_object(struct json *json, const char *key);
void json_array(struct json *json, const char *key);
void json_end(struct json *json); /* of the innermost object or array */

void json_string(struct json *json, const char *key, const char *value); /* NULL gives null */
void json_int(struct json *json, const char *key, int64_t value);
void json_bool(struct json *json, const char *key, bool value);
void json_null(struct json *json, const char *key);
/* Writes `decimals` places, from 0 to 6. Writes null if the value is not finite, or is over
 * 1e12. */
void json_decimal(struct json *json, const char *key, double value, int decimals);
/* A hash or checksum, as a string of 16 hexadecimal digits. */
void json_hex(struct json *json, const char *key, uint64_t value);

#endif
