#include "app/settings/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/duration.h"
#include "base/reader.h"
#include "describe/world/attention.h"

enum settings_type {
    SETTINGS_WORD,
    SETTINGS_FLAG,
    SETTINGS_NUMBER,
    SETTINGS_DURATION,
};

enum {
    SETTINGS_STOPS_MAX = 10,
    SETTINGS_SECOND_MS = 1000,
    SETTINGS_DAY_MS = 24 * 3600 * SETTINGS_SECOND_MS,
};

struct settings_row {
    struct settings_info info;
    enum settings_type type;
    int64_t least; /* of a number, or a duration in ms */
    int64_t most;
    const char
        *stops[SETTINGS_STOPS_MAX + 1]; /* a menu's values, rising; a word's, in enum order */
};

static const struct settings_row settings_rows[SETTINGS_COUNT] = {
    [SETTINGS_NOTATION] = {.info = {"notation", "suffix, scientific or engineering",
                                    "How big numbers are written: 12.4M, 1.24e7 or 12.4e6."},
                           .type = SETTINGS_WORD,
                           .stops = {"suffix", "scientific", "engineering"}},
    [SETTINGS_COLOURS] = {.info = {"colours", "auto, dark, light or off",
                                   "Name your background for brighter colours. Auto suits both."},
                          .type = SETTINGS_WORD,
                          .stops = {"auto", "dark", "light", "off"}},
    [SETTINGS_MOTION] = {.info = {"motion", "on or off", "Off holds the pictures still."},
                         .type = SETTINGS_FLAG,
                         .stops = {"off", "on"}},
    [SETTINGS_FPS] = {.info = {"fps", "a whole number from 1 to 144",
                               "Frames a second in play. It changes smoothness only."},
                      .type = SETTINGS_NUMBER,
                      .least = 1,
                      .most = SETTINGS_FPS_MAX,
                      .stops = {"1", "5", "10", "15", "20", "30", "60", "75", "120", "144"}},
    [SETTINGS_REST_AFTER] = {.info = {"rest-after", "a time from 1s to 1d, such as 2m",
                                      "With no key for this long, the screen slows down."},
                             .type = SETTINGS_DURATION,
                             .least = SETTINGS_SECOND_MS,
                             .most = SETTINGS_DAY_MS,
                             .stops = {"10s", "30s", "1m", "2m", "5m", "15m", "1h", "1d"}},
    [SETTINGS_REST_FPS] = {.info = {"rest-fps", "a whole number from 1 to 144",
                                    "Frames a second at rest. The mill works just as hard."},
                           .type = SETTINGS_NUMBER,
                           .least = 1,
                           .most = SETTINGS_FPS_MAX,
                           .stops = {"1", "2", "5", "10", "30"}},
    [SETTINGS_AUTOSAVE] = {.info = {"autosave", "a time from 1s to 1d, such as 1m",
                                    "How often the time is noted in play. Purchases are saved at "
                                    "once."},
                           .type = SETTINGS_DURATION,
                           .least = SETTINGS_SECOND_MS,
                           .most = SETTINGS_DAY_MS,
                           .stops = {"5s", "15s", "30s", "1m", "5m", "10m", "1h"}},
    [SETTINGS_REST_AUTOSAVE] = {.info = {"rest-autosave", "a time from 1s to 1d, such as 10m",
                                         "How often the time is noted at rest. No time is lost "
                                         "either way."},
                                .type = SETTINGS_DURATION,
                                .least = SETTINGS_SECOND_MS,
                                .most = SETTINGS_DAY_MS,
                                .stops = {"1m", "5m", "10m", "30m", "1h", "6h"}},
    [SETTINGS_MOUSE] = {.info = {"mouse", "on or off",
                                 "Click and scroll. Off leaves the mouse for selecting text."},
                        .type = SETTINGS_FLAG,
                        .stops = {"off", "on"}},
    [SETTINGS_PASTE_GUARD] = {.info = {"paste-guard", "on or off",
                                       "Keys faster than anyone types count as a paste, and buy "
                                       "nothing."},
                              .type = SETTINGS_FLAG,
                              .stops = {"off", "on"}},
    [SETTINGS_BELL] =
        {.info = {"bell", "on or off",
                  "Ring when something is worth a visit, so that tmux flags the window."},
         .type = SETTINGS_FLAG,
         .stops = {"off", "on"}},
};

static const char settings_key_prefix[] = "key-";

void settings_default(struct settings *settings)
{
    *settings = (struct settings){.notation = NUM_SUFFIX,
                                  .colours = SETTINGS_COLOURS_AUTO,
                                  .motion = true,
                                  .fps = 30,
                                  .rest_after_ms = INT64_C(120) * SETTINGS_SECOND_MS,
                                  .rest_fps = 2,
                                  .autosave_ms = INT64_C(60) * SETTINGS_SECOND_MS,
                                  .rest_autosave_ms = INT64_C(600) * SETTINGS_SECOND_MS,
                                  .mouse = true,
                                  .paste_guard = true};
}

const struct settings_info *settings_info(enum settings_id id)
{
    return &settings_rows[id].info;
}

static int64_t settings_value(const struct settings *settings, enum settings_id id)
{
    const int64_t values[SETTINGS_COUNT] = {
        [SETTINGS_NOTATION] = settings->notation,
        [SETTINGS_COLOURS] = settings->colours,
        [SETTINGS_MOTION] = settings->motion,
        [SETTINGS_FPS] = settings->fps,
        [SETTINGS_REST_AFTER] = settings->rest_after_ms,
        [SETTINGS_REST_FPS] = settings->rest_fps,
        [SETTINGS_AUTOSAVE] = settings->autosave_ms,
        [SETTINGS_REST_AUTOSAVE] = settings->rest_autosave_ms,
        [SETTINGS_MOUSE] = settings->mouse,
        [SETTINGS_PASTE_GUARD] = settings->paste_guard,
        [SETTINGS_BELL] = settings->bell,
    };
    return values[id];
}

static void settings_store(struct settings *settings, enum settings_id id, int64_t value)
{
    switch (id) {
    case SETTINGS_NOTATION:
        settings->notation = (enum num_notation)value;
        break;
    case SETTINGS_COLOURS:
        settings->colours = (enum settings_colours)value;
        break;
    case SETTINGS_MOTION:
        settings->motion = value != 0;
        break;
    case SETTINGS_FPS:
        settings->fps = (int)value;
        break;
    case SETTINGS_REST_AFTER:
        settings->rest_after_ms = value;
        break;
    case SETTINGS_REST_FPS:
        settings->rest_fps = (int)value;
        break;
    case SETTINGS_AUTOSAVE:
        settings->autosave_ms = value;
        break;
    case SETTINGS_REST_AUTOSAVE:
        settings->rest_autosave_ms = value;
        break;
    case SETTINGS_MOUSE:
        settings->mouse = value != 0;
        break;
    case SETTINGS_PASTE_GUARD:
        settings->paste_guard = value != 0;
        break;
    case SETTINGS_BELL:
        settings->bell = value != 0;
        break;
    case SETTINGS_COUNT:
        break;
    }
}

static bool settings_read_word(const struct settings_row *row, const char *text, int64_t *value)
{
    for (*value = 0; row->stops[*value] != NULL; ++*value) {
        if (text_same(text, row->stops[*value]))
            return true;
    }
    return false;
}

static bool settings_read(const struct settings_row *row, const char *text, int64_t *value)
{
    if (row->type == SETTINGS_WORD)
        return settings_read_word(row, text, value);
    if (row->type == SETTINGS_FLAG) {
        bool flag = false;
        const bool read = reader_flag(text, &flag, NULL);
        *value = flag;
        return read;
    }
    const bool read =
        row->type == SETTINGS_NUMBER ? text_to_int(text, value) : duration_parse(text, value, NULL);
    return read && *value >= row->least && *value <= row->most;
}

struct settings_text settings_get(const struct settings *settings, enum settings_id id)
{
    const struct settings_row *row = &settings_rows[id];
    const int64_t value = settings_value(settings, id);
    struct settings_text out;
    if (row->type == SETTINGS_NUMBER)
        (void)snprintf(out.text, sizeof out.text, "%d", (int)value);
    else if (row->type == SETTINGS_DURATION)
        text_copy(out.text, sizeof out.text, duration_exact(value).text);
    else
        text_copy(out.text, sizeof out.text, row->stops[value]);
    return out;
}

/* Words wrap around. Numbers stop at each end, so that a held key cannot jump from 144 FPS to 1. */
struct settings_text settings_step(const struct settings *settings, enum settings_id id, int steps)
{
    const struct settings_row *row = &settings_rows[id];
    const int64_t present = settings_value(settings, id);
    int count = 0;
    int below = 0;
    int not_above = 0;
    for (int64_t stop = 0; row->stops[count] != NULL; count++) {
        settings_read(row, row->stops[count], &stop);
        below += stop < present;
        not_above += stop <= present;
    }
    int at = steps < 0 ? below + steps : not_above - 1 + steps;
    if (count > 0 && (row->type == SETTINGS_WORD || row->type == SETTINGS_FLAG))
        at = (at % count + count) % count;
    struct settings_text out = settings_get(settings, id);
    if (steps != 0 && at >= 0 && at < count)
        text_copy(out.text, sizeof out.text, row->stops[at]);
    return out;
}

static bool settings_bind(struct settings *settings, const char *action, const char *keys,
                          struct error *error)
{
    int at = 0;
    while (at < settings->binding_count && !text_same(settings->bindings[at].action, action))
        at++;
    if (at == SETTINGS_BINDINGS_MAX)
        return error_set(error, ERROR_USAGE, "too many key lines: the limit is %d", at);
    struct settings_binding *binding = &settings->bindings[at];
    if (strlen(action) >= sizeof binding->action)
        return error_set(error, ERROR_USAGE, "there is no action '%.60s'", action);
    if (keys[0] == '\0' || strlen(keys) >= sizeof binding->keys)
        return error_set(error, ERROR_USAGE, "key-%s takes a few keys with spaces between, or none",
                         action);
    *binding = (struct settings_binding){0};
    text_copy(binding->action, sizeof binding->action, action);
    text_copy(binding->keys, sizeof binding->keys, keys);
    settings->binding_count += at == settings->binding_count;
    return true;
}

static bool settings_name_harbour(struct settings *settings, const char *path, struct error *error)
{
    if (path[0] != '/' || strlen(path) > SETTINGS_PATH_MAX)
        return error_set(error, ERROR_USAGE, "harbour takes a folder's path from '/', not '%.60s'",
                         path);
    text_copy(settings->harbour, sizeof settings->harbour, path);
    return true;
}

static int64_t settings_bound(const struct settings_limits *limits, enum settings_id id,
                              int64_t value)
{
    if ((id == SETTINGS_FPS || id == SETTINGS_REST_FPS) && limits->most_fps > 0)
        return value < limits->most_fps ? value : limits->most_fps;
    if (id == SETTINGS_AUTOSAVE || id == SETTINGS_REST_AUTOSAVE)
        return value > limits->least_autosave_ms ? value : limits->least_autosave_ms;
    return value;
}

void settings_limit(struct settings *settings, struct settings_limits limits)
{
    settings->limits = limits;
    for (int i = 0; i < SETTINGS_COUNT; i++) {
        const enum settings_id id = (enum settings_id)i;
        settings_store(settings, id, settings_bound(&limits, id, settings_value(settings, id)));
    }
}

static bool settings_store_within(struct settings *settings, enum settings_id id, int64_t value,
                                  struct error *error)
{
    const int64_t bound = settings_bound(&settings->limits, id, value);
    const char *name = settings_rows[id].info.name;
    if (bound < value)
        return error_set(error, ERROR_USAGE, "on this host %s is at most %d", name, (int)bound);
    if (bound > value)
        return error_set(error, ERROR_USAGE, "on this host %s is at least %s", name,
                         duration_exact(bound).text);
    settings_store(settings, id, value);
    return true;
}

bool settings_set(struct settings *settings, const char *name, const char *value,
                  struct error *error)
{
    if (strncmp(name, settings_key_prefix, strlen(settings_key_prefix)) == 0)
        return settings_bind(settings, name + strlen(settings_key_prefix), value, error);
    if (text_same(name, "harbour"))
        return settings_name_harbour(settings, value, error);
    if (text_same(name, "mute-attention"))
        return describe_attention_read(value, &settings->muted_attention, error);
    struct reader_guess guess = {.word = name};
    reader_guess_offer(&guess, "mute-attention");
    reader_guess_offer(&guess, "harbour");
    for (int id = 0; id < SETTINGS_COUNT; id++) {
        const struct settings_row *row = &settings_rows[id];
        int64_t number = 0;
        reader_guess_offer(&guess, row->info.name);
        if (!text_same(name, row->info.name))
            continue;
        if (!settings_read(row, value, &number))
            return error_set(error, ERROR_USAGE, "%s takes %s, not '%.60s'", row->info.name,
                             row->info.values, value);
        return settings_store_within(settings, (enum settings_id)id, number, error);
    }
    error_set(error, ERROR_USAGE, "there is no setting '%.60s'", name);
    return reader_suggest(error, guess.nearest);
}
