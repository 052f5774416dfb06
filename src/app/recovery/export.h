/* A whole game as text, and back. Inside the encoding (app/recovery/export_encoding.h) it is a list
 * of strings: the format, the engine, total_time, its wall time, the number of packs, each pack,
 * and then each event's tick, command and cost. */
#ifndef APP_RECOVERY_EXPORT_H
#define APP_RECOVERY_EXPORT_H

#include "app/recovery/replay.h"

enum {
    EXPORT_FORMAT = 1,
    EXPORT_LIMIT_MIB = 128, /* of what import will read */
};

/* Called whenever `out` has grown long, to write and empty it. */
typedef bool export_flush_fn(void *context, struct text *out, struct error *error);

/* Adds the game that `head` describes to `out`. `flush` may be NULL. */
bool export_write(struct store *store, const struct store_head *head, struct text *out,
                  export_flush_fn *flush, void *context, struct error *error);

/* Reads an export into a committed draft under a new game id, and proves it by replay. It touches
 * no save. Either way, the caller frees `replay` and then its store, which is the draft. */
bool export_read(const char *bytes, size_t length_bytes, struct replay *replay,
                 struct error *error);
/* The same for the decoded strings, each with its NUL. */
bool export_read_strings(const char *bytes, size_t length_bytes, struct replay *replay,
                         struct error *error);

#endif
