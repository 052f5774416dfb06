/* What the update thread tells the screen, and when it wakes it. */
#include "app/thread/worker.h"

#include "app/session/calls.h"
#include "query/known.h"

#include <string.h>

#define SLOW_NS (200 * LOOP_MS)
#define NOTICE_NS (10 * LOOP_S)
#define LISTEN_GAP_NS (5 * LOOP_S)
#define PROGRESS_GAP_NS (50 * LOOP_MS)

static const struct error *worst_trouble(struct worker *worker)
{
    if (worker->notice_ns < 0)
        worker->notice_ns = os_clock_monotonic_ns(worker->link->clock);
    if (worker->notice.kind != ERROR_NONE &&
        os_clock_monotonic_ns(worker->link->clock) - worker->notice_ns > NOTICE_NS)
        worker->notice = (struct error){0};
    if (worker->trouble.kind != ERROR_NONE)
        return &worker->trouble;
    return worker->backup_trouble.kind != ERROR_NONE ? &worker->backup_trouble : &worker->notice;
}

/* Returns whether the screen should be woken for it. */
static bool give_status(struct worker *worker)
{
    struct updater_link *link = worker->link;
    struct updater_status *status = &link->statuses[link->status_turns.writing];
    const struct error *trouble = worst_trouble(worker);
    const bool is_news = worker->slow || worker->given_slow ||
                         strcmp(trouble->text, worker->given_trouble.text) != 0;
    status->slow = worker->given_slow = worker->slow;
    status->progress = worker->progress;
    status->trouble = worker->given_trouble = *trouble;
    loop_history_copy(&status->cycles, &worker->cycles);
    text_clear(&status->undoable);
    /* During a slow call the game is being changed, and must not be read. */
    const char *undoable = worker->slow ? NULL : game_undoable(session_game(worker->session));
    if (undoable != NULL)
        text_add(&status->undoable, undoable);
    handover_give(&link->status_turns);
    return is_news;
}

/* While the screen keeps up, two states are enough for the three slots. */
static void reuse_idle_state(struct updater_link *link, struct updater_copy *copy)
{
    const int idle = handover_idle_slot(&link->copy_turns);
    if (idle < 0 || link->copies[idle].sim == NULL)
        return;
    sim_free(copy->sim);
    copy->sim = link->copies[idle].sim;
    link->copies[idle].sim = NULL;
}

static void give_copy(struct worker *worker)
{
    struct updater_link *link = worker->link;
    struct updater_copy *copy = &link->copies[link->copy_turns.writing];
    const struct sim *sim = session_sim(worker->session);
    reuse_idle_state(link, copy);
    if (copy->sim == NULL)
        copy->sim = sim_clone(sim);
    else
        sim_copy(copy->sim, sim);
    /* The screen's caches are keyed by `changes`. That count restarts when the game is loaded
     * again, and after an event it may equal a value that the screen's copy reached by itself. The
     * epoch makes it differ in both cases. */
    const int64_t event = game_last_event(session_game(worker->session));
    worker->epoch +=
        session_loads(worker->session) != worker->given_loads || event != worker->given_event;
    sim_skip_changes(copy->sim, worker->epoch << 32);
    worker->given_event = event;
    /* With the clocks read in this order, a delay between them makes the screen late, and never
     * early. */
    copy->total_us = session_total_us(worker->session);
    copy->elapsed_us = os_clock_elapsed_us(link->clock);
    copy->is_current = worker->given_current = worker->config.rules == NULL;
    copy->games = session_games(worker->session);
    handover_give(&link->copy_turns);
    worker->given_changes = query_changes(sim);
    worker->given_loads = session_loads(worker->session);
    worker->given_tick = query_tick(sim);
}

static int64_t copy_age_ticks(const struct worker *worker)
{
    return query_tick(session_sim(worker->session)) - worker->given_tick;
}

/* No copy is current until a newer pack has been offered, so its news comes before any command. */
static void refresh_copy(struct worker *worker)
{
    if (worker->given_current != (worker->config.rules == NULL) ||
        session_loads(worker->session) != worker->given_loads ||
        query_changes(session_sim(worker->session)) != worker->given_changes ||
        copy_age_ticks(worker) >= UPDATER_LINK_FRESH_TICKS)
        give_copy(worker);
}

/* The foreman's purchases do not wake the screen, whose own copy makes them at the same tick. */
void worker_show(struct worker *worker, bool forced)
{
    if (worker->pace == UPDATER_UNSEEN && !forced)
        return;
    const bool is_news = forced || session_loads(worker->session) != worker->given_loads ||
                         copy_age_ticks(worker) >= 2 * UPDATER_LINK_FRESH_TICKS;
    refresh_copy(worker);
    if (give_status(worker) || is_news)
        os_wake_ring(&worker->link->screen_wake);
}

/* It runs only when the thread is awake anyway. The first check finds what is not news. */
void worker_listen(struct worker *worker)
{
    struct updater_link *link = worker->link;
    const unsigned kinds = atomic_load(&link->bell_kinds);
    if (kinds == 0) {
        worker->listened_ns = 0;
        return;
    }
    const int64_t now_ns = os_clock_monotonic_ns(link->clock);
    const bool is_first = worker->listened_ns == 0;
    if (!is_first && now_ns - worker->listened_ns < LISTEN_GAP_NS)
        return;
    const unsigned calls = session_calls(worker->session, 0);
    if (!is_first && (calls & ~worker->calls & kinds) != 0) {
        atomic_store(&link->bell_is_due, true);
        os_wake_ring(&link->screen_wake);
    }
    worker->calls = calls;
    worker->listened_ns = now_ns;
}

void worker_post(struct worker *worker, struct updater_message *message)
{
    refresh_copy(worker);
    give_status(worker);
    handover_push(&worker->link->news, message);
    os_wake_ring(&worker->link->screen_wake);
}

/* Each thread sets its own flag before it reads the other's, so they cannot both go ahead. */
static void wait_while_held(struct updater_link *link)
{
    for (atomic_store(&link->at_work, true); atomic_load(&link->held);
         atomic_store(&link->at_work, true)) {
        atomic_store(&link->at_work, false);
        (void)poll(NULL, 0, 1);
    }
}

void worker_begin(struct worker *worker)
{
    wait_while_held(worker->link);
    worker->began_ns = os_clock_monotonic_ns(worker->link->clock);
}

/* Only slow work is cut short, so that the last lines and the last save are still done. */
bool worker_report_progress(void *context, const struct session_progress *progress)
{
    struct worker *worker = context;
    const int64_t now_ns = os_clock_monotonic_ns(worker->link->clock);
    if (now_ns - worker->began_ns < SLOW_NS)
        return true;
    if (!worker->slow || now_ns - worker->told_ns >= PROGRESS_GAP_NS) {
        worker->slow = true;
        worker->told_ns = now_ns;
        worker->progress = *progress;
        give_status(worker);
        os_wake_ring(&worker->link->screen_wake);
    }
    worker->was_cut_short = atomic_load(&worker->link->finishing);
    return !worker->was_cut_short;
}

bool worker_end(struct worker *worker, bool done, const struct error *error)
{
    atomic_store(&worker->link->at_work, false);
    worker->slow = false;
    if (session_notices(worker->session) != worker->notices) {
        worker->notices = session_notices(worker->session);
        worker->notice = *session_notice(worker->session);
        worker->notice_ns = -1;
    }
    if (!done && error->kind == ERROR_INVALID)
        worker->trouble = *error;
    return done;
}
