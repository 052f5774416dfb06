/* Private to src/sim: the table of mechanics. The code that reads commands and snapshots knows no
 * mechanic by name, and finds them all here.
 *
 * A mechanic is a folder that defines one `struct sim_mechanic`. Its state is a member of `struct
 * sim` or `struct sim_mill`, and each of its commands has a name in `enum sim_verb`. */
#ifndef SIM_MECHANIC_H
#define SIM_MECHANIC_H

#include "sim/move.h"

/* A check tests everything but whether the cost can be paid, and may fill in the move. */
typedef bool sim_check_fn(const struct sim *sim, struct sim_move *move, struct error *error);
typedef void sim_run_fn(struct sim *sim, const struct sim_move *move);

struct sim_command_row {
    struct sim_verb_info info;
    sim_check_fn *check; /* NULL if there is nothing to check */
    sim_run_fn *run;
};

struct sim_line_reader; /* sim/snapshot/snapshot_line.h */
struct sim_line_writer;

enum sim_line_result {
    SIM_LINE_TAKEN,
    SIM_LINE_DORMANT, /* it names something that this pack lacks, so it is kept as text */
    SIM_LINE_MALFORMED,
};

/* One kind of line in a snapshot. */
struct sim_line_row {
    const char *keyword;
    enum sim_line_result (*read)(struct sim_line_reader *reader);
    bool of_mill; /* it belongs to the `mill` line before it */
};

/* Every member may be NULL. */
struct sim_mechanic {
    const struct sim_command_row *commands; /* the last has a NULL name */
    const struct sim_line_row *lines;       /* the last has a NULL keyword */
    /* Sets the defaults that are not zero, in a blank game and in both of its mills. */
    void (*init)(struct sim *sim);
    /* These write the lines for one thing, for the whole game, and for one mill. State that is at
     * its default must write no line, or the hash of every older game would change. */
    void (*write_thing)(const struct sim_line_writer *writer, int thing);
    void (*write_game)(const struct sim_line_writer *writer);
    void (*write_mill)(const struct sim_line_writer *writer, const struct sim_mill *mill);
};

/* The last is NULL. */
extern const struct sim_mechanic *const sim_mechanics[];

#define SIM_EACH_MECHANIC(mechanic)                                                                \
    for (const struct sim_mechanic *const *mechanic = sim_mechanics; *(mechanic) != NULL;          \
         (mechanic)++)

const struct sim_command_row *sim_command_row(enum sim_verb verb);
/* The command whose name is exactly `first`, or `first` and `second` if that is not NULL, in any
 * case of letters; or NULL. */
const struct sim_command_row *sim_command_named(const char *first, const char *second);
/* The kind of line that begins with `keyword`, or NULL. */
const struct sim_line_row *sim_line_named(const char *keyword);

#endif
