/* The player's settings: one table for the config file, the settings view and the manual. None of
 * them changes the game. A `struct settings` is plain data, and may be copied. */
#ifndef APP_SETTINGS_SETTINGS_H
#define APP_SETTINGS_SETTINGS_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/text.h"
#include "num/format.h"

enum {
    SETTINGS_FPS_MAX = 144,
    SETTINGS_BINDINGS_MAX = 96,
    SETTINGS_PATH_MAX = 1023, /* bytes */
};

enum settings_id {
    SETTINGS_NOTATION,
    SETTINGS_COLOURS,
    SETTINGS_MOTION,
    SETTINGS_FPS,
    SETTINGS_REST_AFTER,
    SETTINGS_REST_FPS,
    SETTINGS_AUTOSAVE,
    SETTINGS_REST_AUTOSAVE,
    SETTINGS_MOUSE,
    SETTINGS_PASTE_GUARD,
    SETTINGS_BELL,
    SETTINGS_COUNT
};

enum settings_colours {
    SETTINGS_COLOURS_AUTO, /* by NO_COLOR and COLORFGBG; else tones that suit any background */
    SETTINGS_COLOURS_DARK, /* for a dark background */
    SETTINGS_COLOURS_LIGHT,
    SETTINGS_COLOURS_OFF,
};

/* A line "key-ACTION = KEY KEY ...". The screen checks the names of the action and the keys. */
struct settings_binding {
    char action[32];
    char keys[64]; /* separated by spaces; "none" for no key */
    int line;      /* in the file, or 0 */
};

/* A host's bounds on both frame rates and both autosaves. 0 is no bound. */
struct settings_limits {
    int most_fps;
    int64_t least_autosave_ms;
};

struct settings {
    enum num_notation notation;
    enum settings_colours colours;
    bool motion; /* false holds the pictures still */
    int fps;
    int64_t rest_after_ms;
    int rest_fps;
    int64_t autosave_ms;
    int64_t rest_autosave_ms;
    bool mouse;
    bool paste_guard; /* keys that come faster than anyone types are taken for a paste */
    bool bell;
    unsigned muted_attention;            /* bits of query_attention. It is on no menu */
    char harbour[SETTINGS_PATH_MAX + 1]; /* a folder, or "". It is on no menu */
    struct settings_binding bindings[SETTINGS_BINDINGS_MAX];
    int binding_count;
    struct settings_limits limits;
};

struct settings_info {
    const char *name;   /* "rest-after" */
    const char *values; /* what it takes, in words */
    const char *help;
};

struct settings_text {
    char text[32];
};

void settings_default(struct settings *settings);
const struct settings_info *settings_info(enum settings_id id);
/* Returns the value as it is written in the config file. */
struct settings_text settings_get(const struct settings *settings, enum settings_id id);
/* The usual value `steps` before or after the present one, for a menu. */
struct settings_text settings_step(const struct settings *settings, enum settings_id id, int steps);

/* `name` is a setting's, "harbour", "mute-attention" or "key-ACTION". Fails with ERROR_USAGE, and
 * changes nothing. */
bool settings_set(struct settings *settings, const char *name, const char *value,
                  struct error *error);

/* Brings the settings within the limits, and has settings_set refuse to go beyond them. */
void settings_limit(struct settings *settings, struct settings_limits limits);

/* Applies a config file's bytes. Fails with ERROR_INVALID, as "path:line: cause". */
bool settings_parse(struct settings *settings, const char *path, const char *bytes,
                    size_t length_bytes, struct error *error);
/* Sets the defaults, and then applies the file. A missing file is an error only if `required`. */
bool settings_load(struct settings *settings, const char *path, bool required, struct error *error);

/* Writes one setting into the file, making it and its folder if need be. Every other line stays
 * as the player wrote it. A failure is ERROR_INVALID, and leaves the file as it was. */
bool settings_save(const char *path, const char *name, const char *value, struct error *error);

#endif
