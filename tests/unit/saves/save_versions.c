/* Changes of rules, of engine and of format, from the file to the game and back. */
#include <unistd.h>

#include "app/recovery/repair.h"
#include "app/recovery/replace.h"
#include "sim/gauge.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "store/copy.h"
#include "store/write.h"
#include "unit/saves/save_rig.h"

static void has_one_backup(enum backup_reason reason)
{
    struct backups backups = backup_list(SAVE);
    ck_assert(backups.count == 1 && backups.items[0].reason == reason);
    backup_list_free(&backups);
}

/* By checkpoint, from the ledger alone, and through an export. */
static void loads_alike_every_way(struct session *session)
{
    const uint64_t hash = sim_hash(session_sim(session));
    ck_assert_uint_eq(rig_hash(), hash);
    RIG_OK(rig_verifies(SAVE));
    rig_sql(SAVE, "DELETE FROM checkpoint");
    ck_assert_uint_eq(rig_hash(), hash);
    struct text text = rig_export();
    RIG_OK(rig_import(&text));
    ck_assert_uint_eq(rig_hash(), hash);
    text_free(&text);
}

static double cash(struct session *session)
{
    RIG_OK(session_catch_up(session, &rig_error));
    const struct sim *sim = session_sim(session);
    struct sim_reading reading;
    sim_read(&reading, sim, &sim->mills[SIM_HOME], sim->tick);
    return num_to_double(sim_amount(&reading, pack_find(sim->pack, "cash")));
}

START_TEST(time_away_is_settled_under_the_old_rules_before_the_new_take_over)
{
    struct session *session = rig_new();
    rig_do(session, "buy stand");
    session_close(session);
    rig_pass_s(100);
    session = rig_open(false);
    RIG_OK(session_offer_rules(session, rig_revised, &rig_error));
    RIG_OK(session_offer_rules(session, rig_pack, &rig_error));
    has_one_backup(BACKUP_RULES);
    ck_assert(!session_command(session, "undo", NULL, &rig_error));
    rig_pass_s(100);
    ck_assert_double_eq_tol(cash(session), 96 + 167 + 1000, 1e-9);
    rig_play(session, 70);
    RIG_OK(session_save(session, true, &rig_error));
    loads_alike_every_way(session);
    session_close(session);
}
END_TEST

static void make_with_engine(int64_t engine)
{
    struct game *game = game_new(rig_pack, NULL);
    RIG_OK(game_command(game, "buy stand", NULL, &rig_error) &&
           game_advance(game, 2 * GAME_UNDO_TICKS, &rig_error));
    struct game_checkpoint made = {0};
    game_checkpoint(game, &made);
    struct store *draft = store_draft(engine, &rig_error);
    store_stamp(draft, game_sim(game)->tick * PACK_TICK_MS, rig_now_ms());
    RIG_OK(store_add_rules(draft, rig_pack->source, &rig_error) &&
           store_add_event(draft, &(struct store_event){1, 0, "buy stand", "4 cash"}, &rig_error));
    const struct store_checkpoint row = {0, made.event, made.tick, made.rules, made.snapshot.bytes};
    RIG_OK(store_add_checkpoint(draft, &row, &rig_error) && store_commit(draft, &rig_error) &&
           store_publish(draft, SAVE, &rig_error));
    store_free(draft);
    text_free(&made.snapshot);
    game_free(game);
}

START_TEST(an_older_engines_save_replays_and_is_marked_at_the_first_write)
{
    make_with_engine(SIM_ENGINE_VERSION - 1);
    struct repair repair;
    repair_plan(&repair, SAVE, NULL);
    ck_assert_int_eq(repair.verdict, REPAIR_NEEDLESS);
    rig_pass_s(80);
    struct session *session = rig_open(false);
    ck_assert_int_eq(rig_head(SAVE).engine, SIM_ENGINE_VERSION - 1);
    rig_do(session, "crank");
    ck_assert_double_eq_tol(cash(session), 96 + 200 * 1.67 + 1, 1e-9);
    ck_assert_int_eq(rig_head(SAVE).engine, SIM_ENGINE_VERSION);
    ck_assert_int_eq(rig_head(SAVE).last_event, 2);
    rig_play(session, 70);
    RIG_OK(session_save(session, true, &rig_error));
    loads_alike_every_way(session);
    session_close(session);
}
END_TEST

START_TEST(a_newer_save_is_refused_untouched_by_everything)
{
    rig_make(1);
    struct text text = rig_export();
    rig_reset();
    make_with_engine(SIM_ENGINE_VERSION + (_i == 0));
    if (_i == 1)
        rig_sql(SAVE, "PRAGMA user_version = 2; ALTER TABLE save ADD COLUMN more");
    struct text before = rig_read(SAVE);
    ck_assert(rig_open(false) == NULL && rig_error.kind == ERROR_INVALID);
    RIG_SAYS("from a newer Tidemill");
    ck_assert(!rig_import(&text) && !replace_with_new(rig_pack, SAVE, true, 0, NULL, &rig_error));
    struct repair repair;
    repair_plan(&repair, SAVE, rig_pack);
    ck_assert_int_eq(repair.verdict, REPAIR_IMPOSSIBLE);
    ck_assert(rig_holds(SAVE, &before) && access(SAVE ".backups", F_OK) != 0);
    text_free(&before);
    text_free(&text);
}
END_TEST

START_TEST(a_running_game_stops_writing_once_a_newer_engine_has)
{
    struct session *session = rig_new();
    struct store *newer = store_new(SAVE, STORE_WRITE, SIM_ENGINE_VERSION + 1);
    RIG_OK(store_open(newer, NULL, &rig_error) && store_begin(newer, NULL, &rig_error) &&
           store_commit(newer, &rig_error));
    store_free(newer);
    struct text before = rig_read(SAVE);
    for (int i = 0; i < 2; i++) {
        ck_assert(!session_command(session, "crank", NULL, &rig_error));
        RIG_SAYS("from a newer Tidemill");
    }
    ck_assert(!session_save(session, true, &rig_error) && !session_back_up(session, &rig_error));
    ck_assert(rig_holds(SAVE, &before));
    text_free(&before);
    session_close(session);
}
END_TEST

void save_version_cases(TCase *tests)
{
    tcase_add_test(tests, time_away_is_settled_under_the_old_rules_before_the_new_take_over);
    tcase_add_test(tests, an_older_engines_save_replays_and_is_marked_at_the_first_write);
    tcase_add_loop_test(tests, a_newer_save_is_refused_untouched_by_everything, 0, 2);
    tcase_add_test(tests, a_running_game_stops_writing_once_a_newer_engine_has);
}
