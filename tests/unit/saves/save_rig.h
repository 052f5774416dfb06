/* What the tests of saves share: a scratch folder, a fake clock, and games of lemonade. Each helper
 * fails the test if it cannot do its job. */
#ifndef TESTS_SAVE_RIG_H
#define TESTS_SAVE_RIG_H

#include <string.h>

#include "app/session/session.h"
#include "store/store.h"
#include "unit/fake_clock.h"
#include "unit/suite.h"

/* In the scratch folder, which is the working directory. */
#define SAVE "game.db"

#define RIG_OK(call) ck_assert_msg(call, "%s: %s", #call, rig_error.text)
#define RIG_SAYS(part) ck_assert_msg(strstr(rig_error.text, part) != NULL, "%s", rig_error.text)

extern struct fake_clock rig_clock;
extern struct error rig_error;
extern const struct pack *rig_pack;    /* lemonade */
extern const struct pack *rig_revised; /* revision 2, in which a stand makes 10 */

void rig_setup(void);
void rig_teardown(void);
/* Empties the folder, and sets the clock back to its start. */
void rig_reset(void);

int64_t rig_now_ms(void);
void rig_pass_s(int64_t length_s);

/* A new game, open. */
struct session *rig_new(void);
struct session *rig_open(bool read_only); /* caught up; or NULL, with rig_error set */
void rig_do(struct session *session, const char *line);
/* Adds `events` events, a second apart, with purchases among them. */
void rig_play(struct session *session, int events);
/* A new game of `events` events, closed, with a checkpoint after them. */
void rig_make(int events);

/* Of the game now, as another process finds it. */
uint64_t rig_hash(void);
struct store *rig_store(const char *path, enum store_mode mode);
struct store_head rig_head(const char *path);
bool rig_verifies(const char *path);
/* Plans and applies a repair, which must be possible. Returns how many events it kept. */
int64_t rig_repair(void);

void rig_sql(const char *path, const char *script);
struct text rig_read(const char *path);
void rig_write(const char *path, const char *bytes, size_t length_bytes);
bool rig_holds(const char *path, const struct text *bytes);
struct text rig_export(void);
bool rig_import(const struct text *text);

void save_backup_cases(TCase *tests);
void save_branch_cases(TCase *tests);
void save_place_cases(TCase *tests);
void save_damage_cases(TCase *tests);
void save_export_cases(TCase *tests);
void save_fault_cases(TCase *tests);
void save_version_cases(TCase *tests);

#endif
