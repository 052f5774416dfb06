#include "unit/session/session_rig.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/recovery/replay.h"
#include "pack/read.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"

const char *const rig_orders[] = {"buy stand 10", "order buy parasol", "order buy franchise",
                                  "order buy stand if price <= 20s", NULL};

static const char ice[] = "[resource ice]\nstart = 1\n"
                          "[generator freezer]\ncost = 1 ice\nmakes = 1 ice\n"
                          "[generator cube]\ncost = 1 ice\ngrowth = 1\nmakes = 0.001 cash\n";

static char *lemonade;
static char folder[64];
static atomic_int disk_fault;
static _Atomic int64_t writes;

static bool disk_takes_a_write(void)
{
    writes++;
    errno = disk_fault;
    return errno == 0;
}

static ssize_t faulty_write(int fd, const void *bytes, size_t length_bytes)
{
    return disk_takes_a_write() ? write(fd, bytes, length_bytes) : -1;
}

static ssize_t faulty_pwrite(int fd, const void *bytes, size_t length_bytes, int64_t at)
{
    return disk_takes_a_write() ? pwrite(fd, bytes, length_bytes, (off_t)at) : -1;
}

/* SQLite writes by one of these, according to how it was built. */
static void take_over_writes(void)
{
    sqlite3_vfs *vfs = sqlite3_vfs_find("unix");
    (void)vfs->xSetSystemCall(vfs, "write", (sqlite3_syscall_ptr)faulty_write);
    (void)vfs->xSetSystemCall(vfs, "pwrite", (sqlite3_syscall_ptr)faulty_pwrite);
    (void)vfs->xSetSystemCall(vfs, "pwrite64", (sqlite3_syscall_ptr)faulty_pwrite);
}

void rig_break_disk(int cause)
{
    disk_fault = cause;
}

int64_t rig_writes(void)
{
    return writes;
}

void rig_enter(void)
{
    lemonade = suite_read("data/lemonade.pack");
    /* In memory if possible, since waiting for the disk shows nothing here. */
    (void)snprintf(folder, sizeof folder, "%s/tidemill-session.XXXXXX",
                   access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
    take_over_writes();
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

void rig_leave(void)
{
    free(lemonade);
    ck_assert_int_eq(nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

const struct pack *rig_pack(int revision)
{
    struct text text = {0};
    text_printf(&text, "%s%s", lemonade, ice);
    char *source = text_take(&text);
    strstr(source, "revision = 1")[strlen("revision = ")] = (char)('0' + revision);
    if (revision > 1) {
        char *rate = strstr(source, "1.67");
        rate[1] = '6';
        rate[2] = '.';
    }
    struct error error = {0};
    const struct pack *pack = pack_read_string("lemonade", source, &error);
    ck_assert_msg(pack != NULL, "%s", error.text);
    free(source);
    return pack;
}

void rig_create(const struct os_clock *clock)
{
    struct error error = {0};
    const struct session_seed seed = {.pack = rig_pack(1), .replace = true};
    const struct session_config config = {.path = RIG_SAVE, .clock = clock};
    ck_assert_msg(session_create(&config, &seed, &error), "%s", error.text);
    pack_release(seed.pack);
}

static struct session *open_as(const struct os_clock *clock, bool read_only)
{
    struct error error = {0};
    const struct session_config config = {.path = RIG_SAVE, .clock = clock, .read_only = read_only};
    struct session *session = session_open(&config, &error);
    ck_assert_msg(session != NULL, "%s", error.text);
    return session;
}

struct session *rig_open(const struct os_clock *clock)
{
    return open_as(clock, false);
}

void rig_do(struct session *session, const char *line)
{
    struct error error = {0};
    ck_assert_msg(session_command(session, line, NULL, &error), "%s: %s", line, error.text);
}

void rig_shell(const struct os_clock *clock, const char *line)
{
    struct session *session = rig_open(clock);
    rig_do(session, line);
    session_close(session);
}

void rig_busy_foreman(const struct os_clock *clock)
{
    rig_shell(clock, "buy freezer");
    rig_shell(clock, "order buy cube");
}

struct rig_status rig_status(const struct os_clock *clock)
{
    struct error error = {0};
    struct session *session = open_as(clock, true);
    ck_assert_msg(session_catch_up(session, &error), "%s", error.text);
    const struct rig_status status = {.total_ms = session_sim(session)->tick * PACK_TICK_MS,
                                      .events = game_last_event(session_game(session)),
                                      .hash = sim_hash(session_sim(session))};
    session_close(session);
    return status;
}

void rig_verify(void)
{
    struct error error = {0};
    struct replay replay = {.store = store_new(RIG_SAVE, STORE_READ, SIM_ENGINE_VERSION)};
    ck_assert_msg(store_open(replay.store, &replay.head, &error) && replay_run(&replay, &error),
                  "%s", error.text);
    replay_free(&replay);
    store_free(replay.store);
}

struct game *rig_model(void)
{
    const struct pack *pack = rig_pack(1);
    struct game *game = game_new(pack, NULL);
    pack_release(pack);
    for (const char *const *line = rig_orders; *line != NULL; line++) {
        struct error error = {0};
        ck_assert_msg(game_command(game, *line, NULL, &error), "%s", error.text);
    }
    return game;
}

uint64_t rig_model_hash(int64_t total_ms)
{
    struct game *game = rig_model();
    ck_assert(game_advance(game, total_ms / PACK_TICK_MS, NULL));
    const uint64_t hash = sim_hash(game_sim(game));
    game_free(game);
    return hash;
}

static sqlite3 *connect_to_save(void)
{
    sqlite3 *db = NULL;
    ck_assert_int_eq(sqlite3_open_v2(RIG_SAVE, &db, SQLITE_OPEN_READWRITE, NULL), SQLITE_OK);
    sqlite3_busy_timeout(db, 60000);
    return db;
}

int64_t rig_query(const char *sql)
{
    sqlite3 *db = connect_to_save();
    sqlite3_stmt *statement = NULL;
    ck_assert_msg(sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK, "%s",
                  sqlite3_errmsg(db));
    const int code = sqlite3_step(statement);
    ck_assert(code == SQLITE_ROW || code == SQLITE_DONE);
    const int64_t value = code == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    sqlite3_close(db);
    return value;
}

sqlite3 *rig_lock(void)
{
    sqlite3 *db = connect_to_save();
    ck_assert_int_eq(sqlite3_exec(db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    return db;
}
