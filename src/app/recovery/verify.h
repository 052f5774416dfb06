/* The full check of a save. It changes nothing. */
#ifndef APP_RECOVERY_VERIFY_H
#define APP_RECOVERY_VERIFY_H

#include "app/recovery/replay.h"

/* Opens `store`, checks every row and page, and replays the ledger. Free `replay` either way. If
 * the ledger is at fault, store_fault() is STORE_FINE. */
bool verify_save(struct store *store, struct replay *replay, struct error *error);

#endif
