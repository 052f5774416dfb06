/* Private to src/sim: what a mechanic uses to read and write its lines of a snapshot. A line is a
 * keyword and then words. A snapshot may come from an imported save, so a reader must hold every
 * value to its range. */
#ifndef SIM_SNAPSHOT_SNAPSHOT_LINE_H
#define SIM_SNAPSHOT_SNAPSHOT_LINE_H

#include "sim/mechanic.h"

struct sim_line_reader {
    struct sim *sim;
    struct sim_mill *mill; /* of the last `mill` line; NULL if this pack lacks its port */
    const char *rest;      /* of the line */
    bool bad;              /* a value was malformed, so the whole snapshot is refused */
    bool begun;            /* the `game` line has been read */
};

/* Each takes the next word, and sets `bad` if it is out of range. At the end of the line, an
 * integer or a tick is `fallback`, and a flag is false. If `fallback` is SIM_NEVER, so is "-". */
int64_t sim_take_int(struct sim_line_reader *reader, int64_t most, int64_t fallback);
int64_t sim_take_tick(struct sim_line_reader *reader, int64_t fallback);
bool sim_take_flag(struct sim_line_reader *reader);
struct num sim_take_num(struct sim_line_reader *reader);
/* Returns false if the pack has no such id among `kinds` (see pack/traits.h). */
bool sim_take_thing(struct sim_line_reader *reader, unsigned kinds, int *thing);
/* The same for a port, or for "home", which is PACK_NONE. */
bool sim_take_place(struct sim_line_reader *reader, int *place);

struct sim_line_writer {
    const struct sim *sim;
    struct text *out;
    /* A snapshot keeps the player's own words, but the hash must be the same for "2k" and "2000".
     * When this is set, write what the words mean. */
    bool for_hash;
};

/* Starts a line with two words. The others add a space before each value. The caller ends it. */
void sim_put_start(struct text *out, const char *keyword, const char *word);
void sim_put_ints(struct text *out, const int64_t *values, int count);
void sim_put_num(struct text *out, struct num value);

#endif
