#include "query/away.h"

#include <stdlib.h>

#include "base/mem.h"
#include "describe/words.h"
#include "query/book.h"
#include "query/foreman.h"
#include "query/goal.h"

enum {
    NAMED_MAX = 8, /* in one list, before "and 3 more" */
    BOUGHT_MAX = 4,
    BEATS_MAX = 3,
    ORDERS_MAX = 4,
};

/* The same thing under the earlier pack, or PACK_NONE. */
static int earlier(const struct sim *before, const struct sim *after, int thing)
{
    if (before->pack == after->pack)
        return thing;
    const int found = pack_find(before->pack, after->pack->things[thing].id);
    const bool same =
        found != PACK_NONE && before->pack->things[found].kind == after->pack->things[thing].kind;
    return same ? found : PACK_NONE;
}

static void find_gains(const struct sim *before, const struct sim *after, struct query_away *away)
{
    struct sim_reading then;
    struct sim_reading now;
    sim_read(&then, before, &before->mills[SIM_HOME], before->tick);
    sim_read(&now, after, &after->mills[SIM_HOME], after->tick);
    away->gains = mem_new((size_t)pack_count(after->pack, PACK_RESOURCE), sizeof *away->gains);
    PACK_EACH (after->pack, PACK_RESOURCE, resource) {
        const int old = earlier(before, after, resource);
        struct query_gain gain = {
            .resource = resource,
            .made = sim_gauge(&now, PACK_GAUGE_EVER, resource),
            .after = sim_amount(&now, resource),
            .income_after = sim_income(&now, resource),
        };
        if (old != PACK_NONE) {
            gain.made = num_sub(gain.made, sim_gauge(&then, PACK_GAUGE_EVER, old));
            gain.before = sim_amount(&then, old);
            gain.income_before = sim_income(&then, old);
        }
        if (query_seen(after, resource) &&
            (!num_is_zero(gain.made) || !num_equal(gain.before, gain.after)))
            away->gains[away->gain_count++] = gain;
    }
}

static void find_things(const struct sim *before, const struct sim *after, struct query_away *away)
{
    const int end = after->pack->first[PACK_LAYER + 1];
    away->tallies = mem_new((size_t)end, sizeof *away->tallies);
    for (int thing = 0; thing < end; thing++) {
        const int old = earlier(before, after, thing);
        const enum pack_kind kind = after->pack->things[thing].kind;
        const int64_t count = after->records[thing].automatic -
                              (old == PACK_NONE ? 0 : before->records[old].automatic);
        if (count > 0)
            away->tallies[away->tally_count++] = (struct query_tally){thing, count};
        if ((kind <= PACK_PORT || kind == PACK_LAYER) && query_seen(after, thing) &&
            (old == PACK_NONE || !query_seen(before, old)))
            query_things_add(&away->found, thing);
    }
}

void query_away(const struct sim *before, const struct sim *after, struct query_away *away)
{
    *away = (struct query_away){.length_ticks =
                                    after->tick > before->tick ? after->tick - before->tick : 0};
    find_gains(before, after, away);
    find_things(before, after, away);
    query_story(after, before->tick, &away->story);
    query_firsts_of(after, PACK_ACHIEVEMENT, PACK_ACHIEVEMENT, before->tick, &away->achievements);
    for (int i = 0; i < after->run_count; i++)
        if (after->runs[i].end_tick > before->tick &&
            after->pack->things[after->runs[i].thing].kind == PACK_PORT) {
            away->voyage = after->runs[i];
            away->voyage_count = 1;
        }
}

void query_away_free(struct query_away *away)
{
    free(away->gains);
    free(away->tallies);
    free(away->story.items);
    free(away->achievements.items);
    free(away->found.items);
    *away = (struct query_away){0};
}

static void write_gain(const struct sim *sim, const struct query_gain *gain,
                       enum num_notation notation, struct text *out)
{
    text_printf(out, "%s: made %s, and %s in hand.", query_title(sim, gain->resource),
                num_format(gain->made, notation, NUM_DOWN).text,
                num_format(gain->after, notation, NUM_DOWN).text);
    const struct num_text was = num_format(gain->income_before, notation, NUM_NEAREST);
    const struct num_text is = num_format(gain->income_after, notation, NUM_NEAREST);
    /* Over a whole tide, so not the rate of the moment that the header shows. */
    if (strcmp(was.text, is.text) != 0)
        text_printf(out, " Averaging %s/s, from %s/s.", is.text, was.text);
    text_add(out, "\n");
}

static void write_list(const struct sim *sim, const char *heading,
                       const struct query_things *things, struct text *out)
{
    for (int i = 0; i < things->count && i < NAMED_MAX; i++)
        text_printf(out, "%s%s", i == 0 ? heading : ", ", query_title(sim, things->items[i]));
    if (things->count > NAMED_MAX)
        text_printf(out, " and %d more", things->count - NAMED_MAX);
    text_add(out, things->count > 0 ? ".\n" : "");
}

static struct query_line counted(int64_t count, const char *noun)
{
    if (count == 0)
        return (struct query_line){0};
    return query_line("%s %s%s", query_count_text(count).text, noun, count == 1 ? "" : "s");
}

/* The grandest generators are the news. Upgrades are counted, since the Upgrades tab names them. */
static void write_purchases(const struct sim *sim, const struct query_away *away, struct text *out)
{
    struct query_line line = {0};
    int named = 0;
    int64_t generators = 0;
    int64_t upgrades = 0;
    for (int i = away->tally_count - 1; i >= 0; i--) {
        const struct query_tally tally = away->tallies[i];
        const enum pack_kind kind = sim->pack->things[tally.thing].kind;
        if (kind == PACK_UPGRADE)
            upgrades += tally.count;
        else if (kind == PACK_GENERATOR && named >= BOUGHT_MAX)
            generators += tally.count;
        else if (kind != PACK_LAYER)
            query_line_add(&line, "%s%s %s", named++ == 0 ? "" : ", ",
                           query_count_text(tally.count).text, query_title(sim, tally.thing));
    }
    query_line_join(&line, ", ", counted(generators, "other generator").text);
    query_line_join(&line, ", ", counted(upgrades, "upgrade").text);
    if (line.text[0] != '\0')
        text_printf(out, "Bought for you: %s.\n", line.text);
}

static void write_resets(const struct sim *sim, const struct query_away *away, struct text *out)
{
    for (int i = 0; i < away->tally_count; i++)
        if (sim->pack->things[away->tallies[i].thing].kind == PACK_LAYER)
            text_printf(out, "Resets at %s: %s.\n", query_title(sim, away->tallies[i].thing),
                        query_count_text(away->tallies[i].count).text);
}

static void write_voyage(const struct sim *sim, const struct sim_run *voyage,
                         enum num_notation notation, struct text *out)
{
    const char *title = query_title(sim, voyage->thing);
    if (!voyage->won) {
        text_printf(out, "The voyage to %s ended short of its goal.\n", title);
        return;
    }
    struct query_line line =
        query_line("%s was won, in %s", title, query_rough(voyage->length_ticks).text);
    query_line_join(
        &line, ". Its prize: ",
        query_effects_words(sim, sim->pack->things[voyage->thing].effects, notation).text);
    text_printf(out, "%s.\n", line.text);
}

static void write_waits(const struct sim *sim, enum num_notation notation, struct text *out)
{
    if (query_queue_length(sim) > 0) {
        struct query_entry entry;
        query_entry(sim, 0, notation, &entry);
        text_printf(out, "The queue waits for %s%s%s.\n", entry.words.text,
                    entry.label[0] != '\0' ? ": " : "", entry.label);
    }
    for (int i = 0, shown = 0; i < sim->order_count && shown < ORDERS_MAX; i++) {
        struct query_order order;
        query_order(sim, i, notation, &order);
        if (order.on)
            text_printf(out, "%s  %s: %s.\n", shown++ == 0 ? "The foreman's orders:\n" : "",
                        order.words.text, order.why.text);
    }
}

/* What only the player can do comes first, since the rest may be below the fold. */
static void write_calls(const struct sim *sim, struct text *out)
{
    const unsigned calls =
        query_attention(sim) & ~(unsigned)(QUERY_ATTEND_PAUSED | QUERY_ATTEND_UPGRADE);
    struct query_line line = {0};
    for (unsigned bit = 1; bit <= calls; bit <<= 1)
        query_line_join(&line, ", ", query_attention_words(calls & bit));
    if (calls != 0)
        text_printf(out, "For you to see to: %s.\n", line.text);
}

static void write_story(const struct sim *sim, const struct query_things *story, struct text *out)
{
    for (int i = 0; i < story->count && i < BEATS_MAX; i++)
        text_printf(out, "%s\n", sim->pack->things[story->items[i]].text);
    if (story->count > BEATS_MAX)
        text_printf(out, "And %d more in the day book.\n", story->count - BEATS_MAX);
}

/* Adds a section after a blank line, unless it is empty. */
static void add_section(struct text *out, struct text *section)
{
    if (section->length_bytes > 0)
        text_printf(out, "\n%s", text_string(section));
    text_clear(section);
}

void query_away_text(const struct sim *after, const struct query_away *away,
                     enum num_notation notation, struct text *out)
{
    struct text section = {0};
    text_printf(out, "You were away for %s.\n", query_rough(away->length_ticks).text);
    if (away->voyage_count > 0)
        write_voyage(after, &away->voyage, notation, out);
    write_calls(after, out);
    for (int i = 0; i < away->gain_count; i++)
        write_gain(after, &away->gains[i], notation, &section);
    add_section(out, &section);
    write_purchases(after, away, &section);
    write_resets(after, away, &section);
    write_list(after, "New: ", &away->found, &section);
    write_list(after, "Achieved: ", &away->achievements, &section);
    add_section(out, &section);
    write_story(after, &away->story, &section);
    add_section(out, &section);
    write_waits(after, notation, &section);
    add_section(out, &section);
    text_free(&section);
}
