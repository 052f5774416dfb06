/* Keeps a slow link from filling with stale frames. The kernel and SSH will queue many seconds of
 * output and say nothing, so now and then the terminal is asked for its status, and frames are
 * held back while too many bytes are not known to have arrived. A terminal that has never answered
 * is not waited for. This is only the book-keeping: it reads no clock and writes nothing. */
#ifndef UI_TERM_LINK_H
#define UI_TERM_LINK_H

#include <stdbool.h>
#include <stdint.h>

enum {
    LINK_PROBES_MAX = 4
};

struct link_probe {
    int64_t sent_ms;
    int stretch_bytes; /* since the probe before */
    int ahead_bytes;   /* all that was on its way when it was sent */
};

/* Starts as {0}. */
struct link {
    bool answers; /* the terminal has answered at least once */
    int unanswered;
    struct link_probe probes[LINK_PROBES_MAX]; /* oldest first */
    int64_t probed_ms;                         /* when the last was sent */
    int unprobed_bytes;
    int64_t round_trip_ms; /* the shortest so far */
    int room_bytes;        /* added to the smallest window, once the link is known to be fast */
    int64_t slow_until_ms; /* a little after a frame was last held back */
};

/* Whether a frame may be sent now. `keyed` is whether it would answer a key. */
bool link_clear(struct link *link, bool keyed, int64_t now_ms);

/* Call it before the first frame, and after each, sent or not. True if a probe is to be sent. */
bool link_probe(struct link *link, int sent_bytes, int64_t now_ms);
void link_answered(struct link *link, int64_t now_ms);

#endif
