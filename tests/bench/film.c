/* film SAVE: how soon `tidemill replay` starts, and how steadily the whole film plays at 200x55.
 * For the second, this program runs itself on a terminal as `film SAVE count`, and counts frames.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/session/session.h"
#include "film/film.h"
#include "term/pty.h"
#include "ui/play.h"

enum {
    STARTS = 11,
    COLUMNS = 200,
    ROWS = 55,
};

#define FIRST_FRAME "Day"
#define LAST_FRAME "paused"
#define FIGURES "film-figures"

struct count {
    int64_t start_us;
    int64_t second_us; /* when the present second began */
    int64_t frames;
    int64_t frames_before_second;
    double least_fps;
};

static void insist(bool done, const char *what)
{
    if (!done) {
        (void)fprintf(stderr, "failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static const char *verdict(bool met)
{
    return met ? "ok" : "MISS";
}

static bool count_frames(void *context, const struct loop_stats *stats)
{
    struct count *count = context;
    const int64_t passed_us = pty_now_us() - count->second_us;
    count->frames = stats->total_frames;
    if (passed_us < 1000000)
        return true;
    const double fps =
        (double)(count->frames - count->frames_before_second) * 1e6 / (double)passed_us;
    count->least_fps = fps < count->least_fps ? fps : count->least_fps;
    count->frames_before_second = count->frames;
    count->second_us += passed_us;
    return true;
}

static void play_and_count(const char *save)
{
    struct error error = {0};
    struct session *session =
        session_open(&(struct session_config){.path = save, .read_only = true}, &error);
    insist(session != NULL, error.text);
    const struct sim *sim = session_sim(session);
    struct film *plan = film_new(sim, 0, query_tick(sim));
    struct play_context context = {.still_game = sim, .save_path = save, .only_film = true};
    struct count count = {.start_us = pty_now_us(), .second_us = pty_now_us(), .least_fps = 1e9};
    settings_default(&context.settings);
    context.signal_thread = signal_thread_start(&error);
    insist(context.signal_thread != NULL &&
               play_run(&context, &(struct play_config){.collect = count_frames, .context = &count},
                        &error),
           error.text);
    const double length_s = (double)(pty_now_us() - count.start_us) / 1e6;
    const double fps = (double)count.frames / length_s;
    const double late_s = length_s - (film_length(plan) - 1) * FILM_STILL_MS / 1000.0;
    FILE *figures = fopen(FIGURES, "w");
    insist(figures != NULL, FIGURES);
    (void)fprintf(figures,
                  "film, counted FPS over %.0f s: %.2f; target 30 within 3%% %s\n"
                  "film, FPS in its worst second: %.1f; target 27 %s\n"
                  "film, time spent waiting for the ledger: %.2f s; target 0.5 s %s\n"
                  "film, CPU with the replay: %.0f ms/s\n",
                  length_s, fps, verdict(fps >= 29.1), count.least_fps,
                  verdict(count.least_fps >= 27), late_s, verdict(late_s <= 0.5),
                  1000.0 * (double)clock() / CLOCKS_PER_SEC / length_s);
    insist(fclose(figures) == 0, FIGURES);
    signal_thread_stop(context.signal_thread);
    film_free(plan);
    session_close(session);
}

static void leave(struct pty *pty)
{
    pty_send(pty, "q");
    insist(pty_await_exit(pty) == 0, "quitting");
    pty_free(pty);
}

static void time_start(const char *save)
{
    int64_t slowest_us = 0;
    for (int i = 0; i < STARTS; i++) {
        const int64_t start_us = pty_now_us();
        struct pty pty = pty_start(
            &(struct pty_config){.words = (const char *[]){"--save", save, "replay", NULL},
                                 .columns = COLUMNS,
                                 .rows = ROWS});
        insist(pty_await(&pty, FIRST_FRAME), "a first frame");
        const int64_t taken_us = pty_now_us() - start_us;
        slowest_us = taken_us > slowest_us ? taken_us : slowest_us;
        leave(&pty);
    }
    printf("film, start to first picture, slowest of %d: %.0f ms; target 1000 ms %s\n", STARTS,
           (double)slowest_us / 1000, verdict(slowest_us <= 1000000));
}

static void watch_whole(const char *program, const char *save)
{
    const int64_t start_us = pty_now_us();
    struct pty pty = pty_start(&(struct pty_config){.program = program,
                                                    .words = (const char *[]){save, "count", NULL},
                                                    .columns = COLUMNS,
                                                    .rows = ROWS});
    while (!pty_has(&pty, LAST_FRAME)) {
        insist(pty_now_us() - start_us < INT64_C(120000000), "the film's end");
        pty_idle(&pty, 100);
    }
    printf("film, to the terminal: %.0f bytes a second\n",
           (double)pty.sent.length_bytes * 1e6 / (double)(pty_now_us() - start_us));
    leave(&pty);
}

int main(int argc, char **argv)
{
    insist(argc == 2 || argc == 3, "usage: film SAVE");
    if (argc == 3) {
        play_and_count(argv[1]);
    } else {
        time_start(argv[1]);
        watch_whole(argv[0], argv[1]);
    }
    return EXIT_SUCCESS;
}
