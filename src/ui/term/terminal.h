/* The terminal, and the one file that touches curses. It shows a canvas; input is read elsewhere.
 * There is at most one, and one thread uses it. Any call may block while the terminal is frozen. */
#ifndef UI_TERM_TERMINAL_H
#define UI_TERM_TERMINAL_H

#include "app/settings/settings.h"
#include "ui/term/canvas.h"

enum {
    /* More than this is left blank, so that a size claimed over SSH cannot take all the memory. */
    TERMINAL_COLUMNS_MAX = 512,
    TERMINAL_ROWS_MAX = 200,
};

struct terminal;

/* Whether $TERM, or what would stand in for it, can put its cursor anywhere. */
bool terminal_can_draw(void);
/* Sets $COLUMNS or $LINES if the terminal is over the limit. Call it before terminal_open, and
 * before there is a second thread. */
void terminal_limit_size(void);

/* Takes over standard input and output; or, with `discard`, stands in for an 80x24 xterm and writes
 * nothing. Fails with ERROR_USAGE. */
struct terminal *terminal_open(bool discard, struct error *error);
/* Leaves the terminal as it was found. NULL is allowed. */
void terminal_close(struct terminal *terminal);

/* Lends the terminal to a shell or an editor, and takes it back. */
void terminal_leave(struct terminal *terminal);
void terminal_enter(struct terminal *terminal);

/* Follows the settings for colours and the mouse. */
void terminal_configure(struct terminal *terminal, const struct settings *settings);
/* Asks for the size again, and has the next terminal_show paint everything. */
void terminal_start_afresh(struct terminal *terminal);

/* What to draw on. It keeps its cells, but may be another size after terminal_start_afresh. */
const struct canvas *terminal_canvas(const struct terminal *terminal);
/* Sends what has changed, in one write. Returns roughly how many bytes that was. */
int terminal_show(struct terminal *terminal, struct canvas_cursor cursor);
/* Asks the terminal to say when it has got this far, if it is of a kind that might. */
void terminal_probe(struct terminal *terminal);
void terminal_ring(struct terminal *terminal);

#endif
