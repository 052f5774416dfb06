#include "describe/topics.h"

#include <stdlib.h>

#include "base/mem.h"
#include "describe/words.h"
#include "query/book.h"
#include "query/gate.h"
#include "query/goal.h"
#include "query/millrace.h"

static bool has_choices(const struct sim *sim)
{
    return query_any_seen(sim, PACK_CHOICE);
}

static bool has_queue(const struct sim *sim)
{
    return query_has(sim, PACK_FEATURE_QUEUE);
}

static bool has_foreman(const struct sim *sim)
{
    return query_has(sim, PACK_FEATURE_FOREMAN);
}

static bool has_layers(const struct sim *sim)
{
    return query_any_seen(sim, PACK_LAYER);
}

static bool has_ports(const struct sim *sim)
{
    return query_any_seen(sim, PACK_PORT);
}

static bool has_notches(const struct sim *sim)
{
    return query_any_seen(sim, PACK_NOTCH) || query_any_seen(sim, PACK_ENDING);
}

static const struct topic topics[] = {
    {"status", "", "what you hold and make; an empty line does the same", NULL,
     .page = topic_status},
    {"list", "", "what can be bought, and when", NULL, .page = topic_list},
    {"about", "THING", "what a thing is and does", NULL, .ask = topic_about},
    {"why", "THING", "a rate, opened into its factors", NULL, .ask = topic_why},
    {"try", "COMMAND", "what a command would change, without doing it", NULL, .ask = topic_try},
    {"goal", "", "what to aim for next, with a hint", NULL, .page = topic_goal},
    {"owned", "", "the upgrades that you have", NULL, .page = topic_owned},
    {"book", "[COUNT]", "the latest entries of the day book", NULL, .ask = topic_book},
    {"achievements", "", "those earned, and those in sight", NULL, .page = topic_achievements},
    {"forecast", "DURATION [COMMAND; ...]", "what that much time will bring", NULL,
     .ask = topic_forecast},
    {"choices", "", "choices that exclude each other", has_choices, .page = topic_choices},
    {"queue", "", "the queue, and when each entry is served", has_queue, .page = topic_queue},
    {"orders", "", "the standing orders, and why each waits", has_foreman, .page = topic_orders},
    {"offers", "[THING]", "common orders, ready to type", has_foreman, .ask = topic_offers},
    {"race", "", "the sites, the works and their rules", query_millrace_open, .page = topic_race},
    {"resets", "", "what each would give and take, and past runs", has_layers,
     .page = topic_resets},
    {"ports", "", "the estuaries, the voyage and the ships", has_ports, .page = topic_ports},
    {"moon", "", "the notches and the endings", has_notches, .page = topic_moon},
};

const struct topic *topic_at(int index)
{
    return (size_t)index < MEM_COUNT(topics) ? &topics[index] : NULL;
}

const struct topic *topic_named(const char *name)
{
    for (size_t i = 0; i < MEM_COUNT(topics); i++)
        if (text_same(name, topics[i].name))
            return &topics[i];
    return NULL;
}

bool topic_known(const struct topic *topic, const struct sim *sim)
{
    return topic->known == NULL || topic->known(sim);
}

bool topic_describe(const struct topic *topic, const struct describe_context *context,
                    const char *rest, struct rows *rows, struct error *error)
{
    if (!topic_known(topic, context->sim))
        return error_set(error, ERROR_REFUSED, "there is no '%s' yet", topic->name);
    if (topic->page != NULL) {
        topic->page(context, rows);
        return true;
    }
    if (rest[0] == '\0' && topic->usage[0] != '[')
        return error_set(error, ERROR_USAGE, "say '%s %s'", topic->name, topic->usage);
    return topic->ask(context, rest, rows, error);
}

static void tell_first(const struct describe_context *context, int thing, struct rows *rows)
{
    const struct pack *pack = query_pack(context->sim);
    const struct pack_thing *first = &pack->things[thing];
    if (first->kind == PACK_STORY) {
        rows_add(rows, "text", TONE_PLAIN, "Day book", "%s", first->text);
    } else if (first->kind == PACK_ACHIEVEMENT) {
        rows_add(rows, "text", TONE_PLAIN, "Achievement", "%s", first->title);
    } else if (first->kind == PACK_FEATURE && first->text[0] != '\0') {
        rows_add(rows, "text", TONE_PLAIN, first->title, "%s", first->text);
    } else if (first->kind == PACK_ENDING) {
        rows_add(rows, "text", TONE_PLAIN, first->title, "%s", first->text);
        rows_add(rows, "credits", TONE_STORY, "", "%s", pack->credits);
    }
}

/* Things that came in the very tick of `before` may be on either side of it. */
static void tell_firsts(const struct describe_context *context, const struct sim *before,
                        struct rows *rows)
{
    struct query_things firsts = {0};
    query_firsts(context->sim, query_tick(before) - 1, &firsts);
    for (int i = 0; i < firsts.count; i++) {
        if (query_first_tick(before, firsts.items[i]) == SIM_NEVER)
            tell_first(context, firsts.items[i], rows);
    }
    free(firsts.items);
}

static void tell_voyage_end(const struct describe_context *context, const struct sim *before,
                            struct rows *rows)
{
    int count = 0;
    const struct sim_run *runs = query_runs(context->sim, &count);
    for (int i = 0; i < count; i++) {
        if (runs[i].end_tick > query_tick(before) &&
            query_pack(before)->things[runs[i].thing].kind == PACK_PORT)
            rows_add(rows, "text", TONE_PLAIN, "", "The voyage to %s is %s.",
                     query_title(context->sim, runs[i].thing),
                     runs[i].won ? "won" : "over, and not won");
    }
}

void describe_news(const struct describe_context *context, const struct sim *before,
                   struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack *pack = query_pack(sim);
    tell_firsts(context, before, rows);
    tell_voyage_end(context, before, rows);
    for (int thing = 0; thing < pack->first[PACK_CRANK]; thing++) {
        const enum pack_kind kind = pack->things[thing].kind;
        if ((kind <= PACK_PORT || kind == PACK_LAYER) && query_seen(sim, thing) &&
            !query_seen(before, thing))
            rows_add(rows, "text", TONE_PLAIN, "New", "%s", describe_name(context, thing).text);
    }
    for (const struct topic *page = topics; page < topics + MEM_COUNT(topics); page++) {
        if (page->known != NULL && page->known(sim) && !page->known(before))
            rows_add(rows, "text", TONE_PLAIN, "", "You can now type '%s': %s.", page->name,
                     page->help);
    }
    struct query_goal was;
    struct query_goal goal;
    query_goal(before, &was);
    query_goal(sim, &goal);
    if (goal.thing != was.thing)
        rows_add(rows, "text", TONE_PLAIN, "Next", "%s",
                 query_goal_words(sim, &goal, context->notation).text);
}
