/* A list of strings as text that survives a clipboard: base64 between two marks, with a checksum.
 * Line ends, blank lines, re-wrapping, mail's '>' and whatever stands around the marks make no
 * difference. It is pure. */
#ifndef APP_RECOVERY_EXPORT_ENCODING_H
#define APP_RECOVERY_EXPORT_ENCODING_H

#include "base/text.h"

struct export_encoding {
    struct text *out; /* may be emptied between calls */
    uint64_t checksum;
    uint32_t bits;
    int bit_count;
    int column;
};

struct export_encoding export_encoding_begin(struct text *out);
void export_encoding_add(struct export_encoding *export_encoding, const char *string);
void export_encoding_add_int(struct export_encoding *export_encoding, int64_t value);
void export_encoding_end(struct export_encoding *export_encoding);

/* Fills the empty `strings` with the list, each with its NUL. The caller frees it either way. */
bool export_encoding_read(const char *bytes, size_t length_bytes, struct text *strings,
                          struct error *error);

#endif
