/* `profile`: runs both loops and all the drawing with no terminal, and prints their cycles. */
#include <pthread.h>

#include "base/duration.h"
#include "cli/commands.h"
#include "cli/scratch.h"
#include "ui/play.h"

enum {
    FLUSH_NS = 250000000
};

enum which_loop {
    UPDATE,
    SCREEN,
    LOOPS
};

struct profile {
    struct cli_call *call;
    struct json json;
    bool as_json;
    int64_t length_ns;
    int64_t flushed_ns;
    struct error write_error;

    pthread_mutex_t lock; /* of all below, since each loop reports from its own thread */
    struct text rows;
    int64_t start_ns;
    struct loop_stats latest[LOOPS];
};

static const char *const loop_names[LOOPS] = {"update", "screen"};

static double as_ms(int64_t length_ns)
{
    return (double)length_ns / (double)LOOP_MS;
}

/* TPS is always the update loop's, and FPS the screen's. */
static void add_row(struct profile *profile, enum which_loop which, const struct loop_stats *stats)
{
    const double elapsed_ms =
        as_ms(stats->cycle.start_ns + stats->cycle.length_ns - profile->start_ns);
    const double tps = profile->latest[UPDATE].tps;
    const double fps = profile->latest[SCREEN].fps;
    if (!profile->as_json) {
        text_printf(&profile->rows, "%9.1f %6lld %5.1f %5.1f %7.3f %7.3f %7.3f %7.3f %7.3f  %s\n",
                    elapsed_ms, (long long)stats->number, tps, fps, as_ms(stats->budget_ns),
                    as_ms(stats->ticks.length_ns), as_ms(stats->frame.length_ns),
                    as_ms(stats->tasks.length_ns), as_ms(stats->slept_ns), loop_names[which]);
        return;
    }
    struct json *json = &profile->json;
    json_object(json, NULL);
    json_string(json, "loop", loop_names[which]);
    json_int(json, "cycle", stats->number);
    json_decimal(json, "at_ms", elapsed_ms, 1);
    json_decimal(json, "budget_ms", as_ms(stats->budget_ns), 3);
    json_decimal(json, "tick_ms", as_ms(stats->ticks.length_ns), 3);
    json_decimal(json, "frame_ms", as_ms(stats->frame.length_ns), 3);
    json_decimal(json, "tasks_ms", as_ms(stats->tasks.length_ns), 3);
    json_decimal(json, "sleep_ms", as_ms(stats->slept_ns), 3);
    json_end(json);
}

static void collect(struct profile *profile, enum which_loop which, const struct loop_stats *stats)
{
    (void)pthread_mutex_lock(&profile->lock);
    profile->latest[which] = *stats;
    add_row(profile, which, stats);
    (void)pthread_mutex_unlock(&profile->lock);
}

static void collect_update(void *context, const struct loop_stats *stats)
{
    collect(context, UPDATE, stats);
}

/* Written outside the lock, so that a slow reader holds up only the screen. */
static bool flush_rows(struct profile *profile)
{
    (void)pthread_mutex_lock(&profile->lock);
    text_add(&profile->call->out, text_string(&profile->rows));
    text_clear(&profile->rows);
    (void)pthread_mutex_unlock(&profile->lock);
    return cli_flush(profile->call, &profile->write_error);
}

static bool collect_screen(void *context, const struct loop_stats *stats)
{
    struct profile *profile = context;
    collect(profile, SCREEN, stats);
    if (stats->run.length_ns >= profile->length_ns)
        return false;
    if (stats->run.length_ns - profile->flushed_ns < FLUSH_NS)
        return true;
    profile->flushed_ns = stats->run.length_ns;
    return flush_rows(profile);
}

static void begin(struct profile *profile)
{
    profile->start_ns = os_clock_monotonic_ns(os_clock_real());
    profile->json = (struct json){.out = &profile->rows};
    if (profile->as_json) {
        json_object(&profile->json, NULL);
        json_array(&profile->json, "cycles");
    } else {
        text_printf(&profile->rows, "%9s %6s %5s %5s %7s %7s %7s %7s %7s  %s\n", "elapsed", "cycle",
                    "TPS", "FPS", "budget", "tick", "frame", "tasks", "sleep", "loop");
    }
}

static double rate(int64_t count, const struct loop_stats *stats)
{
    return stats->run.length_ns > 0 ? (double)count * 1000 / as_ms(stats->run.length_ns) : 0;
}

static void add_totals(struct profile *profile)
{
    const struct loop_stats *update = &profile->latest[UPDATE];
    const struct loop_stats *screen = &profile->latest[SCREEN];
    struct json *json = &profile->json;
    if (!profile->as_json) {
        text_printf(&profile->call->out,
                    "%lld ticks and %lld frames in %lld ms: %.1f TPS, %.1f FPS. Times are in ms.\n",
                    (long long)update->total_steps, (long long)screen->total_frames,
                    (long long)(screen->run.length_ns / LOOP_MS), rate(update->total_steps, update),
                    rate(screen->total_frames, screen));
        return;
    }
    json->out = &profile->call->out;
    json_end(json);
    json_int(json, "ticks", update->total_steps);
    json_int(json, "frames", screen->total_frames);
    json_int(json, "elapsed_ms", screen->run.length_ns / LOOP_MS);
    json_decimal(json, "tps", rate(update->total_steps, update), 2);
    json_decimal(json, "fps", rate(screen->total_frames, screen), 2);
    json_decimal(json, "possible_fps", screen->possible_fps, 0);
    json_int(json, "panics", update->panics);
    cli_json_end(json);
}

static bool run(struct profile *profile, struct play_context *play_context, struct session *session,
                struct error *error)
{
    const struct updater_config update = {.collect = collect_update, .context = profile};
    const struct play_config screen = {
        .discard = true, .collect = collect_screen, .context = profile};
    begin(profile);
    if (!play_context_open(play_context, session, &update, error))
        return false;
    bool ran = play_run(play_context, &screen, error);
    (void)play_context_close(play_context, NULL); /* the copy is thrown away, saved or not */
    if (ran && (profile->write_error.kind != ERROR_NONE || !flush_rows(profile))) {
        *error = profile->write_error;
        ran = false;
    }
    if (ran)
        add_totals(profile);
    return ran;
}

/* The copy is caught up, or the picture would be the report on the time away. */
static bool run_on_copy(struct profile *profile, struct play_context *play_context,
                        struct error *error)
{
    char *folder = cli_scratch_new(error);
    struct session *session =
        folder != NULL ? cli_scratch_open(profile->call, folder, error) : NULL;
    const bool ran = session != NULL && run(profile, play_context, session, error);
    cli_scratch_remove(folder);
    return ran;
}

bool cli_profile(struct cli_call *call, struct error *error)
{
    int64_t length_ms = 0;
    struct play_context play_context = {0};
    if (!cli_has(call, CLI_FOR))
        return error_set(error, ERROR_USAGE, "say how long: tidemill profile --for 5s");
    if (!duration_parse(call->options[CLI_FOR], &length_ms, error) ||
        !cli_load_settings(call, &play_context.settings, error))
        return false;
    play_context.settings.rest_after_ms = INT64_MAX;
    struct profile profile = {.call = call,
                              .as_json = cli_has(call, CLI_JSON),
                              .length_ns = length_ms * LOOP_MS,
                              .lock = PTHREAD_MUTEX_INITIALIZER};
    const bool ran = run_on_copy(&profile, &play_context, error);
    text_free(&profile.rows);
    return ran;
}
