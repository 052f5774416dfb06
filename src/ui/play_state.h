/* What play.c, which keeps the pace and draws, shares with play_input.c. */
#ifndef UI_PLAY_STATE_H
#define UI_PLAY_STATE_H

#include "app/film/recorder.h"
#include "loop/loop.h"
#include "os/tmux.h"
#include "ui/play.h"
#include "ui/screen/meters.h"
#include "ui/screen/screen.h"
#include "ui/term/decoder.h"
#include "ui/term/link.h"
#include "ui/term/pace.h"
#include "ui/term/terminal.h"

struct play {
    struct play_context *play_context;
    const struct play_config *config;
    struct terminal *terminal;
    struct screen *screen;
    struct loop loop;
    struct loop_history cycles;
    struct meters meters;
    struct screen_frame frame;
    struct decoder decoder;
    struct link link;
    struct tmux tmux;
    struct pace pace;
    struct recorder *recorder; /* or NULL */
    const struct film *film;   /* its film, unless it has been cancelled */
    enum updater_pace kept_pace;
    uint64_t games; /* the update thread's count of games, at the last look */
    int input_fd;   /* or -1 */
    int64_t now_ms;
    int64_t trim_due_ms;
    int64_t fps_due_ms;   /* when the readout next changes */
    int64_t bests_due_ms; /* when the best plans are next saved, or 0 */
    bool looked;          /* `frame` is of this cycle */
    bool owed;            /* a frame should be drawn now, without waiting for the next beat */
    bool keyed;           /* that frame answers a key */
};

/* The game as it is now. */
const struct screen_frame *play_look(struct play *play);
/* Applies the settings to the pace, the terminal and the update thread. */
void play_configure(struct play *play);
void play_redraw(struct play *play);
/* Call these before and after another program, such as an editor, uses the terminal. */
void play_leave(struct play *play);
void play_return(struct play *play);

/* In play_harbour.c. The second tells the harbour's thread what the player is doing, and takes its
 * replies. */
void play_ask_harbour(struct play *play, const char *line);
void play_follow_harbour(struct play *play);

/* In play_film.c. Makes a film while the screen wants one, and frees it afterwards. */
void play_follow_film(struct play *play);

/* Reads and handles all the input that has arrived. A hang-up stops the loop. */
void play_take_input(struct play *play);
/* Waits a little for the answers to probes, which would otherwise be typed at the shell. */
void play_drain(struct play *play);

#endif
