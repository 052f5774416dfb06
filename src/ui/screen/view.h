/* A view is a table of operations. The screen owns its state, draws the header, tabs and foot
 * around it, and calls it with the player's actions. To add one, define it in a file of its own,
 * list it in views.h, and if it has a tab, in tab_groups.c.
 *
 * The picture is drawn afresh after any input, any change in the game and each game second (or two,
 * at rest); frames in between call only `animate`. So `draw` may take its time, and `animate` must
 * not. */
#ifndef UI_SCREEN_VIEW_H
#define UI_SCREEN_VIEW_H

#include "base/duration.h"
#include "predict/times.h"
#include "predict/trial.h"
#include "ui/screen/action.h"
#include "ui/screen/screen.h"

enum {
    VIEW_HINTS_MAX = 20,
    VIEW_NARROW = 72, /* columns, below which panes do not fit side by side */
};

/* What every operation is given. Keep none of it but `screen`. */
struct view_context {
    struct screen *screen;
    const struct screen_frame *frame;
    const struct sim *sim; /* never NULL */
    const struct pack *pack;
    enum num_notation notation;
    const struct action_map *keys;
    struct predict_trial *trial; /* scratch, shared by all views */
    const struct sim *visitor;   /* the player's own game, if `sim` is another's; otherwise NULL */
};

/* What the keys do in a view as it now stands, the most useful first. The key line shows those that
 * fit, and help shows them all. */
struct view_hints {
    int count;
    struct view_hint {
        enum action action;
        const char *label; /* a word or two; a literal */
    } items[VIEW_HINTS_MAX];
};

/* Only `name`, `title` and `draw` are required. `state` starts zeroed, and is released and zeroed
 * again when the pack changes, since things are then numbered anew. */
struct view {
    const char *name;  /* for ":view NAME" */
    const char *title; /* on its tab, unless the pack gives another */
    const char *help;  /* a paragraph for the help page */
    size_t state_bytes;
    bool page;          /* it has no tab: it opens over the present one, and "back" closes it */
    bool whole;         /* a page that takes all the screen but the key line */
    bool tall;          /* it would sooner have the rows of the story lines */
    bool drafts;        /* it works on the mill that drafting.h gives */
    bool leads;         /* its group opens on it while it has a "!" */
    unsigned attention; /* bits of query_attention for which its tab gets a "!" */
    enum action opens;  /* the action that opens a page from anywhere */

    /* Whether its tab is there yet. */
    bool (*shown)(const struct view_context *context);
    /* What its tab says, if that is not always `title`. */
    const char *(*retitle)(const struct view_context *context);
    /* A count of what it has had to show. The tab is starred when this has risen since the player
     * last looked. */
    int64_t (*news)(const struct view_context *context);
    /* Called for every view, on show or not, when the game has changed, and once at the start. It
     * may call view_open. */
    void (*watch)(void *state, const struct view_context *context);
    /* Called as it comes on show. */
    void (*enter)(void *state, const struct view_context *context);
    /* The canvas is blank, and may be of any size from 1x1. It has been called before any `act`,
     * `click` or `hints`, though the game may have moved on since. */
    void (*draw)(void *state, const struct view_context *context, const struct canvas *canvas);
    /* Paints over what `draw` and earlier calls left. Called straight after `draw` too. */
    void (*animate)(void *state, const struct view_context *context, const struct canvas *canvas);
    /* False leaves the action to the screen. The mouse wheel comes as "up" and "down". */
    bool (*act)(void *state, const struct view_context *context, enum action action);
    /* Is offered each key before `act`, unless the key is bound to a move. False leaves it to its
     * action. The view itself must show which keys it takes. */
    bool (*type)(void *state, const struct view_context *context, uint32_t key);
    /* A click on a spot that `draw` made with view_click_area. */
    void (*click)(void *state, const struct view_context *context, int item);
    void (*hints)(const void *state, const struct view_context *context, struct view_hints *hints);
    /* A command has succeeded while it was on show. */
    void (*done)(void *state, const struct view_context *context,
                 const struct sim_outcome *outcome);
    /* Whether it holds a draft that quitting would lose. The player is then asked to press twice.
     */
    bool (*has_draft)(const void *state);
    /* Frees what the state points to. */
    void (*release)(void *state);
};

void view_hint(struct view_hints *hints, enum action action, const char *label);

/* Both send a game command, and the screen says what came of it. If the command has a question
 * (describe/world/question.h), the player is asked first. The second takes a line of any length. */
void view_command(const struct view_context *context, const char *format, ...) PRINTF_LIKE(2, 3);
void view_command_line(const struct view_context *context, const char *line);
/* Asks for the rest of a command, with completion. `label` is shown, `prefix` is the command's
 * start, such as "layout save ", and `text` is what the player starts with. */
void view_ask(const struct view_context *context, const char *label, const char *prefix,
              const char *text);
/* Asks for a line, completed as a command, and gives it to `take` with this view's state. If that
 * fails, the player sees why and can mend the line. */
typedef bool view_take_fn(void *state, const struct view_context *context, const char *line,
                          struct error *error);
void view_ask_line(const struct view_context *context, const char *label, const char *text,
                   view_take_fn *take);
/* A menu of commands: begin it, then add its entries. The player picks one, or none. A command
 * that ends in a space is the start of one, and the player is asked for the rest. */
void view_menu(const struct view_context *context, const char *title);
/* A menu whose picked entry is not sent as a command, but given to `pick` with this view's state.
 */
typedef void view_pick_fn(void *state, const struct view_context *context, const char *entry);
void view_menu_for(const struct view_context *context, const char *title, view_pick_fn *pick);
void view_menu_add(const struct view_context *context, const char *words, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* For any request but a command. `name` and `text` may be NULL. */
void view_request(const struct view_context *context, enum screen_request_kind kind,
                  const char *name, const char *text);
/* One line for a few seconds. */
void view_say(const struct view_context *context, enum ink ink, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Goes to a tab or opens a page, and returns its state. */
void *view_open(const struct view_context *context, const struct view *view);
/* What its tab says. */
const char *view_title(const struct view_context *context, const struct view *view);
/* Closes the page on show. */
void view_close(const struct view_context *context);
/* Opens the page of factors for a resource, a generator, the crank or a layer. */
void view_explain(const struct view_context *context, int thing);

/* An amount that is held, rounded down; a price, rounded up; and a rate, to the nearest. */
struct num_text view_held(const struct view_context *context, struct num amount);
struct num_text view_price(const struct view_context *context, struct num amount);
struct num_text view_rate(const struct view_context *context, struct num rate);
/* The countdown to a tick: "0:29". */
struct duration_text view_countdown(const struct view_context *context, int64_t tick);

/* Times to afford, up to date. */
const struct predict_times *view_times(const struct view_context *context);
/* Has the picture drawn afresh no later than the game's `tick`, or than the frame's `now_ms`. Call
 * them from `draw`; each draw forgets the last one's. */
void view_redraw_at_tick(const struct view_context *context, int64_t tick);
void view_redraw_at_ms(const struct view_context *context, int64_t now_ms);
/* While drawing: rests the cursor at the start of `area`, the row with this key or LIST_NONE. The
 * last call wins. */
void screen_focus(struct screen *screen, const struct canvas *area, int key);

/* From `draw`: a click anywhere in `area` goes to the view's `click`, or acts as that action. Later
 * spots lie over earlier ones. */
void view_click_area(const struct view_context *context, const struct canvas *area, int item);
void view_button(const struct view_context *context, const struct canvas *area, enum action action);

#endif
