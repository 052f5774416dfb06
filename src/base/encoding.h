/* Helpers for base/reader.c: converting UTF-16 to UTF-8, and removing unsafe characters from a
 * line. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

/* If `bytes` begins with a UTF-16 byte order mark, adds it to `out` as UTF-8 and returns true. What
 * is malformed stays malformed, so that it is reported with its line. */
bool encoding_from_utf16(const char *bytes, size_t length_bytes, struct text *out);

/* How many bytes at the start are printable ASCII, which needs no cleaning. */
size_t encoding_plain_span(const char *bytes, size_t length_bytes);

/* Adds one line to `out`, with odd spaces made plain and invisible marks dropped. A control
 * character or a byte that is not UTF-8 is added as '?', and the first fails with ERROR_INVALID. */
bool encoding_clean(const char *bytes, size_t length_bytes, struct text *out, struct error *error);

#endif
