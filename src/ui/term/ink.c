#include "ui/term/ink.h"

#include <string.h>

enum {
    OWN = INK_DEFAULT_COLOUR,
    RED = 1,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
};

struct ink_row {
    const char *name; /* NULL unless art may use it */
    short of_8[3];    /* by palette */
    short of_256[3];
    bool bold;
};

/* Black and white are never chosen, since either may be the background. The first of each three
 * is a middle tone that can be read on both. The meanings that colour changing numbers keep to
 * the first eight colours where they can, whose escape sequences are half as long. */
static const struct ink_row ink_rows[INK_COUNT] = {
    [INK_PLAIN] = {"plain", {OWN, OWN, OWN}, {OWN, OWN, OWN}, false},
    [INK_WATER] = {"water", {CYAN, CYAN, BLUE}, {32, 39, 25}, false},
    [INK_SKY] = {"sky", {CYAN, CYAN, BLUE}, {67, 110, 67}, false},
    [INK_SUN] = {"sun", {YELLOW, YELLOW, RED}, {166, 220, 166}, false},
    [INK_MOON] = {"moon", {OWN, OWN, OWN}, {103, 189, 60}, false},
    [INK_STONE] = {"stone", {OWN, OWN, OWN}, {244, 248, 240}, false},
    [INK_WOOD] = {"wood", {YELLOW, YELLOW, RED}, {130, 173, 94}, false},
    [INK_LEAF] = {"leaf", {GREEN, GREEN, GREEN}, {64, 71, 28}, false},
    [INK_GRAIN] = {"grain", {YELLOW, YELLOW, OWN}, {136, 222, 94}, false},
    [INK_FIRE] = {"fire", {RED, RED, RED}, {202, 202, 160}, false},
    [INK_IRON] = {"iron", {OWN, OWN, BLUE}, {66, 109, 59}, false},
    [INK_SALT] = {"salt", {OWN, OWN, OWN}, {OWN, 255, 66}, false},
    [INK_SILT] = {"silt", {MAGENTA, MAGENTA, MAGENTA}, {101, 137, 95}, false},
    [INK_SAIL] = {"sail", {OWN, OWN, OWN}, {OWN, 230, 238}, false},
    [INK_BRASS] = {"brass", {YELLOW, YELLOW, RED}, {136, 178, 130}, false},
    [INK_DIM] = {"dim", {OWN, OWN, OWN}, {244, 245, 242}, false},
    [INK_BORDER] = {NULL, {OWN, OWN, OWN}, {243, 240, 247}, false},
    [INK_TITLE] = {NULL, {OWN, OWN, OWN}, {OWN, OWN, OWN}, true},
    [INK_KEY] = {NULL, {MAGENTA, CYAN, BLUE}, {31, 80, 25}, false},
    [INK_GOOD] = {NULL, {OWN, GREEN, BLUE}, {28, GREEN, 28}, false},
    [INK_BAD] = {NULL, {RED, RED, RED}, {RED, 203, RED}, false},
    [INK_WARN] = {NULL, {MAGENTA, YELLOW, MAGENTA}, {166, YELLOW, 130}, false},
    [INK_NEW] = {NULL, {MAGENTA, YELLOW, MAGENTA}, {166, 215, 127}, true},
    [INK_STORY] = {NULL, {OWN, OWN, OWN}, {OWN, 187, 58}, false},
    [INK_GOAL] = {NULL, {OWN, CYAN, BLUE}, {31, 116, 24}, false},
    [INK_TICK] = {NULL, {GREEN, GREEN, GREEN}, {28, GREEN, 28}, false},
    [INK_FRAME] = {NULL, {YELLOW, YELLOW, YELLOW}, {136, YELLOW, 136}, false},
    [INK_TASKS] = {NULL, {MAGENTA, MAGENTA, BLUE}, {33, 33, BLUE}, false},
    [INK_SLEEP] = {NULL, {OWN, OWN, OWN}, {OWN, OWN, OWN}, false},
};

enum ink ink_named(const char *name)
{
    for (int ink = INK_PLAIN; name != NULL && ink <= INK_DIM; ink++) {
        if (name[0] == ink_rows[ink].name[0] && strcmp(name, ink_rows[ink].name) == 0) {
            return (enum ink)ink;
        }
    }
    return INK_PLAIN;
}

struct ink_look ink_look(enum ink ink, enum ink_palette palette, int colours)
{
    const struct ink_row *row = &ink_rows[ink];
    struct ink_look look = {.colour = INK_DEFAULT_COLOUR, .bold = row->bold};
    if (colours >= 256) {
        look.colour = row->of_256[palette];
    } else if (colours >= 8) {
        look.colour = row->of_8[palette];
        /* On white, xterm shows these three with a contrast of only about 2 to 1. */
        look.faint = palette != INK_ON_DARK &&
                     (look.colour == GREEN || look.colour == YELLOW || look.colour == CYAN);
    }
    return look;
}
