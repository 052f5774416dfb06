/* What the tests of sessions and of the update thread share: a scratch save of the lemonade pack, a
 * disk that can fail, and the same game played with no clock or file to compare with. */
#ifndef TESTS_SESSION_RIG_H
#define TESTS_SESSION_RIG_H

#include <sqlite3.h>

#include "app/session/session.h"
#include "unit/fake_clock.h"
#include "unit/suite.h"

#define SECOND_MS INT64_C(1000)
#define MINUTE_MS (60 * SECOND_MS)
#define HOUR_MS (60 * MINUTE_MS)
#define DAY_MS (24 * HOUR_MS)

#define RIG_SAVE "game.db"

/* A fixture: each test runs in a scratch folder of its own. */
void rig_enter(void);
void rig_leave(void);

/* The lemonade pack, with ice; a later revision has stands that make ten times as much. The caller
 * holds it.
 */
const struct pack *rig_pack(int revision);

/* A NULL clock is the real one. */
void rig_create(const struct os_clock *clock);
struct session *rig_open(const struct os_clock *clock);
void rig_do(struct session *session, const char *line);
/* The same in a session of its own, as the shell would. */
void rig_shell(const struct os_clock *clock, const char *line);
/* Standing orders that feed each other, as lines that end with NULL. */
extern const char *const rig_orders[];

/* Gives the foreman work at every round for ever, so that a long catch-up has many slices. */
void rig_busy_foreman(const struct os_clock *clock);

/* What a new process would find now. */
struct rig_status {
    int64_t total_ms;
    int64_t events;
    uint64_t hash;
};
struct rig_status rig_status(const struct os_clock *clock);
/* Replays the whole ledger, and compares its checkpoints. */
void rig_verify(void);

/* The game after `rig_orders` at tick 0. The caller frees it. */
struct game *rig_model(void);
uint64_t rig_model_hash(int64_t total_ms);

/* One number from the save, by a connection of the test's own. */
int64_t rig_query(const char *sql);
/* A connection that holds the save's exclusive lock until it is closed. */
sqlite3 *rig_lock(void);

/* Makes SQLite's writes fail with ENOSPC or EROFS; 0 mends it. From any thread. */
void rig_break_disk(int cause);
int64_t rig_writes(void);

#endif
