/* Whether anybody is attached to the tmux or GNU screen that the program runs in. Both set the
 * execute bit of their socket while somebody is, and clear it even when a connection drops. */
#ifndef OS_TMUX_H
#define OS_TMUX_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct tmux_socket {
    char *path; /* or NULL */
    ino_t inode;
    bool remade; /* it is a new file, whose execute bit stays clear until the next attaching */
};

struct tmux {
    /* Those of tmux and of GNU screen. When one runs inside the other, the environment does not say
     * which is the inner one, so `detached` is true only if neither has a client. */
    struct tmux_socket sockets[2];
    int fd; /* readable when the answer may have changed; or -1 */
    bool detached;
    int64_t looked_ms;
};

/* Finds the sockets from the environment. */
void tmux_open(struct tmux *tmux, int64_t now_ms);
void tmux_close(struct tmux *tmux);

/* Brings `detached` up to date. `woken` is whether `fd` was readable. */
void tmux_look(struct tmux *tmux, bool woken, int64_t now_ms);
/* When to look again, where there is no `fd` to wait on; otherwise INT64_MAX. */
int64_t tmux_due_ms(const struct tmux *tmux);

#endif
