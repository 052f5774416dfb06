/* Resets, and the things that outlast them: the nodes and branches of a tree, notches and endings.
 * These are called lasting things here. */
#ifndef DESCRIBE_RESETS_RESETS_H
#define DESCRIBE_RESETS_RESETS_H

#include "describe/context.h"

/* What a layer's reset would clear or keep: "12,408 Flour, 41 generators, 12 upgrades". */
struct query_line describe_reset_holdings(const struct describe_context *context, int layer,
                                          bool kept);
/* What its gain would do for the next run, compared with this one: "all output x6"; or "". */
struct query_line describe_reset_worth(const struct describe_context *context, int layer);
/* Adds what it would gain; and the same with what it would lose and keep. */
void describe_reset_gain(const struct describe_context *context, int layer, struct rows *rows);
void describe_reset_trade(const struct describe_context *context, int layer, struct rows *rows);
/* Adds all that is known of a layer, after its title and text. */
void describe_layer(const struct describe_context *context, int layer, struct rows *rows);

/* Adds the title, the text and all else that is known of a layer or a lasting thing. */
void describe_lasting(const struct describe_context *context, int thing, struct rows *rows);
/* Adds only what a table of ports against notches leaves unsaid of a notch. */
void describe_notch_briefly(const struct describe_context *context, int notch, struct rows *rows);

/* How far the notches have gone, in the pack's words: as a heading, or `briefly` for a list. */
struct query_line describe_notches(const struct sim *sim, bool briefly);
/* Adds that heading, and what a notch does. */
void describe_notch_layer(const struct describe_context *context, int layer, struct rows *rows);
/* Adds what a notch does besides, if it is the first ever turned. */
void describe_first_notch(const struct describe_context *context, int notch, struct rows *rows);
/* Adds what the ports that a notch brings into resonance would export. */
void describe_resonance(const struct describe_context *context, int notch, struct rows *rows);
/* Adds a warning for each ending that a notch would rule out. With `ports`, the ports that it would
 * silence come first. */
void describe_notch_warnings(const struct describe_context *context, int notch, bool ports,
                             struct rows *rows);

/* A layer or a lasting thing as one line of a list. */
struct describe_listing {
    struct query_line mark; /* before the title */
    enum tone tone;         /* of the title */
    struct query_line note; /* a few words after it */
    enum tone note_tone;
};

struct describe_listing describe_listing(const struct describe_context *context, int thing);

/* What the player can do with a layer, a lasting thing or a port. */
struct describe_use {
    const char *verb;          /* for the key line, or NULL if the thing is only to be read */
    struct query_line command; /* "" for an ending that is reached, and can only be shown again */
    bool queues;
    bool takes_orders;
};

struct describe_use describe_use(const struct sim *sim, int thing);

#endif
