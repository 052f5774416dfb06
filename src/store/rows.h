/* Private to src/store: each table's rows and their checksums. The caller holds a transaction. */
#ifndef STORE_ROWS_H
#define STORE_ROWS_H

#include "store/read.h"
#include "store/sql.h"

bool rows_read_head(struct store *store, struct store_head *head, struct error *error);
bool rows_write_head(struct store *store, const struct store_head *head, struct error *error);

uint64_t rows_event_checksum(uint64_t before, const struct store_event *event);
/* The statement whose rows are the events from number `first` on, for rows_event. */
sqlite3_stmt *rows_events_from(struct store *store, int64_t first, struct error *error);
/* The strings belong to the statement. False if any column except the checksum has the wrong type.
 */
bool rows_event(sqlite3_stmt *select, struct store_event *event, uint64_t *checksum);
/* The checksum stored with an event, or for 0 the start of the chain. */
bool rows_read_link(struct store *store, int64_t number, uint64_t *checksum, struct error *error);
bool rows_write_event(struct store *store, const struct store_event *event, uint64_t checksum,
                      struct error *error);

int64_t rows_rules_checksum(int64_t number, const char *source);
char *rows_read_rules(struct store *store, int64_t number, struct error *error);
bool rows_write_rules(struct store *store, int64_t number, const char *source, struct error *error);

/* The newest good one under `before_id` that `within` covers. `stamp` takes its two times. */
bool rows_read_checkpoint(struct store *store, const struct store_head *within, int64_t before_id,
                          struct store_checkpoint *checkpoint, struct store_head *stamp);
bool rows_write_checkpoint(struct store *store, const struct store_head *head,
                           const struct store_checkpoint *checkpoint, struct error *error);

#endif
