#include "ui/puzzle/bests.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/mem.h"
#include "os/file.h"
#include "os/output.h"
#include "os/paths.h"

enum {
    FILE_MAX_MIB = 8,
    LINE_BYTES = 256,
};

struct best *bests_find(const struct bests *bests, const struct estuary_id *id)
{
    for (size_t i = 0; i < bests->count; i++)
        if (estuary_id_same(&bests->items[i].id, id))
            return &bests->items[i];
    return NULL;
}

static bool keep(struct bests *bests, const struct best *best)
{
    struct best *old = bests_find(bests, &best->id);
    if (old != NULL && old->ticks <= best->ticks)
        return false;
    if (old == NULL) {
        bests->items = mem_grow(bests->items, &bests->capacity, bests->count + 1, sizeof *best);
        old = &bests->items[bests->count++];
    }
    *old = *best;
    return true;
}

bool bests_offer(struct bests *bests, const struct best *best)
{
    const bool kept = keep(bests, best);
    bests->changed |= kept;
    bests->unsaved |= kept;
    return kept;
}

/* "ID CODE TICKS PAR_TICKS CHECKSUM", with no newline. */
static void spell(const struct best *best, char line[LINE_BYTES])
{
    const int bytes = snprintf(line, LINE_BYTES, "%s %s %" PRId64 " %" PRId64, best->id.name,
                               best->code.text, best->ticks, best->par_ticks);
    const uint32_t sum = (uint32_t)checksum_string(CHECKSUM_START, line);
    (void)snprintf(line + bytes, (size_t)(LINE_BYTES - bytes), " %08" PRIx32, sum);
}

static bool read_ticks(const char *word, int64_t *ticks)
{
    return word != NULL && text_to_int(word, ticks) && *ticks > 0 && *ticks <= ESTUARY_SEASON_TICKS;
}

static bool read_line(const char *bytes, size_t length_bytes, struct best *best)
{
    char line[LINE_BYTES] = "";
    char *rest = NULL;
    struct estuary_entry entry;
    if (length_bytes >= sizeof line)
        return false;
    memcpy(line, bytes, length_bytes);
    const char *code = strtok_r(line, " ", &rest) != NULL ? strtok_r(NULL, " ", &rest) : NULL;
    if (code == NULL || !estuary_code_read(code, &entry, NULL) ||
        !read_ticks(strtok_r(NULL, " ", &rest), &best->ticks) ||
        !read_ticks(strtok_r(NULL, " ", &rest), &best->par_ticks))
        return false;
    best->id = entry.id;
    text_copy(best->code.text, sizeof best->code.text, code);
    spell(best, line);
    return strlen(line) == length_bytes && memcmp(line, bytes, length_bytes) == 0;
}

/* Adds the lines that it cannot read to `damaged`. False if the file itself cannot be read. */
static bool merge_file(struct bests *bests, struct text *damaged)
{
    struct text file = {0};
    struct stat status;
    int faults = 0;
    bests->trouble = (struct error){0};
    if (stat(bests->path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(&bests->trouble, ERROR_INVALID, "%s is not a file", bests->path);
    if (stat(bests->path, &status) != 0 && errno == ENOENT)
        return true;
    const bool read = file_read(bests->path, FILE_MAX_MIB, &file, &bests->trouble);
    for (size_t at = 0, bytes = 0; read && at < file.length_bytes; at += bytes + 1) {
        const char *line = file.bytes + at;
        const char *end = memchr(line, '\n', file.length_bytes - at);
        struct best best = {0};
        bytes = end != NULL ? (size_t)(end - line) : file.length_bytes - at;
        if (read_line(line, bytes - (bytes > 0 && line[bytes - 1] == '\r'), &best)) {
            keep(bests, &best);
        } else if (bytes > 0) {
            faults++;
            text_add_bytes(damaged, line, bytes);
            text_add(damaged, "\n");
        }
    }
    if (faults > 0)
        error_set(&bests->trouble, ERROR_INVALID, "%d damaged line%s left as found in %s", faults,
                  faults == 1 ? " is" : "s are", bests->path);
    text_free(&file);
    return read;
}

void bests_open(struct bests *bests, char *path)
{
    struct text damaged = {0};
    bests->path = path;
    if (path != NULL)
        merge_file(bests, &damaged);
    text_free(&damaged);
}

static bool replace_file(const char *path, const struct text *lines, struct error *error)
{
    return os_path_make_parents(path, error) && output_replace(path, lines, error);
}

void bests_save(struct bests *bests)
{
    bests->changed = false;
    if (!bests->unsaved || bests->path == NULL)
        return;
    struct text lines = {0};
    const bool merged = merge_file(bests, &lines);
    for (size_t i = 0; i < bests->count; i++) {
        char line[LINE_BYTES];
        spell(&bests->items[i], line);
        text_printf(&lines, "%s\n", line);
    }
    bests->unsaved = !merged || !replace_file(bests->path, &lines, &bests->trouble);
    if (bests->unsaved)
        error_prefix(&bests->trouble, "your best plans are not being kept: ");
    text_free(&lines);
}

void bests_free(struct bests *bests)
{
    free(bests->path);
    free(bests->items);
}
