/* What has happened since the player last looked: the report on an absence, and news. */
#include "query/away.h"

#include <stdlib.h>

#include "describe/mill.h"
#include "describe/orders.h"
#include "describe/ports/medals.h"
#include "describe/ports/outlook.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "describe/world/event.h"
#include "query/book.h"
#include "query/goal.h"
#include "query/world/story.h"

enum {
    NAMED_MAX = 8, /* in one list, before "and 3 more" */
    BOUGHT_MAX = 4,
    BEATS_MAX = 3,
    ORDERS_MAX = 4,
};

/* The income is told only as a change. It is averaged over the tide, so as a rate it would agree
 * neither with the amount made nor with the header. Across a reset, the change says nothing. */
static void add_gain(const struct describe_context *context, const struct query_gain *gain,
                     bool same_run, struct rows *rows)
{
    const struct predict_shift shift = {gain->resource, gain->income_before, gain->income_after};
    const bool shifted = strcmp(describe_held(context, shift.before).text,
                                describe_held(context, shift.after).text) != 0;
    struct query_line line = query_line("%s in hand.", describe_held(context, gain->after).text);
    if (!num_is_zero(gain->made))
        line = query_line("made %s%s, and %s", gain->made_more ? "at least " : "",
                          describe_held(context, gain->made).text, line.text);
    if (same_run && shifted && !num_is_zero(shift.before))
        query_line_add(&line, " Income %s.", describe_shift_words(shift, context->notation).text);
    rows_add(rows, "made", TONE_PLAIN, "", "%s%s: %s", query_title(context->sim, gain->resource),
             query_here(context->sim) != PACK_NONE ? " at home" : "", line.text);
}

static void add_list(const struct sim *sim, const char *key, const char *label,
                     const struct query_things *things, struct rows *rows)
{
    struct query_line line = {0};
    for (int i = 0; i < things->count && i < NAMED_MAX; i++)
        query_line_join(&line, ", ", query_title(sim, things->items[i]));
    if (things->count > NAMED_MAX)
        query_line_add(&line, " and %d more", things->count - NAMED_MAX);
    rows_add(rows, key, TONE_GOOD, label, "%s", line.text);
}

static struct query_line counted(int64_t count, const char *noun)
{
    if (count == 0)
        return (struct query_line){0};
    return query_line("%s %s%s", query_count_text(count).text, noun, count == 1 ? "" : "s");
}

/* The grandest generators are the news. Upgrades are counted, since the Upgrades tab names them. */
static void add_purchases(const struct sim *sim, const struct query_away *away, struct rows *rows)
{
    struct query_line line = {0};
    int named = 0;
    int64_t generators = 0;
    int64_t upgrades = 0;
    for (int i = away->tally_count - 1; i >= 0; i--) {
        const struct query_tally tally = away->tallies[i];
        const enum pack_kind kind = query_pack(sim)->things[tally.thing].kind;
        if (kind == PACK_UPGRADE)
            upgrades += tally.count;
        else if (kind == PACK_GENERATOR && named >= BOUGHT_MAX)
            generators += tally.count;
        else if (kind != PACK_LAYER)
            query_line_add(&line, "%s%s", named++ == 0 ? "" : ", ",
                           describe_count(sim, tally.thing, tally.count).text);
    }
    query_line_join(&line, ", ", counted(generators, "other generator").text);
    query_line_join(&line, ", ", counted(upgrades, "upgrade").text);
    rows_add(rows, "bought", TONE_PLAIN, "Bought for you", "%s", line.text);
    for (int i = 0; i < away->tally_count; i++)
        if (query_pack(sim)->things[away->tallies[i].thing].kind == PACK_LAYER)
            rows_add(rows, "resets", TONE_PLAIN, "", "Resets at %s: %s",
                     query_title(sim, away->tallies[i].thing),
                     query_count_text(away->tallies[i].count).text);
}

static void add_voyage_end(const struct describe_context *context, const struct sim_run *voyage,
                           struct rows *rows)
{
    const struct pack_thing *port = &query_pack(context->sim)->things[voyage->thing];
    if (!voyage->won) {
        rows_add(rows, "voyage_lost", TONE_BAD, "", "The voyage to %s ended short of its goal",
                 port->title);
        return;
    }
    struct query_line line =
        query_line("%s was won, in %s", port->title, query_rough(voyage->length_ticks).text);
    if (query_first_tick(context->sim, voyage->thing) == voyage->end_tick)
        query_line_join(
            &line, ". Its prize: ",
            describe_effects_words(context->sim, port->effects, context->notation).text);
    rows_add(rows, "voyage_won", TONE_GOOD, "", "%s", line.text);
    describe_medals_won(context, voyage->thing, rows);
}

static void add_waits(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    if (query_queue_length(sim) > 0) {
        const struct query_entry entry =
            query_entry(sim, query_queue_head(sim) == PACK_NONE ? 0 : query_queue_head(sim));
        struct query_line line = describe_entry_words(sim, &entry, context->notation);
        query_line_join(&line, ": ", describe_entry_skipped(&entry));
        query_line_join(&line, ". ", describe_entry_warning(&entry));
        rows_add(rows, "queue", query_queue_is_stuck(sim) ? TONE_WARN : TONE_PLAIN, "",
                 "The queue waits for %s", line.text);
    }
    for (int i = 0, shown = 0; i < query_order_count(sim) && shown < ORDERS_MAX; i++) {
        const struct query_order order = query_order(sim, i);
        if (order.on && shown++ == 0)
            rows_add(rows, "orders", TONE_TITLE, "", "The foreman's orders:");
        if (order.on)
            rows_add(rows, "order", TONE_PLAIN,
                     describe_order_words(sim, &order, context->notation).text, "%s",
                     describe_order_why(sim, &order, context->notation).text);
    }
}

/* A turning point is left out, since it has a card of its own. */
static void add_story(const struct sim *sim, const struct query_things *story, struct rows *rows)
{
    int count = 0;
    for (int i = 0; i < story->count; i++) {
        const struct pack_thing *beat = &query_pack(sim)->things[story->items[i]];
        if (!beat->card && count++ < BEATS_MAX)
            rows_add(rows, "story", TONE_STORY, "", "%s", beat->text);
    }
    if (count > BEATS_MAX)
        rows_add(rows, "more_story", TONE_DIM, "", "And %d more entries", count - BEATS_MAX);
}

/* Puts a blank line before the rows from `first` on, if there are any. Returns where the next
 * section starts. */
static int end_section(struct rows *rows, int first)
{
    if (first < rows->count)
        rows->items[first].gap = true;
    return rows->count;
}

/* What only the player can do comes first, since the rest may need scrolling to. */
void describe_away(const struct describe_context *context, const struct sim *before,
                   struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_away away;
    query_away(before, sim, &away);
    rows_add(rows, "away", TONE_TITLE, "", "You were away for %s.",
             query_rough(away.length_ticks).text);
    if (away.voyage_count > 0)
        add_voyage_end(context, &away.voyage, rows);
    describe_shortfall(context, rows);
    rows_add(
        rows, "attention", TONE_GOAL, "For you to see to", "%s",
        describe_attentions_words(sim, query_attention(sim) &
                                           ~(unsigned)(QUERY_ATTEND_PAUSED | QUERY_ATTEND_UPGRADE))
            .text);
    int section = rows->count;
    for (int i = 0; i < away.gain_count; i++)
        add_gain(context, &away.gains[i], away.same_run, rows);
    section = end_section(rows, section);
    add_purchases(sim, &away, rows);
    add_list(sim, "new", "New", &away.found, rows);
    add_list(sim, "achieved", "Achieved", &away.achievements, rows);
    section = end_section(rows, section);
    add_story(sim, &away.story, rows);
    section = end_section(rows, section);
    add_waits(context, rows);
    end_section(rows, section);
    query_away_free(&away);
}

static void add_first(const struct sim *sim, int thing, struct rows *rows)
{
    const struct pack *pack = query_pack(sim);
    const struct pack_thing *first = &pack->things[thing];
    if (first->kind == PACK_STORY && first->card)
        describe_card(sim, thing, rows);
    else if (first->kind == PACK_STORY)
        rows_add(rows, "story", TONE_STORY, pack_tab_title(pack, "book", "Journal"), "%s",
                 first->text);
    else if (first->kind == PACK_ACHIEVEMENT)
        rows_add(rows, "achieved", TONE_GOOD, "Achievement", "%s", first->title);
    else if (first->kind == PACK_FEATURE || first->kind == PACK_ENDING)
        rows_add(rows, "story", TONE_STORY, first->title, "%s", first->text);
    if (first->kind == PACK_ENDING) {
        describe_epilogues(sim, thing, rows);
        rows_add(rows, "credits", TONE_STORY, "", "%s", pack->credits);
        rows_add(rows, "film", TONE_DIM, "",
                 "In a shell, 'tidemill replay --plain' tells the whole story");
    }
}

void describe_news(const struct describe_context *context, const struct sim *before,
                   struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_things firsts = {0};
    struct query_away away;
    struct query_goal was;
    struct query_goal goal;
    /* Something that came in the very tick of `before` may have been told already. */
    query_firsts(sim, query_tick(before) - 1, &firsts);
    for (int i = 0; i < firsts.count; i++)
        if (query_first_tick(before, firsts.items[i]) == SIM_NEVER)
            add_first(sim, firsts.items[i], rows);
    free(firsts.items);
    query_away(before, sim, &away);
    if (away.voyage_count > 0)
        add_voyage_end(context, &away.voyage, rows);
    for (int i = 0; i < away.found.count; i++)
        rows_add(rows, "new", TONE_NEW, "New", "%s",
                 describe_name(context, away.found.items[i]).text);
    query_away_free(&away);
    for (int i = 0; topic_at(i) != NULL; i++)
        if (topic_known(topic_at(i), sim) && !topic_known(topic_at(i), before))
            rows_add(rows, "topic", TONE_NEW, "", "You can now type '%s': %s", topic_at(i)->name,
                     topic_at(i)->help);
    if (query_any_letter_waits(sim) && !query_any_letter_waits(before))
        rows_add(rows, "letter", TONE_NEW, "", "A letter waits for an answer: type 'letters'");
    query_goal(before, &was);
    query_goal(sim, &goal);
    if (goal.thing != was.thing)
        rows_add(rows, "goal", TONE_GOAL, "Next", "%s", describe_goal(context, &goal).text);
}
