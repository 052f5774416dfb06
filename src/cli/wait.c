/* tidemill wait CONDITION: sleeps until it holds. It follows the save, and never writes. */
#include "cli/commands.h"

#include "base/duration.h"
#include "loop/loop.h"
#include "pack/cond.h"
#include "query/known.h"

enum {
    LOOKS_PER_S = 2,
    /* A running game writes a deleted save again, and a lock passes: neither ends the wait. */
    FAILURES_MAX = 20 * LOOKS_PER_S,
};

struct wait {
    struct session *session;
    const char *condition;
    const struct pack *pack; /* held: the one that `terms` were read under */
    struct pack_term terms[PACK_TERMS_MAX];
    int term_count;
    struct loop loop;
    int failures;
    bool told_of_pause;
    struct error *error;
};

static bool read_condition(struct wait *wait)
{
    const struct pack *pack = query_pack(session_sim(wait->session));
    if (pack == wait->pack)
        return true;
    pack_release(wait->pack);
    wait->pack = pack_hold(pack);
    return pack_cond_parse_typed(sim_scope(session_sim(wait->session)), wait->condition,
                                 PACK_COND_ANY, wait->terms, &wait->term_count, wait->error);
}

static bool holds(const struct wait *wait)
{
    return query_holds(session_sim(wait->session),
                       (struct pack_cond){wait->terms, wait->term_count});
}

/* The condition counts only once the save has been looked at, since a purchase or a pause that is
 * not yet known of may have undone it. */
static int look(void *context, const struct loop_time *time)
{
    struct wait *wait = context;
    (void)time;
    if (!session_follow(wait->session, wait->error))
        return ++wait->failures >= FAILURES_MAX;
    wait->failures = 0;
    if (!read_condition(wait))
        return 1;
    if (!holds(wait) && !session_catch_up(wait->session, wait->error))
        return 1;
    if (holds(wait)) {
        loop_stop(&wait->loop);
    } else if (query_paused(session_sim(wait->session)) && !wait->told_of_pause) {
        cli_warn("the game is paused, and stands still until 'tidemill resume'");
        wait->told_of_pause = true;
    }
    return 0;
}

/* Every tick is tried, since what the foreman spends may be there for less than a second. */
static int tick(void *context, const struct loop_time *time)
{
    struct wait *wait = context;
    session_step(wait->session);
    return wait->failures == 0 && holds(wait) ? look(wait, time) : 0;
}

static bool run(struct wait *wait)
{
    loop_init(&wait->loop, &(struct loop_config){.step_ns = PACK_TICK_MS * LOOP_MS,
                                                 .period_ns = LOOP_S / LOOKS_PER_S,
                                                 .context = wait,
                                                 .tick = tick,
                                                 .frame = look});
    return read_condition(wait) && loop_run(&wait->loop) == 0;
}

static void print_json(struct cli_call *call, const struct wait *wait)
{
    struct json json = cli_json_begin(call);
    json_string(&json, "condition", wait->condition);
    json_int(&json, "total_time_ms", query_tick(session_sim(wait->session)) * PACK_TICK_MS);
    cli_json_end(&json);
}

bool cli_wait(struct cli_call *call, struct error *error)
{
    int64_t length_ms = 0;
    if (call->arg_count == 1 && duration_parse(cli_arg(call, 0), &length_ms, NULL))
        return error_set(error, ERROR_USAGE,
                         "here 'wait' takes a condition, and only in a script a duration; the game "
                         "runs by itself, so use sleep");
    struct text condition = {0};
    cli_add_args(call, &condition);
    struct wait wait = {.session = cli_open(call, true, error),
                        .condition = text_string(&condition),
                        .error = error};
    const bool held = wait.session != NULL && run(&wait);
    if (held && cli_has(call, CLI_JSON))
        print_json(call, &wait);
    pack_release(wait.pack);
    session_close(wait.session);
    text_free(&condition);
    return held;
}
