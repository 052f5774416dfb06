/* All that the player sees and presses, with no terminal, clock or file. The caller feeds it input
 * and the state of the game, has it draw on a canvas, and carries out what it requests.
 *
 * It keeps no pointer into a frame between calls. One thread uses it. */
#ifndef UI_SCREEN_SCREEN_H
#define UI_SCREEN_SCREEN_H

#include "app/settings/settings.h"
#include "query/known.h"
#include "ui/term/canvas.h"
#include "ui/term/input.h"

struct bests;
struct estuary_id;
struct film;
struct harbour;
struct harbour_answer;
struct meters; /* the statistics of both loops, which only the loop view reads */

/* The game and its surroundings at one moment. */
struct screen_frame {
    const struct sim *sim; /* NULL until the game has loaded */
    double between;        /* the share of a tick since the game's own, from 0 to 1 */
    int64_t now_ms;        /* on any monotonic clock */
    const struct settings *settings;
    int fps; /* as measured */
    bool resting;
    bool slow_link;       /* frames are being dropped */
    bool restricted;      /* the player may start no editor */
    const char *banner;   /* a warning that stays on show, such as a full disk; or NULL */
    const char *undoable; /* the command that undo would void, or NULL */

    /* While this is set, a bar takes the whole screen and only quitting works. */
    bool catching_up;
    int64_t caught_up_ms; /* of game time, so far */
    int64_t catch_up_ms;  /* and in all */

    const struct meters *meters; /* or NULL */

    int today;           /* the UTC day, since 1970 */
    struct bests *bests; /* the player's best plans, which the screen adds to; or NULL */
    const struct estuary_id *only_estuary; /* if set, its page is all that the screen shows */

    bool can_film;           /* a film will come if its page is opened (views/film/film_view.h) */
    const struct film *film; /* NULL until then */
    bool only_film;          /* that page is all that the screen shows */

    const struct harbour *harbour; /* as last read; NULL until then, and if there is none */
    uint64_t harbour_looks;        /* rises each time that it is read */
    int64_t notes_arrived;         /* since the program started */
};

enum screen_request_kind {
    SCREEN_COMMAND,     /* run the game command `text`, then call screen_reply */
    SCREEN_SETTING,     /* set the setting `name` to `text`, and keep it; screen_say any failure */
    SCREEN_EDIT_ORDERS, /* in the player's editor, by way of query_editable_list_write and _read */
    SCREEN_EDIT_QUEUE,
    SCREEN_HARBOUR, /* `text` follows the word "harbour"; then call screen_harbour_answer */
    SCREEN_REDRAW,  /* the terminal may be garbled */
    SCREEN_QUIT,
};

/* The strings are good until the next call that takes the screen. */
struct screen_request {
    enum screen_request_kind kind;
    const char *name;
    const char *text;
};

struct screen;

struct screen *screen_new(void);
void screen_free(struct screen *screen);

/* A key that may be held down is kept for a moment. Once this time has come, which is otherwise
 * INT64_MAX, call screen_input with a NULL `input` to have it acted on. */
int64_t screen_input_due_ms(const struct screen *screen);
void screen_input(struct screen *screen, const struct screen_frame *frame,
                  const struct input *input);
/* Takes the oldest request, if there is one. Drain them after screen_input. */
bool screen_take(struct screen *screen, struct screen_request *request);

/* What became of the command `line`: `error` if it failed, otherwise `outcome`, and the other is
 * NULL. The frame's game should be from after the command. */
void screen_reply(struct screen *screen, const struct screen_frame *frame, const char *line,
                  const struct sim_outcome *outcome, const struct error *error);
/* Shows one line for a few seconds. */
void screen_say(struct screen *screen, const struct screen_frame *frame, enum ink ink,
                const char *text);
/* Opens the "while you were away" card, for the time from `before` to the frame's game. An absence
 * of under a minute gets none. */
void screen_away(struct screen *screen, const struct screen_frame *frame, const struct sim *before);
/* Tells the player that the frame's game has taken a new revision of its pack. */
void screen_revised(struct screen *screen, const struct screen_frame *frame);
/* Shows what came of a request, or of a look that nobody asked for. The frame must have the
 * answer's harbour. If the screen keeps the answer's visit, it sets that to NULL. */
void screen_harbour_answer(struct screen *screen, const struct screen_frame *frame,
                           struct harbour_answer *answer);
bool screen_shows_harbour(const struct screen *screen);

/* The view for idlers (watch.h), during which the caller should keep the resting pace. */
void screen_set_watching(struct screen *screen, bool watching);
bool screen_is_watching(const struct screen *screen);

/* Brings the picture up to date. Most frames repaint only a few cells, so the canvas must hold what
 * the last call left there, unless its size differs or screen_forget has been called since. */
void screen_draw(struct screen *screen, const struct screen_frame *frame,
                 const struct canvas *canvas);
/* Makes the next draw a full one. Call it also when the game has been loaded again, because its
 * count of changes cannot then be compared with the old one. */
void screen_forget(struct screen *screen);

/* Resets every view. Call it when the save holds another game, so that its past is not shown as
 * news. */
void screen_restart(struct screen *screen);

/* Where the terminal's cursor belongs after the last draw: in the prompt, on the selected row, or
 * at the start of the text to be read. It is shown only in the prompt. */
struct canvas_cursor screen_cursor(const struct screen *screen);
/* What has been typed at the prompt so far, or NULL if the prompt is closed. */
const char *screen_typed_line(const struct screen *screen);
/* Does what the key for a command does, whichever key that is. */
void screen_open_prompt(struct screen *screen, const struct screen_frame *frame);

#endif
