/* `orders` and `queue` with no arguments: what each is waiting for. */
#include "query/foreman.h"
#include "base/duration.h"
#include "cli/commands.h"
#include "predict/times.h"

static void add_wait_json(struct json *json, const char *key, const struct sim *sim, int64_t tick)
{
    if (tick == SIM_NEVER)
        json_null(json, key);
    else
        json_int(json, key, tick > sim->tick ? (tick - sim->tick) * PACK_TICK_MS : 0);
}

static void add_orders_json(struct cli_call *call, const struct sim *sim,
                            enum num_notation notation)
{
    struct json json = cli_json_begin(call);
    json_bool(&json, "paused", sim->paused);
    add_wait_json(&json, "next_round_ms", sim, query_next_round_tick(sim));
    json_array(&json, "orders");
    for (int i = 0; i < query_order_count(sim); i++) {
        struct query_order order;
        query_order(sim, i, notation, &order);
        json_object(&json, NULL);
        json_string(&json, "order", order.command);
        json_bool(&json, "on", order.on);
        json_string(&json, "why", order.why.text);
        json_end(&json);
    }
    json_end(&json);
    cli_json_end(&json);
}

static void add_orders_text(struct cli_call *call, const struct sim *sim,
                            enum num_notation notation)
{
    for (int i = 0; i < query_order_count(sim); i++) {
        struct query_order order;
        query_order(sim, i, notation, &order);
        cli_say(call, "%2d  %-32s  %s", i + 1, order.command, order.why.text);
    }
    if (!query_has(sim, PACK_FEATURE_FOREMAN))
        cli_say(call, "There is no foreman yet.");
    else if (query_order_count(sim) == 0)
        cli_say(call, "There are no orders. Add one with 'tidemill order buy THING'.");
    else if (!sim->paused)
        cli_say(call, "The next round is in %s.",
                duration_countdown((query_next_round_tick(sim) - sim->tick) * PACK_TICK_MS).text);
}

static void add_queue_json(struct cli_call *call, const struct sim *sim,
                           const struct query_times *times, enum num_notation notation)
{
    struct json json = cli_json_begin(call);
    json_bool(&json, "paused", sim->paused);
    json_array(&json, "queue");
    for (int i = 0; i < query_queue_length(sim); i++) {
        struct query_entry entry;
        query_entry(sim, i, notation, &entry);
        json_object(&json, NULL);
        json_string(&json, "entry", entry.command.text);
        json_string(&json, "skipped", entry.label[0] != '\0' ? entry.label : NULL);
        add_wait_json(&json, "next_ms", sim, query_time_entry(times, i).tick);
        add_wait_json(&json, "done_ms", sim, query_time_entry_done(times, i).tick);
        json_bool(&json, "exact", query_time_entry_done(times, i).exact);
        json_end(&json);
    }
    json_end(&json);
    cli_json_end(&json);
}

static void add_queue_text(struct cli_call *call, const struct sim *sim,
                           const struct query_times *times, enum num_notation notation)
{
    for (int i = 0; i < query_queue_length(sim); i++) {
        struct query_entry entry;
        query_entry(sim, i, notation, &entry);
        const struct query_time next = query_time_entry(times, i);
        const struct query_time done = query_time_entry_done(times, i);
        struct text note = {0};
        if (entry.label[0] != '\0')
            text_printf(&note, "  (%s)", entry.label);
        if (done.tick != next.tick)
            text_printf(&note, "  the last: %s", query_time_words(sim, done).text);
        cli_say(call, "%2d  %-32s  %8s%s", i + 1, entry.command.text,
                query_time_words(sim, next).text, text_string(&note));
        text_free(&note);
    }
    if (!query_has(sim, PACK_FEATURE_QUEUE))
        cli_say(call, "There is no queue yet.");
    else if (query_queue_length(sim) == 0)
        cli_say(call, "The queue is empty. Add to it with 'tidemill queue THING'.");
}

static void add_pause(struct cli_call *call, const struct sim *sim)
{
    if (sim->paused && !cli_has(call, CLI_JSON))
        cli_say(call, "The game is paused, and nothing happens until 'tidemill resume'.");
}

static bool report_orders(struct cli_call *call, struct session *session,
                          enum num_notation notation, struct error *error)
{
    (void)error;
    const struct sim *sim = session_sim(session);
    if (cli_has(call, CLI_JSON))
        add_orders_json(call, sim, notation);
    else
        add_orders_text(call, sim, notation);
    add_pause(call, sim);
    return true;
}

bool cli_orders(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, true, report_orders, error);
}

static bool report_queue(struct cli_call *call, struct session *session, enum num_notation notation,
                         struct error *error)
{
    (void)error;
    const struct sim *sim = session_sim(session);
    struct query_times *times = query_times_new();
    query_times_settle(times, sim);
    if (cli_has(call, CLI_JSON))
        add_queue_json(call, sim, times, notation);
    else
        add_queue_text(call, sim, times, notation);
    add_pause(call, sim);
    query_times_free(times);
    return true;
}

bool cli_queue(struct cli_call *call, struct error *error)
{
    return cli_with_game(call, true, report_queue, error);
}
