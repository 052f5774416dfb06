#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/safe.h"
#include "base/utf8.h"

#undef error_set
#undef error_prefix

/* This is larger than an error's text, so that text_copy truncates it, between characters. */
#define DRAFT_BYTES (sizeof((struct error){0}.text) + UTF8_BYTES_MAX)

static bool adopt(struct error *error, const char *draft)
{
    text_copy(error->text, sizeof error->text, draft);
    safe_in_place(error->text);
    return false;
}

bool error_set(struct error *error, enum error_kind kind, const char *format, ...)
{
    if (error == NULL)
        return false;
    char draft[DRAFT_BYTES];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(draft, sizeof draft, format, args);
    va_end(args);
    error->kind = kind;
    return adopt(error, draft);
}

bool error_prefix(struct error *error, const char *format, ...)
{
    if (error == NULL)
        return false;
    char draft[DRAFT_BYTES];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(draft, sizeof draft, format, args);
    va_end(args);
    const size_t used_bytes = strlen(draft);
    text_copy(draft + used_bytes, sizeof draft - used_bytes, error->text);
    return adopt(error, draft);
}
