#include "describe/topics.h"

#include <string.h>

#include "base/mem.h"
#include "pack/traits.h"
#include "query/complete.h"
#include "query/world/gate.h"
#include "query/world/itinerary.h"
#include "query/world/millrace.h"
#include "query/world/sea.h"
#include "query/world/sluices.h"

static bool has_choices(const struct sim *sim)
{
    return query_any_seen(sim, PACK_CHOICE);
}

static bool has_letters(const struct sim *sim)
{
    return query_any_seen(sim, PACK_ANSWER);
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
    {"status", "", "what you hold and make", NULL, .page = topic_status},
    {"list", "", "what can be bought, and when", NULL, .page = topic_list},
    {"about", "THING", "what a thing is and does", NULL, .ask = topic_about},
    {"why", "THING", "a rate, opened into its factors", NULL, .ask = topic_why},
    {"try", "COMMAND", "what a command would change, without doing it", NULL, .ask = topic_try},
    {"goal", "", "what to aim for next, with a hint", NULL, .page = topic_goal},
    {"hint", "[THING] [STEP]", "a nudge; steps 2 and 3 tell more", NULL, .ask = topic_hint},
    {"owned", "", "the generators and upgrades that you have", NULL, .page = topic_owned},
    {"book", "[COUNT]", "the latest entries of the story", NULL, .ask = topic_book},
    {"letters", "", "the letters that wait, and the answers given", has_letters,
     .page = topic_letters},
    {"achievements", "", "those earned, and those in sight", NULL, .page = topic_achievements},
    {"forecast", "DURATION [COMMAND; ...]", "what that much time will bring", NULL,
     .ask = topic_forecast},
    {"choices", "", "choices that exclude each other", has_choices, .page = topic_choices},
    {"queue", "", "the queue, and when each entry is served", has_queue, .page = topic_queue},
    {"orders", "", "the standing orders, and why each waits", has_foreman, .page = topic_orders},
    {"offers", "[THING]", "common orders, ready to type", has_foreman, .ask = topic_offers},
    {"sluices", "[hint [1|2|3]]", "the gates, the water and power in each step, and par",
     query_sluices_open, .ask = topic_sluices},
    {"race", "", "the sites, the works and their rules", query_millrace_open, .page = topic_race},
    {"resets", "", "what each would give and take, and what its gain buys", has_layers,
     .page = topic_resets},
    {"runs", "", "the latest runs, totals and best times", NULL, .page = topic_runs},
    {"ports", "", "the ports, the voyage and the ships", has_ports, .page = topic_ports},
    {"exports", "", "what each port exports, and its lanes", has_ports, .page = topic_exports},
    {"itinerary", "", "the legs to sail, and how each will end", query_itinerary_open,
     .page = topic_itinerary},
    {"sea", "[1|2|3]", "the estuaries on offer, and the rules held", query_sea_open,
     .ask = topic_sea},
    {"moon", "[NOTCH]...", "the notches and endings; or that order of them", has_notches,
     .ask = topic_notches},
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

static void complete_thing(const struct sim *sim, const char *start, struct text *words)
{
    PACK_EACH_OF (query_pack(sim), PACK_RECORDED, thing) {
        const enum pack_kind kind = query_pack(sim)->things[thing].kind;
        if (kind != PACK_STORY && kind != PACK_GOAL && kind != PACK_ANSWER && kind != PACK_GIFT &&
            query_seen(sim, thing) && strncmp(query_id(sim, thing), start, strlen(start)) == 0)
            text_printf(words, "%s\n", query_id(sim, thing));
    }
}

void topic_complete(const struct sim *sim, const char *line, struct text *words)
{
    struct query_line name;
    const char *rest = text_take_word(line, name.text, sizeof name.text);
    const struct topic *topic = topic_named(name.text);
    if (topic == NULL || query_verb_of(line) != NULL)
        (void)query_complete(sim, line, words);
    else if (strcmp(topic->usage, "COMMAND") == 0)
        (void)query_complete(sim, rest, words);
    else if (strstr(topic->usage, "THING") != NULL)
        complete_thing(sim, rest, words);
}
