#include "app/session/total_time.h"

#include <stdlib.h>

#define US_PER_MS INT64_C(1000)
#define YEAR_2020_MS INT64_C(1577836800000)
/* A smaller change of the wall clock can wait for the next autosave. */
#define STEP_US INT64_C(2000000)
/* Times are clamped to this. It is past the limit on a game's age, so such a time is still refused,
 * but small enough that sums cannot overflow. */
#define CEILING_MS (SIM_TICK_MAX * PACK_TICK_MS * 2)

enum {
    TOGETHER_US = 100,
    READ_TRIES = 4,
};

/* A machine with no clock battery starts in 1970, or on the day that it was built. */
static bool is_set(int64_t wall_ms)
{
    return wall_ms >= YEAR_2020_MS;
}

static int64_t bounded_us(int64_t length_ms)
{
    return (length_ms < CEILING_MS ? length_ms : CEILING_MS) * US_PER_MS;
}

static int64_t away_us(const struct store_head *head, int64_t wall_us)
{
    const int64_t wall_ms = wall_us / US_PER_MS;
    if (!is_set(head->wall_time_ms) || wall_ms < head->wall_time_ms)
        return 0;
    return bounded_us(wall_ms - head->wall_time_ms) + wall_us % US_PER_MS;
}

static void note_stamp(struct total_time *time, const struct total_time_moment *moment)
{
    time->stamped_elapsed_us = moment->elapsed_us;
    time->stamped_offset_us = moment->wall_us - moment->elapsed_us;
}

/* How far the wall clock has moved, apart from the passing of time, since the stamp was noted. */
static int64_t step_us(const struct total_time *time, const struct total_time_moment *now)
{
    return now->wall_us - now->elapsed_us - time->stamped_offset_us;
}

/* Why the time since the stamp in `head` cannot be measured, or NULL if it can. */
static const char *stamp_problem(const struct store_head *head, int64_t wall_us)
{
    if (!is_set(wall_us / US_PER_MS))
        return "this machine's clock is not set; the time away is counted once it is";
    if (!is_set(head->wall_time_ms))
        return "the save was written while the clock was not set; any game command starts it again";
    if ((wall_us + STEP_US) / US_PER_MS < head->wall_time_ms)
        return "the save is dated in the future by this machine's clock; any game command starts "
               "it again";
    return NULL;
}

static void load(struct total_time *time, const struct store_head *head, bool paused,
                 int64_t most_away_us)
{
    struct total_time_moment now = total_time_read(time);
    const int64_t gap_us = paused ? 0 : away_us(head, now.wall_us);
    const char *problem = stamp_problem(head, now.wall_us);
    now.total_us =
        bounded_us(head->total_time_ms) + (gap_us < most_away_us ? gap_us : most_away_us);
    time->base = now;
    time->paused = paused;
    time->stamp_is_wrong = problem != NULL && is_set(now.wall_us / US_PER_MS);
    time->standstill = time->reads_only && !paused ? problem : NULL;
    note_stamp(time, &now);
}

void total_time_load(struct total_time *time, const struct store_head *head, bool paused)
{
    load(time, head, paused, INT64_MAX);
}

/* The other process's stamp is newer than the last one that this process saw. So the gap is at most
 * the time since then, by whichever clock has moved further. */
void total_time_rejoin(struct total_time *time, const struct store_head *head, bool paused)
{
    const struct total_time_moment now = total_time_read(time);
    const int64_t step = step_us(time, &now);
    load(time, head, paused, now.elapsed_us - time->stamped_elapsed_us + (step > 0 ? step : 0));
}

static bool raise_to(struct total_time *time, struct total_time_moment now, int64_t total_us)
{
    if (total_us <= now.total_us)
        return false;
    now.total_us = total_us;
    time->base = now;
    return true;
}

bool total_time_adopt(struct total_time *time, int64_t total_ms)
{
    return raise_to(time, total_time_read(time), bounded_us(total_ms));
}

/* A paused virtual machine shows only as a step of the wall clock. The total is worked out from the
 * stamp, and not by adding the step, since another process may have counted and stored it already.
 * A step past the limit on a game is a wrong date, and is not counted. */
bool total_time_check_clock(struct total_time *time, const struct store_head *head,
                            struct total_time_moment *now)
{
    *now = total_time_read(time);
    const bool stepped = step_us(time, now) > STEP_US;
    const bool stood_still = time->standstill != NULL;
    if (time->reads_only && !time->paused) {
        time->base = *now;
        time->standstill = stamp_problem(head, now->wall_us);
    }
    if (stepped) {
        time->stamped_offset_us = now->wall_us - now->elapsed_us;
        time->stamp_is_wrong = true;
    }
    const int64_t total_us = bounded_us(head->total_time_ms) + away_us(head, now->wall_us);
    if (!(stepped || stood_still) || time->paused || total_us / TOTAL_TIME_TICK_US > SIM_TICK_MAX ||
        !raise_to(time, *now, total_us))
        return false;
    *now = time->base;
    return true;
}

static int64_t total_at_us(const struct total_time *time, int64_t elapsed_us)
{
    const bool runs = !time->paused && time->standstill == NULL;
    return time->base.total_us + (runs ? elapsed_us - time->base.elapsed_us : 0);
}

int64_t total_time_now_us(const struct total_time *time)
{
    return total_at_us(time, os_clock_elapsed_us(time->clock));
}

/* Reads again if the process was held up between reading one clock and the other, since that time
 * would be lost. */
struct total_time_moment total_time_read(const struct total_time *time)
{
    struct total_time_moment now = {0};
    for (int tries = 0; tries < READ_TRIES; tries++) {
        now.elapsed_us = os_clock_elapsed_us(time->clock);
        now.wall_us = os_clock_wall_us(time->clock);
        if (os_clock_elapsed_us(time->clock) - now.elapsed_us < TOGETHER_US)
            break;
    }
    now.total_us = total_at_us(time, now.elapsed_us);
    return now;
}

/* The total is rounded down to a millisecond, and the same fraction is taken off the wall time.
 * Otherwise a script of many commands would gain or lose a little time with each. */
int64_t total_time_wall_ms(const struct total_time_moment *moment, const struct store_head *head)
{
    const int64_t wall_ms =
        (moment->wall_us - moment->total_us % US_PER_MS + US_PER_MS / 2) / US_PER_MS;
    if (is_set(wall_ms))
        return wall_ms;
    if (!is_set(head->wall_time_ms))
        return 0;
    return head->wall_time_ms + (moment->total_us / US_PER_MS - head->total_time_ms);
}

void total_time_stored(struct total_time *time, const struct total_time_moment *moment, bool paused)
{
    time->base = *moment;
    time->paused = paused;
    time->stamp_is_wrong = false;
    note_stamp(time, moment);
}

bool total_time_stamp_is_stale(const struct total_time *time)
{
    const struct total_time_moment now = total_time_read(time);
    return time->stamp_is_wrong || llabs(step_us(time, &now)) > STEP_US;
}
