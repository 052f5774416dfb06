/* The update thread's periodic tasks: following other processes, autosave, checkpoints and backups.
 */
#include "app/thread/worker.h"

#define MINUTE_NS (60 * LOOP_S)
#define FOLLOW_NS (200 * LOOP_MS)
#define RETRY_NS (2 * LOOP_S)
/* Checkpoints are rare, because each writes many pages and saves the next start only a little work.
 */
#define CHECKPOINT_PLAY_NS (5 * MINUTE_NS)
#define CHECKPOINT_REST_NS (60 * MINUTE_NS)
#define FIRST_BACKUP_NS (5 * LOOP_S)
#define BACKUP_NS (5 * MINUTE_NS)

/* The deadline is at least one and a half cycles after the gap, so that a task runs in an ordinary
 * cycle and never needs a wake-up of its own. */
static void set_gap(struct worker *worker, enum worker_task task, int64_t gap_ns)
{
    worker->tasks[task].at_most_once_in_ns = gap_ns;
    worker->tasks[task].at_least_once_in_ns = gap_ns + gap_ns / 8 + worker->period_ns * 3 / 2;
}

static void set_at_once(struct worker *worker, enum worker_task task)
{
    worker->tasks[task].at_least_once_in_ns = 1;
}

void worker_schedule(struct worker *worker)
{
    const struct updater_link *link = worker->link;
    const bool in_play = worker->pace == UPDATER_PLAY;
    const bool in_trouble = worker->trouble.kind != ERROR_NONE;
    const int64_t autosave_ms = in_play ? link->autosave_play_ms : link->autosave_rest_ms;
    const int64_t checkpoint_ns = in_play ? CHECKPOINT_PLAY_NS : CHECKPOINT_REST_NS;
    set_gap(worker, WORKER_FOLLOW, in_play ? FOLLOW_NS : 0);
    set_gap(worker, WORKER_AUTOSAVE, in_trouble ? RETRY_NS : autosave_ms * LOOP_MS);
    set_gap(worker, WORKER_CHECKPOINT,
            autosave_ms * LOOP_MS > checkpoint_ns ? autosave_ms * LOOP_MS : checkpoint_ns);
    set_gap(worker, WORKER_BACKUP,
            worker->tasks[WORKER_BACKUP].runs == 0 ? FIRST_BACKUP_NS : BACKUP_NS);
    if (!in_trouble && (worker->checkpoint_is_wanted || session_save_is_urgent(worker->session)))
        set_at_once(worker, WORKER_AUTOSAVE);
}

bool worker_follow(struct worker *worker)
{
    struct error error;
    worker_begin(worker);
    return worker_end(worker, session_follow(worker->session, &error), &error);
}

/* Only a write that succeeds shows that the trouble is over. */
bool worker_save(struct worker *worker, bool checkpoint)
{
    struct error error;
    worker_begin(worker);
    const bool saved = session_save(worker->session, checkpoint, &error);
    if (!saved && !worker->was_cut_short)
        error.kind = ERROR_INVALID;
    if (!worker_end(worker, saved, &error))
        return false;
    worker->trouble = (struct error){0};
    worker->checkpoint_is_wanted &= !checkpoint;
    return true;
}

static int finish_task(struct worker *worker)
{
    worker_schedule(worker);
    worker_show(worker, false);
    return 0;
}

/* A save that cannot be loaded is not tried at every look, but with each retry of the autosave. */
static int run_follow(void *context)
{
    struct worker *worker = context;
    const uint64_t loads = session_loads(worker->session);
    if (worker->trouble.kind != ERROR_NONE && !session_has_loaded(worker->session))
        return 0;
    if (worker_follow(worker) && session_loads(worker->session) == loads && !worker->given_slow)
        return 0;
    return finish_task(worker);
}

static int run_autosave(void *context)
{
    struct worker *worker = context;
    worker_save(worker, worker->checkpoint_is_wanted);
    return finish_task(worker);
}

/* A checkpoint refreshes the stamp too, so the next autosave is put off. */
static int run_checkpoint(void *context)
{
    struct worker *worker = context;
    if (worker_save(worker, true))
        worker->tasks[WORKER_AUTOSAVE].last_run_ns = loop_now_ns(&worker->loop);
    return finish_task(worker);
}

static int run_backup(void *context)
{
    struct worker *worker = context;
    if (worker->trouble.kind != ERROR_NONE)
        return 0;
    worker_begin(worker);
    const bool made = session_back_up(worker->session, &worker->backup_trouble);
    worker_end(worker, true, NULL);
    if (made)
        worker->backup_trouble = (struct error){0};
    else
        error_prefix(&worker->backup_trouble, "no backup could be made: ");
    return finish_task(worker);
}

void worker_add_tasks(struct worker *worker)
{
    static const struct loop_task tasks[WORKER_TASKS] = {
        [WORKER_FOLLOW] = {.name = "follow", .priority = LOOP_HIGH, .run = run_follow},
        [WORKER_CHECKPOINT] = {.name = "checkpoint", .priority = LOOP_HIGH, .run = run_checkpoint},
        [WORKER_AUTOSAVE] = {.name = "autosave", .priority = LOOP_NORMAL, .run = run_autosave},
        [WORKER_BACKUP] = {.name = "backup", .priority = LOOP_LOW, .run = run_backup},
    };
    for (int task = 0; task < WORKER_TASKS; task++) {
        worker->tasks[task] = tasks[task];
        worker->tasks[task].context = worker;
        loop_add_task(&worker->loop, &worker->tasks[task]);
    }
}
