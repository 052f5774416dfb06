#include "store/salvage.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "store/rows.h"
#include "store/schema.h"

/* Keeps the first page of `to`, and takes the rest from `from`. With no page count in the header,
 * SQLite goes by the file's length. A page that cannot be read ends the copy. */
static bool copy_later_pages(int from, int to)
{
    char page[SCHEMA_PAGE_BYTES] = {0};
    if (ftruncate(to, SCHEMA_PAGE_BYTES) != 0 || pwrite(to, page, 4, HEADER_PAGE_COUNT) != 4)
        return false;
    for (off_t at = SCHEMA_PAGE_BYTES;; at += SCHEMA_PAGE_BYTES) {
        const ssize_t length_bytes = pread(from, page, sizeof page, at);
        if (length_bytes <= 0)
            return true;
        if (pwrite(to, page, (size_t)length_bytes, at) != length_bytes)
            return false;
    }
}

static bool copy_to(struct store *store, const char *copy_path, int copy, struct error *error)
{
    const bool made =
        sql_connect(store, copy_path, error) &&
        sql_run(store, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF", error) &&
        schema_create(store, error);
    sql_disconnect(store);
    if (!made)
        return false;
    const int original = open(store->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (original < 0)
        return sql_system_failed(store, store->path, error);
    const bool copied =
        copy_later_pages(original, copy) || sql_system_failed(store, copy_path, error);
    (void)close(original);
    return copied;
}

struct store *salvage_open(const char *path, struct error *error)
{
    const char *folder = getenv("TMPDIR");
    struct text name = {0};
    text_printf(&name, "%s/tidemill-XXXXXX", folder != NULL && folder[0] != '\0' ? folder : "/tmp");
    struct store *store = store_new(path, STORE_WRITE, INT64_MAX);
    store->is_temporary = true;
    const int copy = mkstemp(name.bytes);
    bool opened = copy >= 0 || sql_system_failed(store, name.bytes, error);
    if (opened) {
        opened = copy_to(store, name.bytes, copy, error);
        (void)close(copy);
        opened = opened && sql_connect(store, name.bytes, error) && sql_run(store, "BEGIN", error);
        (void)unlink(name.bytes);
    }
    text_free(&name);
    if (opened)
        return store;
    store_free(store);
    return NULL;
}

/* The one value of a query, or nothing. `number` is its parameter, if it has one. */
static sqlite3_stmt *fetch(struct store *store, const char *query, int64_t number)
{
    sqlite3_stmt *select = sql_prepare(store, query, NULL);
    if (select == NULL)
        return NULL;
    sql_bind(select, &number, sqlite3_bind_parameter_count(select));
    if (sqlite3_step(select) == SQLITE_ROW)
        return select;
    (void)sqlite3_reset(select);
    return NULL;
}

static int64_t fetch_integer(struct store *store, const char *query, int64_t number)
{
    int64_t value = 0;
    sqlite3_stmt *select = fetch(store, query, number);
    if (select != NULL)
        (void)sql_integers(select, &value, 1);
    (void)sqlite3_reset(select);
    return value;
}

bool salvage_head(struct store *store, struct store_head *head)
{
    *head = (struct store_head){.game_id =
                                    (uint64_t)fetch_integer(store, "SELECT game_id FROM save", 0)};
    return rows_read_head(store, head, NULL);
}

static bool held_text(struct store *store, int64_t number, const char *source)
{
    if (fetch_integer(store, "SELECT checksum FROM rules WHERE number = ?", number) ==
        rows_rules_checksum(number, source))
        return true;
    sqlite3_stmt *select = fetch(store, "SELECT source FROM rules WHERE number = ?", number);
    const char *held = select != NULL ? sql_text(select, 0) : NULL;
    const bool same = held != NULL && strcmp(held, source) == 0;
    (void)sqlite3_reset(select);
    return same;
}

char *salvage_rules(struct store *store, int64_t number, const char *spare)
{
    char *source = rows_read_rules(store, number, NULL);
    if (source == NULL && spare != NULL && held_text(store, number, spare))
        source = mem_string(spare);
    return source;
}

static bool ends_with(struct store *store, int64_t number, uint64_t link)
{
    struct store_head head = {0};
    return rows_read_head(store, &head, NULL) && head.last_event == number &&
           head.last_checksum == link;
}

static bool next_follows(sqlite3_stmt *select, uint64_t link)
{
    struct store_event next = {0};
    uint64_t checksum = 0;
    return sqlite3_step(select) == SQLITE_ROW && rows_event(select, &next, &checksum) &&
           checksum == rows_event_checksum(link, &next);
}

static void keep_strings(struct store_event *event, struct text *room)
{
    const size_t command_bytes = strlen(event->command) + 1;
    text_clear(room);
    text_add_bytes(room, event->command, command_bytes);
    text_add(room, event->cost);
    event->command = room->bytes;
    event->cost = room->bytes + command_bytes;
}

bool salvage_event(struct store *store, const struct store_head *ledger, struct store_event *event,
                   struct text *room)
{
    const int64_t number = ledger->last_event + 1;
    sqlite3_stmt *select = rows_events_from(store, number, NULL);
    uint64_t checksum = 0;
    bool good = select != NULL && sqlite3_step(select) == SQLITE_ROW &&
                rows_event(select, event, &checksum);
    if (good) {
        event->number = number;
        keep_strings(event, room);
        const uint64_t link = rows_event_checksum(ledger->last_checksum, event);
        good = link == checksum || next_follows(select, link) || ends_with(store, number, link);
    }
    (void)sqlite3_reset(select);
    return good;
}

/* Whether the file shows that its chain had the checksum `link` at event `number`. */
static bool had_link(struct store *store, int64_t number, uint64_t link)
{
    uint64_t stored = 0;
    if (rows_read_link(store, number, &stored, NULL) && stored == link)
        return true;
    sqlite3_stmt *select = rows_events_from(store, number + 1, NULL);
    const bool follows = select != NULL && next_follows(select, link);
    (void)sqlite3_reset(select);
    return follows || ends_with(store, number, link);
}

/* Whether the file speaks against a backup whose events after number `proved`, up to `last`, it
 * has not proved. Any readable event among those, or just after them, would have proved them if
 * they were its own. If the head is lost, a table of events that ends cleanly stands in for it. */
static bool disputes(struct store *store, int64_t proved, int64_t last)
{
    struct store_head head = {0};
    const bool has_head = rows_read_head(store, &head, NULL);
    sqlite3_stmt *select = rows_events_from(store, proved + 1, NULL);
    const int code = select != NULL ? sqlite3_step(select) : SQLITE_CORRUPT;
    struct store_event event = {0};
    uint64_t checksum = 0;
    const bool differs =
        code == SQLITE_ROW && rows_event(select, &event, &checksum) && event.number <= last + 1;
    (void)sqlite3_reset(select);
    return differs || (has_head ? head.last_event <= last : code == SQLITE_DONE && proved > 0);
}

struct salvage_match salvage_compare(struct store *store, struct store *backup,
                                     const struct store_head *head)
{
    int64_t number = head->last_event;
    uint64_t link = 0;
    while (number > 0 &&
           !(rows_read_link(backup, number, &link, NULL) && had_link(store, number, link)))
        number--;
    return (struct salvage_match){number, number < head->last_event &&
                                              disputes(store, number, head->last_event)};
}

bool salvage_stamp(struct store *store, struct store_head *stamp)
{
    const struct store_head any = {.last_event = INT64_MAX, .total_time_ms = INT64_MAX};
    struct store_checkpoint checkpoint = {0};
    if (!rows_read_checkpoint(store, &any, STORE_NEWEST, &checkpoint, stamp))
        return false;
    free(checkpoint.snapshot);
    stamp->last_event = checkpoint.event;
    return rows_read_link(store, checkpoint.event, &stamp->last_checksum, NULL);
}
