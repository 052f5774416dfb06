/* `log`: the ledger, an event to a line. */
#include <inttypes.h>

#include "base/duration.h"
#include "base/safe.h"
#include "cli/commands.h"
#include "cli/ledger.h"
#include "store/read.h"

enum {
    LOG_FLUSH_BYTES = 32 << 10,
    LOG_COMMAND_COLUMNS = 28,
};

struct log {
    struct cli_call *call;
    struct json json;
};

/* A tick is only known to be in range once it has been replayed. */
static int64_t time_ms_of(const struct store_event *event)
{
    return event->tick >= 0 && event->tick <= SIM_TICK_MAX ? event->tick * PACK_TICK_MS : 0;
}

static void add_line(struct text *out, const struct store_event *event)
{
    text_printf(out, "%6" PRId64 "  %-17s ", event->number, duration_exact(time_ms_of(event)).text);
    const size_t command_at = out->length_bytes;
    safe_add(out, event->command);
    if (event->cost[0] != '\0') {
        do
            text_add(out, " ");
        while (out->length_bytes - command_at < LOG_COMMAND_COLUMNS);
        text_add(out, "for ");
        safe_add(out, event->cost);
    }
    text_add(out, "\n");
}

static void add_csv(struct text *out, const struct store_event *event)
{
    text_printf(out, "%" PRId64 ",%" PRId64 ",%" PRId64 ",", event->number, event->tick,
                time_ms_of(event));
    safe_add_csv(out, event->command);
    text_add(out, ",");
    safe_add_csv(out, event->cost);
    text_add(out, "\n");
}

static void add_json(struct json *json, const struct store_event *event)
{
    json_object(json, NULL);
    json_int(json, "number", event->number);
    json_int(json, "tick", event->tick);
    json_int(json, "at_ms", time_ms_of(event));
    json_string(json, "command", event->command);
    json_string(json, "cost", event->cost);
    json_end(json);
}

static bool print_event(void *context, const struct store_event *event, struct error *error)
{
    struct log *log = context;
    struct cli_call *call = log->call;
    if (cli_has(call, CLI_JSON))
        add_json(&log->json, event);
    else if (cli_has(call, CLI_CSV))
        add_csv(&call->out, event);
    else
        add_line(&call->out, event);
    return call->out.length_bytes < LOG_FLUSH_BYTES || cli_flush(call, error);
}

/* The events are checked first, since half an object is of no use to anyone. */
static bool print_json(struct log *log, struct store *store, const struct store_head *head,
                       struct error *error)
{
    if (!store_read_events(store, head, 0, NULL, NULL, error))
        return false;
    log->json = cli_json_begin(log->call);
    json_array(&log->json, "events");
    const bool printed = store_read_events(store, head, 0, print_event, log, error);
    json_end(&log->json);
    cli_json_end(&log->json);
    return printed;
}

bool cli_log(struct cli_call *call, struct error *error)
{
    if (cli_has(call, CLI_CSV) && cli_has(call, CLI_JSON))
        return error_set(error, ERROR_USAGE, "give --csv or --json, not both");
    struct store_head head = {0};
    struct store *store = cli_ledger_open(call, &head, error);
    if (store == NULL)
        return false;
    struct log log = {.call = call};
    if (cli_has(call, CLI_CSV))
        text_add(&call->out, "number,tick,at_ms,command,cost\n");
    const bool printed = cli_has(call, CLI_JSON)
                             ? print_json(&log, store, &head, error)
                             : store_read_events(store, &head, 0, print_event, &log, error);
    store_free(store);
    return printed;
}
