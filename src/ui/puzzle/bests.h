/* A player's best plan for each estuary, and the file that keeps them: a line to an estuary, each
 * with a checksum. A line that cannot be read is reported, and is never removed. */
#ifndef UI_PUZZLE_BESTS_H
#define UI_PUZZLE_BESTS_H

#include "estuary/code.h"

struct best {
    struct estuary_id id;
    struct estuary_code code;
    int64_t ticks;
    int64_t par_ticks;
    bool played; /* since the program started */
};

/* Starts as {0}, which keeps nothing on disk. */
struct bests {
    char *path; /* owned */
    struct best *items;
    size_t count;
    size_t capacity;
    bool changed;         /* since the last try at saving */
    bool unsaved;         /* since the last success */
    struct error trouble; /* with the file, when it was last read or written; or ERROR_NONE */
};

/* Takes `path`, which may be NULL, and reads the file if there is one. */
void bests_open(struct bests *bests, char *path);
void bests_free(struct bests *bests);

/* NULL if there is none. It is good until the next change. */
struct best *bests_find(const struct bests *bests, const struct estuary_id *id);
/* Keeps it if it is the first or the quickest for its estuary, and returns whether it was. */
bool bests_offer(struct bests *bests, const struct best *best);
/* If anything is unsaved, merges with the file, which another program may have written, and
 * replaces it whole. A file that cannot be read is left alone. */
void bests_save(struct bests *bests);

#endif
