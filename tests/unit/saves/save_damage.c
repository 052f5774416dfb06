/* Damage gives the right game or a message, and repair gives back all that can be had. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/recovery/repair.h"
#include "app/recovery/replace.h"
#include "base/mem.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "store/write.h"
#include "unit/saves/save_rig.h"

enum {
    FLIPS = 300, /* unless TIDEMILL_FLIPS says otherwise */
    FLIP_EVENTS = 400,
};

static void back_up(void)
{
    struct store *store = rig_store(SAVE, STORE_READ);
    RIG_OK(backup_make(store, BACKUP_ROUTINE, rig_now_ms(), NULL, &rig_error));
    store_free(store);
}

static void play_on(int events)
{
    struct session *session = rig_open(false);
    rig_play(session, events);
    session_close(session);
}

static void refused_as_damaged(void)
{
    ck_assert(rig_open(true) == NULL && rig_error.kind == ERROR_INVALID);
    RIG_SAYS("tidemill repair");
}

static const char *const columns[][2] = {
    {"save", "game_id"},          {"save", "format"},
    {"save", "engine"},           {"save", "total_time"},
    {"save", "wall_time"},        {"save", "rules_count"},
    {"save", "last_event"},       {"save", "last_checksum"},
    {"save", "checksum"},         {"event", "tick"},
    {"event", "command"},         {"event", "cost"},
    {"event", "checksum"},        {"rules", "source"},
    {"rules", "checksum"},        {"checkpoint", "event"},
    {"checkpoint", "tick"},       {"checkpoint", "rules"},
    {"checkpoint", "total_time"}, {"checkpoint", "wall_time"},
    {"checkpoint", "checksum"},   {"checkpoint", "image"},
};

/* SQLite stores a NaN as NULL, and reads 9e999 as infinity. '@' stands for the column. */
static const char *const bad_values[] = {"NULL", "'NaN'", "9e999",           "-9e999",
                                         "0.5",  "-7",    "CAST(@ AS BLOB)", "@ || x'0041'"};

static void spoil(const char *const *column, const char *value)
{
    struct text script = {0};
    text_printf(&script, "UPDATE %s SET %s = ", column[0], column[1]);
    for (; *value != '\0'; value++)
        text_add_bytes(&script, *value == '@' ? column[1] : value,
                       *value == '@' ? strlen(column[1]) : 1);
    rig_sql(SAVE, script.bytes);
    text_free(&script);
}

START_TEST(a_bad_value_in_any_column_is_noticed_and_mended)
{
    rig_make(8);
    back_up();
    rig_pass_s(5000);
    const uint64_t hash = rig_hash();
    struct text sound = rig_read(SAVE);
    for (size_t i = 0; i < MEM_COUNT(bad_values); i++) {
        rig_write(SAVE, sound.bytes, sound.length_bytes);
        spoil(columns[_i], bad_values[i]);
        if (rig_holds(SAVE, &sound))
            continue;
        if (strcmp(columns[_i][0], "checkpoint") != 0) {
            refused_as_damaged();
            ck_assert_int_eq(rig_repair(), 8);
        }
        ck_assert_uint_eq(rig_hash(), hash);
    }
    text_free(&sound);
}
END_TEST

static const struct {
    const char *script;
    const char *message;
    int64_t kept; /* of 20, with no backup */
} injuries[] = {
    {"DELETE FROM event WHERE number > 17", "event 20 is missing", 17},
    {"DELETE FROM event WHERE number = 9", "event 9 is missing", 8},
    {"UPDATE event SET command = 'buy stand 2' WHERE number = 6", "event 6 does not match", 5},
    {"UPDATE event SET checksum = 1 WHERE number = 6", "event 6 does not match", 20},
    {"UPDATE event SET checksum = 1 WHERE number = 20", "event 20 does not match", 20},
    {"INSERT INTO event VALUES (21, 999, 'crank', '', 0)", "events after its last", 20},
    {"DELETE FROM save", "record of the time", 20},
    {"INSERT INTO save SELECT * FROM save", "record of the time", 20},
    {"ALTER TABLE event RENAME TO events", "a table is missing", 20},
    {"DROP TABLE checkpoint", "a table is missing", 20},
    {"PRAGMA application_id = 1", "not a Tidemill save", 20},
    {"PRAGMA user_version = 65", "claims a newer format", 20},
};

START_TEST(repair_keeps_the_longest_good_ledger_the_old_file_and_the_time)
{
    rig_make(20);
    rig_pass_s(86400);
    const uint64_t hash = rig_hash();
    rig_sql(SAVE, injuries[_i].script);
    refused_as_damaged();
    RIG_SAYS(injuries[_i].message);
    struct text damaged = rig_read(SAVE);
    struct repair repair;
    char *kept = NULL;
    repair_plan(&repair, SAVE, NULL);
    ck_assert(repair.verdict == REPAIR_POSSIBLE && rig_holds(SAVE, &damaged));
    ck_assert_int_eq(repair.events_kept, injuries[_i].kept);
    RIG_OK(repair_apply(&repair, SAVE, rig_now_ms(), &kept, &rig_error));
    ck_assert(rig_holds(kept, &damaged));
    struct session *session = rig_open(true);
    ck_assert_int_eq(session_sim(session)->tick, (20 + 120 + 86400) * SIM_TICKS_PER_S);
    ck_assert((sim_hash(session_sim(session)) == hash) == (injuries[_i].kept == 20));
    session_close(session);
    repair_free(&repair);
    free(kept);
    text_free(&damaged);
}
END_TEST

START_TEST(a_backup_fills_a_hole_and_what_came_after_is_kept)
{
    rig_make(20);
    back_up();
    play_on(15);
    const uint64_t hash = rig_hash();
    rig_sql(SAVE, "DELETE FROM event WHERE number BETWEEN 3 AND 11; UPDATE rules SET source = ''");
    ck_assert_int_eq(rig_repair(), 35);
    ck_assert_uint_eq(rig_hash(), hash);
}
END_TEST

START_TEST(an_empty_halved_or_missing_save_comes_back_from_its_backup)
{
    rig_make(20);
    back_up();
    rig_pass_s(86400);
    const uint64_t hash = rig_hash();
    ck_assert_int_eq(_i < 3 ? truncate(SAVE, (off_t[]){0, 50, 10240}[_i]) : unlink(SAVE), 0);
    if (_i < 3) {
        refused_as_damaged();
        RIG_SAYS(_i == 0 ? "it is empty" : "cut short");
    }
    ck_assert_int_eq(rig_repair(), 20);
    ck_assert_uint_eq(rig_hash(), hash);
}
END_TEST

START_TEST(with_nothing_left_repair_says_so_and_a_new_game_keeps_the_file)
{
    rig_write(SAVE, "", 0);
    struct repair repair;
    repair_plan(&repair, SAVE, rig_pack);
    ck_assert_int_eq(repair.verdict, REPAIR_IMPOSSIBLE);
    ck_assert_ptr_nonnull(strstr(repair.problem.text, "new --force"));
    ck_assert(!replace_with_new(rig_pack, SAVE, false, rig_now_ms(), NULL, &rig_error));
    char *kept = NULL;
    RIG_OK(replace_with_new(rig_pack, SAVE, true, rig_now_ms(), &kept, &rig_error));
    ck_assert(access(kept, F_OK) == 0 && rig_verifies(SAVE));
    free(kept);
}
END_TEST

START_TEST(only_the_same_pack_stands_in_for_a_damaged_one)
{
    rig_make(5);
    rig_sql(SAVE, "UPDATE rules SET source = replace(source, 'Cash', 'Cast')");
    struct repair repair;
    repair_plan(&repair, SAVE, rig_revised);
    ck_assert_int_eq(repair.verdict, REPAIR_IMPOSSIBLE);
    repair_plan(&repair, SAVE, rig_pack);
    ck_assert(repair.verdict == REPAIR_POSSIBLE && repair.events_lost == 0);
    repair_free(&repair);
}
END_TEST

START_TEST(an_earlier_game_that_began_alike_is_not_taken_for_this_one)
{
    rig_make(20);
    rig_make(6);
    rig_sql(SAVE, "DELETE FROM save");
    ck_assert_int_eq(rig_repair(), 6);
}
END_TEST

START_TEST(a_backup_from_before_an_import_of_the_same_game_still_serves)
{
    rig_make(20);
    struct text text = rig_export();
    RIG_OK(rig_import(&text));
    play_on(5);
    const uint64_t hash = rig_hash();
    rig_sql(SAVE, "DELETE FROM event WHERE number < 9; UPDATE rules SET source = ''");
    ck_assert_int_eq(rig_repair(), 25);
    ck_assert_uint_eq(rig_hash(), hash);
    text_free(&text);
}
END_TEST

START_TEST(repair_credits_no_time_paused_and_all_time_after_a_lost_resumption)
{
    struct session *session = rig_new();
    rig_play(session, 5);
    back_up();
    rig_do(session, "pause");
    rig_pass_s(1000);
    if (_i == 1) {
        rig_do(session, "resume");
        rig_pass_s(100);
        RIG_OK(session_save(session, false, &rig_error));
    }
    session_close(session);
    const uint64_t hash = rig_hash();
    rig_sql(SAVE, _i == 0 ? "DELETE FROM save" : "DELETE FROM event WHERE command = 'resume'");
    ck_assert_int_eq(rig_repair(), 6);
    ck_assert_uint_eq(rig_hash(), hash);
}
END_TEST

START_TEST(verify_finds_an_event_or_checkpoint_that_play_could_not_have_made)
{
    rig_make(5);
    const uint64_t hash = rig_hash();
    struct store *store = rig_store(SAVE, STORE_WRITE);
    struct store_checkpoint checkpoint = {0};
    ck_assert(store_read_checkpoint(store, store_head(store), STORE_NEWEST, &checkpoint));
    checkpoint.event = checkpoint.tick = 0;
    RIG_OK(store_begin(store, NULL, &rig_error));
    RIG_OK(_i == 0 ? store_add_event(store, &(struct store_event){6, 2500, "buy stand", "1 cash"},
                                     &rig_error)
                   : store_add_checkpoint(store, &checkpoint, &rig_error));
    RIG_OK(store_commit(store, &rig_error));
    store_free(store);
    free(checkpoint.snapshot);
    ck_assert(!rig_verifies(SAVE));
    RIG_SAYS(_i == 0 ? "event 6" : "checkpoint");
    ck_assert_int_eq(rig_repair(), 5);
    ck_assert_uint_eq(rig_hash(), hash);
}
END_TEST

START_TEST(a_save_that_is_a_link_stays_one)
{
    rig_make(5);
    ck_assert(rename(SAVE, "real.db") == 0 && symlink("real.db", SAVE) == 0);
    rig_sql(SAVE, "DELETE FROM save");
    ck_assert_int_eq(rig_repair(), 5);
    RIG_OK(rig_verifies("real.db"));
}
END_TEST

START_TEST(a_repair_is_not_applied_to_a_file_that_has_changed)
{
    rig_make(5);
    rig_sql(SAVE, "DELETE FROM save");
    struct repair late;
    repair_plan(&late, SAVE, NULL);
    rig_repair();
    play_on(1);
    ck_assert(!repair_apply(&late, SAVE, rig_now_ms(), NULL, &rig_error));
    ck_assert_int_eq(rig_head(SAVE).last_event, 6);
    repair_free(&late);
}
END_TEST

/* Much of a file is unused, so most flips are aimed at bytes that hold something. */
static void write_injured(const struct text *sound, uint64_t *seed)
{
    const int64_t kind = suite_below(seed, 10);
    size_t at = 0;
    do
        at = (size_t)suite_below(seed, kind == 1 ? 128 : (int64_t)sound->length_bytes);
    while (kind > 3 && sound->bytes[at] == 0);
    const int bit = 1 << suite_below(seed, 8);
    sound->bytes[at] = (char)(sound->bytes[at] ^ bit);
    (void)unlink(SAVE);
    rig_write(SAVE, sound->bytes, kind == 0 ? at : sound->length_bytes);
    sound->bytes[at] = (char)(sound->bytes[at] ^ bit);
}

/* Returns whether it loaded. */
static bool right_game_or_message(uint64_t hash, int64_t flip)
{
    rig_error = (struct error){0};
    struct session *session = rig_open(true);
    if (session == NULL) {
        ck_assert_msg(rig_error.kind == ERROR_INVALID && strstr(rig_error.text, SAVE) != NULL,
                      "flip %d: %s", (int)flip, rig_error.text);
        return false;
    }
    ck_assert_msg(sim_hash(session_sim(session)) == hash, "flip %d: a wrong game", (int)flip);
    session_close(session);
    return true;
}

/* With a whole backup at hand, repair must always give the whole game. */
static bool needs_repair(const struct store_head *sound, int64_t flip)
{
    struct repair repair;
    repair_plan(&repair, SAVE, NULL);
    if (repair.verdict == REPAIR_NEEDLESS)
        return false;
    ck_assert_msg(repair.verdict == REPAIR_POSSIBLE, "flip %d: %s", (int)flip, repair.problem.text);
    const struct store_head *mended = store_head(repair.draft);
    ck_assert(mended->last_checksum == sound->last_checksum &&
              mended->wall_time_ms - mended->total_time_ms ==
                  sound->wall_time_ms - sound->total_time_ms);
    repair_free(&repair);
    return true;
}

START_TEST(flipped_bits_and_truncations_give_the_right_game_or_a_message)
{
    int64_t flips = FLIPS;
    ck_assert(getenv("TIDEMILL_FLIPS") == NULL || text_to_int(getenv("TIDEMILL_FLIPS"), &flips));
    rig_make(FLIP_EVENTS - 20);
    struct session *session = rig_open(false);
    RIG_OK(session_offer_rules(session, rig_revised, &rig_error));
    rig_play(session, 20);
    session_close(session);
    back_up();
    const uint64_t hash = rig_hash();
    const struct store_head head = rig_head(SAVE);
    struct text sound = rig_read(SAVE);
    uint64_t seed = 8;
    int64_t loaded = 0;
    int64_t repaired = 0;
    for (int64_t flip = 0; flip < flips; flip++) {
        write_injured(&sound, &seed);
        const bool loads = right_game_or_message(hash, flip);
        const bool damaged = needs_repair(&head, flip);
        ck_assert_msg(loads || damaged, "flip %d is refused, but not repaired", (int)flip);
        loaded += loads;
        repaired += damaged;
    }
    printf("%d injuries: %d loaded the right game, %d were found and mended whole\n", (int)flips,
           (int)loaded, (int)repaired);
    ck_assert(loaded > flips / 10 && repaired > flips / 3);
    text_free(&sound);
}
END_TEST

void save_damage_cases(TCase *tests)
{
    tcase_add_loop_test(tests, a_bad_value_in_any_column_is_noticed_and_mended, 0,
                        MEM_COUNT(columns));
    tcase_add_loop_test(tests, repair_keeps_the_longest_good_ledger_the_old_file_and_the_time, 0,
                        MEM_COUNT(injuries));
    tcase_add_test(tests, a_backup_fills_a_hole_and_what_came_after_is_kept);
    tcase_add_loop_test(tests, an_empty_halved_or_missing_save_comes_back_from_its_backup, 0, 4);
    tcase_add_test(tests, with_nothing_left_repair_says_so_and_a_new_game_keeps_the_file);
    tcase_add_test(tests, only_the_same_pack_stands_in_for_a_damaged_one);
    tcase_add_test(tests, an_earlier_game_that_began_alike_is_not_taken_for_this_one);
    tcase_add_loop_test(tests, repair_credits_no_time_paused_and_all_time_after_a_lost_resumption,
                        0, 2);
    tcase_add_loop_test(tests, verify_finds_an_event_or_checkpoint_that_play_could_not_have_made, 0,
                        2);
    tcase_add_test(tests, a_backup_from_before_an_import_of_the_same_game_still_serves);
    tcase_add_test(tests, a_save_that_is_a_link_stays_one);
    tcase_add_test(tests, a_repair_is_not_applied_to_a_file_that_has_changed);
    tcase_add_test(tests, flipped_bits_and_truncations_give_the_right_game_or_a_message);
}
