#include "ui/term/link.h"

#include <string.h>

enum {
    /* At 2,400 B/s this is 150 ms, which leaves most of half a second for the frame itself. */
    LINK_LEAST_BYTES = 360,
    LINK_PROMPT_MS = 60, /* in a queue, for an answer that shows that the link has room */
    LINK_TARDY_MS = 200, /* and for one that shows that it has none */
    LINK_LOST_MS = 4000,
    LINK_SLOW_MS = 2000,
};

static int link_travelling_bytes(const struct link *link)
{
    int bytes = link->unprobed_bytes;
    for (int i = 0; i < link->unanswered; i++)
        bytes += link->probes[i].stretch_bytes;
    return bytes;
}

/* How much may be on its way. There are two probes in that length. */
static int link_window_bytes(const struct link *link)
{
    return LINK_LEAST_BYTES + link->room_bytes;
}

static bool link_full(const struct link *link)
{
    return link->answers && link->unanswered > 0 &&
           (link->unanswered == LINK_PROBES_MAX ||
            link_travelling_bytes(link) >= link_window_bytes(link));
}

bool link_clear(struct link *link, bool keyed, int64_t now_ms)
{
    if (!link_full(link))
        return true;
    /* Keys get through and answers do not, so another terminal may have taken this one's place. */
    if (keyed && now_ms - link->probes[0].sent_ms >= LINK_LOST_MS) {
        *link = (struct link){0};
        return true;
    }
    link->slow_until_ms = now_ms + LINK_SLOW_MS;
    return false;
}

/* If answers have been lost, the next to come stands for them all. */
static bool link_probe_again(struct link *link, int64_t now_ms)
{
    link->probes[0].stretch_bytes = link_travelling_bytes(link) + LINK_LEAST_BYTES;
    link->unanswered = 1;
    link->unprobed_bytes = link->room_bytes = 0;
    link->probed_ms = now_ms;
    return true;
}

bool link_probe(struct link *link, int sent_bytes, int64_t now_ms)
{
    if (!link->answers && link->unanswered > 0) {
        /* The first answer may wait on a slow first frame, so it is timed by its absence. */
        link->round_trip_ms = now_ms - link->probed_ms;
        link->unprobed_bytes =
            sent_bytes > link->unprobed_bytes ? sent_bytes : link->unprobed_bytes;
        return false;
    }
    link->unprobed_bytes += sent_bytes;
    if (sent_bytes == 0 && link_full(link) && now_ms - link->probed_ms >= LINK_LOST_MS)
        return link_probe_again(link, now_ms);
    if ((link->answers && link->unprobed_bytes < link_window_bytes(link) / 2) ||
        link->unanswered == LINK_PROBES_MAX)
        return false;
    const struct link_probe probe = {now_ms, link->unprobed_bytes, link_travelling_bytes(link)};
    link->probes[link->unanswered++] = probe;
    link->unprobed_bytes = 0;
    link->probed_ms = now_ms;
    return true;
}

/* A link may be far away without being narrow. What came through with no more delay than the
 * distance explains can be sent again without waiting. */
void link_answered(struct link *link, int64_t now_ms)
{
    if (link->unanswered == 0)
        return;
    const struct link_probe probe = link->probes[0];
    const int64_t trip_ms = now_ms - probe.sent_ms;
    if (trip_ms < link->round_trip_ms)
        link->round_trip_ms = trip_ms;
    const int64_t queued_ms = trip_ms - link->round_trip_ms;
    if (queued_ms > LINK_TARDY_MS)
        link->room_bytes = 0;
    else if (queued_ms < LINK_PROMPT_MS && probe.ahead_bytes >= link_window_bytes(link))
        link->room_bytes = probe.ahead_bytes;
    link->answers = true;
    link->unanswered--;
    memmove(link->probes, link->probes + 1, (size_t)link->unanswered * sizeof probe);
}
