#include "loop/task.h"

#include <stddef.h>

enum {
    PRIORITY_BITS = 3, /* each priority outweighs the one below eight times */
    AVERAGE_RUNS = 4,  /* the latest run is this share of the average */
};

static int64_t promised_ns(const struct loop_task *task)
{
    if (task->at_least_once_in_ns <= 0 || task->last_run_ns > INT64_MAX - task->at_least_once_in_ns)
        return INT64_MAX;
    return task->last_run_ns + task->at_least_once_in_ns;
}

static bool is_due(const struct loop_task *task, const struct loop_turn *turn)
{
    return task->tried_cycle != turn->cycle &&
           (turn->start_ns - task->last_run_ns >= task->at_most_once_in_ns ||
            turn->start_ns >= promised_ns(task));
}

/* The rank is proportional to the wait, so any task that waits long enough outranks the others, and
 * none starves. One millisecond is added to the cost, so that noise in timing does not decide the
 * order of the cheapest tasks. */
static double rank(const struct loop_task *task, const struct loop_turn *turn)
{
    const double weight = (double)(1U << (PRIORITY_BITS * (unsigned)task->priority));
    const int64_t wait_ns = turn->start_ns - task->last_run_ns;
    return weight * (double)(wait_ns + 1) / (double)(task->average_cost_ns + LOOP_MS);
}

static struct loop_task *best_due(struct loop_task *first, const struct loop_turn *turn)
{
    struct loop_task *best = NULL;
    for (struct loop_task *task = first; task != NULL; task = task->next) {
        if (is_due(task, turn) && (best == NULL || rank(task, turn) > rank(best, turn)))
            best = task;
    }
    return best;
}

static bool should_run(const struct loop_task *task, const struct loop_turn *turn, int64_t now_ns)
{
    const int64_t spare_ns = turn->deadline_ns - now_ns;
    const int64_t next_cycle_ns = spare_ns > 0 ? turn->deadline_ns : now_ns;
    return task->average_cost_ns < spare_ns || next_cycle_ns > promised_ns(task) ||
           turn->start_ns >= promised_ns(task);
}

static int run(struct loop_task *task, const struct loop_turn *turn, int64_t now_ns)
{
    const int failure = task->run(task->context);
    const int64_t cost_ns = turn->clock->now_ns(turn->clock->context) - now_ns;
    task->runs++;
    task->last_run_ns = turn->start_ns;
    task->average_cost_ns +=
        (cost_ns - task->average_cost_ns) / (task->runs < AVERAGE_RUNS ? task->runs : AVERAGE_RUNS);
    return failure;
}

bool loop_tasks_run_next(struct loop_task *first, const struct loop_turn *turn, int *failure)
{
    struct loop_task *task = best_due(first, turn);
    if (task == NULL)
        return false;
    task->tried_cycle = turn->cycle;
    const int64_t now_ns = turn->clock->now_ns(turn->clock->context);
    if (should_run(task, turn, now_ns))
        *failure = run(task, turn, now_ns);
    return true;
}

int64_t loop_tasks_deadline_ns(const struct loop_task *first)
{
    int64_t deadline_ns = INT64_MAX;
    for (const struct loop_task *task = first; task != NULL; task = task->next) {
        if (promised_ns(task) < deadline_ns)
            deadline_ns = promised_ns(task);
    }
    return deadline_ns;
}
