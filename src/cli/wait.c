/* tidemill wait CONDITION: sleeps until it holds. It follows the save, and never writes. */
#include "cli/commands.h"

#include <string.h>

#include "app/session/calls.h"
#include "base/duration.h"
#include "describe/world/attention.h"
#include "loop/loop.h"
#include "pack/cond.h"
#include "query/known.h"

enum {
    LOOKS_PER_S = 2,
    /* A running game writes a deleted save again, and a lock passes: neither ends the wait. */
    FAILURES_MAX = 20 * LOOKS_PER_S,
    CHOICES_MAX = 8,
};

/* One of the parts that "or" joins: a pack's condition, or "attention [KIND]...". */
struct choice {
    struct pack_term terms[PACK_TERMS_MAX];
    int term_count;
    bool is_attention;
    unsigned kinds; /* or 0, for whatever calls */
};

struct wait {
    struct session *session;
    const char *condition;
    const struct pack *pack; /* held: the one that `choices` were read under */
    struct choice choices[CHOICES_MAX];
    int choice_count;
    unsigned muted_attention;
    int64_t timeout_ms; /* or -1 */
    int64_t began_us;
    struct loop loop;
    int failures;
    bool told_of_pause;
    struct error *error;
};

/* Whether `at` begins with the keyword. A pack's id wins over one of the same spelling. */
static bool is_keyword(const struct wait *wait, const char *at, const char *keyword)
{
    return text_same(query_line("%.*s", (int)strcspn(at, " "), at).text, keyword) &&
           pack_find(wait->pack, keyword) == PACK_NONE;
}

static bool add_choice(struct wait *wait, const char *start, const char *end)
{
    if (wait->choice_count == CHOICES_MAX)
        return error_set(wait->error, ERROR_USAGE, "'or' joins at most %d conditions", CHOICES_MAX);
    struct choice *choice = &wait->choices[wait->choice_count++];
    struct text text = {0};
    text_add_bytes(&text, start, (size_t)(end - start));
    const char *words = text_string(&text) + strspn(text_string(&text), " ");
    choice->is_attention = is_keyword(wait, words, "attention");
    const bool read =
        choice->is_attention
            ? describe_attention_read(words + strlen("attention"), &choice->kinds, wait->error)
            : pack_cond_parse_typed(sim_scope(session_sim(wait->session)), words, PACK_COND_ANY,
                                    choice->terms, &choice->term_count, wait->error);
    text_free(&text);
    return read;
}

static bool read_condition(struct wait *wait)
{
    const struct pack *pack = query_pack(session_sim(wait->session));
    if (pack == wait->pack)
        return true;
    pack_release(wait->pack);
    wait->pack = pack_hold(pack);
    wait->choice_count = 0;
    const char *start = wait->condition;
    const char *at = start;
    for (; *at != '\0'; at += strcspn(at, " ")) {
        at += strspn(at, " ");
        if (!is_keyword(wait, at, "or"))
            continue;
        if (!add_choice(wait, start, at))
            return false;
        start = at + strlen("or");
    }
    return add_choice(wait, start, at);
}

static unsigned attention_for(const struct wait *wait, const struct choice *choice)
{
    const struct sim *sim = session_sim(wait->session);
    if (!choice->is_attention)
        return 0;
    if (choice->kinds != 0)
        return query_attention(sim) & choice->kinds;
    return session_calls(wait->session, wait->muted_attention);
}

static unsigned attention(const struct wait *wait)
{
    unsigned found = 0;
    for (int i = 0; i < wait->choice_count; i++)
        found |= attention_for(wait, &wait->choices[i]);
    return found;
}

static bool holds(const struct wait *wait)
{
    for (int i = 0; i < wait->choice_count; i++) {
        const struct choice *choice = &wait->choices[i];
        if (!choice->is_attention &&
            query_holds(session_sim(wait->session),
                        (struct pack_cond){choice->terms, choice->term_count}))
            return true;
    }
    return false;
}

static bool has_timed_out(struct wait *wait)
{
    const int64_t waited_ms = (os_clock_elapsed_us(os_clock_real()) - wait->began_us) / 1000;
    if (wait->timeout_ms < 0 || waited_ms < wait->timeout_ms)
        return false;
    error_set(wait->error, ERROR_REFUSED, "gave up waiting after %s",
              duration_exact(wait->timeout_ms).text);
    return true;
}

/* The condition counts only once the save has been looked at, since a purchase or a pause that is
 * not yet known of may have undone it. */
static int look(void *context, const struct loop_time *time)
{
    struct wait *wait = context;
    (void)time;
    if (!session_follow(wait->session, wait->error))
        return ++wait->failures >= FAILURES_MAX || has_timed_out(wait);
    wait->failures = 0;
    if (!read_condition(wait))
        return 1;
    if (!holds(wait) && !session_catch_up(wait->session, wait->error))
        return 1;
    if (holds(wait) || attention(wait) != 0) {
        loop_stop(&wait->loop);
    } else if (has_timed_out(wait)) {
        return 1;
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
    describe_attention_json(&json, "attention_kinds", attention(wait));
    cli_json_end(&json);
}

bool cli_wait(struct cli_call *call, struct error *error)
{
    int64_t length_ms = 0;
    if (call->arg_count == 1 && duration_parse(cli_arg(call, 0), &length_ms, NULL))
        return error_set(error, ERROR_USAGE,
                         "here 'wait' takes a condition, and only in a script a duration; the game "
                         "runs by itself, so use sleep");
    int64_t timeout_ms = -1;
    if (cli_has(call, CLI_TIMEOUT) &&
        !duration_parse(call->options[CLI_TIMEOUT], &timeout_ms, error))
        return false;
    /* A condition with no 'attention' needs no settings, so a fault in them is only a warning. */
    struct settings settings;
    struct error trouble;
    if (!cli_load_settings(call, &settings, &trouble))
        cli_warn("%s", trouble.text);
    struct text condition = {0};
    cli_add_args(call, &condition);
    struct wait wait = {.session = cli_open(call, true, error),
                        .condition = text_string(&condition),
                        .muted_attention = settings.muted_attention,
                        .timeout_ms = timeout_ms,
                        .began_us = os_clock_elapsed_us(os_clock_real()),
                        .error = error};
    const bool held = wait.session != NULL && run(&wait);
    if (held && cli_has(call, CLI_JSON))
        print_json(call, &wait);
    pack_release(wait.pack);
    session_close(wait.session);
    text_free(&condition);
    return held;
}
