/* A pack while it is being read, with the faults found so far. Private to src/pack.
 *
 * Reading goes on after a fault, so that one run reports them all. Each stage therefore copes with
 * what an earlier one left unset. */
#ifndef PACK_DRAFT_H
#define PACK_DRAFT_H

#include "pack/read.h"
#include "pack/store.h"

enum {
    PACK_HEAD = PACK_KINDS, /* the kind of the [pack] section */
    PACK_FAULTS_MAX = 200,
};

struct pack_field;

/* A "key = value" line. */
struct pack_entry {
    const struct pack_field *field;
    char *value;
    int line;
    bool is_first; /* in its section, with this key */
};

struct pack_section {
    int kind;
    int thing; /* PACK_NONE for [pack] */
    const char *id;
    int file;
    int line;
    int first_entry;
    int entry_count;
    bool faulty; /* so that a fault is not reported again through its consequences */
};

struct pack_fault {
    int file;
    int line;
    char *text;
};

struct pack_draft {
    struct pack_store *store;
    struct pack *pack;
    struct pack_thing *things;
    const struct pack_file *files;

    struct pack_section *sections;
    size_t section_capacity;
    int section_count;
    struct pack_entry *entries;
    size_t entry_capacity;
    int entry_count;
    int head;        /* the [pack] section, or PACK_NONE */
    int *section_of; /* by thing; PACK_NONE if it is built in */

    int fault_count;
    struct pack_fault faults[PACK_FAULTS_MAX];
};

/* The first records a fault with a complete message. The second records a cause, and adds the file
 * and line. */
void pack_draft_note(struct pack_draft *draft, int file, int line, const char *message);
void pack_draft_fault(struct pack_draft *draft, struct pack_section *section, int line,
                      const char *format, ...) PRINTF_LIKE(4, 5);
/* Notes a cause at one of a thing's keys, or at its heading if it has no such key. */
void pack_draft_blame(struct pack_draft *draft, int thing, const char *key, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Whether there are too many faults to go on. */
bool pack_draft_full(const struct pack_draft *draft);
/* Adds the faults to `problems` in the order of their lines. */
void pack_draft_report(struct pack_draft *draft, struct text *problems);
void pack_draft_free(struct pack_draft *draft); /* but not its pack */

/* The section's first line with this key, or NULL. */
const struct pack_entry *pack_draft_entry(const struct pack_draft *draft,
                                          const struct pack_section *section, const char *key);
/* Whether a thing has a section in which no fault has been found; and whether that has a key. */
bool pack_draft_sound(const struct pack_draft *draft, int thing);
bool pack_draft_has(const struct pack_draft *draft, int thing, const char *key);

#endif
