/* The reports in report.h that are JSON. */
#include <stdlib.h>

#include "base/json.h"
#include "describe/orders.h"
#include "describe/ports/medals.h"
#include "describe/report.h"
#include "describe/words.h"
#include "describe/world/attention.h"
#include "predict/best_buy.h"
#include "predict/times.h"
#include "query/book.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/gate.h"

struct report {
    struct json json;
    const struct sim *sim;   /* whose state is written */
    const struct sim *known; /* the real game, which says what may be named */
    const struct predict_forecast *forecast;
    bool previews; /* there are few enough things for sale to try each */
};

static bool may_name(const struct report *report, int thing)
{
    if (query_seen(report->known, thing))
        return true;
    for (int i = 0; report->forecast != NULL && i < report->forecast->count; i++)
        if (report->forecast->happenings[i].thing == thing)
            return true;
    return false;
}

static const char *id_of(const struct report *report, int thing)
{
    return query_pack(report->sim)->things[thing].id;
}

static void write_num(struct json *json, const char *key, struct num value)
{
    json_string(json, key, num_format_plain(value).text);
}

static void write_amounts(struct report *report, const char *key, const struct sim_price *amounts)
{
    json_object(&report->json, key);
    for (int i = 0; i < amounts->count; i++)
        if (may_name(report, amounts->items[i].thing))
            write_num(&report->json, id_of(report, amounts->items[i].thing),
                      amounts->items[i].amount);
    json_end(&report->json);
}

static void write_resources(struct report *report)
{
    struct json *json = &report->json;
    json_object(json, "resources");
    PACK_EACH (query_pack(report->sim), PACK_RESOURCE, resource) {
        if (!may_name(report, resource))
            continue;
        const struct query_holding holding = query_holding(report->sim, resource);
        json_object(json, id_of(report, resource));
        write_num(json, "amount", holding.amount);
        write_num(json, "rate", holding.rate);
        json_end(json);
    }
    json_end(json);
}

static void write_generators(struct report *report)
{
    struct json *json = &report->json;
    json_object(json, "generators");
    PACK_EACH (query_pack(report->sim), PACK_GENERATOR, generator) {
        struct query_row row;
        if (!may_name(report, generator))
            continue;
        query_row(report->sim, generator, &row);
        json_object(json, id_of(report, generator));
        json_int(json, "bought", row.own);
        write_num(json, "amount", row.amount);
        write_amounts(report, "price", &row.price);
        json_end(json);
    }
    json_end(json);
}

static void write_held(struct report *report, const char *key, enum pack_kind kind)
{
    const struct sim *sim = report->sim;
    json_array(&report->json, key);
    PACK_EACH (query_pack(sim), kind, thing)
        if (query_count(sim, thing) > 0 && may_name(report, thing))
            json_string(&report->json, NULL, id_of(report, thing));
    json_end(&report->json);
}

static void write_medals(struct report *report)
{
    json_object(&report->json, "medals");
    PACK_EACH (query_pack(report->sim), PACK_PORT, port) {
        const char *medal = describe_medal_held(report->sim, port);
        if (medal[0] != '\0' && may_name(report, port))
            json_string(&report->json, id_of(report, port), medal);
    }
    json_end(&report->json);
}

static void write_automation(struct report *report)
{
    struct json *json = &report->json;
    json_array(json, "queue");
    for (int i = 0; i < query_queue_length(report->sim); i++)
        json_string(json, NULL, query_entry(report->sim, i).command.text);
    json_end(json);
    json_array(json, "orders");
    for (int i = 0; i < query_order_count(report->sim); i++) {
        const struct query_order order = query_order(report->sim, i);
        json_string(json, NULL, query_line("%s%s", order.on ? "" : "off ", order.command).text);
    }
    json_end(json);
}

static void write_state(struct report *report)
{
    struct json *json = &report->json;
    const struct sim *sim = report->sim;
    json_string(json, "pack", query_pack(sim)->name);
    json_int(json, "total_time_ms", query_tick(sim) * PACK_TICK_MS);
    json_bool(json, "paused", query_paused(sim));
    json_hex(json, "hash", query_hash(sim));
    write_resources(report);
    write_generators(report);
    write_held(report, "upgrades", PACK_UPGRADE);
    write_held(report, "choices", PACK_CHOICE);
    write_held(report, "features", PACK_FEATURE);
    write_held(report, "achievements", PACK_ACHIEVEMENT);
    write_held(report, "challenges", PACK_PORT);
    write_medals(report);
    write_held(report, "notches", PACK_NOTCH);
    write_held(report, "endings", PACK_ENDING);
    json_string(json, "place", query_id(report->known, query_here(sim)));
    write_automation(report);
}

static void write_firsts(struct report *report)
{
    struct json *json = &report->json;
    struct query_things things = {0};
    query_firsts(report->sim, -1, &things);
    json_array(json, "firsts");
    for (int i = 0; i < things.count; i++) {
        const int thing = things.items[i];
        json_object(json, NULL);
        json_int(json, "at_ms", query_first_tick(report->sim, thing) * PACK_TICK_MS);
        json_string(json, "kind", query_kind_name(query_pack(report->sim)->things[thing].kind));
        json_string(json, "id", id_of(report, thing));
        json_end(json);
    }
    json_end(json);
    free(things.items);
}

static void write_totals(struct report *report)
{
    struct json *json = &report->json;
    const struct sim *sim = report->sim;
    json_object(json, "totals");
    json_object(json, "made");
    PACK_EACH (query_pack(sim), PACK_RESOURCE, resource)
        if (query_seen(sim, resource))
            write_num(json, id_of(report, resource), query_ever_at_home(sim, resource));
    json_end(json);
    json_object(json, "resets");
    PACK_EACH (query_pack(sim), PACK_LAYER, layer)
        if (query_seen(sim, layer))
            json_int(json, id_of(report, layer), query_times_run(sim, layer));
    json_end(json);
    json_object(json, "endings_ms");
    PACK_EACH (query_pack(sim), PACK_ENDING, ending)
        if (query_first_tick(sim, ending) != SIM_NEVER)
            json_int(json, id_of(report, ending), query_first_tick(sim, ending) * PACK_TICK_MS);
    json_end(json);
    json_end(json);
}

static void finish(struct report *report)
{
    json_end(&report->json);
    text_add(report->json.out, "\n");
}

static void begin_status(struct report *report)
{
    const struct sim *sim = report->sim;
    struct query_goal goal;
    query_goal(sim, &goal);
    json_object(&report->json, NULL);
    write_state(report);
    json_string(&report->json, "next", describe_goal_words(sim, &goal, NUM_SUFFIX).text);
    json_string(&report->json, "attention", describe_attention_words(sim, query_attention(sim)));
    describe_attention_json(&report->json, "attention_kinds", query_attention(sim));
    write_totals(report);
}

void describe_save_status_json(const struct sim *sim, unsigned calls, struct text *out)
{
    struct report report = {.json = {.out = out}, .sim = sim, .known = sim};
    begin_status(&report);
    describe_attention_json(&report.json, "attention_calls", calls);
    finish(&report);
}

void describe_status_json(const struct sim *sim, bool with_firsts, struct text *out)
{
    struct report report = {.json = {.out = out}, .sim = sim, .known = sim};
    begin_status(&report);
    if (with_firsts)
        write_firsts(&report);
    finish(&report);
}

/* A length of time, or null for never. */
static void write_ms(struct json *json, const char *key, int64_t ticks)
{
    if (ticks == SIM_NEVER)
        json_null(json, key);
    else
        json_int(json, key, ticks > 0 ? ticks * PACK_TICK_MS : 0);
}

static void write_wait(struct report *report, const char *key, int64_t tick)
{
    write_ms(&report->json, key, tick == SIM_NEVER ? tick : tick - query_tick(report->sim));
}

static void write_item(struct report *report, const struct describe_context *context, int thing,
                       bool best)
{
    const struct predict_time time = predict_time_afford(context->times, thing);
    struct predict_change change;
    struct json *json = &report->json;
    const struct sim *sim = report->sim;
    struct query_row row;
    query_row(sim, thing, &row);
    json_object(json, NULL);
    json_string(json, "id", id_of(report, thing));
    json_string(json, "kind", query_kind_name(row.kind));
    json_string(json, "title", query_title(sim, thing));
    json_int(json, "bought", row.own);
    write_amounts(report, "price", &row.price);
    json_bool(json, "affordable", row.affordable);
    write_wait(report, "ready_in_ms", time.tick);
    json_bool(json, "exact", time.exact);
    json_string(json, "barred",
                row.bar == SIM_BLOCKER_NONE ? NULL
                                            : describe_blocker_words(sim, thing, NUM_SUFFIX).text);
    json_string(json, "does", describe_does_words(sim, thing, NUM_SUFFIX).text);
    write_ms(json, "payback_ms",
             report->previews && predict_one_more(context->trial, sim, thing, 1, &change)
                 ? change.payback_ticks
                 : SIM_NEVER);
    json_bool(json, "best", best);
    json_end(json);
}

void describe_list_json(const struct sim *sim, struct text *out)
{
    struct report report = {.json = {.out = out}, .sim = sim, .known = sim};
    struct query_things things = {0};
    struct describe_context context = describe_open(sim, NUM_SUFFIX);
    const int best = predict_best_buy(context.trial, sim);
    query_shop(sim, QUERY_FOR_SALE, &things);
    report.previews = predict_can_try_all(sim, things.count);
    (void)describe_times(&context);
    json_object(&report.json, NULL);
    json_bool(&report.json, "paused", query_paused(sim));
    json_string(&report.json, "best", best == PACK_NONE ? NULL : query_id(sim, best));
    json_array(&report.json, "items");
    for (int i = 0; i < things.count; i++)
        write_item(&report, &context, things.items[i], things.items[i] == best);
    json_end(&report.json);
    finish(&report);
    describe_close(&context);
    free(things.items);
}

void describe_orders_json(const struct sim *sim, enum num_notation notation, struct text *out)
{
    struct report report = {.json = {.out = out}, .sim = sim};
    struct json *json = &report.json;
    json_object(json, NULL);
    json_bool(json, "paused", query_paused(sim));
    write_wait(&report, "next_round_ms", query_next_round_tick(sim));
    json_array(json, "orders");
    for (int i = 0; i < query_order_count(sim); i++) {
        const struct query_order order = query_order(sim, i);
        json_object(json, NULL);
        json_string(json, "order", order.command);
        json_bool(json, "on", order.on);
        json_string(json, "why", describe_order_why(sim, &order, notation).text);
        json_end(json);
    }
    json_end(json);
    finish(&report);
}

void describe_queue_json(const struct sim *sim, enum num_notation notation, struct text *out)
{
    struct report report = {.json = {.out = out}, .sim = sim};
    struct json *json = &report.json;
    struct describe_context context = describe_open(sim, notation);
    const struct predict_times *times = describe_times(&context);
    json_object(json, NULL);
    json_bool(json, "paused", query_paused(sim));
    json_array(json, "queue");
    for (int i = 0; i < query_queue_length(sim); i++) {
        const struct query_entry entry = query_entry(sim, i);
        const char *skipped = describe_entry_skipped(&entry);
        json_object(json, NULL);
        json_string(json, "entry", entry.command.text);
        json_string(json, "skipped", skipped[0] != '\0' ? skipped : NULL);
        write_wait(&report, "next_ms", predict_time_entry(times, i).tick);
        write_wait(&report, "done_ms", predict_time_entry_done(times, i).tick);
        json_bool(json, "exact", predict_time_entry_done(times, i).exact);
        json_bool(json, "out_of_reach", entry.out_of_reach);
        json_end(json);
    }
    json_end(json);
    finish(&report);
    describe_close(&context);
}

static void write_happening(struct report *report, const struct predict_happening *what)
{
    static const char *const events[] = {
        [SIM_NOTE_BOUGHT] = "bought", [SIM_NOTE_SEEN] = "seen",   [SIM_NOTE_LATCHED] = "reached",
        [SIM_NOTE_RESET] = "reset",   [SIM_NOTE_VOYAGE] = "lost",
    };
    static const char *const agents[] = {
        [SIM_BY_PLAYER] = "plan",
        [SIM_BY_QUEUE] = "queue",
        [SIM_BY_FOREMAN] = "foreman",
        [SIM_BY_ITSELF] = NULL,
    };
    struct json *json = &report->json;
    json_object(json, NULL);
    json_int(json, "at_ms", what->tick * PACK_TICK_MS);
    json_int(json, "last_at_ms", what->last_tick * PACK_TICK_MS);
    json_string(json, "event", what->won ? "won" : events[what->kind]);
    json_string(json, "kind", query_kind_name(what->thing_kind));
    json_string(json, "id", what->thing == PACK_NONE ? NULL : id_of(report, what->thing));
    json_int(json, "count", what->count);
    json_string(json, "by", agents[what->agent]);
    json_end(json);
}

void describe_forecast_json(const struct sim *sim, const struct predict_forecast *forecast,
                            struct text *out)
{
    struct report report = {{.out = out}, forecast->end, sim, forecast, false};
    json_object(&report.json, NULL);
    write_state(&report);
    json_int(&report.json, "from_ms", forecast->start_tick * PACK_TICK_MS);
    json_array(&report.json, "events");
    for (int i = 0; i < forecast->count; i++)
        write_happening(&report, &forecast->happenings[i]);
    json_end(&report.json);
    finish(&report);
}
