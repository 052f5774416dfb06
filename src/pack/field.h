/* The keys that each kind of section takes, as one table. Private to src/pack. */
#ifndef PACK_FIELD_H
#define PACK_FIELD_H

#include "pack/draft.h"
#include "pack/words.h"

enum {
    PACK_FIELDS_MAX = 256
};

enum pack_field_flag {
    PACK_FIELD_EARLY = 1,     /* it decides what is in a tag, so it is read before the rest */
    PACK_FIELD_REPEATS = 2,   /* its reader is called for the first line, and gathers them all */
    PACK_FIELD_OPTIONAL = 4,  /* its value may be empty */
    PACK_FIELD_OF_MEDALS = 8, /* its offset is from the start of a port's medals */
};

/* One value to be read into its place. */
struct pack_value {
    struct pack_draft *draft;
    struct pack_section *section;
    struct pack_thing *thing; /* NULL in [pack] */
    const struct pack_entry *entry;
    const struct pack_field *field;
    void *to;
    struct error *error;
};

typedef bool pack_value_fn(const struct pack_value *value);

struct pack_field {
    const char *key;
    unsigned kinds;
    pack_value_fn *read;
    size_t offset; /* in struct pack_thing, or for [pack] in struct pack */
    unsigned flags;
    unsigned required; /* the kinds that must have it */
    int64_t least;     /* for numbers and durations (in ms) */
    int64_t most;
    const struct pack_want *want; /* for ids */
    const char *const *names;     /* for one of a list of words, ended by NULL */
};

extern const struct pack_field pack_fields[];
extern const int pack_field_count;

/* As a heading spells a kind of thing, or PACK_HEAD. */
const char *pack_section_name(int kind);

/* The field, or NULL with the cause. */
const struct pack_field *pack_field_find(int kind, const char *key, struct error *error);

#endif
