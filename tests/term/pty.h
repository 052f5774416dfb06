/* The far end of a terminal, for tests and benches that run the real program. It can be slow, deaf
 * or gone, which tmux cannot. Failures of the system end the process. */
#ifndef TESTS_PTY_H
#define TESTS_PTY_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/text.h"

/* Only `words` is required. */
struct pty_config {
    const char *program;          /* by default, $top_builddir/tidemill */
    const char *const *words;     /* after the program's name, ending in NULL */
    const char *const *variables; /* name, value, name, value ... NULL. TERM is xterm-256color */
    bool no_sighup;               /* it is not the program's controlling terminal */
    int bytes_per_s; /* at which what is sent reaches the screen; by default, at once */
    bool deaf;       /* it never answers a request for its status */
    int columns;     /* by default 80 */
    int rows;        /* by default 24 */
};

struct pty {
    pid_t pid;
    int fd;     /* or -1 after pty_hang_up */
    int own_fd; /* the program's end, for reading its modes */
    bool deaf;
    bool clogged;
    int bytes_per_s;
    struct text sent;   /* all that the program has written */
    size_t shown_bytes; /* how much of that has reached the screen */
    size_t mark_bytes;  /* searches start here */
    int64_t shown_us;
};

int64_t pty_now_us(void);

/* Runs the program on an 80x24 terminal, in the present folder. */
struct pty pty_start(const struct pty_config *config);
void pty_free(struct pty *pty);

/* Takes output for at most `timeout_ms`, returning as soon as there is some; and for all of it. */
void pty_pump(struct pty *pty, int timeout_ms);
void pty_idle(struct pty *pty, int length_ms);
/* Whether `part` has been sent since the mark; and whether it comes to be. */
bool pty_has(const struct pty *pty, const char *part);
bool pty_await(struct pty *pty, const char *part);
void pty_mark(struct pty *pty);

/* On a slow link: lets it empty, and presses `keys` in turn until `length_ms` of output has come
 * through. Returns the age in ms of the oldest picture that the screen showed meanwhile. */
int pty_worst_age_ms(struct pty *pty, int length_ms, const char *keys);

/* Sends bytes at once; and then waits until they have been read, and a typist's pause more. */
void pty_send(const struct pty *pty, const char *bytes);
void pty_type(struct pty *pty, const char *bytes);
int pty_unread_bytes(const struct pty *pty);
void pty_resize(const struct pty *pty, int columns, int rows);
void pty_hang_up(struct pty *pty);
/* Stops and starts the program's output, as Ctrl-S and Ctrl-Q do. */
void pty_freeze(const struct pty *pty, bool frozen);
/* Fills the terminal and never reads it again, as a link does that has died. */
void pty_clog(struct pty *pty);

/* The exit status, 128 plus a signal, or -1 if the program had to be killed. */
int pty_await_exit(struct pty *pty);

#endif
