#include "ui/term/terminal.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

#include "base/mem.h"
#include "base/utf8.h"
#include "os/charset.h"

/* Last, because they take many plain words as macros. */
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

enum {
    TERMINAL_JUMP_BYTES = 8, /* to move the cursor */
    TERMINAL_INK_BYTES = 16, /* to change the colour, and back */
};

struct terminal {
    SCREEN *screen;
    FILE *discard; /* where the output goes, if not to the terminal */
    int fd;
    bool ansi;
    bool utf8;
    bool entered;
    bool mouse;
    struct canvas_cursor cursor;
    enum settings_colours colours;
    chtype looks[2][INK_COUNT]; /* for the signs of a picture, and for text */
    struct canvas drawn;
    struct canvas shown; /* what curses holds */
    bool stale;          /* `shown` may be wrong, so everything is painted again */
};

/* If this machine does not know $TERM, the terminal is treated as an xterm. */
static const char *terminal_load_name(void)
{
    const char *const names[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < MEM_COUNT(names); i++) {
        int found = 0;
        if (names[i] != NULL && names[i][0] != '\0' &&
            setupterm(names[i], STDOUT_FILENO, &found) == OK)
            return names[i];
    }
    return NULL;
}

static const char *terminal_drawable_name(void)
{
    const char *name = terminal_load_name();
    if (name == NULL)
        return NULL;
    const bool draws = cursor_address != NULL;
    (void)del_curterm(cur_term);
    return draws ? name : NULL;
}

bool terminal_can_draw(void)
{
    return terminal_drawable_name() != NULL;
}

static void terminal_limit_length(const char *variable, int told, int most)
{
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%d", most);
    if (told > most)
        (void)setenv(variable, digits, 1);
}

/* Curses allocates the whole screen as it starts, and only these variables override the size that
 * the terminal claims. */
void terminal_limit_size(void)
{
    struct winsize size = {0};
    (void)ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    terminal_limit_length("COLUMNS", size.ws_col, TERMINAL_COLUMNS_MAX);
    terminal_limit_length("LINES", size.ws_row, TERMINAL_ROWS_MAX);
}

/* Sends a sequence that terminfo has no name for. Curses has always flushed its buffer by now. */
static void terminal_send(const struct terminal *terminal, const char *sequence)
{
    for (size_t left_bytes = terminal->ansi ? strlen(sequence) : 0; left_bytes > 0;) {
        const ssize_t sent_bytes = write(terminal->fd, sequence, left_bytes);
        if (sent_bytes < 0 && errno == EINTR)
            continue;
        if (sent_bytes <= 0)
            return;
        sequence += sent_bytes;
        left_bytes -= (size_t)sent_bytes;
    }
}

static void terminal_send_mouse(const struct terminal *terminal, bool on)
{
    if (terminal->mouse)
        terminal_send(terminal, on ? "\033[?1000h\033[?1006h" : "\033[?1006l\033[?1000l");
}

static void terminal_ignore_signal(int signal_number)
{
    (void)signal_number;
}

/* If curses finds SIGTSTP free, it takes it, and then spends two system calls a frame on it. */
static SCREEN *terminal_new_screen(const char *name, FILE *output)
{
    const struct sigaction taken = {.sa_handler = terminal_ignore_signal};
    struct sigaction before;
    (void)sigaction(SIGTSTP, &taken, &before);
    /* Curses asks for the size only here. From then on terminal_start_afresh tells it. */
    use_env(TRUE);
    SCREEN *screen = newterm(name, output, stdin);
    use_env(FALSE);
    (void)sigaction(SIGTSTP, &before, NULL);
    return screen;
}

/* Ctrl-C and Ctrl-Z would throw away input that poll has just reported, and the read would block.
 */
static void terminal_keep_input(const struct terminal *terminal)
{
    struct termios modes;
    if (tcgetattr(terminal->fd, &modes) != 0)
        return;
    modes.c_lflag |= NOFLSH;
    if (tcsetattr(terminal->fd, TCSANOW, &modes) == 0)
        (void)def_prog_mode();
}

static void terminal_prepare(struct terminal *terminal)
{
    terminal->ansi = strncmp(cursor_address, "\033[", 2) == 0;
    terminal->utf8 = os_charset_is_utf8();
    terminal->colours = SETTINGS_COLOURS_OFF;
    for (size_t i = 0; i < MEM_COUNT(terminal->looks); i++)
        terminal->looks[i][INK_TITLE] = terminal->looks[i][INK_NEW] = A_BOLD;
    (void)cbreak();
    (void)noecho();
    (void)nonl();
    terminal_keep_input(terminal);
    (void)typeahead(-1);
    if (has_colors() && start_color() == OK)
        (void)use_default_colors();
    /* Until it has been through endwin once, curses makes a write for each changed place. */
    terminal_start_afresh(terminal);
    (void)refresh();
    (void)endwin();
    terminal_enter(terminal);
}

struct terminal *terminal_open(bool discard, struct error *error)
{
    const char *name = discard ? "xterm-256color" : terminal_drawable_name();
    FILE *output = discard ? fopen("/dev/null", "w") : stdout;
    SCREEN *screen = name != NULL && output != NULL ? terminal_new_screen(name, output) : NULL;
    if (screen == NULL) {
        if (discard && output != NULL)
            (void)fclose(output);
        error_set(error, ERROR_USAGE,
                  "the terminal's description is missing: install ncurses-base, or use --plain");
        return NULL;
    }
    struct terminal *terminal = mem_new(1, sizeof *terminal);
    terminal->screen = screen;
    terminal->discard = discard ? output : NULL;
    terminal->fd = fileno(output);
    terminal_prepare(terminal);
    return terminal;
}

void terminal_close(struct terminal *terminal)
{
    if (terminal == NULL)
        return;
    terminal_leave(terminal);
    delscreen(terminal->screen);
    if (terminal->discard != NULL)
        (void)fclose(terminal->discard);
    canvas_free(&terminal->drawn);
    canvas_free(&terminal->shown);
    free(terminal);
}

void terminal_leave(struct terminal *terminal)
{
    if (!terminal->entered)
        return;
    terminal->entered = false;
    terminal_send_mouse(terminal, false);
    terminal_send(terminal, "\033[?2004l");
    (void)endwin();
}

/* The first refresh is of a blank screen, so that a slow link is not sent a stale one. */
void terminal_enter(struct terminal *terminal)
{
    terminal->entered = true;
    terminal_start_afresh(terminal);
    (void)reset_prog_mode();
    (void)refresh();
    (void)curs_set(0);
    terminal->cursor.shown = false;
    terminal_send(terminal, "\033[?2004h"); /* pastes come in brackets */
    terminal_send_mouse(terminal, true);
}

static enum settings_colours terminal_guess_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if (no_colour != NULL && no_colour[0] != '\0')
        return SETTINGS_COLOURS_OFF;
    const char *pair = getenv("COLORFGBG");
    const char *last = pair != NULL ? strrchr(pair, ';') : NULL;
    int64_t background = 0;
    const bool console = strncmp(termname(), "linux", 5) == 0; /* which is black */
    if (last == NULL || !text_to_int(last + 1, &background))
        return console ? SETTINGS_COLOURS_DARK : SETTINGS_COLOURS_AUTO;
    return background == 7 || background > 8 ? SETTINGS_COLOURS_LIGHT : SETTINGS_COLOURS_DARK;
}

/* Terminals of direct colour take a number past 7 as red, green and blue. */
static int terminal_colour_count(enum settings_colours colours)
{
    if (colours == SETTINGS_COLOURS_OFF || !has_colors() || COLOR_PAIRS <= INK_COUNT)
        return 0;
    return COLORS > 256 ? 8 : COLORS;
}

/* Inks of one colour share a pair, so that curses sends nothing between them. */
static void terminal_mix_inks(struct terminal *terminal)
{
    const enum ink_palette palettes[] = {[SETTINGS_COLOURS_AUTO] = INK_ANY_BACKGROUND,
                                         [SETTINGS_COLOURS_DARK] = INK_ON_DARK,
                                         [SETTINGS_COLOURS_LIGHT] = INK_ON_LIGHT,
                                         [SETTINGS_COLOURS_OFF] = INK_ANY_BACKGROUND};
    const int count = terminal_colour_count(terminal->colours);
    int paired[INK_COUNT + 1] = {INK_DEFAULT_COLOUR};
    int pairs = 1;
    for (int ink = 0; ink < INK_COUNT; ink++) {
        const struct ink_look look = ink_look((enum ink)ink, palettes[terminal->colours], count);
        int pair = 0;
        while (pair < pairs && paired[pair] != look.colour)
            pair++;
        if (pair == pairs) {
            paired[pairs++] = look.colour;
            (void)init_pair((short)pair, (short)look.colour, INK_DEFAULT_COLOUR);
        }
        const chtype weight = look.bold ? A_BOLD : A_NORMAL;
        terminal->looks[0][ink] = (chtype)COLOR_PAIR(pair) | weight;
        terminal->looks[1][ink] = look.faint ? weight : terminal->looks[0][ink];
    }
}

void terminal_configure(struct terminal *terminal, const struct settings *settings)
{
    const enum settings_colours colours =
        settings->colours == SETTINGS_COLOURS_AUTO ? terminal_guess_colours() : settings->colours;
    if (colours != terminal->colours) {
        terminal->colours = colours;
        terminal->stale = true;
        terminal_mix_inks(terminal);
    }
    const bool mouse = settings->mouse && key_mouse != NULL;
    if (mouse != terminal->mouse) {
        terminal_send_mouse(terminal, false);
        terminal->mouse = mouse;
        terminal_send_mouse(terminal, true);
    }
}

/* A serial line has no size of its own, and is given one in the environment. */
static int terminal_length(int told, const char *variable, int otherwise, int most)
{
    int64_t length = told;
    const char *text = getenv(variable);
    if (length <= 0 && (text == NULL || !text_to_int(text, &length) || length <= 0))
        length = otherwise;
    return length < most ? (int)length : most;
}

void terminal_start_afresh(struct terminal *terminal)
{
    struct winsize size = {.ws_row = 24, .ws_col = 80};
    if (terminal->discard == NULL)
        (void)ioctl(terminal->fd, TIOCGWINSZ, &size);
    const int width = terminal_length(size.ws_col, "COLUMNS", 80, TERMINAL_COLUMNS_MAX);
    const int height = terminal_length(size.ws_row, "LINES", 24, TERMINAL_ROWS_MAX);
    if (width != terminal->drawn.width || height != terminal->drawn.height) {
        (void)resize_term(height, width);
        canvas_free(&terminal->drawn);
        canvas_free(&terminal->shown);
        terminal->drawn = canvas_new(width, height);
        terminal->shown = canvas_new(width, height);
    }
    (void)erase();
    (void)clearok(curscr, TRUE);
    terminal->stale = true;
}

const struct canvas *terminal_canvas(const struct terminal *terminal)
{
    return &terminal->drawn;
}

static chtype terminal_look(const struct terminal *terminal, const struct canvas_cell *cell)
{
    const unsigned ink = cell->ink;
    const bool letter =
        cell->code >= 0x80 || isalnum((int)cell->code) || cell->code == '@' || cell->code == ':';
    return terminal->looks[letter][(ink & INK_MASK) % INK_COUNT] |
           (ink & INK_BOLD ? A_BOLD : A_NORMAL) | (ink & INK_REVERSE ? A_REVERSE : A_NORMAL) |
           (ink & INK_UNDERLINE ? A_UNDERLINE : A_NORMAL);
}

/* False if the locale lacks the character, or would give it other columns than the canvas did. */
static bool terminal_put_wide(const struct terminal *terminal, int x, int y,
                              const struct canvas_cell *cell, chtype look)
{
    if (!terminal->utf8 || wcwidth((wchar_t)cell->code) != utf8_code_columns(cell->code))
        return false;
    wchar_t text[CANVAS_MARKS_MAX + 2] = {(wchar_t)cell->code};
    for (int i = 0; i < CANVAS_MARKS_MAX; i++)
        text[i + 1] = (wchar_t)cell->marks[i];
    cchar_t character;
    if (setcchar(&character, text, look & ~A_COLOR, (short)PAIR_NUMBER((int)look), NULL) != OK)
        return false;
    (void)mvadd_wch(y, x, &character);
    return true;
}

static void terminal_put(const struct terminal *terminal, int x, int y,
                         const struct canvas_cell *cell)
{
    const chtype look = terminal_look(terminal, cell);
    if (cell->code < 0x80 && cell->marks[0] == 0) {
        const bool blank = cell->code == ' ' && (cell->ink & INK_TINTED) == 0 &&
                           (look & (A_REVERSE | A_UNDERLINE)) == 0;
        (void)mvaddch(y, x, blank ? ' ' : cell->code | look);
    } else if (!terminal_put_wide(terminal, x, y, cell, look)) {
        (void)mvaddch(y, x, (unsigned char)utf8_fold(cell->code) | look);
        if (utf8_code_columns(cell->code) == 2)
            (void)addch('?' | look);
    }
}

static int terminal_show_row(const struct terminal *terminal, int y)
{
    const struct canvas_cell *drawn = canvas_at(&terminal->drawn, 0, y);
    const struct canvas_cell *shown = canvas_at(&terminal->shown, 0, y);
    const int width = terminal->drawn.width;
    if (!terminal->stale && memcmp(drawn, shown, (size_t)width * sizeof *drawn) == 0)
        return 0;
    int cost_bytes = 0;
    int last_x = -TERMINAL_JUMP_BYTES;
    unsigned last_ink = INK_PLAIN;
    for (int x = 0; x < width; x++) {
        const bool same = !terminal->stale && memcmp(&drawn[x], &shown[x], sizeof *drawn) == 0;
        if (same || drawn[x].code == CANVAS_TAIL)
            continue;
        terminal_put(terminal, x, y, &drawn[x]);
        cost_bytes += x - last_x < TERMINAL_JUMP_BYTES ? x - last_x : TERMINAL_JUMP_BYTES;
        cost_bytes +=
            ((drawn[x].ink ^ last_ink) & ~(unsigned)INK_TINTED) != 0 ? TERMINAL_INK_BYTES : 0;
        last_x = x;
        last_ink = drawn[x].ink;
    }
    const struct canvas from = canvas_part(&terminal->drawn, 0, y, width, 1);
    const struct canvas to = canvas_part(&terminal->shown, 0, y, width, 1);
    canvas_copy(&to, &from);
    return cost_bytes;
}

static void terminal_place_cursor(struct terminal *terminal, struct canvas_cursor cursor)
{
    if (cursor.shown != terminal->cursor.shown)
        (void)curs_set(cursor.shown);
    terminal->cursor = cursor;
    if (move(cursor.y, cursor.x) != OK)
        (void)move(terminal->drawn.height - 1, 0);
}

int terminal_show(struct terminal *terminal, struct canvas_cursor cursor)
{
    int cost_bytes = 0;
    for (int y = 0; y < terminal->drawn.height; y++)
        cost_bytes += terminal_show_row(terminal, y);
    terminal->stale = false;
    if (cost_bytes > 0 || cursor.x != terminal->cursor.x || cursor.y != terminal->cursor.y ||
        cursor.shown != terminal->cursor.shown) {
        terminal_place_cursor(terminal, cursor);
        (void)refresh();
    }
    return cost_bytes;
}

void terminal_probe(struct terminal *terminal)
{
    terminal_send(terminal, "\033[5n");
}

void terminal_ring(struct terminal *terminal)
{
    terminal_send(terminal, "\a");
}
