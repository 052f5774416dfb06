/* month SAVE: leaves the real game open for a month on a fake clock, with both threads, the drawing
 * and the saving, and reports its memory and what it wrote. It reads Linux's /proc.
 *
 * The screen draws once in 14 s of that clock, since every frame of a month would take hours. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/heap.h"
#include "os/wake.h"
#include "store/store.h"
#include "ui/play.h"
#include "unit/fake_clock.h"

#define DAY_NS (86400 * LOOP_S)

enum {
    DAYS = 30,
    SETTLING_DAYS = 2,
    STRIDE_S = 14,
};

/* The threads take turns: the screen moves the clock, and waits until the other sleeps again. */
struct month {
    struct fake_clock clock;
    struct loop_clock screen_clock;
    struct os_wake go;
    struct os_wake done;
    int day;
    double settled_mb;
    double last_mb;
};

static double read_figure(const char *path, const char *name)
{
    FILE *file = fopen(path, "r");
    if (file == NULL)
        exit(77);
    char line[256];
    double figure = 0;
    while (fgets(line, sizeof line, file) != NULL) {
        if (strncmp(line, name, strlen(name)) == 0)
            figure = strtod(line + strlen(name), NULL);
    }
    (void)fclose(file);
    return figure;
}

static void update_sleep(void *context, struct pollfd *fds, int fd_count, int64_t length_ns)
{
    struct month *month = context;
    struct pollfd all[16] = {{.fd = month->go.fd, .events = POLLIN}};
    memcpy(all + 1, fds, (size_t)fd_count * sizeof *fds);
    if (length_ns > 0)
        os_wake_ring(&month->done);
    (void)poll(all, (nfds_t)fd_count + 1, length_ns > 0 ? -1 : 0);
    if (all[0].revents != 0)
        os_wake_clear(&month->go);
    memcpy(fds, all + 1, (size_t)fd_count * sizeof *fds);
}

static void screen_sleep(void *context, struct pollfd *fds, int fd_count, int64_t length_ns)
{
    struct month *month = context;
    (void)length_ns;
    os_wake_clear(&month->done);
    fake_clock_pass(&month->clock, STRIDE_S * LOOP_S);
    os_wake_ring(&month->go);
    (void)poll(&(struct pollfd){.fd = month->done.fd, .events = POLLIN}, 1, -1);
    (void)poll(fds, (nfds_t)fd_count, 0);
}

static bool collect(void *context, const struct loop_stats *stats)
{
    struct month *month = context;
    if (stats->run.length_ns < (month->day + 1) * DAY_NS)
        return true;
    month->last_mb = read_figure("/proc/self/status", "VmRSS:") * 1024 / 1e6;
    if (++month->day == SETTLING_DAYS)
        month->settled_mb = month->last_mb;
    return month->day < DAYS;
}

static bool leave_open(struct month *month, const char *path, struct error *error)
{
    struct play_context play_context = {0};
    settings_default(&play_context.settings);
    struct session *session =
        session_open(&(struct session_config){.path = path, .clock = &month->clock.os}, error);
    if (session == NULL ||
        !play_context_open(&play_context, session, &(struct updater_config){0}, error))
        return false;
    const struct play_config config = {
        .discard = true, .clock = &month->screen_clock, .collect = collect, .context = month};
    const bool played = play_run(&play_context, &config, error);
    return play_context_close(&play_context, error) && played;
}

int main(int argc, char **argv)
{
    static struct month month; /* its clock comes first, so that either is the other's context */
    struct error error = {.text = "usage: month SAVE"};
    os_heap_keep_small();
    store_keep_small();
    fake_clock_init(&month.clock);
    month.clock.wall_offset_us = os_clock_wall_us(os_clock_real());
    month.screen_clock = month.clock.os.monotonic;
    month.screen_clock.sleep = screen_sleep;
    month.clock.os.monotonic.sleep = update_sleep;
    if (argc != 2 || !os_wake_open(&month.go, &error) || !os_wake_open(&month.done, &error) ||
        !leave_open(&month, argv[1], &error)) {
        (void)fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    const double daily_mb = read_figure("/proc/self/io", "write_bytes:") / 1e6 / (double)DAYS;
    printf(
        "a month open: RSS %.2f MB on day %d, %.2f MB on day %d; target 7 MB, and within 3%% %s\n",
        month.settled_mb, SETTLING_DAYS, month.last_mb, DAYS,
        month.last_mb <= 7 && month.last_mb <= month.settled_mb * 1.03 ? "ok" : "MISS");
    if (daily_mb == 0)
        printf("a month open: disk writes are not counted on this file system\n");
    else
        printf("a month open: %.1f MB written a day; target 10 MB %s\n", daily_mb,
               daily_mb <= 10 ? "ok" : "MISS");
    return EXIT_SUCCESS;
}
