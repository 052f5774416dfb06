/* The config file: reading it, and changing one line of it. */
#include "app/settings/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/reader.h"
#include "os/file.h"
#include "os/output.h"
#include "os/paths.h"

enum {
    SETTINGS_FILE_MAX_MIB = 1
};

/* The line on which each setting was given, or 0. */
struct settings_lines {
    int of[SETTINGS_COUNT];
    int harbour;
    int mute_attention;
};

static int *settings_line_of(struct settings *settings, struct settings_lines *lines,
                             const char *name)
{
    for (int id = 0; id < SETTINGS_COUNT; id++) {
        if (strcmp(name, settings_info((enum settings_id)id)->name) == 0)
            return &lines->of[id];
    }
    for (int i = 0; strncmp(name, "key-", 4) == 0 && i < settings->binding_count; i++) {
        if (text_same(name + 4, settings->bindings[i].action))
            return &settings->bindings[i].line;
    }
    if (strcmp(name, "mute-attention") == 0)
        return &lines->mute_attention;
    return strcmp(name, "harbour") == 0 ? &lines->harbour : NULL;
}

static bool settings_take(struct settings *settings, struct settings_lines *lines,
                          const struct reader_entry *entry, int line, struct error *error)
{
    const int *earlier = settings_line_of(settings, lines, entry->key);
    if (earlier != NULL && *earlier != 0)
        return error_set(error, ERROR_INVALID, "%s was already set on line %d", entry->key,
                         *earlier);
    struct error cause;
    if (!settings_set(settings, entry->key, entry->value, &cause))
        return error_set(error, ERROR_INVALID, "%s", cause.text);
    *settings_line_of(settings, lines, entry->key) = line;
    return true;
}

static bool settings_take_all(struct settings *settings, struct reader *reader, struct error *error)
{
    struct settings_lines lines = {0};
    for (;;) {
        struct reader_entry entry;
        const enum reader_found found = reader_entry(reader, &entry, error);
        if (found == READER_END || found == READER_BAD)
            return found == READER_END;
        if (found == READER_SECTION) {
            error_set(error, ERROR_INVALID, "settings have no sections, only 'key = value' lines");
            return reader_blame(reader, error);
        }
        if (!settings_take(settings, &lines, &entry, reader->line, error))
            return reader_blame(reader, error);
    }
}

bool settings_parse(struct settings *settings, const char *path, const char *bytes,
                    size_t length_bytes, struct error *error)
{
    struct reader reader;
    reader_open(&reader, path, bytes, length_bytes);
    const bool parsed = settings_take_all(settings, &reader, error);
    reader_close(&reader);
    return parsed;
}

/* EACCES from stat means that a folder on the way cannot be entered, as when `su` keeps another
 * user's HOME. A file that exists but cannot be read is still an error. */
static bool settings_absent(const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR || errno == EACCES);
}

bool settings_load(struct settings *settings, const char *path, bool required, struct error *error)
{
    settings_default(settings);
    if (!required && settings_absent(path))
        return true;
    struct text file = {0};
    const bool loaded =
        file_read(path, SETTINGS_FILE_MAX_MIB, &file, error) &&
        settings_parse(settings, path, text_string(&file), file.length_bytes, error);
    text_free(&file);
    return loaded;
}

static bool settings_line_sets(const char *line, size_t length_bytes, const char *name)
{
    struct reader reader;
    struct reader_entry entry;
    reader_open(&reader, "", line, length_bytes);
    const bool sets =
        reader_entry(&reader, &entry, NULL) == READER_PAIR && text_same(entry.key, name);
    reader_close(&reader);
    return sets;
}

static void settings_edit(const char *old, const char *name, const char *value, struct text *out)
{
    const char *newline = strstr(old, "\r\n") != NULL ? "\r\n" : "\n";
    for (const char *line = old; *line != '\0'; line += strspn(line, "\r\n")) {
        const size_t length_bytes = strcspn(line, "\r\n");
        if (settings_line_sets(line, length_bytes, name)) {
            text_add_bytes(out, old, (size_t)(line - old) + strcspn(line, "=") + 1);
            text_printf(out, " %s%s", value, line + length_bytes);
            return;
        }
        line += length_bytes;
    }
    const bool ended = old[0] == '\0' || strchr("\r\n", old[strlen(old) - 1]) != NULL;
    text_printf(out, "%s%s%s = %s%s", old, ended ? "" : newline, name, value, newline);
}

/* A symbolic link, as into a folder of dotfiles, is followed, and the file keeps its mode. */
static bool settings_replace(const char *path, const struct text *content, struct error *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && access(path, W_OK) != 0)
        return error_set(error, ERROR_INVALID, "cannot write %s: %s", path, strerror(errno));
    char *real = realpath(path, NULL);
    const bool replaced = output_replace(real != NULL ? real : path, content, error);
    if (replaced && exists)
        (void)chmod(path, status.st_mode & 0777);
    free(real);
    return replaced;
}

/* Reads the present file as UTF-8. Anything but a regular file is refused, so that --config
 * /dev/null is never replaced. */
static bool settings_read_old(const char *path, struct text *old, struct error *error)
{
    struct stat status;
    if (settings_absent(path))
        return os_path_make_parents(path, error);
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(error, ERROR_INVALID, "%s: is not a plain file", path);
    struct text file = {0};
    const bool read = file_read(path, SETTINGS_FILE_MAX_MIB, &file, error);
    if (!encoding_from_utf16(text_string(&file), file.length_bytes, old))
        text_add_bytes(old, text_string(&file), file.length_bytes);
    text_free(&file);
    if (read && strlen(text_string(old)) != old->length_bytes)
        return error_set(error, ERROR_INVALID, "%s: is not text", path);
    return read;
}

bool settings_save(const char *path, const char *name, const char *value, struct error *error)
{
    struct text old = {0};
    struct text edited = {0};
    bool saved = settings_read_old(path, &old, error);
    if (saved) {
        settings_edit(text_string(&old), name, value, &edited);
        saved = settings_replace(path, &edited, error);
    }
    text_free(&old);
    text_free(&edited);
    return saved;
}
