#include "base/json.h"

#include <assert.h>
#include <inttypes.h>

#include "base/utf8.h"

static void add_quoted(struct text *out, const char *string)
{
    text_add(out, "\"");
    while (*string != '\0') {
        const char *start = string;
        const uint32_t code = utf8_next(&string);
        if (code == '"' || code == '\\')
            text_printf(out, "\\%c", *start);
        else if (code == '\n')
            text_add(out, "\\n");
        else if (utf8_is_control(code))
            text_printf(out, "\\u%04" PRIx32, code == UTF8_BAD ? 0xfffd : code);
        else
            text_add_bytes(out, start, (size_t)(string - start));
    }
    text_add(out, "\"");
}

static void begin_value(struct json *json, const char *key)
{
    assert((key != NULL) == (json->depth > 0 && json->closers[json->depth - 1] == '}'));
    if (json->needs_comma)
        text_add(json->out, ", ");
    if (key != NULL) {
        add_quoted(json->out, key);
        text_add(json->out, ": ");
    }
    json->needs_comma = true;
}

static void begin_nest(struct json *json, const char *key, const char brackets[2])
{
    assert(json->depth < JSON_DEPTH_MAX);
    begin_value(json, key);
    text_add_bytes(json->out, brackets, 1);
    json->closers[json->depth++] = brackets[1];
    json->needs_comma = false;
}

void json_object(struct json *json, const char *key)
{
    begin_nest(json, key, "{}");
}

void json_array(struct json *json, const char *key)
{
    begin_nest(json, key, "[]");
}

void json_end(struct json *json)
{
    assert(json->depth > 0);
    text_add_bytes(json->out, &json->closers[--json->depth], 1);
    json->needs_comma = json->depth > 0;
}

void json_string(struct json *json, const char *key, const char *value)
{
    begin_value(json, key);
    if (value != NULL)
        add_quoted(json->out, value);
    else
        text_add(json->out, "null");
}

void json_int(struct json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    text_add_int(json->out, value);
}

void json_bool(struct json *json, const char *key, bool value)
{
    begin_value(json, key);
    text_add(json->out, value ? "true" : "false");
}

void json_null(struct json *json, const char *key)
{
    json_string(json, key, NULL);
}

/* Uses integer arithmetic, because printf's decimal point depends on the locale. */
void json_decimal(struct json *json, const char *key, double value, int decimals)
{
    assert(decimals >= 0 && decimals <= 6);
    const double size = value < 0 ? -value : value;
    if (!(size <= 1e12)) {
        json_null(json, key);
        return;
    }
    int64_t scale = 1;
    for (int i = 0; i < decimals; i++)
        scale *= 10;
    const int64_t scaled = ((int64_t)(size * (double)scale * 2) + 1) / 2;
    begin_value(json, key);
    text_printf(json->out, "%s%" PRId64, value < 0 && scaled > 0 ? "-" : "", scaled / scale);
    if (decimals > 0)
        text_printf(json->out, ".%0*" PRId64, decimals, scaled % scale);
}

void json_hex(struct json *json, const char *key, uint64_t value)
{
    begin_value(json, key);
    text_printf(json->out, "\"%016" PRIx64 "\"", value);
}
