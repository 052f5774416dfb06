/* Finding what is wrong with a save, and rebuilding it from what is left and from its backups. */
#ifndef APP_RECOVERY_REPAIR_H
#define APP_RECOVERY_REPAIR_H

#include "pack/pack.h"
#include "store/store.h"

enum repair_verdict {
    REPAIR_NEEDLESS,   /* the save is sound, or there is neither a save nor a backup */
    REPAIR_POSSIBLE,   /* `problem` and `offer` say what and how */
    REPAIR_IMPOSSIBLE, /* `problem` says why, and names the way out */
};

struct repair {
    enum repair_verdict verdict;
    bool missing;         /* there is no save, but there are backups of one */
    struct error problem; /* "event 12 does not match its checksum" */
    char offer[512];      /* "keep 11 of 14 events, and credit all the time since" */
    int64_t events_kept;
    int64_t events_lost; /* or -1 if that is unknown */
    /* The last of those kept, which come from a backup and which the damaged file cannot confirm.
     */
    int64_t events_unconfirmed;

    /* Private. */
    struct store *draft;  /* the mended game */
    uint64_t fingerprint; /* of the file that was examined */
};

/* Examines the whole save, which takes as long as `verify`, and changes nothing. `spare` may be
 * NULL, or a pack to stand in for a damaged copy of the same one, such as the installed game. */
void repair_plan(struct repair *repair, const char *path, const struct pack *spare);

/* Carries out a possible repair. `kept` takes the damaged file's new path, or NULL if the save was
 * missing; the caller frees it. */
bool repair_apply(struct repair *repair, const char *path, int64_t now_ms, char **kept,
                  struct error *error);

void repair_free(struct repair *repair);

#endif
