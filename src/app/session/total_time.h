/* The one owner of a game's total time, and the rules by which clocks move it.
 *
 * While a process runs, elapsed time counts: the monotonic clock and time suspended. The wall clock
 * measures the gap since the stored stamp when a game is loaded, and again if it steps forward. */
#ifndef APP_SESSION_TOTAL_TIME_H
#define APP_SESSION_TOTAL_TIME_H

#include "os/clock.h"
#include "sim/sim.h"
#include "store/store.h"

#define TOTAL_TIME_TICK_US (PACK_TICK_MS * INT64_C(1000))

/* The clocks, read together. */
struct total_time_moment {
    int64_t total_us;
    int64_t elapsed_us;
    int64_t wall_us;
};

struct total_time {
    const struct os_clock *clock;
    struct total_time_moment base; /* the total was this at that elapsed time */
    int64_t stamped_elapsed_us;    /* when the stamp was last loaded or stored */
    int64_t stamped_offset_us;     /* the wall clock less the elapsed time, then */
    bool paused;
    bool stamp_is_wrong; /* the wall clock has been set since the stamp was made */
    bool reads_only;     /* this process cannot put a stamp right */
    /* Why a process that only reads counts no time, or NULL. No other process would count it. */
    const char *standstill;
};

/* Starts from a stored stamp, with the time away. */
void total_time_load(struct total_time *time, const struct store_head *head, bool paused);
/* The same after another process has paused or resumed the game, which makes this one's count
 * wrong. */
void total_time_rejoin(struct total_time *time, const struct store_head *head, bool paused);

/* Takes the larger of `total_ms` and its own. Returns whether that moved it. */
bool total_time_adopt(struct total_time *time, int64_t total_ms);
/* Reads the clocks into `now`. If the wall clock has stepped forward, the total becomes what a new
 * process would work out from `head`. Returns whether that moved it. */
bool total_time_check_clock(struct total_time *time, const struct store_head *head,
                            struct total_time_moment *now);

int64_t total_time_now_us(const struct total_time *time);
struct total_time_moment total_time_read(const struct total_time *time);

/* The wall time to store with a moment's whole milliseconds, over the stamp in `head`. */
int64_t total_time_wall_ms(const struct total_time_moment *moment, const struct store_head *head);
/* Notes that a moment has been stored, and whether the game stands still from then on. */
void total_time_stored(struct total_time *time, const struct total_time_moment *moment,
                       bool paused);

/* Whether another process would now work out a wrong time from the stamp. */
bool total_time_stamp_is_stale(const struct total_time *time);

#endif
