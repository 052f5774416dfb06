/* The update thread in lockstep on a fake clock: paces, absences, trouble and one hash for all. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/backup.h"
#include "base/mem.h"
#include "loop/loop.h"
#include "sim/image.h"
#include "unit/session_rig.h"
#include "unit/stage.h"
#include "unit/updater_live.h"

static struct stage stage;
static const struct os_clock *const os = &stage.clock.os;

static void prepare(void)
{
    stage_init(&stage);
    rig_create(os);
    for (const char *const *line = rig_orders; *line != NULL; line++)
        rig_shell(os, *line);
}

static void start(struct updater_config config)
{
    ck_assert(stage_start(&stage, rig_open(os), &config));
}

static void start_afresh(void)
{
    prepare();
    start((struct updater_config){0});
}

static void stop(void)
{
    struct error error = {0};
    ck_assert_msg(stage_stop(&stage, &error), "%s", error.text);
    rig_verify();
}

static void run(int64_t length_ms)
{
    stage_run(&stage, length_ms * LOOP_MS);
}

static const struct updater_view *look(void)
{
    return updater_look(stage.updater);
}

static void set_pace(enum updater_pace pace)
{
    updater_set_pace(stage.updater, pace);
    run(0);
}

static bool screen_is_woken(void)
{
    return poll(&(struct pollfd){.fd = updater_fd(stage.updater), .events = POLLIN}, 1, 0) > 0;
}

static struct updater_news send(const char *line)
{
    struct updater_news news = {0};
    const int64_t ticket = updater_send(stage.updater, line);
    run(0);
    ck_assert(screen_is_woken());
    look();
    while (news.ticket != ticket)
        ck_assert(updater_next_news(stage.updater, &news));
    ck_assert_str_eq(news.line, line);
    return news;
}

static void expect_game_at(int64_t total_ms)
{
    ck_assert(!look()->catching_up);
    ck_assert_int_eq(look()->sim->tick * PACK_TICK_MS, total_ms);
    ck_assert_uint_eq(sim_hash(look()->sim), rig_model_hash(total_ms));
}

enum absence {
    STOPPED,
    SUSPENDED,
    DETACHED,
    CLOSED,
    ABSENCES
};

static void be_away(enum absence absence, int64_t length_ms)
{
    if (absence == CLOSED)
        stop();
    if (absence == DETACHED) {
        set_pace(UPDATER_UNSEEN);
        run(length_ms);
        set_pace(UPDATER_PLAY);
    } else if (absence == SUSPENDED) {
        stage.clock.suspended_ns += (length_ms - PACK_TICK_MS) * LOOP_MS;
        run(PACK_TICK_MS);
    } else {
        fake_clock_pass(&stage.clock, length_ms * LOOP_MS);
    }
    if (absence == CLOSED)
        start((struct updater_config){0});
    run(0);
}

static const struct cue {
    int64_t at_ms;
    const char *line; /* or NULL, for four hours away */
} script[] = {
    {1000, "crank"},
    {1050, "crank"},
    {2500, "order off 3"},
    {4150, "buy stand max"},
    {4200, "undo"},
    {7000, "queue stand 3"},
    {9950, "order on 3"},
    {12000, NULL},
    {4 * HOUR_MS + 13000, "buy stand max"},
    {4 * HOUR_MS + 15000, "crank"},
};

struct screen {
    struct loop loop;
    struct game *model;
    size_t cues_done;
    enum absence absence;
    bool stutters;
    uint64_t seed;
};

static int64_t until_cue_ns(const struct screen *screen)
{
    return script[screen->cues_done].at_ms * LOOP_MS - stage.clock.now_ns -
           stage.clock.suspended_ns;
}

static int64_t screen_now_ns(void *context)
{
    (void)context;
    return stage.clock.now_ns;
}

/* A stutter holds up both threads, but not past a cue, since a later command is another game. */
static void screen_sleep(void *context, struct pollfd *fds, int fd_count, int64_t length_ns)
{
    struct screen *screen = context;
    (void)fds;
    (void)fd_count;
    stage_run(&stage, length_ns);
    const int64_t stall_ns = suite_below(&screen->seed, 700 * LOOP_MS);
    if (screen->stutters && suite_below(&screen->seed, 8) == 0 && stall_ns < until_cue_ns(screen))
        fake_clock_pass(&stage.clock, stall_ns);
}

static int screen_frame(void *context, const struct loop_time *time)
{
    struct screen *screen = context;
    const struct cue *cue = &script[screen->cues_done];
    (void)time;
    ck_assert(game_advance(screen->model,
                           (cue->at_ms * LOOP_MS - until_cue_ns(screen)) / (50 * LOOP_MS), NULL));
    const struct sim *shown = look()->sim;
    ck_assert_int_eq(shown->tick, game_sim(screen->model)->tick);
    if (screen->loop.stats.number % 16 == 0)
        ck_assert_uint_eq(sim_hash(shown), sim_hash(game_sim(screen->model)));
    if (until_cue_ns(screen) == 0) {
        if (cue->line == NULL)
            be_away(screen->absence, 4 * HOUR_MS);
        else
            ck_assert(send(cue->line).done && game_command(screen->model, cue->line, NULL, NULL));
        screen->cues_done++;
    }
    if (screen->cues_done == MEM_COUNT(script))
        loop_stop(&screen->loop);
    else
        loop_wake_in(&screen->loop, until_cue_ns(screen));
    return 0;
}

static uint64_t script_hash(void)
{
    struct game *game = rig_model();
    for (size_t i = 0; i < MEM_COUNT(script); i++) {
        ck_assert(game_advance(game, script[i].at_ms / PACK_TICK_MS, NULL));
        ck_assert(script[i].line == NULL || game_command(game, script[i].line, NULL, NULL));
    }
    const uint64_t hash = sim_hash(game_sim(game));
    game_free(game);
    return hash;
}

static const int64_t frame_rates[] = {1, 25, 30, 60, 75, 144};

START_TEST(one_script_gives_one_hash_at_any_rate_with_stutter_and_a_gap)
{
    start_afresh();
    struct screen screen = {.model = rig_model(),
                            .absence = (enum absence)(_i / 2 % ABSENCES),
                            .stutters = _i % 2 == 1,
                            .seed = (uint64_t)_i};
    const struct loop_clock clock = {&screen, screen_now_ns, screen_sleep};
    loop_init(&screen.loop, &(struct loop_config){.step_ns = LOOP_S / frame_rates[_i / 2],
                                                  .clock = &clock,
                                                  .context = &screen,
                                                  .frame = screen_frame});
    ck_assert_int_eq(loop_run(&screen.loop), 0);
    ck_assert_uint_eq(sim_hash(look()->sim), script_hash());
    stop();
    ck_assert_uint_eq(rig_status(os).hash, script_hash());
    game_free(screen.model);
}
END_TEST

START_TEST(eight_hours_away_are_paid_and_reported_once)
{
    struct updater_news news;
    start_afresh();
    run(MINUTE_MS);
    be_away((enum absence)_i, 8 * HOUR_MS);
    expect_game_at(MINUTE_MS + 8 * HOUR_MS);
    ck_assert(updater_next_news(stage.updater, &news));
    ck_assert_int_eq(news.kind, UPDATER_AWAY);
    /* The thread hears of a suspension only after the step that it wakes for. */
    const int64_t left_ms = MINUTE_MS + (_i == SUSPENDED ? PACK_TICK_MS : 0);
    ck_assert_uint_eq(sim_hash(news.before), rig_model_hash(left_ms));
    ck_assert_uint_eq(sim_hash(news.after), rig_model_hash(MINUTE_MS + 8 * HOUR_MS));
    run(SECOND_MS);
    ck_assert_int_eq(loop_history_at(look()->cycles, 0)->panics, _i == STOPPED);
    ck_assert(!updater_next_news(stage.updater, &news));
    ck_assert_int_ge(rig_query("SELECT total_time FROM save"), 8 * HOUR_MS);
    stop();
}
END_TEST

START_TEST(with_the_screen_blocked_ticks_and_commits_go_on)
{
    start_afresh();
    for (int i = 0; i < 3; i++)
        updater_send(stage.updater, "buy stand");
    run(10 * MINUTE_MS);
    ck_assert_int_eq(rig_query("SELECT count(*) FROM event"), 7);
    ck_assert_int_ge(rig_query("SELECT total_time FROM save"), 9 * MINUTE_MS);
    const struct loop_stats *stats = loop_history_at(look()->cycles, 0);
    ck_assert_int_ge(stats->total_steps, 10 * MINUTE_MS / PACK_TICK_MS - 1);
    ck_assert_int_eq(stats->panics + stats->lag_jumps, 0);
    ck_assert_double_eq_tol(stats->tps, 20, 1e-6);
    ck_assert_uint_eq(sim_hash(look()->sim), rig_status(os).hash);
    stop();
}
END_TEST

START_TEST(with_the_thread_held_up_the_screen_climbs_smoothly_by_itself)
{
    start_afresh();
    for (int64_t ms = 10; ms <= 30 * SECOND_MS; ms += 10) {
        fake_clock_pass(&stage.clock, 10 * LOOP_MS);
        const struct updater_view *view = look();
        ck_assert_double_eq_tol(((double)view->sim->tick + view->progress) * 50, (double)ms, 1e-6);
    }
    expect_game_at(30 * SECOND_MS);
    stop();
}
END_TEST

START_TEST(lines_are_answered_in_order_and_too_many_are_turned_away)
{
    struct updater_news news;
    start_afresh();
    int64_t sent = 0;
    while (updater_send(stage.updater, "buy castle") != 0)
        sent++;
    run(0);
    look();
    for (int64_t ticket = 1; ticket <= sent; ticket++) {
        ck_assert(updater_next_news(stage.updater, &news));
        ck_assert(news.ticket == ticket && !news.done && news.error.kind == ERROR_REFUSED);
    }
    ck_assert_int_eq(send("buy stand 2").outcome.count, 2);
    ck_assert_str_eq(look()->undoable, "buy stand 2");
    ck_assert_ptr_null(look()->trouble);
    updater_send(stage.updater, "crank");
    stop();
    ck_assert_int_eq(rig_status(os).events, 6);
}
END_TEST

static const int64_t wakings_a_minute[] = {
    [UPDATER_PLAY] = 1200, [UPDATER_REST] = 120, [UPDATER_UNSEEN] = 2};

START_TEST(a_pace_wakes_no_more_than_it_says_and_leaves_the_screen_asleep)
{
    start_afresh();
    set_pace((enum updater_pace)_i);
    run(MINUTE_MS);
    const uint64_t copies = look()->copies;
    const int64_t wakings = stage.wakings;
    run(20 * MINUTE_MS);
    ck_assert_int_eq(stage.wakings - wakings, 20 * wakings_a_minute[_i]);
    ck_assert(!screen_is_woken());
    ck_assert_int_eq(look()->copies > copies, _i != UPDATER_UNSEEN);
    set_pace(UPDATER_PLAY);
    expect_game_at(21 * MINUTE_MS);
    stop();
}
END_TEST

START_TEST(a_state_that_only_waits_is_not_copied)
{
    stage_init(&stage);
    rig_create(os);
    start((struct updater_config){0});
    send("buy stand");
    run(SECOND_MS);
    const uint64_t copies = look()->copies;
    run(30 * SECOND_MS);
    ck_assert_uint_eq(look()->copies, copies);
    ck_assert_uint_eq(sim_hash(look()->sim), rig_status(os).hash);
    stop();
}
END_TEST

START_TEST(anothers_write_shows_within_a_second)
{
    static const char *const lines[] = {"buy freezer", "pause", "resume", "undo"};
    start_afresh();
    set_pace((enum updater_pace)_i);
    for (size_t i = 0; i <= MEM_COUNT(lines); i++) {
        run(1010);
        const uint64_t changes = look()->sim->changes;
        if (i < MEM_COUNT(lines))
            rig_shell(os, lines[i]);
        else
            rig_create(os);
        run(500);
        ck_assert(screen_is_woken());
        ck_assert_uint_gt(look()->sim->changes, changes);
        ck_assert_uint_eq(sim_hash(look()->sim), rig_status(os).hash);
    }
    ck_assert_uint_eq(look()->games, 1);
    stop();
}
END_TEST

START_TEST(the_wall_clock_moved_while_running_is_stamped_at_once_and_pays_nothing)
{
    start_afresh();
    run(10 * SECOND_MS);
    stage.clock.wall_offset_us += (_i == 0 ? DAY_MS : -DAY_MS) * 1000;
    run(PACK_TICK_MS);
    ck_assert_int_eq(rig_status(os).total_ms, 10 * SECOND_MS + PACK_TICK_MS);
    const int64_t writes = rig_writes();
    run(10 * SECOND_MS);
    ck_assert_int_eq(rig_writes(), writes);
    expect_game_at(20 * SECOND_MS + PACK_TICK_MS);
    ck_assert_uint_eq(rig_status(os).hash, sim_hash(look()->sim));
    stop();
}
END_TEST

enum trouble {
    FULL,
    READ_ONLY,
    DELETED_AND_FULL,
    NOT_A_SAVE,
    TROUBLES
};

static void cause_trouble(enum trouble trouble)
{
    if (trouble == DELETED_AND_FULL)
        ck_assert_int_eq(unlink(RIG_SAVE), 0);
    if (trouble != NOT_A_SAVE) {
        rig_break_disk(trouble == READ_ONLY ? EROFS : ENOSPC);
        return;
    }
    ck_assert_int_eq(rename(RIG_SAVE, "aside.db"), 0);
    FILE *file = fopen(RIG_SAVE, "w");
    ck_assert(file != NULL && fputs("a shopping list\n", file) >= 0 && fclose(file) == 0);
}

START_TEST(in_trouble_a_banner_shows_the_clock_runs_and_saving_resumes)
{
    start_afresh();
    run(10 * SECOND_MS);
    look();
    cause_trouble((enum trouble)_i);
    run(2 * MINUTE_MS);
    ck_assert(screen_is_woken());
    ck_assert_ptr_nonnull(look()->trouble);
    ck_assert_ptr_nonnull(strstr(look()->trouble, RIG_SAVE));
    ck_assert_int_eq(send("buy freezer").error.kind, ERROR_INVALID);
    expect_game_at(130 * SECOND_MS);

    rig_break_disk(0);
    ck_assert(_i != NOT_A_SAVE || rename("aside.db", RIG_SAVE) == 0);
    run(3 * SECOND_MS);
    ck_assert(screen_is_woken());
    ck_assert_int_eq(look()->trouble != NULL, _i == DELETED_AND_FULL);
    ck_assert_int_ge(rig_query("SELECT total_time FROM save"), 130 * SECOND_MS);
    expect_game_at(133 * SECOND_MS);
    ck_assert(send("buy freezer").done);
    stop();
    ck_assert_int_eq(rig_status(os).events, 5);
}
END_TEST

START_TEST(a_deleted_save_comes_back_and_the_player_is_told)
{
    start_afresh();
    ck_assert_int_eq(unlink(RIG_SAVE), 0);
    run(SECOND_MS);
    ck_assert_uint_eq(rig_status(os).hash, rig_model_hash(SECOND_MS));
    ck_assert_ptr_nonnull(look()->trouble);
    ck_assert_ptr_nonnull(strstr(look()->trouble, "written again"));
    run(MINUTE_MS);
    ck_assert_ptr_null(look()->trouble);
    stop();
}
END_TEST

START_TEST(a_last_save_that_fails_is_reported)
{
    struct error error = {0};
    start_afresh();
    run(SECOND_MS);
    rig_break_disk(ENOSPC);
    ck_assert(!stage_stop(&stage, &error));
    ck_assert_int_eq(error.kind, ERROR_INVALID);
    rig_break_disk(0);
    ck_assert_uint_eq(rig_status(os).hash, rig_model_hash(SECOND_MS));
}
END_TEST

START_TEST(new_rules_come_after_the_away_report)
{
    struct updater_news news;
    const struct pack *rules = rig_pack(2);
    prepare();
    fake_clock_pass(&stage.clock, HOUR_MS * LOOP_MS);
    start((struct updater_config){.rules = rules});
    pack_release(rules);
    ck_assert_int_eq(look()->sim->pack->revision, 2);
    ck_assert(updater_next_news(stage.updater, &news) && news.kind == UPDATER_AWAY);
    ck_assert_uint_eq(sim_hash(news.after), rig_model_hash(HOUR_MS));
    ck_assert(updater_next_news(stage.updater, &news) && news.kind == UPDATER_RULES && news.done);
    stop();
}
END_TEST

#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
/* Under a sanitizer the C library's heap is unused, so a few days will do for its leak check. */
START_TEST(memory_is_flat_over_a_month_and_backups_are_made)
{
    size_t first_bytes = 0;
    const int days = mallinfo2().uordblks > 0 ? 30 : 5;
    prepare();
    start((struct updater_config){.autosave_rest_ms = 12 * HOUR_MS});
    for (int day = 1; day <= days; day++) {
        run(5 * SECOND_MS);
        ck_assert(send("crank").done);
        set_pace(UPDATER_REST);
        run(55 * SECOND_MS);
        be_away(DETACHED, DAY_MS - MINUTE_MS);
        if (day == 5)
            first_bytes = mallinfo2().uordblks;
    }
    ck_assert_uint_le(mallinfo2().uordblks, first_bytes + 32768);
    struct backups backups = backup_list(RIG_SAVE);
    ck_assert_uint_ge(backups.count, 4);
    backup_list_free(&backups);
    stop();
    ck_assert_int_eq(rig_status(os).total_ms, days * DAY_MS);
}
END_TEST
#define HAVE_MEMORY_TEST
#endif

void suite_fill(TCase *tests)
{
    tcase_add_checked_fixture(tests, rig_enter, rig_leave);
    tcase_add_loop_test(tests, one_script_gives_one_hash_at_any_rate_with_stutter_and_a_gap, 0,
                        2 * MEM_COUNT(frame_rates));
    tcase_add_loop_test(tests, eight_hours_away_are_paid_and_reported_once, 0, ABSENCES);
    tcase_add_test(tests, with_the_screen_blocked_ticks_and_commits_go_on);
    tcase_add_test(tests, with_the_thread_held_up_the_screen_climbs_smoothly_by_itself);
    tcase_add_test(tests, lines_are_answered_in_order_and_too_many_are_turned_away);
    tcase_add_loop_test(tests, a_pace_wakes_no_more_than_it_says_and_leaves_the_screen_asleep, 0,
                        3);
    tcase_add_test(tests, a_state_that_only_waits_is_not_copied);
    tcase_add_loop_test(tests, anothers_write_shows_within_a_second, UPDATER_PLAY, UPDATER_UNSEEN);
    tcase_add_loop_test(
        tests, the_wall_clock_moved_while_running_is_stamped_at_once_and_pays_nothing, 0, 2);
    tcase_add_loop_test(tests, in_trouble_a_banner_shows_the_clock_runs_and_saving_resumes, 0,
                        TROUBLES);
    tcase_add_test(tests, a_deleted_save_comes_back_and_the_player_is_told);
    tcase_add_test(tests, a_last_save_that_fails_is_reported);
    tcase_add_test(tests, new_rules_come_after_the_away_report);
#ifdef HAVE_MEMORY_TEST
    tcase_add_test(tests, memory_is_flat_over_a_month_and_backups_are_made);
#endif
    updater_live_fill(tests);
}
