/* The screen's side of the update thread. */
#include "app/thread/updater.h"

#include <stdlib.h>

#include "app/session/total_time.h"
#include "app/thread/worker.h"
#include "base/mem.h"
#include "os/thread.h"
#include "query/known.h"
#include "sim/events/advance.h"

enum {
    AUTOSAVE_PLAY_MS = 60 * 1000,
    AUTOSAVE_REST_MS = 10 * 60 * 1000,
    /* The screen advances its copy by at most this much, and leaves more to the update thread. */
    FURTHEST_TICKS = 2 * UPDATER_LINK_FRESH_TICKS,
    WORK_IN_A_LOOK = 3 * SIM_WORK_PER_MS,
    HOLD_TIMEOUT_MS = 1000,
};

struct updater {
    struct updater_link link;
    struct worker worker;
    pthread_t thread;

    struct updater_view view;
    int64_t tickets;
    int64_t replies;
    size_t news_shown;               /* messages whose effects the last look showed */
    struct updater_message *message; /* the last one given out */
};

static void free_message(struct updater_message *message)
{
    if (message == NULL)
        return;
    sim_free(message->before);
    sim_free(message->after);
    free(message->line);
    free(message);
}

static void free_messages(struct handover_queue *queue)
{
    while (handover_length(queue) > 0)
        free_message(handover_pop(queue));
}

static void free_updater(struct updater *updater)
{
    struct updater_link *link = &updater->link;
    free_message(updater->message);
    free_messages(&link->lines);
    free_messages(&link->news);
    for (int slot = 0; slot < HANDOVER_SLOTS; slot++) {
        sim_free(link->copies[slot].sim);
        text_free(&link->statuses[slot].undoable);
    }
    os_wake_close(&link->worker_wake);
    os_wake_close(&link->screen_wake);
    os_wake_close(&link->ended);
    pack_release(updater->worker.config.rules);
    session_close(updater->worker.session);
    free(updater);
}

static void keep_autosave(struct updater_link *link, int64_t play_ms, int64_t rest_ms)
{
    /* The limit of a year keeps sums in nanoseconds from overflowing. */
    const int64_t most_ms = INT64_C(365) * 24 * 3600 * 1000;
    play_ms = play_ms > 0 ? play_ms : AUTOSAVE_PLAY_MS;
    rest_ms = rest_ms > 0 ? rest_ms : AUTOSAVE_REST_MS;
    atomic_store(&link->autosave_play_ms, play_ms < most_ms ? play_ms : most_ms);
    atomic_store(&link->autosave_rest_ms, rest_ms < most_ms ? rest_ms : most_ms);
}

static bool open_link(struct updater_link *link, const struct session *session,
                      const struct updater_config *config, struct error *error)
{
    link->clock = session_clock(session);
    keep_autosave(link, config->autosave_play_ms, config->autosave_rest_ms);
    handover_init(&link->copy_turns);
    handover_init(&link->status_turns);
    link->copies[link->copy_turns.reading] = (struct updater_copy){
        .sim = sim_clone(session_sim(session)), .games = session_games(session)};
    link->screen_wake.fd = link->ended.fd = -1;
    return os_wake_open(&link->worker_wake, error) && os_wake_open(&link->screen_wake, error) &&
           os_wake_open(&link->ended, error);
}

struct updater *updater_start(struct session *session, const struct updater_config *config,
                              struct error *error)
{
    struct updater *updater = mem_new(1, sizeof *updater);
    updater->worker.link = &updater->link;
    updater->worker.session = session;
    updater->worker.config = *config;
    pack_hold(config->rules);
    if (open_link(&updater->link, session, config, error) &&
        os_thread_start(&updater->thread, worker_run, &updater->worker, error))
        return updater;
    free_updater(updater);
    return NULL;
}

bool updater_finish(struct updater *updater, int timeout_ms)
{
    atomic_store(&updater->link.finishing, true);
    os_wake_ring(&updater->link.worker_wake);
    struct pollfd ended = {.fd = updater->link.ended.fd, .events = POLLIN};
    return poll(&ended, 1, timeout_ms) > 0;
}

bool updater_stop(struct updater *updater, struct error *error)
{
    updater_finish(updater, 0);
    (void)pthread_join(updater->thread, NULL);
    const bool saved = updater->worker.last_save.kind == ERROR_NONE;
    if (!saved && error != NULL)
        *error = updater->worker.last_save;
    free_updater(updater);
    return saved;
}

void updater_hold(struct updater *updater)
{
    atomic_store(&updater->link.held, true);
    for (int ms = 0; ms < HOLD_TIMEOUT_MS && atomic_load(&updater->link.at_work); ms++)
        (void)poll(NULL, 0, 1);
}

void updater_release(struct updater *updater)
{
    atomic_store(&updater->link.held, false);
}

int updater_fd(const struct updater *updater)
{
    return updater->link.screen_wake.fd;
}

/* Advances the copy with the same code as the update thread, so the two agree. Returns false if the
 * copy is too far behind. */
static bool advance_copy(struct updater *updater, const struct updater_copy *copy)
{
    const int64_t total_us =
        copy->total_us + os_clock_elapsed_us(updater->link.clock) - copy->elapsed_us;
    const int64_t tick = total_us / TOTAL_TIME_TICK_US;
    if (query_paused(copy->sim) || tick > SIM_TICK_MAX)
        return true;
    if (tick - query_tick(copy->sim) > FURTHEST_TICKS)
        return false;
    if (tick > query_tick(copy->sim))
        sim_advance_within(copy->sim, tick, WORK_IN_A_LOOK);
    if (tick == query_tick(copy->sim))
        updater->view.progress = (double)(total_us % TOTAL_TIME_TICK_US) / TOTAL_TIME_TICK_US;
    return true;
}

static void view_status(struct updater_view *view, const struct updater_status *status)
{
    const struct session_progress *progress = &status->progress;
    view->undoable = status->undoable.length_bytes > 0 ? status->undoable.bytes : NULL;
    view->trouble = status->trouble.kind != ERROR_NONE ? status->trouble.text : NULL;
    view->cycles = &status->cycles;
    view->slow = status->slow;
    view->caught_up_ms = (progress->reached_tick - progress->from_tick) * PACK_TICK_MS;
    view->catch_up_ms = (progress->to_tick - progress->from_tick) * PACK_TICK_MS;
}

/* The parts are taken in the reverse of the order given, so the state is at least as new as any
 * news. */
const struct updater_view *updater_look(struct updater *updater)
{
    struct updater_link *link = &updater->link;
    struct updater_view *view = &updater->view;
    os_wake_clear(&link->screen_wake);
    updater->news_shown = handover_length(&link->news);
    handover_take(&link->status_turns);
    view->copies += handover_take(&link->copy_turns);

    const struct updater_copy *copy = &link->copies[link->copy_turns.reading];
    view_status(view, &link->statuses[link->status_turns.reading]);
    view->sim = copy->sim;
    view->games = copy->games;
    view->progress = 0;
    view->catching_up = view->slow || !copy->is_current || !advance_copy(updater, copy);
    return view;
}

bool updater_next_news(struct updater *updater, struct updater_news *news)
{
    free_message(updater->message);
    updater->message = NULL;
    if (updater->news_shown == 0)
        return false;
    updater->news_shown--;
    updater->message = handover_pop(&updater->link.news);
    *news = updater->message->news;
    news->line = updater->message->line;
    news->before = updater->message->before;
    news->after = updater->message->after;
    updater->replies += news->kind == UPDATER_REPLY;
    return true;
}

int64_t updater_send(struct updater *updater, const char *line)
{
    if (updater->tickets - updater->replies >= UPDATER_LINK_ROOM)
        return 0;
    struct updater_message *message = mem_new(1, sizeof *message);
    message->news.kind = UPDATER_REPLY;
    message->news.ticket = ++updater->tickets;
    message->line = mem_string(line);
    handover_push(&updater->link.lines, message);
    os_wake_ring(&updater->link.worker_wake);
    return updater->tickets;
}

void updater_set_pace(struct updater *updater, enum updater_pace pace)
{
    if (atomic_exchange(&updater->link.pace, pace) != pace)
        os_wake_ring(&updater->link.worker_wake);
}

void updater_set_autosave(struct updater *updater, int64_t play_ms, int64_t rest_ms)
{
    keep_autosave(&updater->link, play_ms, rest_ms);
}

void updater_set_bell(struct updater *updater, unsigned kinds)
{
    atomic_store(&updater->link.bell_kinds, kinds);
}

bool updater_take_bell(struct updater *updater)
{
    return atomic_exchange(&updater->link.bell_is_due, false);
}
