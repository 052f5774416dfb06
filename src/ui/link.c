#include "ui/link.h"

enum {
    /* At 2,400 B/s, two stretches of this length are a quarter of a second. */
    LINK_STRETCH_BYTES = 280,
    LINK_WINDOW = 2,
    LINK_LOST_MS = 4000, /* an answer this late is taken for lost */
    LINK_SLOW_MS = 2000,
};

bool link_clear(struct link *link, bool urgent, int64_t now_ms)
{
    if (!link->answers || link->unanswered < LINK_WINDOW + urgent)
        return true;
    /* Keys get through and answers do not, so another terminal may have taken this one's place. */
    if (urgent && now_ms - link->probed_ms >= LINK_LOST_MS / 2) {
        *link = (struct link){0};
        return true;
    }
    link->slow_until_ms = now_ms + LINK_SLOW_MS;
    return false;
}

bool link_probe(struct link *link, int sent_bytes, int64_t now_ms)
{
    if (!link->answers && link->unanswered > 0)
        return false;
    link->unprobed_bytes += sent_bytes;
    const bool lost = link->unanswered >= LINK_WINDOW && now_ms - link->probed_ms >= LINK_LOST_MS;
    if (link->answers && !lost && link->unprobed_bytes < LINK_STRETCH_BYTES)
        return false;
    link->unanswered = lost ? LINK_WINDOW : link->unanswered + 1;
    link->unprobed_bytes = 0;
    link->probed_ms = now_ms;
    return true;
}

void link_answered(struct link *link)
{
    link->answers = true;
    link->unanswered -= link->unanswered > 0;
}
