/* The longest good ledger that a damaged save and its backups hold between them. */
#ifndef APP_RECOVERY_RESCUE_H
#define APP_RECOVERY_RESCUE_H

#include "app/recovery/backup.h"
#include "pack/pack.h"

struct rescue {
    struct store *draft;     /* committed, and proved by replay; the caller frees it */
    int64_t events_kept;     /* of the original's */
    int64_t events_proved;   /* up to this number, the damaged file shows that they are its own */
    int64_t events_recorded; /* that the save says it had, or -1 if that is lost too */
    int64_t backup_ms;       /* when the newest backup that was needed was made, or -1 */
    enum backup_reason backup_reason;
    bool all_time; /* the time is known from a stamp, and not just guessed */
};

/* `spare` may be NULL. Fails with ERROR_REFUSED if there is nothing to be had. */
bool rescue_ledger(struct rescue *rescue, const char *path, const struct pack *spare,
                   struct error *error);

#endif
