#include "unit/session/updater_rig.h"

#include "sim/snapshot/snapshot.h"
#include "sim/state.h"

struct stage stage;

void scene_prepare(void)
{
    stage_init(&stage);
    rig_create(&stage.clock.os);
    for (const char *const *line = rig_orders; *line != NULL; line++)
        rig_shell(&stage.clock.os, *line);
}

void scene_start(struct updater_config config)
{
    ck_assert(stage_start(&stage, rig_open(&stage.clock.os), &config));
}

void scene_start_afresh(void)
{
    scene_prepare();
    scene_start((struct updater_config){0});
}

void scene_stop(void)
{
    struct error error = {0};
    ck_assert_msg(stage_stop(&stage, &error), "%s", error.text);
    rig_verify();
}

void scene_run(int64_t length_ms)
{
    stage_run(&stage, length_ms * LOOP_MS);
}

const struct updater_view *scene_look(void)
{
    return updater_look(stage.updater);
}

void scene_set_pace(enum updater_pace pace)
{
    updater_set_pace(stage.updater, pace);
    scene_run(0);
}

bool scene_screen_is_woken(void)
{
    return poll(&(struct pollfd){.fd = updater_fd(stage.updater), .events = POLLIN}, 1, 0) > 0;
}

struct updater_news scene_send(const char *line)
{
    struct updater_news news = {0};
    const int64_t ticket = updater_send(stage.updater, line);
    scene_run(0);
    ck_assert(scene_screen_is_woken());
    scene_look();
    while (news.ticket != ticket)
        ck_assert(updater_next_news(stage.updater, &news));
    ck_assert_str_eq(news.line, line);
    return news;
}

void scene_expect_game_at(int64_t total_ms)
{
    ck_assert(!scene_look()->catching_up);
    ck_assert_int_eq(scene_look()->sim->tick * PACK_TICK_MS, total_ms);
    ck_assert_uint_eq(sim_hash(scene_look()->sim), rig_model_hash(total_ms));
}

void scene_be_away(enum absence absence, int64_t length_ms)
{
    if (absence == CLOSED)
        scene_stop();
    if (absence == DETACHED) {
        scene_set_pace(UPDATER_UNSEEN);
        scene_run(length_ms);
        scene_set_pace(UPDATER_PLAY);
    } else if (absence == SUSPENDED) {
        stage.clock.suspended_ns += (length_ms - PACK_TICK_MS) * LOOP_MS;
        scene_run(PACK_TICK_MS);
    } else {
        fake_clock_pass(&stage.clock, length_ms * LOOP_MS);
    }
    if (absence == CLOSED)
        scene_start((struct updater_config){0});
    scene_run(0);
}
