/* Private to rescue.c: where the rows of a damaged game may be found. */
#ifndef APP_RECOVERY_RESCUE_SOURCES_H
#define APP_RECOVERY_RESCUE_SOURCES_H

#include "app/recovery/backup.h"

/* The damaged file, or a backup. */
struct source {
    struct store *store;
    const struct backup *backup; /* NULL for the damaged file */
    bool has_other_id; /* so only its events are known to be this game's, and not its packs */
    int64_t proved; /* so many of its first events are known to be on the damaged file's branch */
    int64_t usable; /* so many may be taken: more than `proved` only if nothing can prove them */
    bool disputed;  /* the damaged file speaks against the events that are not proved */
    bool stamped;   /* `head` has a good event and good times */
    struct store_head head; /* the damaged file's is a checkpoint's */
};

struct sources {
    struct source *items; /* the damaged file, if it is there, and then the newest first */
    size_t count;
    struct backups backups;
    struct store *file; /* or NULL */
    const char *spare;
    bool has_record; /* the damaged file's own head is good */
    struct store_head record;
    int64_t modified_ms;
};

/* Opens the file at `path`, if any, and its backups. Call sources_close even after a failure. */
bool sources_open(struct sources *sources, const char *path, const char *spare,
                  struct error *error);
void sources_close(struct sources *sources);

#endif
