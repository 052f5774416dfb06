/* A screen, a game and a canvas wired together with no terminal, disk or clock.
 *
 * Pictures are kept as text in tests/screen/pictures. `make pictures` writes them afresh; read the
 * diff before committing it. */
#ifndef TESTS_SCREEN_HARNESS_H
#define TESTS_SCREEN_HARNESS_H

#include "game/game.h"
#include "ui/screen/screen.h"
#include "unit/suite.h"

/* Points in tests/screen/harbour.pack, each reached by way of the one before. */
enum harness_stage {
    HARNESS_OPENING,
    HARNESS_FIRST_SALE, /* a mortar can be bought */
    HARNESS_MILL,       /* mortars, mules, the queue and undo */
    HARNESS_FOREMAN,    /* wheels, the tide, the foreman, the almanac; a contract is on offer */
    HARNESS_RACE,       /* saw, pan and forge are at work, and the sluice can be opened */
    HARNESS_SLUICE,     /* just after it: mud, the tree and the chart */
    HARNESS_VOYAGE,     /* aboard at the creek */
    HARNESS_PORT_WON,   /* home again; a notch can be turned */
    HARNESS_MOON,       /* it has been: numbers pass 1e308, and the ending can be bought */
    HARNESS_STAGES
};

struct harness {
    struct game *game;
    struct screen *screen;
    struct settings settings;
    struct screen_frame frame; /* a test may set any of it but `sim`, `settings` and `undoable` */
    struct canvas canvas;
    struct text requests; /* a line for each: a command, or "<quit>", "<set NAME VALUE>"... */
    struct text picture;
};

/* At 80x24. */
struct harness *harness_new(enum harness_stage stage);
/* A new game of another pack, from its text. */
struct harness *harness_new_of(const char *pack_source);
void harness_free(struct harness *harness);

/* The frame as it now stands, for calling the screen directly. */
const struct screen_frame *harness_frame(struct harness *harness);

/* Commands and "wait DURATION", a line each, behind the screen's back. All must succeed. */
void harness_play(struct harness *harness, const char *script);
/* Lets time pass, for the game and for the screen, and draws. */
void harness_wait(struct harness *harness, int64_t length_ms);
void harness_resize(struct harness *harness, int width, int height);

/* Each input is followed by its requests, their replies and a frame. */
void harness_input(struct harness *harness, struct input input);
/* Keys by name, with spaces between: "2 j enter". */
void harness_keys(struct harness *harness, const char *names);
void harness_type(struct harness *harness, const char *ascii);
/* Types ":", the line and enter. */
void harness_prompt(struct harness *harness, const char *line);
/* Clicks the first place where `ascii` shows, which it must. */
void harness_click(struct harness *harness, const char *ascii);

/* Draws a frame, and returns it as text that is good until the next call. */
const char *harness_text(struct harness *harness);
#define harness_shows(harness, words) harness_check(harness, words, true, __FILE__, __LINE__)
#define harness_hides(harness, words) harness_check(harness, words, false, __FILE__, __LINE__)
void harness_check(struct harness *harness, const char *words, bool wanted, const char *file,
                   int line);
/* Checks the requests made since the last such check. */
#define harness_sent(harness, lines)                                                               \
    do {                                                                                           \
        ck_assert_str_eq(text_string(&(harness)->requests), lines);                                \
        text_clear(&(harness)->requests);                                                          \
    } while (0)

/* Compares the screen at 40x10, 80x24 and 120x40 with pictures/NAME.txt. */
void harness_pictures(struct harness *harness, const char *name);
/* The same at other sizes, such as "80x1 20x3". */
void harness_pictures_at(struct harness *harness, const char *name, const char *sizes);

#endif
