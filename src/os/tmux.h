/* Whether anybody is attached to the tmux or GNU screen that the program runs in. Both set the
 * execute bit of their socket while somebody is, and clear it even when a connection drops. */
#ifndef OS_TMUX_H
#define OS_TMUX_H

#include <stdbool.h>
#include <stdint.h>

struct tmux {
    char *socket; /* NULL outside both */
    int fd;       /* readable when the answer may have changed; or -1 */
    bool detached;
    int64_t looked_ms;
};

/* Finds the socket from the environment. */
void tmux_open(struct tmux *tmux, int64_t now_ms);
void tmux_close(struct tmux *tmux);

/* Brings `detached` up to date. `woken` is whether `fd` was readable. */
void tmux_look(struct tmux *tmux, bool woken, int64_t now_ms);
/* When to look again, where there is no `fd` to wait on; otherwise INT64_MAX. */
int64_t tmux_due_ms(const struct tmux *tmux);

#endif
