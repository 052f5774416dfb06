#include "ui/history_file.h"
#include "ui/play_state.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/session/today.h"
#include "base/mem.h"
#include "os/heap.h"
#include "ui/screen/action.h"

enum {
    PLAY_FIRST_FPS_MS = 200, /* enough frames to count */
    PLAY_FPS_MS = 1000,
    PLAY_TRIM_MS = 10000,
    PLAY_BESTS_MS = 2000, /* so that a run of quick edits is written once */
};

static void play_read_clock(struct play *play)
{
    play->now_ms = loop_now_ns(&play->loop) / LOOP_MS;
    play->looked = false;
}

static void play_take_news(struct play *play)
{
    struct updater_news news;
    if (play->play_context->updater != NULL && updater_take_bell(play->play_context->updater))
        terminal_ring(play->terminal);
    while (play->play_context->updater != NULL &&
           updater_next_news(play->play_context->updater, &news)) {
        play->owed = true;
        play_context_note_news(play->play_context, &news);
        if (news.kind == UPDATER_REPLY)
            screen_reply(play->screen, &play->frame, news.line, news.done ? &news.outcome : NULL,
                         news.done ? NULL : &news.error);
        else if (news.kind == UPDATER_AWAY)
            screen_away(play->screen, &play->frame, news.before);
        else if (news.done)
            screen_revised(play->screen, &play->frame);
        else
            screen_say(play->screen, &play->frame, INK_BAD, news.error.text);
    }
}

const struct screen_frame *play_look(struct play *play)
{
    if (play->looked)
        return &play->frame;
    play->looked = true;
    struct updater *updater = play->play_context->updater;
    const struct updater_view still = {.sim = play->play_context->still_game,
                                       .cycles = &play->cycles};
    const struct updater_view *view = updater != NULL ? updater_look(updater) : &still;
    if (view->games != play->games)
        screen_restart(play->screen);
    play->games = view->games;
    play->meters = (struct meters){.update = view->cycles, .screen = &play->cycles};
    play->frame = (struct screen_frame){.sim = view->sim,
                                        .between = view->progress,
                                        .now_ms = play->now_ms,
                                        .settings = &play->play_context->settings,
                                        .fps = play->frame.fps,
                                        .slow_link = play->frame.slow_link,
                                        .resting = play->kept_pace != UPDATER_PLAY,
                                        .restricted = play->play_context->restricted,
                                        .banner = view->trouble,
                                        .undoable = view->undoable,
                                        .catching_up = view->catching_up && view->slow,
                                        .caught_up_ms = view->caught_up_ms,
                                        .catch_up_ms = view->catch_up_ms,
                                        .today = today_utc(),
                                        .bests = &play->play_context->bests,
                                        .only_estuary = play->play_context->only_estuary,
                                        .can_film = play->play_context->save_path != NULL,
                                        .film = play->film,
                                        .only_film = play->play_context->only_film,
                                        .meters = &play->meters,
                                        .harbour = play->play_context->harbour,
                                        .harbour_looks = play->play_context->harbour_looks,
                                        .notes_arrived = play->play_context->notes_arrived};
    play_take_news(play);
    return &play->frame;
}

static void play_keep_pace(struct play *play, enum updater_pace pace)
{
    play->kept_pace = pace;
    play->owed = true;
    play->frame.resting = pace != UPDATER_PLAY;
    if (play->play_context->updater != NULL)
        updater_set_pace(play->play_context->updater, pace);
    loop_set_period(&play->loop, pace_period_ns(pace, &play->play_context->settings));
}

static enum updater_pace play_pace_now(const struct play *play)
{
    const enum updater_pace pace =
        pace_now(&play->pace, &play->play_context->settings, play->now_ms);
    return pace == UPDATER_PLAY && screen_is_watching(play->screen) ? UPDATER_REST : pace;
}

static void play_configure_decoder(struct decoder *decoder, const struct settings *settings)
{
    static const enum action held[] = {ACTION_UP, ACTION_DOWN, ACTION_CRANK};
    _Static_assert(MEM_COUNT(held) * ACTION_KEYS_MAX <= DECODER_HELD_KEYS_MAX, "too many keys");
    struct action_map map;
    action_map_make(&map, settings, NULL, NULL);
    decoder->guard = settings->paste_guard;
    for (size_t i = 0; i < MEM_COUNT(held); i++)
        memcpy(decoder->held_keys + i * ACTION_KEYS_MAX, map.keys[held[i]], sizeof map.keys[0]);
}

void play_configure(struct play *play)
{
    const struct settings *settings = &play->play_context->settings;
    play_configure_decoder(&play->decoder, settings);
    terminal_configure(play->terminal, settings);
    if (play->play_context->updater != NULL)
        updater_set_bell(play->play_context->updater,
                         settings->bell ? ~settings->muted_attention : 0);
    play_keep_pace(play, play_pace_now(play));
}

void play_redraw(struct play *play)
{
    terminal_start_afresh(play->terminal);
    screen_forget(play->screen);
    play->owed = true;
}

void play_leave(struct play *play)
{
    play_drain(play);
    terminal_leave(play->terminal);
}

void play_return(struct play *play)
{
    terminal_enter(play->terminal);
    screen_forget(play->screen);
    play_read_clock(play);
    pace_touch(&play->pace, play->now_ms);
    play->link.unanswered = 0;
    play_configure(play);
}

/* With no shell to go back to, as on a host, Ctrl-Z would leave the player with a dead screen. */
static void play_suspend(struct play *play)
{
    if (play->play_context->restricted)
        return;
    play_leave(play);
    if (signal_thread_suspend(play->play_context->signal_thread))
        play_return(play);
}

static void play_take_signals(struct play *play)
{
    struct signal_thread *signal_thread = play->play_context->signal_thread;
    if (loop_ready(&play->loop, signal_thread_fd(signal_thread)) == 0)
        return;
    const unsigned news = signal_thread_take(signal_thread);
    if (news & SIGNAL_THREAD_SUSPEND)
        play_suspend(play);
    if (signal_thread_quitting(signal_thread))
        loop_stop(&play->loop);
    else if (news & SIGNAL_THREAD_CONTINUED) /* after SIGSTOP, a shell may have reset the terminal's
                                                modes */
        play_return(play);
    else if (news & SIGNAL_THREAD_RESIZED)
        play_redraw(play);
}

static void play_follow_tmux(struct play *play)
{
    const int fd = play->tmux.fd;
    tmux_look(&play->tmux, loop_ready(&play->loop, fd) != 0, play->now_ms);
    if (play->tmux.fd != fd)
        loop_unwatch(&play->loop, fd);
    pace_set_detached(&play->pace, play->tmux.detached, play->now_ms);
}

static void play_follow_pace(struct play *play)
{
    const enum updater_pace pace = play_pace_now(play);
    /* Gives back what a page or a forecast has freed. */
    if (pace == UPDATER_PLAY && play->now_ms >= play->trim_due_ms) {
        os_heap_trim();
        play->trim_due_ms = play->now_ms + PLAY_TRIM_MS;
    }
    if (pace == play->kept_pace)
        return;
    play_keep_pace(play, pace);
    if (pace != UPDATER_PLAY)
        os_heap_trim();
}

/* The frame rate on the screen changes once a second. One that changed in every frame would be hard
 * to read, and would cost bytes on a slow link. */
static void play_count_frames(struct play *play)
{
    if (play->kept_pace == UPDATER_UNSEEN) {
        play->frame.fps = 0;
    } else if (play->now_ms >= play->fps_due_ms) {
        play->frame.fps = (int)(play->loop.stats.fps + 0.5);
        play->fps_due_ms = play->now_ms + PLAY_FPS_MS;
        /* The link is reported as slow only if it loses a third of the frames. */
        play->frame.slow_link = play->now_ms < play->link.slow_until_ms &&
                                play->frame.fps < play->play_context->settings.fps * 2 / 3;
    }
}

static void play_probe(struct play *play, int sent_bytes)
{
    if (link_probe(&play->link, sent_bytes, play->now_ms))
        terminal_probe(play->terminal);
}

static bool play_draw(struct play *play)
{
    const bool clear = link_clear(&play->link, play->keyed, play->now_ms);
    int sent_bytes = 0;
    if (clear) {
        play_count_frames(play);
        screen_draw(play->screen, play_look(play), terminal_canvas(play->terminal));
        sent_bytes = terminal_show(play->terminal, screen_cursor(play->screen));
        play->owed = false;
    }
    play->keyed = false;
    play_probe(play, sent_bytes);
    return clear;
}

static void play_wake_at(struct play *play, int64_t due_ms)
{
    if (due_ms != INT64_MAX)
        loop_wake_in(&play->loop, (due_ms - play->now_ms) * LOOP_MS);
}

static int play_updater_fd(const struct play *play)
{
    return play->play_context->updater != NULL ? updater_fd(play->play_context->updater) : -1;
}

static void play_keep_bests(struct play *play)
{
    if (play->play_context->bests.changed && play->bests_due_ms == 0)
        play->bests_due_ms = play->now_ms + PLAY_BESTS_MS;
    if (play->bests_due_ms > play->now_ms) {
        play_wake_at(play, play->bests_due_ms);
    } else if (play->bests_due_ms != 0) {
        bests_save(&play->play_context->bests);
        play->bests_due_ms = 0;
    }
}

/* Keys and news are drawn at once, in cycles of their own, which do not count towards the FPS. */
static int play_frame(void *context, const struct loop_time *time)
{
    struct play *play = context;
    play_read_clock(play);
    play_take_signals(play);
    play_follow_tmux(play);
    if (play->loop.state != LOOP_STOPPED)
        play_take_input(play);
    if (play->loop.state == LOOP_STOPPED)
        return 0;
    play_follow_film(play);
    play_follow_pace(play);
    play_follow_harbour(play);
    const bool seen = play->kept_pace != UPDATER_UNSEEN;
    if (loop_ready(&play->loop, play_updater_fd(play)) != 0) {
        play_look(play);
        play->owed |= seen;
    }
    const bool due = seen && time->on_beat;
    const bool drawn = (due || play->owed) && play_draw(play);
    if (!due || !drawn)
        loop_skip_frame(&play->loop);
    play_keep_bests(play);
    play_wake_at(play, decoder_due_ms(&play->decoder));
    play_wake_at(play, screen_input_due_ms(play->screen));
    play_wake_at(play, tmux_due_ms(&play->tmux));
    return 0;
}

static void play_collect(void *context, const struct loop_stats *stats)
{
    struct play *play = context;
    loop_history_add(&play->cycles, stats);
    if (play->config->collect != NULL && !play->config->collect(play->config->context, stats))
        loop_stop(&play->loop);
}

static void play_prepare(struct play *play)
{
    loop_init(&play->loop, &(struct loop_config){.step_ns = PACK_TICK_MS * LOOP_MS,
                                                 .clock = play->config->clock,
                                                 .context = play,
                                                 .frame = play_frame,
                                                 .collect = play_collect});
    play_read_clock(play);
    play->fps_due_ms = play->now_ms + PLAY_FIRST_FPS_MS;
    play->input_fd = play->config->discard ? -1 : STDIN_FILENO;
    play->tmux.fd = -1;
    if (!play->config->discard)
        tmux_open(&play->tmux, play->now_ms);
    play->pace = pace_new(play->tmux.detached, play->now_ms);
    play_configure(play);
    play_probe(play, 0); /* ahead of any frame, to time the empty link */
    loop_watch(&play->loop, play->input_fd);
    loop_watch(&play->loop, play->tmux.fd);
    loop_watch(&play->loop, signal_thread_fd(play->play_context->signal_thread));
    loop_watch(&play->loop, play_updater_fd(play));
    if (play->play_context->harbour_link != NULL)
        loop_watch(&play->loop, harbour_link_fd(play->play_context->harbour_link));
}

bool play_run(struct play_context *play_context, const struct play_config *config,
              struct error *error)
{
    struct terminal *terminal = terminal_open(config->discard, error);
    if (terminal == NULL)
        return false;
    struct play *play = mem_new(1, sizeof *play);
    play->play_context = play_context;
    play->config = config;
    play->terminal = terminal;
    play->screen = screen_new();
    screen_set_watching(play->screen, play_context->watching);
    history_file_read(play_context->history_path, play->screen);
    play_prepare(play);
    (void)loop_run(&play->loop);
    if (play_context->updater != NULL)
        (void)updater_finish(play_context->updater, 0); /* first, as the terminal may be frozen */
    play_drain(play);
    terminal_close(terminal);
    recorder_free(play->recorder);
    tmux_close(&play->tmux);
    history_file_write(play_context->history_path, play->screen);
    screen_free(play->screen);
    free(play);
    return true;
}
