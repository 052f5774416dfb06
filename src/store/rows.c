#include "store/rows.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/mem.h"

enum {
    ROWS_CHECKPOINTS_KEPT = 3
};

static uint64_t sum_integers(uint64_t sum, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        sum = checksum_int(sum, values[i]);
    return sum;
}

/* Steps to a row that has to be there. */
static bool step_to(struct store *store, sqlite3_stmt *select, const char *what, int64_t number,
                    struct error *error)
{
    const int code = sqlite3_step(select);
    if (code == SQLITE_DONE)
        return sql_damaged(store, error, "%s %" PRId64 " is missing", what, number);
    return code == SQLITE_ROW || sql_failed(store, code, error);
}

enum head_column {
    HEAD_GAME_ID,
    HEAD_FORMAT,
    HEAD_ENGINE,
    HEAD_TOTAL_TIME,
    HEAD_WALL_TIME,
    HEAD_RULES_COUNT,
    HEAD_LAST_EVENT,
    HEAD_LAST_CHECKSUM,
    HEAD_CHECKSUM,
    HEAD_COLUMNS
};

/* The bounds keep sums of times from overflowing, whoever wrote the row. */
static bool head_is_sound(const int64_t *row)
{
    const int64_t limit = STORE_TIME_MAX_MS + 1;
    return (uint64_t)row[HEAD_CHECKSUM] == sum_integers(CHECKSUM_START, row, HEAD_CHECKSUM) &&
           row[HEAD_FORMAT] == STORE_FORMAT && row[HEAD_TOTAL_TIME] >= 0 &&
           row[HEAD_TOTAL_TIME] < limit && row[HEAD_WALL_TIME] > -limit &&
           row[HEAD_WALL_TIME] < limit && row[HEAD_LAST_EVENT] >= 0 && row[HEAD_LAST_EVENT] < limit;
}

bool rows_read_head(struct store *store, struct store_head *head, struct error *error)
{
    sqlite3_stmt *select = sql_prepare(store, "SELECT * FROM save", error);
    if (select == NULL)
        return false;
    int64_t row[HEAD_COLUMNS] = {0};
    int code = sqlite3_step(select);
    const bool typed = code == SQLITE_ROW && sql_integers(select, row, HEAD_COLUMNS);
    if (code == SQLITE_ROW)
        code = sqlite3_step(select);
    const bool read = code == SQLITE_ROW || code == SQLITE_DONE || sql_failed(store, code, error);
    (void)sqlite3_reset(select);
    if (!read)
        return false;
    if (!typed || code != SQLITE_DONE || !head_is_sound(row))
        return sql_damaged(store, error, "its record of the time does not match its checksum");
    *head = (struct store_head){.game_id = (uint64_t)row[HEAD_GAME_ID],
                                .engine = row[HEAD_ENGINE],
                                .total_time_ms = row[HEAD_TOTAL_TIME],
                                .wall_time_ms = row[HEAD_WALL_TIME],
                                .rules_count = row[HEAD_RULES_COUNT],
                                .last_event = row[HEAD_LAST_EVENT],
                                .last_checksum = (uint64_t)row[HEAD_LAST_CHECKSUM]};
    return true;
}

bool rows_write_head(struct store *store, const struct store_head *head, struct error *error)
{
    sqlite3_stmt *update =
        sql_prepare(store,
                    "UPDATE save SET (game_id, format, engine, total_time, wall_time, rules_count, "
                    "last_event, last_checksum, checksum) = (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    error);
    if (update == NULL)
        return false;
    int64_t row[HEAD_COLUMNS] = {[HEAD_GAME_ID] = (int64_t)head->game_id,
                                 [HEAD_FORMAT] = STORE_FORMAT,
                                 [HEAD_ENGINE] = head->engine,
                                 [HEAD_TOTAL_TIME] = head->total_time_ms,
                                 [HEAD_WALL_TIME] = head->wall_time_ms,
                                 [HEAD_RULES_COUNT] = head->rules_count,
                                 [HEAD_LAST_EVENT] = head->last_event,
                                 [HEAD_LAST_CHECKSUM] = (int64_t)head->last_checksum};
    row[HEAD_CHECKSUM] = (int64_t)sum_integers(CHECKSUM_START, row, HEAD_CHECKSUM);
    sql_bind(update, row, HEAD_COLUMNS);
    return sql_finish(store, update, error);
}

uint64_t rows_event_checksum(uint64_t before, const struct store_event *event)
{
    const uint64_t sum = checksum_int(checksum_int(before, event->number), event->tick);
    return checksum_string(checksum_string(sum, event->command), event->cost);
}

sqlite3_stmt *rows_events_from(struct store *store, int64_t first, struct error *error)
{
    sqlite3_stmt *select =
        sql_prepare(store, "SELECT * FROM event WHERE number >= ? ORDER BY number", error);
    if (select != NULL)
        sql_bind(select, &first, 1);
    return select;
}

bool rows_event(sqlite3_stmt *select, struct store_event *event, uint64_t *checksum)
{
    int64_t row[2] = {0};
    const bool typed = sql_integers(select, row, 2);
    *event = (struct store_event){row[0], row[1], sql_text(select, 2), sql_text(select, 3)};
    *checksum = sqlite3_column_type(select, 4) == SQLITE_INTEGER
                    ? (uint64_t)sqlite3_column_int64(select, 4)
                    : 0;
    return typed && event->command != NULL && event->cost != NULL;
}

bool rows_read_link(struct store *store, int64_t number, uint64_t *checksum, struct error *error)
{
    *checksum = CHECKSUM_START;
    if (number == 0)
        return true;
    sqlite3_stmt *select = sql_prepare(store, "SELECT checksum FROM event WHERE number = ?", error);
    if (select == NULL)
        return false;
    sql_bind(select, &number, 1);
    int64_t stored = 0;
    const bool read = step_to(store, select, "event", number, error) &&
                      (sql_integers(select, &stored, 1) ||
                       sql_damaged(store, error, "event %" PRId64 " has no checksum", number));
    (void)sqlite3_reset(select);
    *checksum = (uint64_t)stored;
    return read;
}

bool rows_write_event(struct store *store, const struct store_event *event, uint64_t checksum,
                      struct error *error)
{
    sqlite3_stmt *insert =
        sql_prepare(store, "INSERT INTO event VALUES (?1, ?2, ?4, ?5, ?3)", error);
    if (insert == NULL)
        return false;
    sql_bind(insert, (const int64_t[]){event->number, event->tick, (int64_t)checksum}, 3);
    (void)sqlite3_bind_text(insert, 4, event->command, -1, SQLITE_STATIC);
    (void)sqlite3_bind_text(insert, 5, event->cost, -1, SQLITE_STATIC);
    return sql_finish(store, insert, error);
}

int64_t rows_rules_checksum(int64_t number, const char *source)
{
    return (int64_t)checksum_string(checksum_int(CHECKSUM_START, number), source);
}

/* Reads straight into the result, because a column would be a second copy of a large text. It is
 * left NULL if the value is too long or holds a NUL. */
static bool read_source(struct store *store, int64_t number, char **source, struct error *error)
{
    sqlite3_blob *blob = NULL;
    int code = sqlite3_blob_open(store->db, "main", "rules", "source", number, 0, &blob);
    const int length_bytes = sqlite3_blob_bytes(blob);
    if (code == SQLITE_OK && length_bytes <= sqlite3_limit(store->db, SQLITE_LIMIT_LENGTH, -1)) {
        *source = mem_new((size_t)length_bytes + 1, 1);
        code = sqlite3_blob_read(blob, *source, length_bytes, 0);
        if (code != SQLITE_OK || strlen(*source) != (size_t)length_bytes) {
            free(*source);
            *source = NULL;
        }
    }
    const bool read = code == SQLITE_OK || sql_failed(store, code, error);
    (void)sqlite3_blob_close(blob);
    return read;
}

static char *read_checked_source(struct store *store, sqlite3_stmt *select, int64_t number,
                                 struct error *error)
{
    int64_t row[2] = {0}; /* the checksum, and whether the source is text */
    char *source = NULL;
    if (sql_integers(select, row, 2) && row[1] && !read_source(store, number, &source, error))
        return NULL;
    if (source != NULL && row[0] == rows_rules_checksum(number, source))
        return source;
    free(source);
    sql_damaged(store, error, "pack %" PRId64 " does not match its checksum", number);
    return NULL;
}

char *rows_read_rules(struct store *store, int64_t number, struct error *error)
{
    sqlite3_stmt *select = sql_prepare(
        store, "SELECT checksum, typeof(source) = 'text' FROM rules WHERE number = ?", error);
    if (select == NULL)
        return NULL;
    sql_bind(select, &number, 1);
    char *copy = step_to(store, select, "pack", number, error)
                     ? read_checked_source(store, select, number, error)
                     : NULL;
    (void)sqlite3_reset(select);
    return copy;
}

bool rows_write_rules(struct store *store, int64_t number, const char *source, struct error *error)
{
    sqlite3_stmt *insert = sql_prepare(store, "INSERT INTO rules VALUES (?, ?, ?)", error);
    if (insert == NULL)
        return false;
    sql_bind(insert, (const int64_t[]){number, rows_rules_checksum(number, source)}, 2);
    (void)sqlite3_bind_text(insert, 3, source, -1, SQLITE_STATIC);
    return sql_finish(store, insert, error);
}

enum checkpoint_column {
    CHECKPOINT_EVENT,
    CHECKPOINT_TICK,
    CHECKPOINT_RULES,
    CHECKPOINT_TOTAL_TIME,
    CHECKPOINT_WALL_TIME,
    CHECKPOINT_CHECKSUM,
    CHECKPOINT_SNAPSHOT,
    CHECKPOINT_ID,
};

/* A checkpoint's checksum starts from its event's, so it is valid only for that exact ledger. */
static bool checkpoint_checksum(struct store *store, const int64_t *row, const char *snapshot,
                                int64_t *checksum, struct error *error)
{
    uint64_t link = 0;
    if (!rows_read_link(store, row[CHECKPOINT_EVENT], &link, error))
        return false;
    *checksum = (int64_t)checksum_string(sum_integers(link, row, CHECKPOINT_CHECKSUM), snapshot);
    return true;
}

static const char *sound_snapshot(struct store *store, sqlite3_stmt *select,
                                  const struct store_head *within, int64_t *row)
{
    if (!sql_integers(select, row, CHECKPOINT_SNAPSHOT) ||
        row[CHECKPOINT_EVENT] > within->last_event ||
        row[CHECKPOINT_TOTAL_TIME] > within->total_time_ms)
        return NULL;
    const char *snapshot = sql_text(select, CHECKPOINT_SNAPSHOT);
    int64_t checksum = 0;
    const bool sound = snapshot != NULL &&
                       checkpoint_checksum(store, row, snapshot, &checksum, NULL) &&
                       checksum == row[CHECKPOINT_CHECKSUM];
    return sound ? snapshot : NULL;
}

bool rows_read_checkpoint(struct store *store, const struct store_head *within, int64_t before_id,
                          struct store_checkpoint *checkpoint, struct store_head *stamp)
{
    sqlite3_stmt *select =
        sql_prepare(store,
                    "SELECT event, tick, rules, total_time, wall_time, checksum, image, id "
                    "FROM checkpoint WHERE id < ? ORDER BY id DESC",
                    NULL);
    if (select == NULL)
        return false;
    sql_bind(select, &before_id, 1);
    int64_t row[CHECKPOINT_SNAPSHOT] = {0};
    const char *snapshot = NULL;
    int64_t id = 0;
    while (snapshot == NULL && sqlite3_step(select) == SQLITE_ROW) {
        /* A damaged tree may give rows out of order, and the caller counts down by id. */
        id = sqlite3_column_int64(select, CHECKPOINT_ID);
        snapshot = id < before_id ? sound_snapshot(store, select, within, row) : NULL;
    }
    if (snapshot != NULL) {
        *checkpoint = (struct store_checkpoint){id, row[CHECKPOINT_EVENT], row[CHECKPOINT_TICK],
                                                row[CHECKPOINT_RULES], mem_string(snapshot)};
        stamp->total_time_ms = row[CHECKPOINT_TOTAL_TIME];
        stamp->wall_time_ms = row[CHECKPOINT_WALL_TIME];
    }
    (void)sqlite3_reset(select);
    return snapshot != NULL;
}

/* The newest are kept, but first the newest from before the last event: from it the game can be
 * replayed to the player's last command. */
static bool drop_old_checkpoints(struct store *store, int64_t last_event, struct error *error)
{
    sqlite3_stmt *drop = sql_prepare(
        store,
        "DELETE FROM checkpoint WHERE id NOT IN (SELECT id FROM checkpoint "
        "ORDER BY id IS (SELECT max(id) FROM checkpoint WHERE event < ?) DESC, id DESC LIMIT ?)",
        error);
    if (drop == NULL)
        return false;
    sql_bind(drop, (const int64_t[]){last_event, ROWS_CHECKPOINTS_KEPT}, 2);
    return sql_finish(store, drop, error);
}

/* The new row is added before old ones are dropped, so the snapshot goes to free pages, which
 * SQLite need not journal. */
bool rows_write_checkpoint(struct store *store, const struct store_head *head,
                           const struct store_checkpoint *checkpoint, struct error *error)
{
    sqlite3_stmt *insert =
        sql_prepare(store, "INSERT INTO checkpoint VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", error);
    int64_t row[CHECKPOINT_SNAPSHOT] = {checkpoint->event, checkpoint->tick, checkpoint->rules,
                                        head->total_time_ms, head->wall_time_ms};
    if (insert == NULL ||
        !checkpoint_checksum(store, row, checkpoint->snapshot, &row[CHECKPOINT_CHECKSUM], error))
        return false;
    sql_bind(insert, row, CHECKPOINT_SNAPSHOT);
    (void)sqlite3_bind_text(insert, CHECKPOINT_SNAPSHOT + 1, checkpoint->snapshot, -1,
                            SQLITE_STATIC);
    return sql_finish(store, insert, error) && drop_old_checkpoints(store, head->last_event, error);
}
