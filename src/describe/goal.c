/* Where the game stands: the next goal, the tide, and what waits on the player. */
#include "describe/mill.h"
#include "describe/ports/outlook.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "describe/world/letters.h"
#include "pack/traits.h"
#include "query/resources.h"
#include "query/world/ports.h"

struct query_line describe_goal_words(const struct sim *sim, const struct query_goal *goal,
                                      enum num_notation notation)
{
    const struct pack_cond cond = {goal->terms, goal->term_count};
    const struct pack_thing *it =
        goal->thing == PACK_NONE ? NULL : &query_pack(sim)->things[goal->thing];
    if (it != NULL && it->kind == PACK_GOAL && it->text[0] != '\0')
        return query_line("%s", it->text);
    if (cond.count == 0 || !query_cond_seen(sim, cond))
        return query_line("%s",
                          pack_fiction(query_pack(sim), PACK_FICTION_IDLE_GOAL, "Keep going."));
    if (it == NULL || it->kind == PACK_GOAL)
        return query_line("Reach %s.", describe_cond_words(sim, cond, notation).text);
    if (goal->thing == query_here(sim))
        return query_line("Win %s: %s.", it->title, describe_cond_words(sim, cond, notation).text);
    if (it->kind == PACK_PORT)
        return query_line("Sail to %s, and win it.", it->title);
    return query_line("%s %s.",
                      pack_kind_in(it->kind, PACK_STOCKED | PACK_BIT(PACK_UPGRADE)) ? "Buy"
                                                                                    : "Save for",
                      it->title);
}

struct query_line describe_goal(const struct describe_context *context,
                                const struct query_goal *goal)
{
    const char *typed =
        goal->thing == PACK_NONE ? "" : query_pack(context->sim)->things[goal->thing].typed;
    if (context->typed && typed[0] != '\0')
        return query_line("%s", typed);
    return describe_goal_words(context->sim, goal, context->notation);
}

struct query_line describe_progress_words(const struct sim *sim, struct pack_cond cond,
                                          enum num_notation notation)
{
    struct num value;
    const struct pack_term *worst = query_furthest_term(sim, cond, &value);
    if (worst == NULL || worst->below || !query_seen(sim, worst->thing))
        return (struct query_line){0};
    return query_line(
        "%s of %s %s", describe_level_words(worst->gauge, value, notation, NUM_DOWN).text,
        describe_level_words(worst->gauge, worst->level, notation, NUM_UP).text,
        describe_gauge_words(sim, worst->gauge, worst->thing, num_equal(worst->level, NUM_ONE))
            .text);
}

struct query_line describe_tide_words(const struct sim *sim)
{
    const struct query_tide tide = query_tide(sim, 1.0);
    if (!tide.shown)
        return (struct query_line){0};
    if (tide.water.direction == 0 || tide.water.turn_tick == SIM_NEVER)
        return query_line("The sea is still");
    return query_line("%s water in %s", tide.water.direction < 0 ? "Ebb: low" : "Flood: high",
                      query_countdown(tide.water.turn_tick - query_tick(sim)).text);
}

void topic_goal(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_goal goal;
    query_goal(sim, &goal);
    const struct predict_time time = describe_goal_way(context, &goal).time;
    const struct pack_cond cond = {.terms = goal.terms, .count = goal.term_count};
    rows_add(rows, "goal", TONE_GOAL, "Next", "%s", describe_goal(context, &goal).text);
    rows_add(rows, "progress", TONE_PLAIN, "So far", "%s",
             describe_progress_words(sim, cond, context->notation).text)
        ->value = num_format_plain(num_from_double(goal.progress));
    if (time.tick != SIM_NEVER)
        rows_add(rows, "time", TONE_PLAIN, "By waiting alone", "%s",
                 describe_when(context, time).text)
            ->ticks = time.tick - query_tick(sim);
    describe_outlook_rows(context, rows);
    rows_add(rows, "hint", TONE_DIM, "Hint", "%s", goal.hint);
}

void topic_status(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_holding held[PACK_RESOURCES_MAX];
    const int count = query_resources(sim, 1, held, PACK_RESOURCES_MAX);
    struct query_goal goal;
    query_goal(sim, &goal);
    if (query_here(sim) != PACK_NONE)
        rows_add(rows, "place", TONE_PLAIN, "", "You are at %s", query_title(sim, query_here(sim)));
    for (int i = 0; i < count; i++) {
        struct query_line line = query_line("%s", describe_held(context, held[i].amount).text);
        if (held[i].rises)
            query_line_add(&line, ", making %s a second",
                           num_format(held[i].rate, context->notation, NUM_NEAREST).text);
        rows_add(rows, "resource", TONE_PLAIN, "", "%s %s", query_title(sim, held[i].resource),
                 line.text);
    }
    rows_add(rows, "tide", TONE_PLAIN, "", "%s", describe_tide_words(sim).text);
    rows_add(rows, "readout", TONE_TIDE, "", "%s", describe_readout_words(sim).text);
    rows_add(rows, "attention", TONE_NEW, "Note", "%s",
             describe_attentions_words(sim, query_attention(sim)).text);
    rows_add(rows, "goal", TONE_GOAL, "Next", "%s", describe_goal(context, &goal).text);
    describe_shortfall(context, rows);
}
