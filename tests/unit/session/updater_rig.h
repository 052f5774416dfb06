/* What the tests of the update thread share: one stage, and a game on it. */
#ifndef TESTS_UPDATER_RIG_H
#define TESTS_UPDATER_RIG_H

#include "unit/session/session_rig.h"
#include "unit/session/stage.h"

enum absence {
    STOPPED,
    SUSPENDED,
    DETACHED,
    CLOSED,
    ABSENCES
};

extern struct stage stage;

/* The first makes a save of rig_model's game, the second opens it, and the third does both. */
void scene_prepare(void);
void scene_start(struct updater_config config);
void scene_start_afresh(void);
/* And verifies the save. */
void scene_stop(void);

void scene_run(int64_t length_ms);
void scene_set_pace(enum updater_pace pace);
void scene_be_away(enum absence absence, int64_t length_ms);
/* Returns the reply, passing over other news. */
struct updater_news scene_send(const char *line);

const struct updater_view *scene_look(void);
bool scene_screen_is_woken(void);
/* The screen shows rig_model's game at this time. */
void scene_expect_game_at(int64_t total_ms);

void updater_rates_fill(TCase *tests);
void updater_live_fill(TCase *tests);

#endif
