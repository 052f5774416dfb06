#include "unit/saves/save_rig.h"

#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/recovery/export.h"
#include "app/recovery/repair.h"
#include "app/recovery/replace.h"
#include "app/recovery/verify.h"
#include "os/file.h"
#include "pack/read.h"
#include "sim/snapshot/snapshot.h"
#include "store/write.h"
#include "unit/saves/faulty_vfs.h"

struct fake_clock rig_clock;
struct error rig_error;
const struct pack *rig_pack;
const struct pack *rig_revised;

static char folder[64];
static char *first_folder;

static void overwrite(char *source, const char *old, const char *new)
{
    char *at = strstr(source, old);
    ck_assert(at != NULL && strlen(old) == strlen(new));
    for (size_t i = 0; new[i] != '\0'; i++)
        at[i] = new[i];
}

void rig_setup(void)
{
    char *source = suite_read("data/lemonade.pack");
    rig_pack = pack_read_string("lemonade", source, &rig_error);
    overwrite(source, "revision = 1", "revision = 2");
    overwrite(source, "1.67 cash", "10.0 cash");
    rig_revised = pack_read_string("revised", source, &rig_error);
    free(source);
    RIG_OK(rig_pack != NULL && rig_revised != NULL);
    first_folder = realpath(".", NULL);
    /* In memory if there is such a place, as thousands of folders are synced. */
    (void)snprintf(folder, sizeof folder, "%s/tidemill-save.XXXXXX",
                   access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
    fake_clock_init(&rig_clock);
    faulty_vfs_install();
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    return place->level > 0 ? remove(path) : 0;
}

void rig_reset(void)
{
    ck_assert_int_eq(nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
    fake_clock_init(&rig_clock);
}

void rig_teardown(void)
{
    rig_reset();
    ck_assert(chdir(first_folder) == 0 && rmdir(folder) == 0);
    free(first_folder);
    pack_release(rig_pack);
    pack_release(rig_revised);
}

int64_t rig_now_ms(void)
{
    return os_clock_wall_ms(&rig_clock.os);
}

void rig_pass_s(int64_t length_s)
{
    fake_clock_pass(&rig_clock, length_s * LOOP_S);
}

struct session *rig_open(bool read_only)
{
    const struct session_config config = {
        .path = SAVE, .clock = &rig_clock.os, .read_only = read_only};
    struct session *session = session_open(&config, &rig_error);
    if (session != NULL)
        RIG_OK(session_catch_up(session, &rig_error));
    return session;
}

struct session *rig_new(void)
{
    RIG_OK(replace_with_new(rig_pack, SAVE, true, rig_now_ms(), NULL, &rig_error));
    struct session *session = rig_open(false);
    RIG_OK(session != NULL);
    return session;
}

void rig_do(struct session *session, const char *line)
{
    RIG_OK(session_command(session, line, NULL, &rig_error));
}

void rig_play(struct session *session, int events)
{
    for (int i = 0; i < events; i++) {
        rig_pass_s(1);
        if (i % 5 != 0 || !session_command(session, "buy stand", NULL, &rig_error))
            rig_do(session, "crank");
    }
}

void rig_make(int events)
{
    struct session *session = rig_new();
    rig_play(session, events);
    rig_pass_s(120);
    RIG_OK(session_save(session, true, &rig_error));
    session_close(session);
}

uint64_t rig_hash(void)
{
    struct session *session = rig_open(true);
    RIG_OK(session != NULL);
    const uint64_t hash = sim_hash(session_sim(session));
    session_close(session);
    return hash;
}

struct store *rig_store(const char *path, enum store_mode mode)
{
    struct store *store = store_new(path, mode, SIM_ENGINE_VERSION);
    RIG_OK(store_open(store, NULL, &rig_error));
    return store;
}

struct store_head rig_head(const char *path)
{
    struct store *store = rig_store(path, STORE_READ);
    const struct store_head head = *store_head(store);
    store_free(store);
    return head;
}

bool rig_verifies(const char *path)
{
    struct store *store = store_new(path, STORE_READ, SIM_ENGINE_VERSION);
    struct replay replay = {0};
    const bool sound = verify_save(store, &replay, &rig_error);
    replay_free(&replay);
    store_free(store);
    return sound;
}

int64_t rig_repair(void)
{
    struct repair repair;
    repair_plan(&repair, SAVE, NULL);
    ck_assert_msg(repair.verdict == REPAIR_POSSIBLE, "no repair: %s", repair.problem.text);
    RIG_OK(repair_apply(&repair, SAVE, rig_now_ms(), NULL, &rig_error));
    repair_free(&repair);
    RIG_OK(rig_verifies(SAVE));
    return repair.events_kept;
}

void rig_sql(const char *path, const char *script)
{
    sqlite3 *db = NULL;
    ck_assert_int_eq(sqlite3_open(path, &db), SQLITE_OK);
    ck_assert_msg(sqlite3_exec(db, script, NULL, NULL, NULL) == SQLITE_OK, "%s: %s", script,
                  sqlite3_errmsg(db));
    (void)sqlite3_close(db);
}

struct text rig_read(const char *path)
{
    struct text bytes = {0};
    RIG_OK(file_read(path, 16, &bytes, &rig_error));
    return bytes;
}

void rig_write(const char *path, const char *bytes, size_t length_bytes)
{
    FILE *file = fopen(path, "wb");
    ck_assert(file != NULL && fwrite(bytes, 1, length_bytes, file) == length_bytes &&
              fclose(file) == 0);
}

bool rig_holds(const char *path, const struct text *bytes)
{
    struct text held = rig_read(path);
    const bool same = held.length_bytes == bytes->length_bytes &&
                      memcmp(text_string(&held), text_string(bytes), held.length_bytes) == 0;
    text_free(&held);
    return same;
}

struct text rig_export(void)
{
    struct store *store = rig_store(SAVE, STORE_READ);
    struct text text = {0};
    RIG_OK(export_write(store, store_head(store), &text, NULL, NULL, &rig_error));
    store_free(store);
    return text;
}

bool rig_import(const struct text *text)
{
    struct replay replay = {0};
    const bool done =
        export_read(text_string(text), text->length_bytes, &replay, &rig_error) &&
        replace_save(replay.store, SAVE, BACKUP_IMPORT, rig_now_ms(), NULL, &rig_error);
    replay_free(&replay);
    store_free(replay.store);
    return done;
}
