/* DIR/host.conf. */
#include "cli/host/host.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/duration.h"
#include "base/mem.h"
#include "base/reader.h"
#include "os/file.h"

enum {
    MIB = 1 << 20
};

static bool read_registration(struct host_config *config, const char *value)
{
    config->open = text_same(value, "open");
    return config->open || text_same(value, "closed");
}

static bool read_greeting(struct host_config *config, const char *value)
{
    text_printf(&config->greeting, "%s\n", value);
    return true;
}

static bool read_time(const char *value, int64_t most_days, int64_t *length_ms)
{
    return duration_parse(value, length_ms, NULL) && *length_ms >= 1000 &&
           *length_ms <= most_days * 24 * 3600 * 1000;
}

static bool read_idle(struct host_config *config, const char *value)
{
    config->idle_ms = 0;
    return text_same(value, "off") || read_time(value, 365, &config->idle_ms);
}

static bool read_quota(struct host_config *config, const char *value)
{
    int64_t mib = 0;
    if (!text_same(value, "off") && !(text_to_int(value, &mib) && mib >= 1 && mib <= MIB))
        return false;
    config->quota_bytes = mib * MIB;
    return true;
}

static bool read_fps(struct host_config *config, const char *value)
{
    int64_t fps = 0;
    if (!text_to_int(value, &fps) || fps < 1 || fps > SETTINGS_FPS_MAX)
        return false;
    config->limits.most_fps = (int)fps;
    return true;
}

static bool read_autosave(struct host_config *config, const char *value)
{
    return read_time(value, 1, &config->limits.least_autosave_ms);
}

static const struct {
    const char *name;
    const char *values;
    bool (*read)(struct host_config *config, const char *value);
} keys[] = {
    {"registration", "open or closed", read_registration},
    {"greeting", "a line of text", read_greeting},
    {"idle-timeout", "off, or a time from 1s to 1y", read_idle},
    {"quota", "off, or a whole number of MiB", read_quota},
    {"max-fps", "a whole number from 1 to 144", read_fps},
    {"min-autosave", "a time from 1s to 1d", read_autosave},
};

static bool take(struct host_config *config, const struct reader_entry *entry, struct error *error)
{
    struct reader_guess guess = {.word = entry->key};
    for (size_t i = 0; i < MEM_COUNT(keys); i++) {
        if (strcmp(entry->key, keys[i].name) == 0 && !entry->is_heading)
            return keys[i].read(config, entry->value) ||
                   error_set(error, ERROR_INVALID, "%s takes %s, not '%.60s'", keys[i].name,
                             keys[i].values, entry->value);
        reader_guess_offer(&guess, keys[i].name);
    }
    error_set(error, ERROR_INVALID, "a host has no setting '%.60s'", entry->key);
    return reader_suggest(error, guess.nearest);
}

static bool take_all(struct host_config *config, struct reader *reader, struct error *error)
{
    for (;;) {
        struct reader_entry entry;
        const enum reader_found found = reader_entry(reader, &entry, error);
        if (found == READER_END || found == READER_BAD)
            return found == READER_END;
        if (!take(config, &entry, error))
            return reader_blame(reader, error);
    }
}

bool host_config_load(struct host *host, struct error *error)
{
    host->config = (struct host_config){.open = true,
                                        .quota_bytes = INT64_C(100) * MIB,
                                        .limits = {.most_fps = 30, .least_autosave_ms = 60000}};
    char *path = host_path(host, "host.conf");
    struct text file = {0};
    bool loaded = (access(path, F_OK) != 0 && errno == ENOENT) || file_read(path, 1, &file, error);
    struct reader reader;
    reader_open(&reader, path, text_string(&file), file.length_bytes);
    loaded = loaded && take_all(&host->config, &reader, error);
    reader_close(&reader);
    text_free(&file);
    free(path);
    return loaded;
}
