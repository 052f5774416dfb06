/* `replay --cast`: the film's own page, drawn on a canvas by a clock that only counts frames. */
#include "ui/term/cast.h"

#include <string.h>

#include "cli/film/replay.h"
#include "os/output.h"
#include "ui/screen/screen.h"

enum {
    FRAME_MS = 50,
    FLUSH_BYTES = 32 << 10,
};

/* `output` is NULL for standard output. */
static bool flush(struct cli_call *call, struct output *output, struct error *error)
{
    if (output == NULL)
        return cli_flush(call, error);
    const bool written = output_write(output, &call->out, error);
    text_clear(&call->out);
    return written;
}

static int64_t length_ms_of(const struct film *film)
{
    return (int64_t)(film_length(film) - film_start(film)) * FILM_STILL_MS;
}

/* The screen has a row more than the recording, for the key line. The last still is left out, since
 * there the page would say that it is paused. */
static bool record(struct cli_call *call, const struct cli_replay *replay, const struct film *film,
                   struct output *output, struct error *error)
{
    struct settings settings = replay->settings;
    settings.motion = true;
    struct screen_frame frame = {
        .sim = replay->last, .settings = &settings, .film = film, .only_film = true};
    struct screen *screen = screen_new();
    struct canvas canvas = canvas_new(replay->width, replay->height + 1);
    struct cast cast = cast_begin(replay->width, replay->height, settings.colours,
                                  film_pack(film)->title, &call->out);
    bool written = true;
    do {
        screen_draw(screen, &frame, &canvas);
        cast_frame(&cast, frame.now_ms, &canvas, &call->out);
        written = call->out.length_bytes < FLUSH_BYTES || flush(call, output, error);
        frame.now_ms += FRAME_MS;
    } while (written && frame.now_ms < length_ms_of(film) - FILM_STILL_MS);
    cast_end(&cast, length_ms_of(film), &call->out);
    canvas_free(&canvas);
    screen_free(screen);
    written = written && flush(call, output, error);
    text_clear(&call->out);
    return written;
}

static void report(struct cli_call *call, const struct cli_replay *replay, const struct film *film)
{
    const char *path = call->options[CLI_CAST];
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        json_string(&json, "file", path);
        json_int(&json, "length_ms", length_ms_of(film));
        json_int(&json, "width", replay->width);
        json_int(&json, "height", replay->height);
        cli_json_end(&json);
    } else {
        cli_say(call, "The film is in %s: %s at %dx%d, for 'asciinema play'", path,
                duration_rough(length_ms_of(film)).text, replay->width, replay->height);
    }
}

static bool record_to_file(struct cli_call *call, const struct cli_replay *replay,
                           const struct film *film, struct error *error)
{
    struct output *output = output_open(call->options[CLI_CAST], error);
    if (output == NULL)
        return false;
    const bool done = record(call, replay, film, output, error) && output_finish(output, error);
    output_free(output);
    if (done)
        report(call, replay, film);
    return done;
}

bool cli_replay_cast(struct cli_call *call, const struct cli_replay *replay, struct error *error)
{
    const char *path = call->options[CLI_CAST];
    const bool piped = strcmp(path, "-") == 0;
    if (!piped && store_is_save(path))
        return error_set(error, ERROR_REFUSED, "%s is a save; name another file for the recording",
                         path);
    struct film *film = cli_replay_film(replay, error);
    const bool done = film != NULL && (piped ? record(call, replay, film, NULL, error)
                                             : record_to_file(call, replay, film, error));
    film_free(film);
    return done;
}
