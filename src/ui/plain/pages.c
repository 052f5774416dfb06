#include "ui/plain/pages.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/duration.h"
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

static const struct page pages[] = {
    {"status", "", "what you hold and make; an empty line does the same", page_status, NULL},
    {"list", "", "what can be bought, and when", page_list, NULL},
    {"about", "THING", "what a thing is and does", page_about, NULL},
    {"why", "THING", "a rate, opened into its factors", page_why, NULL},
    {"try", "COMMAND", "what a command would change, without doing it", page_try, NULL},
    {"goal", "", "what to aim for next, with a hint", page_goal, NULL},
    {"owned", "", "the upgrades that you have", page_owned, NULL},
    {"book", "[COUNT]", "the latest entries of the day book", page_book, NULL},
    {"achievements", "", "those earned, and those in sight", page_achievements, NULL},
    {"forecast", "DURATION [COMMAND; ...]", "what that much time will bring", page_forecast, NULL},
    {"choices", "", "choices that exclude each other", page_choices, has_choices},
    {"queue", "", "the queue, and when each entry is served", page_queue, has_queue},
    {"orders", "", "the standing orders, and why each waits", page_orders, has_foreman},
    {"offers", "[THING]", "common orders, ready to type", page_offers, has_foreman},
    {"race", "", "the sites, the works and their rules", page_race, query_millrace_open},
    {"resets", "", "what each would give and take, and past runs", page_resets, has_layers},
    {"ports", "", "the estuaries, the voyage and the ships", page_ports, has_ports},
    {"moon", "", "the notches and the endings", page_moon, has_notches},
};

const struct page *pages_at(int index)
{
    return (size_t)index < MEM_COUNT(pages) ? &pages[index] : NULL;
}

void page_say(const struct page_context *context, const char *format, ...)
{
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_printf(context->out, "%s\n", line);
}

void page_fact(const struct page_context *context, const char *label, const char *text)
{
    if (text[0] != '\0')
        text_printf(context->out, "%s%s%s%s\n", label, label[0] != '\0' ? ": " : "", text,
                    strchr(".!?\"'", text[strlen(text) - 1]) != NULL ? "" : ".");
}

struct query_line page_name(const struct page_context *context, int thing)
{
    const char *title = query_title(context->sim, thing);
    const char *id = query_id(context->sim, thing);
    struct query_line name;
    if (text_same(title, id))
        text_copy(name.text, sizeof name.text, title);
    else
        (void)snprintf(name.text, sizeof name.text, "%s (%s)", title, id);
    return name;
}

struct num_text page_number(const struct page_context *context, struct num value)
{
    return num_format(value, context->notation, NUM_DOWN);
}

struct query_line page_time(const struct page_context *context, struct query_time time)
{
    if (time.tick == SIM_NEVER)
        return query_time_words(context->sim, time);
    const int64_t wait_ms = (time.tick - query_tick(context->sim)) * PACK_TICK_MS;
    struct query_line words = {"now"};
    if (wait_ms > 0)
        (void)snprintf(words.text, sizeof words.text, "in %s%s", time.exact ? "" : "about ",
                       duration_rough((wait_ms + 999) / 1000 * 1000).text);
    return words;
}

static void tell_first(const struct page_context *context, int thing)
{
    const struct pack *pack = query_pack(context->sim);
    const struct pack_thing *first = &pack->things[thing];
    if (first->kind == PACK_STORY) {
        page_fact(context, "Day book", first->text);
    } else if (first->kind == PACK_ACHIEVEMENT) {
        page_fact(context, "Achievement", first->title);
    } else if (first->kind == PACK_FEATURE && first->text[0] != '\0') {
        page_fact(context, first->title, first->text);
    } else if (first->kind == PACK_ENDING) {
        page_fact(context, first->title, first->text);
        text_printf(context->out, "%s\n", pack->credits);
    }
}

/* Things that came in the very tick of `before` may be on either side of it. */
static void tell_firsts(const struct page_context *context, const struct sim *before)
{
    struct query_things firsts = {0};
    query_firsts(context->sim, query_tick(before) - 1, &firsts);
    for (int i = 0; i < firsts.count; i++) {
        if (query_first_tick(before, firsts.items[i]) == SIM_NEVER)
            tell_first(context, firsts.items[i]);
    }
    free(firsts.items);
}

static void tell_voyage_end(const struct page_context *context, const struct sim *before)
{
    int count = 0;
    const struct sim_run *runs = query_runs(context->sim, &count);
    for (int i = 0; i < count; i++) {
        if (runs[i].end_tick > query_tick(before) &&
            query_pack(before)->things[runs[i].thing].kind == PACK_PORT)
            page_say(context, "The voyage to %s is %s.", query_title(context->sim, runs[i].thing),
                     runs[i].won ? "won" : "over, and not won");
    }
}

void pages_news(const struct page_context *context, const struct sim *before)
{
    const struct sim *sim = context->sim;
    const struct pack *pack = query_pack(sim);
    tell_firsts(context, before);
    tell_voyage_end(context, before);
    for (int thing = 0; thing < pack->first[PACK_CRANK]; thing++) {
        const enum pack_kind kind = pack->things[thing].kind;
        if ((kind <= PACK_PORT || kind == PACK_LAYER) && query_seen(sim, thing) &&
            !query_seen(before, thing))
            page_fact(context, "New", page_name(context, thing).text);
    }
    for (const struct page *page = pages; page < pages + MEM_COUNT(pages); page++) {
        if (page->known != NULL && page->known(sim) && !page->known(before))
            page_say(context, "You can now type '%s': %s.", page->name, page->help);
    }
    struct query_goal was;
    struct query_goal goal;
    query_goal(before, &was);
    query_goal(sim, &goal);
    if (goal.thing != was.thing)
        page_fact(context, "Next", query_goal_words(sim, &goal, context->notation).text);
}
