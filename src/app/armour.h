/* A list of strings as text that survives a clipboard: base64 between two marks, with a checksum.
 * Line ends, blank lines, re-wrapping, mail's '>' and whatever stands around the marks make no
 * difference. It is pure. */
#ifndef APP_ARMOUR_H
#define APP_ARMOUR_H

#include "base/text.h"

struct armour {
    struct text *out; /* may be emptied between calls */
    uint64_t checksum;
    uint32_t bits;
    int bit_count;
    int column;
};

struct armour armour_begin(struct text *out);
void armour_add(struct armour *armour, const char *string);
void armour_add_int(struct armour *armour, int64_t value);
void armour_end(struct armour *armour);

/* Fills the empty `strings` with the list, each with its NUL. The caller frees it either way. */
bool armour_read(const char *bytes, size_t length_bytes, struct text *strings, struct error *error);

#endif
