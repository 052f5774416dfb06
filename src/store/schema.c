#include "store/schema.h"

#include <string.h>

#include "base/mem.h"
#include "base/text.h"

static const char magic[] = "SQLite format 3";
static const int64_t application_id = 0x54494445; /* "TIDE" */

static const char *const tables[] = {
    "CREATE TABLE save (game_id INTEGER, format INTEGER, engine INTEGER, total_time INTEGER, "
    "wall_time INTEGER, rules_count INTEGER, last_event INTEGER, last_checksum INTEGER, "
    "checksum INTEGER)",
    "CREATE TABLE event (number INTEGER PRIMARY KEY, tick INTEGER, command TEXT, cost TEXT, "
    "checksum INTEGER)",
    "CREATE TABLE rules (number INTEGER PRIMARY KEY, checksum INTEGER, source TEXT)",
    "CREATE TABLE checkpoint (id INTEGER PRIMARY KEY, event INTEGER, tick INTEGER, rules INTEGER, "
    "total_time INTEGER, wall_time INTEGER, checksum INTEGER, image TEXT)",
};

bool schema_create(struct store *store, struct error *error)
{
    struct text script = {0};
    text_printf(&script,
                "PRAGMA page_size = %d; PRAGMA auto_vacuum = NONE; BEGIN; "
                "PRAGMA application_id = %d; PRAGMA user_version = %d; ",
                SCHEMA_PAGE_BYTES, (int)application_id, STORE_FORMAT);
    for (size_t i = 0; i < MEM_COUNT(tables); i++)
        text_printf(&script, "%s; ", tables[i]);
    text_add(&script, "INSERT INTO save DEFAULT VALUES; COMMIT");
    const bool made = sql_run(store, script.bytes, error);
    text_free(&script);
    return made;
}

static int64_t big_endian(const unsigned char *bytes)
{
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

bool schema_recognise(struct store *store, int64_t *format, struct error *error)
{
    sqlite3_file *file = sql_file(store);
    sqlite3_int64 size_bytes = 0;
    unsigned char header[HEADER_BYTES] = {0};
    int code = file->pMethods->xFileSize(file, &size_bytes);
    if (code == SQLITE_OK)
        code = file->pMethods->xRead(file, header, HEADER_BYTES, 0);
    if (code != SQLITE_OK && code != SQLITE_IOERR_SHORT_READ)
        return sql_failed(store, code, error);
    if (size_bytes == 0)
        return sql_damaged(store, error, "it is empty");
    const size_t compared_bytes =
        (size_t)size_bytes < sizeof magic ? (size_t)size_bytes : sizeof magic;
    if (size_bytes < HEADER_BYTES && memcmp(header, magic, compared_bytes) == 0)
        return sql_damaged(store, error, "it has been cut short");
    if (big_endian(header + HEADER_APPLICATION_ID) != application_id)
        return sql_fault(store, STORE_FOREIGN, error,
                         "%s is not a Tidemill save; name another with --save or, if it was one, "
                         "run 'tidemill repair'",
                         store->path);
    *format = big_endian(header + HEADER_USER_VERSION);
    return true;
}

bool schema_is_cut_short(const struct store *store)
{
    sqlite3_file *file = sql_file(store);
    sqlite3_int64 size_bytes = 0;
    unsigned char count[4] = {0};
    return file->pMethods->xFileSize(file, &size_bytes) == SQLITE_OK &&
           file->pMethods->xRead(file, count, sizeof count, HEADER_PAGE_COUNT) == SQLITE_OK &&
           size_bytes < big_endian(count) * SCHEMA_PAGE_BYTES;
}

bool schema_uses_wal(const struct store *store)
{
    sqlite3_file *file = sql_file(store);
    unsigned char version = 0;
    return file->pMethods->xRead(file, &version, 1, HEADER_VERSIONS) == SQLITE_OK &&
           version == HEADER_VERSION_WAL;
}

bool schema_check(struct store *store, struct error *error)
{
    sqlite3_stmt *select =
        sql_prepare(store, "SELECT sql FROM sqlite_master WHERE type = 'table'", error);
    if (select == NULL)
        return false;
    size_t found = 0;
    int code = SQLITE_OK;
    while ((code = sqlite3_step(select)) == SQLITE_ROW) {
        const char *text = sql_text(select, 0);
        for (size_t i = 0; text != NULL && i < MEM_COUNT(tables); i++)
            found += strcmp(text, tables[i]) == 0;
    }
    const bool read = code == SQLITE_DONE || sql_failed(store, code, error);
    (void)sqlite3_reset(select);
    return read && (found == MEM_COUNT(tables) ||
                    sql_damaged(store, error, "a table is missing or has been altered"));
}
