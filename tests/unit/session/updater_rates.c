/* One script through both real loops gives one hash, at any frame rate and across any absence. */
#include "base/mem.h"
#include "loop/loop.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "unit/session/updater_rig.h"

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
    const struct sim *shown = scene_look()->sim;
    ck_assert_int_eq(shown->tick, game_sim(screen->model)->tick);
    if (screen->loop.stats.number % 16 == 0)
        ck_assert_uint_eq(sim_hash(shown), sim_hash(game_sim(screen->model)));
    if (until_cue_ns(screen) == 0) {
        if (cue->line == NULL)
            scene_be_away(screen->absence, 4 * HOUR_MS);
        else
            ck_assert(scene_send(cue->line).done &&
                      game_command(screen->model, cue->line, NULL, NULL));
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
    scene_start_afresh();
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
    ck_assert_uint_eq(sim_hash(scene_look()->sim), script_hash());
    scene_stop();
    ck_assert_uint_eq(rig_status(&stage.clock.os).hash, script_hash());
    game_free(screen.model);
}
END_TEST

void updater_rates_fill(TCase *tests)
{
    tcase_add_loop_test(tests, one_script_gives_one_hash_at_any_rate_with_stutter_and_a_gap, 0,
                        2 * MEM_COUNT(frame_rates));
}
