/* The update thread from start to end: catching up, the loop, and the last save. */
#include "app/thread/worker.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/mem.h"
#include "query/known.h"

#define STEP_NS (PACK_TICK_MS * LOOP_MS)

enum {
    /* The game may be this far behind without a jump, because the loop's steps and the session's
     * ticks fall at different moments of each 50 ms. */
    SLACK_TICKS = 2,
    /* A command waits longer for a lock than an autosave does. After a failure the wait is short,
     * so that many waiting commands do not add up to a long one. */
    LINE_TIMEOUT_MS = 5000,
    TROUBLE_TIMEOUT_MS = 100,
};

static const int64_t periods_ns[] = {
    [UPDATER_PLAY] = STEP_NS,
    [UPDATER_REST] = 500 * LOOP_MS,
    [UPDATER_UNSEEN] = 30 * LOOP_S,
};

static void begin_absence(struct worker *worker)
{
    if (worker->before != NULL)
        return;
    worker->before = sim_clone(session_sim(worker->session));
    worker->before_games = session_games(worker->session);
}

static void forget_absence(struct worker *worker)
{
    sim_free(worker->before);
    worker->before = NULL;
}

/* Returns the news of the absence, or NULL if there is none to give yet. */
static struct updater_message *end_absence(struct worker *worker)
{
    const struct sim *sim = session_sim(worker->session);
    struct updater_message *message = NULL;
    if (worker->before == NULL || handover_length(&worker->link->news) >= UPDATER_LINK_ROOM ||
        session_ticks_due(worker->session) > LOOP_PANIC_STEPS)
        return NULL;
    if (query_pack(worker->before) == query_pack(sim) &&
        query_tick(worker->before) < query_tick(sim) &&
        worker->before_games == session_games(worker->session)) {
        message = mem_new(1, sizeof *message);
        message->news = (struct updater_news){.kind = UPDATER_AWAY, .done = true};
        message->before = worker->before;
        message->after = sim_clone(sim);
        worker->before = NULL;
    }
    forget_absence(worker);
    return message;
}

static void post_if_any(struct worker *worker, struct updater_message *message)
{
    if (message != NULL)
        worker_post(worker, message);
}

static void catch_up(struct worker *worker)
{
    struct error error;
    worker_begin(worker);
    worker_end(worker, session_catch_up(worker->session, &error), &error);
}

/* After a gap, other programs' events are loaded first, or the catch-up would have to be done
 * twice. */
static void jump_to_present(struct worker *worker)
{
    if (worker->pace != UPDATER_UNSEEN && session_ticks_due(worker->session) > LOOP_PANIC_STEPS) {
        begin_absence(worker);
        worker->checkpoint_is_wanted = true;
        worker_follow(worker);
    }
    catch_up(worker);
}

static int tick(void *context, const struct loop_time *time)
{
    struct worker *worker = context;
    (void)time;
    session_step(worker->session);
    return 0;
}

/* The session's clock decides how far to jump, so the count of steps is not needed. */
static int jump(void *context, const struct loop_time *time, int64_t steps,
                enum loop_jump_cause cause)
{
    (void)time;
    (void)steps;
    (void)cause;
    jump_to_present(context);
    return 0;
}

static void set_pace(struct worker *worker, enum updater_pace pace)
{
    const bool was_unseen = worker->pace == UPDATER_UNSEEN;
    worker->pace = pace;
    worker->period_ns = periods_ns[pace];
    loop_set_period(&worker->loop, worker->period_ns);
    loop_set_jumping(&worker->loop, pace != UPDATER_PLAY);
    if (pace == UPDATER_UNSEEN) {
        begin_absence(worker);
    } else if (was_unseen) {
        worker_follow(worker);
        catch_up(worker);
        worker_show(worker, true);
    }
}

static void do_line(struct worker *worker, struct updater_message *message)
{
    struct updater_news *news = &message->news;
    const int64_t last_event = game_last_event(session_game(worker->session));
    const bool has_failed = worker->trouble.kind != ERROR_NONE;
    session_set_timeout(worker->session, has_failed ? TROUBLE_TIMEOUT_MS : LINE_TIMEOUT_MS);
    worker_begin(worker);
    news->done = session_command(worker->session, message->line, &news->outcome, &news->error);
    if (worker_end(worker, news->done, &news->error) &&
        game_last_event(session_game(worker->session)) > last_event)
        worker->trouble = (struct error){0};
    session_set_timeout(worker->session, WORKER_TIMEOUT_MS);
    worker_post(worker, message);
}

/* Runs only the lines that are already waiting, so that a held key cannot starve the ticks and
 * tasks. */
static void do_lines(struct worker *worker)
{
    for (size_t left = handover_length(&worker->link->lines); left > 0; left--)
        do_line(worker, handover_pop(&worker->link->lines));
}

/* In this loop, a frame takes the screen's lines and hands over the state. */
static int frame(void *context, const struct loop_time *time)
{
    struct worker *worker = context;
    struct updater_link *link = worker->link;
    (void)time;
    if (loop_ready(&worker->loop, link->worker_wake.fd) != 0)
        os_wake_clear(&link->worker_wake);
    if (loop_ready(&worker->loop, worker->steps_fd) != 0)
        os_clock_steps_clear(worker->steps_fd);
    if (atomic_load(&link->finishing)) {
        loop_stop(&worker->loop);
        return 0;
    }
    /* The loop's clock counts neither a suspension nor a step of the wall clock. */
    session_check_clock(worker->session);
    if (session_ticks_due(worker->session) > SLACK_TICKS)
        jump_to_present(worker);
    const enum updater_pace pace = atomic_load(&link->pace);
    if (pace != worker->pace)
        set_pace(worker, pace);
    if (pace != UPDATER_UNSEEN)
        post_if_any(worker, end_absence(worker));
    do_lines(worker);
    worker_show(worker, false);
    worker_listen(worker);
    worker_schedule(worker);
    return 0;
}

static void collect(void *context, const struct loop_stats *stats)
{
    struct worker *worker = context;
    loop_history_add(&worker->cycles, stats);
    if (worker->config.collect != NULL)
        worker->config.collect(worker->config.context, stats);
}

/* Returns the news of it, or NULL if there is no newer pack. */
static struct updater_message *offer_rules(struct worker *worker)
{
    const struct pack *rules = worker->config.rules;
    if (rules == NULL || !session_would_take(worker->session, rules))
        return NULL;
    struct updater_message *message = mem_new(1, sizeof *message);
    struct updater_news *news = &message->news;
    news->kind = UPDATER_RULES;
    worker_begin(worker);
    news->done = session_offer_rules(worker->session, rules, &news->error);
    worker_end(worker, news->done, &news->error);
    worker->checkpoint_is_wanted = true;
    return message;
}

static void start_up(struct worker *worker)
{
    session_set_progress(worker->session, worker_report_progress, worker);
    session_set_timeout(worker->session, WORKER_TIMEOUT_MS);
    worker->checkpoint_is_wanted = session_ticks_due(worker->session) > LOOP_PANIC_STEPS;
    begin_absence(worker);
    catch_up(worker);
    if (worker->was_cut_short)
        return;
    /* A change of pack closes every page, so the absence is told only after it. */
    struct updater_message *absence = end_absence(worker);
    struct updater_message *revision = offer_rules(worker);
    post_if_any(worker, absence);
    post_if_any(worker, revision);
    /* The installed pack is not needed again. */
    pack_release(worker->config.rules);
    worker->config.rules = NULL;
    worker_show(worker, true);
}

static void run_loop(struct worker *worker)
{
    loop_init(&worker->loop, &(struct loop_config){.step_ns = STEP_NS,
                                                   .clock = &worker->link->clock->monotonic,
                                                   .context = worker,
                                                   .tick = tick,
                                                   .jump = jump,
                                                   .frame = frame,
                                                   .collect = collect});
    worker->steps_fd = os_clock_steps_open();
    loop_watch(&worker->loop, worker->link->worker_wake.fd);
    loop_watch(&worker->loop, worker->steps_fd);
    worker_add_tasks(worker);
    set_pace(worker, UPDATER_PLAY);
    loop_run(&worker->loop);
    if (worker->steps_fd >= 0)
        (void)close(worker->steps_fd);
}

/* If a catch-up was interrupted, nothing is saved, and the next start does all of it. */
static void shut_down(struct worker *worker)
{
    if (!worker->was_cut_short)
        do_lines(worker);
    if (worker->trouble.kind != ERROR_NONE)
        session_set_timeout(worker->session, TROUBLE_TIMEOUT_MS);
    if (!worker->was_cut_short && !worker_save(worker, true) && !worker->was_cut_short)
        worker->last_save = worker->trouble;
    forget_absence(worker);
}

void *worker_run(void *context)
{
    struct worker *worker = context;
    start_up(worker);
    if (!worker->was_cut_short)
        run_loop(worker);
    shut_down(worker);
    os_wake_ring(&worker->link->ended);
    return NULL;
}
