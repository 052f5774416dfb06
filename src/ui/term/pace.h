/* Which of the three paces the screen should keep. It reads no clock. */
#ifndef UI_TERM_PACE_H
#define UI_TERM_PACE_H

#include "app/settings/settings.h"
#include "app/thread/updater.h"

/* A script may start the game in a detached tmux and read its pane, so it draws for this long. */
#define PACE_GRACE_MS 10000

struct pace {
    int64_t touched_ms; /* the last key, the start, or the last attaching */
    bool detached;      /* according to the socket, which can be wrong */
    bool starting;      /* `detached` has not changed since the start */
    bool key_seen;      /* since `detached` last changed; it proves that somebody is looking */
};

struct pace pace_new(bool detached, int64_t now_ms);
void pace_touch(struct pace *pace, int64_t now_ms);
void pace_set_detached(struct pace *pace, bool detached, int64_t now_ms);

enum updater_pace pace_now(const struct pace *pace, const struct settings *settings,
                           int64_t now_ms);
/* The time between frames. While nobody is looking no frames are drawn, and it is very long. */
int64_t pace_period_ns(enum updater_pace pace, const struct settings *settings);

#endif
