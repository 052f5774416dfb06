#include "ui/term/link.h"

#include <string.h>

enum {
    /* At 2,400 B/s this is 150 ms, which leaves most of half a second for the frame itself. */
    LINK_LEAST_BYTES = 360,
    LINK_PROMPT_MS = 60, /* a delay in queues below this shows that the link has room */
    LINK_TARDY_MS = 200, /* a delay above this shows that it is full */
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

/* How many bytes may be unconfirmed. A probe is sent after each half of that. */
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
    /* Keys arrive but answers do not. Another terminal may have been attached, so start again. */
    if (keyed && now_ms - link->probes[0].sent_ms >= LINK_LOST_MS) {
        *link = (struct link){0};
        return true;
    }
    link->slow_until_ms = now_ms + LINK_SLOW_MS;
    return false;
}

/* Answers may have been lost, so all unanswered probes are merged into one new probe. */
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
        /* A slow first frame may delay the reading of the first answer. So the round trip is taken
         * as the last time at which that answer had not yet come. */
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

/* A link may have a long round trip and still carry much data. If a probe came back with no more
 * than the usual delay, the bytes that were ahead of it did not fill the link, and the window grows
 * by that many. */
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
