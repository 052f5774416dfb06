/* Between the film's page and the thread that records for it. */
#include "ui/play_state.h"

#include "os/heap.h"
#include "ui/views/film/film_view.h"

enum {
    PLAY_REAP_MS = 50
};

/* The thread is never waited for, since it may itself be waiting for a lock on the save. */
static void play_drop_film(struct play *play)
{
    play->film = NULL;
    if (!recorder_cancel(play->recorder)) {
        loop_wake_in(&play->loop, PLAY_REAP_MS * LOOP_MS);
        return;
    }
    recorder_free(play->recorder);
    play->recorder = NULL;
    os_heap_trim();
}

static void play_begin_film(struct play *play, int64_t end_tick)
{
    const struct sim *sim = play_look(play)->sim;
    if (sim == NULL)
        return;
    struct film *film = film_new(sim, play->play_context->film_start_tick, end_tick);
    play->recorder = recorder_start(film, play->play_context->save_path);
    play->film = film;
    play->owed |= play->kept_pace != UPDATER_UNSEEN;
}

void play_follow_film(struct play *play)
{
    /* An ending's film waits with its card until the player stops watching. */
    const struct film_wish wish =
        screen_is_watching(play->screen) ? (struct film_wish){0} : film_view_wish(play->screen);
    const bool wanted =
        wish.open && play->film != NULL && film_end_tick(play->film) == wish.end_tick;
    if (play->recorder != NULL && !wanted)
        play_drop_film(play);
    if (play->recorder == NULL && wish.open)
        play_begin_film(play, wish.end_tick);
    play->frame.film = play->film;
    if (wish.playing)
        play->pace.touched_ms = play->now_ms;
    if (play->play_context->only_film && play->film != NULL && film_failure(play->film) != NULL) {
        play->play_context->film_failure = *film_failure(play->film);
        loop_stop(&play->loop);
    }
}
