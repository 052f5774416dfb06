/* Private to src/store: the tables, and how to recognise a save. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

#include "store/sql.h"

enum {
    SCHEMA_PAGE_BYTES = 4096,
    /* Places in SQLite's file header. */
    HEADER_VERSIONS = 18, /* two bytes, which give the kind of journal */
    HEADER_PAGE_COUNT = 28,
    HEADER_USER_VERSION = 60,
    HEADER_APPLICATION_ID = 68,
    HEADER_BYTES = 100,
    HEADER_VERSION_ROLLBACK = 1,
    HEADER_VERSION_WAL = 2,
};

/* Makes the tables in an empty database. They always take the same pages. */
bool schema_create(struct store *store, struct error *error);

/* Looks at the file's first bytes only, since a query could make SQLite recover, and so change,
 * another program's database. */
bool schema_recognise(struct store *store, int64_t *format, struct error *error);

/* Whether the file is shorter than its header says. An undamaged file may be so during a commit. */
bool schema_is_cut_short(const struct store *store);

/* Whether another program has switched the file to a write-ahead log. */
bool schema_uses_wal(const struct store *store);

/* Whether the tables are ours. */
bool schema_check(struct store *store, struct error *error);

#endif
