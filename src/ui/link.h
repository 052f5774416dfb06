/* Keeps a slow link from filling with stale frames. The kernel and SSH will queue many seconds of
 * output and say nothing, so now and then the terminal is asked for its status, and frames are
 * held back while too many of those probes are unanswered. A terminal that has never answered is
 * not waited for. This is only the book-keeping: it reads no clock and writes nothing. */
#ifndef UI_LINK_H
#define UI_LINK_H

#include <stdbool.h>
#include <stdint.h>

/* Starts as {0}. */
struct link {
    bool answers; /* the terminal has been known to */
    int unanswered;
    int unprobed_bytes;
    int64_t probed_ms;
    int64_t slow_until_ms; /* a little after a frame was last held back */
};

/* Whether a frame may be sent now. One that answers a key is `urgent`, and given more room. */
bool link_clear(struct link *link, bool urgent, int64_t now_ms);

/* Call after each frame, sent or not. True if a probe is to be sent now. */
bool link_probe(struct link *link, int sent_bytes, int64_t now_ms);
void link_answered(struct link *link);

#endif
