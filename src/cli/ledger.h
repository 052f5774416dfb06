/* What the commands share that work on the save as a file, and not on the game in it. */
#ifndef CLI_LEDGER_H
#define CLI_LEDGER_H

#include "app/recovery/backup.h"
#include "cli/call.h"

/* Opens the save to read, and checks its pack's name against --pack. */
struct store *cli_ledger_open(struct cli_call *call, struct store_head *head, struct error *error);

/* "12 events in 3h 20m". */
struct cli_ledger_size {
    char text[80];
};

struct cli_ledger_size cli_ledger_size(const struct store_head *head);
/* The same as "events" and "total_time_ms". */
void cli_ledger_json(struct json *json, const struct store_head *head);

/* Puts a draft in place of the save at `path`, and reports it. */
bool cli_ledger_install(struct cli_call *call, struct store *draft, const char *path,
                        enum backup_reason reason, struct error *error);

#endif
