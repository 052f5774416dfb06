/* The lines of a card and of a membership file: a keyword, and fields with one space between. */
#ifndef HARBOUR_FIELDS_H
#define HARBOUR_FIELDS_H

#include "base/text.h"

/* Reads text in place, putting a NUL after each field. Starts as {.next = TEXT}. */
struct harbour_fields {
    char *next; /* the lines still to come */
    char *rest; /* of this line */
    bool bad;   /* some field was missing, or out of range */
};

/* Moves to the next line and returns its keyword, or NULL at the end. */
const char *harbour_next_line(struct harbour_fields *fields);

/* Each takes the next field. If that is unfit, it sets `bad` and gives a harmless value. */
const char *harbour_take_word(struct harbour_fields *fields);
void harbour_copy_word(struct harbour_fields *fields, char *to, size_t size_bytes);
int64_t harbour_take_int(struct harbour_fields *fields, int64_t most);
uint64_t harbour_take_hex(struct harbour_fields *fields);

/* Reads exactly 16 hexadecimal digits in lower case from the start of `text`. */
bool harbour_read_hex(const char *text, uint64_t *value);

#endif
