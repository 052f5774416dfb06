/* Prints the CPU time of the slowest frame, in ms, while a player visits each view of a save and
 * then has a year's forecast worked out. The game runs on by a tick in each frame. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/session/session.h"
#include "sim/events/advance.h"
#include "ui/screen/screen.h"
#include "ui/views/views.h"

struct rig {
    struct sim *sim;
    struct screen *screen;
    struct screen_frame frame;
    struct canvas canvas;
    double slowest_ms;
};

/* Presses each key, in a frame of its own, and then draws `frames` more. */
static void press(struct rig *rig, const char *keys, int frames)
{
    while (*keys != '\0' || frames-- > 0) {
        const clock_t start = clock();
        sim_advance(rig->sim, query_tick(rig->sim) + 1);
        rig->frame.now_ms += PACK_TICK_MS;
        if (*keys != '\0')
            screen_input(rig->screen, &rig->frame,
                         &(struct input){.kind = INPUT_KEY, .key = (unsigned char)*keys++});
        screen_draw(rig->screen, &rig->frame, &rig->canvas);
        const double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        rig->slowest_ms = ms > rig->slowest_ms ? ms : rig->slowest_ms;
    }
}

int main(int argc, char **argv)
{
    struct error error = {.text = "usage: slowest_frame SAVE"};
    struct session *session =
        argc == 2 ? session_open(&(struct session_config){.path = argv[1]}, &error) : NULL;
    if (session == NULL || !session_catch_up(session, &error)) {
        (void)fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    struct settings settings;
    settings_default(&settings);
    struct rig rig = {.sim = sim_clone(session_sim(session)),
                      .screen = screen_new(),
                      .frame = {.settings = &settings},
                      .canvas = canvas_new(120, 40)};
    rig.frame.sim = rig.sim;
    press(&rig, "\033", 20);
    for (int i = 0; i < views_count(); i++) {
        press(&rig, "\033\033:view ", 0);
        press(&rig, views_at(i)->name, 0);
        press(&rig, "\r", 40);
    }
    press(&rig, "\033\033", 0);
    press(&rig, ":forecast 1y\r\r", 200);
    printf("%.1f\n", rig.slowest_ms);
    return EXIT_SUCCESS;
}
