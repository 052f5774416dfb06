/* Colours, named by meaning. Views choose an ink; only the terminal knows how it looks. With no
 * colour most inks look alike, so none may be the only sign of anything. */
#ifndef UI_TERM_INK_H
#define UI_TERM_INK_H

#include <stdbool.h>

enum ink {
    /* Those that art may name. */
    INK_PLAIN,
    INK_WATER,
    INK_SKY,
    INK_SUN,
    INK_MOON,
    INK_STONE,
    INK_WOOD,
    INK_LEAF,
    INK_GRAIN,
    INK_FIRE,
    INK_IRON,
    INK_SALT,
    INK_SILT,
    INK_SAIL,
    INK_BRASS,
    INK_DIM, /* also what is locked, spent or of little account */

    INK_BORDER,
    INK_TITLE, /* headings and the present tab; bold */
    INK_KEY,   /* a key's name in a hint */
    INK_GOOD,  /* affordable, gained, done */
    INK_BAD,   /* refused, lost, failing */
    INK_WARN,  /* paused, waiting, take care */
    INK_NEW,   /* not yet looked at; bold */
    INK_STORY,
    INK_GOAL,

    /* The parts of a loop's cycle. */
    INK_TICK,
    INK_FRAME,
    INK_TASKS,
    INK_SLEEP,
    INK_COUNT,

    /* Flags to add to an ink with "|". They show on any terminal. */
    INK_MASK = 0xff,
    INK_BOLD = 0x100,
    INK_REVERSE = 0x200,
    INK_UNDERLINE = 0x400,
    /* A blank is sent with no colour unless it has this. Between the marks of a picture it spares a
     * change of colour on each side. */
    INK_TINTED = 0x800,
};

enum ink_palette {
    INK_ANY_BACKGROUND,
    INK_ON_DARK,
    INK_ON_LIGHT,
};

enum {
    INK_DEFAULT_COLOUR = -1
};

struct ink_look {
    int colour; /* the terminal's number for it, or INK_DEFAULT_COLOUR */
    bool bold;
    bool faint; /* good enough for a picture, but letters and digits take the default colour */
};

/* The ink that a pack calls `name`, such as "wood". INK_PLAIN if there is none. */
enum ink ink_named(const char *name);

/* How an ink looks on a terminal with that many colours, which may be 0. */
struct ink_look ink_look(enum ink ink, enum ink_palette palette, int colours);

#endif
