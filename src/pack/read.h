/* From text to a checked pack. */
#ifndef PACK_READ_H
#define PACK_READ_H

#include "base/text.h"
#include "pack/pack.h"

struct pack_file {
    const char *name;  /* for messages */
    const char *bytes; /* as on disk: UTF-8, or UTF-16 with a byte order mark */
    size_t length_bytes;
};

/* The files make one pack, in this order. Returns it, held once, or NULL after adding a line
 * "file:line: cause" to `problems` for each fault found. */
const struct pack *pack_read(const struct pack_file *files, int file_count, struct text *problems);

/* The same for one text in memory, such as a save's, failing with the first fault. */
const struct pack *pack_read_string(const char *name, const char *source, struct error *error);

/* The same, but quicker, for a caller that draws nothing: each [art] is passed over, and the pack
 * has no `source`. It takes `source` for its own, and frees it even on failure. */
const struct pack *pack_read_without_art(const char *name, char *source, struct error *error);

/* Fails with ERROR_INVALID and the first of `problems`, saying how many more there are. */
bool pack_first_problem(const struct text *problems, struct error *error);

#endif
