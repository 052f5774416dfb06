/* The reports in report.h that are JSON. */
#include <stdlib.h>

#include "base/json.h"
#include "describe/report.h"
#include "describe/words.h"
#include "predict/times.h"
#include "query/book.h"
#include "query/foreman.h"
#include "query/resources.h"
#include "query/shop.h"

struct report {
    struct json json;
    const struct sim *sim;   /* whose state is written */
    const struct sim *known; /* the real game, which says what may be named */
    const struct query_forecast *forecast;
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
    return report->sim->pack->things[thing].id;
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
    PACK_EACH (report->sim->pack, PACK_RESOURCE, resource) {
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
    PACK_EACH (report->sim->pack, PACK_GENERATOR, generator) {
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
    PACK_EACH (sim->pack, kind, thing)
        if (query_count(sim, thing) > 0 && may_name(report, thing))
            json_string(&report->json, NULL, id_of(report, thing));
    json_end(&report->json);
}

static void write_automation(struct report *report)
{
    struct json *json = &report->json;
    json_array(json, "queue");
    for (int i = 0; i < query_queue_length(report->sim); i++) {
        struct query_entry entry;
        query_entry(report->sim, i, NUM_SUFFIX, &entry);
        json_string(json, NULL, entry.command.text);
    }
    json_end(json);
    json_array(json, "orders");
    for (int i = 0; i < report->sim->order_count; i++) {
        const struct sim_order *order = &report->sim->orders[i];
        json_string(json, NULL, query_line("%s%s", order->on ? "" : "off ", order->text).text);
    }
    json_end(json);
}

static void write_state(struct report *report)
{
    struct json *json = &report->json;
    const struct sim *sim = report->sim;
    json_string(json, "pack", sim->pack->name);
    json_int(json, "total_time_ms", sim->tick * PACK_TICK_MS);
    json_bool(json, "paused", sim->paused);
    json_hex(json, "hash", query_hash(sim));
    write_resources(report);
    write_generators(report);
    write_held(report, "upgrades", PACK_UPGRADE);
    write_held(report, "choices", PACK_CHOICE);
    write_held(report, "features", PACK_FEATURE);
    write_held(report, "achievements", PACK_ACHIEVEMENT);
    write_held(report, "challenges", PACK_PORT);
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
        json_string(json, "kind", query_kind_name(report->sim->pack->things[thing].kind));
        json_string(json, "id", id_of(report, thing));
        json_end(json);
    }
    json_end(json);
    free(things.items);
}

static void finish(struct report *report)
{
    json_end(&report->json);
    text_add(report->json.out, "\n");
}

void query_status_json(const struct sim *sim, bool with_firsts, struct text *out)
{
    struct report report = {.json = {.out = out}, .sim = sim, .known = sim};
    struct query_goal goal;
    query_goal(sim, &goal);
    json_object(&report.json, NULL);
    write_state(&report);
    json_string(&report.json, "next", query_goal_words(sim, &goal, NUM_SUFFIX).text);
    json_string(&report.json, "attention", query_attention_words(query_attention(sim)));
    if (with_firsts)
        write_firsts(&report);
    finish(&report);
}

static void write_item(struct report *report, int thing, struct query_time time)
{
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
    if (time.tick == SIM_NEVER)
        json_null(json, "ready_in_ms");
    else
        json_int(json, "ready_in_ms", (time.tick - sim->tick) * PACK_TICK_MS);
    json_bool(json, "exact", time.exact);
    json_string(json, "barred",
                row.bar == SIM_BLOCKER_NONE ? NULL
                                            : query_blocker_words(sim, thing, NUM_SUFFIX).text);
    json_string(json, "does", query_does_words(sim, thing, NUM_SUFFIX).text);
    json_end(json);
}

void query_list_json(const struct sim *sim, struct text *out)
{
    struct report report = {.json = {.out = out}, .sim = sim, .known = sim};
    struct query_things things = {0};
    struct query_times *times = query_times_new();
    query_shop(sim, QUERY_FOR_SALE, &things);
    query_times_settle(times, sim);
    json_object(&report.json, NULL);
    json_bool(&report.json, "paused", sim->paused);
    json_array(&report.json, "items");
    for (int i = 0; i < things.count; i++)
        write_item(&report, things.items[i], query_time_afford(times, things.items[i]));
    json_end(&report.json);
    finish(&report);
    query_times_free(times);
    free(things.items);
}

static void write_happening(struct report *report, const struct query_happening *what)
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

void query_forecast_json(const struct sim *sim, const struct query_forecast *forecast,
                         struct text *out)
{
    struct report report = {{.out = out}, forecast->end, sim, forecast};
    json_object(&report.json, NULL);
    write_state(&report);
    json_int(&report.json, "from_ms", forecast->start_tick * PACK_TICK_MS);
    json_array(&report.json, "events");
    for (int i = 0; i < forecast->count; i++)
        write_happening(&report, &forecast->happenings[i]);
    json_end(&report.json);
    finish(&report);
}
