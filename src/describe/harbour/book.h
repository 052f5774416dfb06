/* The day book's entries: the story, with the notes from the harbour in their places. */
#ifndef DESCRIBE_HARBOUR_BOOK_H
#define DESCRIBE_HARBOUR_BOOK_H

#include "describe/context.h"

struct describe_entry {
    int64_t tick;
    int beat;         /* PACK_NONE for a note */
    const char *from; /* of a note */
    const char *text;
};

/* Starts as {0}, is refilled in place, and is freed with free(items). It points into the context's
 * pack and member. */
struct describe_entries {
    struct describe_entry *items;
    int count;
    size_t capacity;
};

/* Oldest first. */
void describe_book_entries(const struct describe_context *context,
                           struct describe_entries *entries);
/* Adds an entry that is a note. */
void describe_note(const struct describe_entry *note, struct rows *rows);

#endif
