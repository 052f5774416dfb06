/* Private to src/store: the tables, and how a file is known for a save. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

#include "store/sql.h"

enum {
    SCHEMA_PAGE_BYTES = 4096
};

/* Makes the tables in an empty database. They always take the same pages. */
bool schema_create(struct store *store, struct error *error);

/* Looks at the file's first bytes only, since a query could make SQLite recover, and so change,
 * another program's database. */
bool schema_recognise(struct store *store, int64_t *format, struct error *error);

/* Whether the tables are ours. */
bool schema_check(struct store *store, struct error *error);

#endif
