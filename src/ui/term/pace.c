#include "ui/term/pace.h"

struct pace pace_new(bool detached, int64_t now_ms)
{
    return (struct pace){.touched_ms = now_ms, .detached = detached, .starting = true};
}

void pace_touch(struct pace *pace, int64_t now_ms)
{
    pace->touched_ms = now_ms;
    pace->key_seen = true;
}

void pace_set_detached(struct pace *pace, bool detached, int64_t now_ms)
{
    if (detached != pace->detached)
        *pace = (struct pace){.touched_ms = now_ms, .detached = detached};
}

enum updater_pace pace_now(const struct pace *pace, const struct settings *settings, int64_t now_ms)
{
    const int64_t idle_ms = now_ms - pace->touched_ms;
    const bool idle = idle_ms >= settings->rest_after_ms;
    if (pace->detached && !pace->key_seen && (!pace->starting || idle || idle_ms >= PACE_GRACE_MS))
        return UPDATER_UNSEEN;
    return idle ? UPDATER_REST : UPDATER_PLAY;
}

int64_t pace_period_ns(enum updater_pace pace, const struct settings *settings)
{
    if (pace == UPDATER_UNSEEN)
        return 3600 * LOOP_S;
    const bool slower = pace == UPDATER_REST && settings->rest_fps < settings->fps;
    return LOOP_S / (slower ? settings->rest_fps : settings->fps);
}
