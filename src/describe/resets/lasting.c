/* The whole description of a lasting thing, in resets.h. */
#include <stdlib.h>

#include "describe/ports/outlook.h"
#include "describe/resets/resets.h"
#include "describe/resets/worth.h"
#include "describe/words.h"
#include "query/book.h"
#include "query/shop.h"

static void add_price(const struct describe_context *context, const struct query_row *row,
                      struct rows *rows)
{
    struct query_line line =
        describe_amounts_words(context->sim, &row->price, context->notation, NUM_UP);
    if (row->price.count > 0 && !row->affordable && row->bar == SIM_BLOCKER_NONE) {
        const struct predict_time time = predict_time_afford(describe_times(context), row->thing);
        if (time.tick != SIM_NEVER)
            query_line_add(&line, ", in %s", describe_time_words(context->sim, time).text);
        else
            query_line_add(&line, ", of which you have %d%%", query_percent(row->saved));
    }
    rows_add(rows, "price", row->affordable ? TONE_GOOD : TONE_PLAIN, "Price", "%s", line.text);
}

static struct query_line choice_words(const struct sim *sim, int choice)
{
    const struct query_group group = query_group(sim, query_pack(sim)->things[choice].group);
    const bool held = group.held == choice;
    if (group.held == PACK_NONE)
        return query_line("free: one is held in each run, and only its own nodes work");
    if (group.open)
        return query_line("%s for %s more", held ? "held, and free to swap" : "free to swap to",
                          query_countdown(group.closes_tick - query_tick(sim)).text);
    if (group.picked == choice)
        return query_line("%s",
                          held ? "held, in this run and the next" : "picked for the next run");
    return query_line("%s", held ? "held until this run ends" : "free to pick for the next run");
}

/* A branch is chosen for its nodes, and the list has room only for the nearer ones. */
static void add_nodes(const struct describe_context *context, int branch, struct rows *rows)
{
    struct query_things nodes = {0};
    query_branch(context->sim, branch, &nodes);
    for (int i = 0; i < nodes.count; i++) {
        const struct pack_thing *node = &query_pack(context->sim)->things[nodes.items[i]];
        rows_add(rows, "node", TONE_DIM, describe_name(context, nodes.items[i]).text, "%s",
                 describe_effects_words(context->sim, node->effects, context->notation).text);
    }
    free(nodes.items);
}

/* An ending is days away, so it shows how each of its needs stands. */
static void add_needs(const struct describe_context *context, int ending, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack_cond needs = query_pack(sim)->things[ending].needs;
    for (int i = 0; i < needs.count; i++) {
        const struct pack_cond term = {&needs.terms[i], 1};
        const bool met = query_holds(sim, term);
        const struct query_line words = met || term.terms->below
                                            ? describe_cond_words(sim, term, context->notation)
                                            : describe_progress_words(sim, term, context->notation);
        rows_add(rows, "needs", met ? TONE_GOOD : TONE_WARN, i == 0 ? "Needs" : "", "[%c] %s",
                 met ? 'x' : ' ', words.text);
    }
}

static void add_for_sale(const struct describe_context *context, int thing, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *it = &query_pack(sim)->things[thing];
    struct query_row row;
    struct predict_change change;
    query_row(sim, thing, &row);
    const bool far = it->kind == PACK_ENDING && row.bar == SIM_BLOCKER_LOCKED &&
                     query_here(sim) == PACK_NONE && query_cond_seen(sim, it->needs);
    if (far) {
        add_needs(context, thing, rows);
        rows_add(rows, "hint", TONE_GOAL, "Hint", "%s", it->hint);
    }
    rows_add(rows, "does", TONE_PLAIN, "Does", "%s",
             describe_does_words(sim, thing, context->notation).text);
    if (far)
        return;
    if (it->kind == PACK_NOTCH) {
        describe_first_notch(context, thing, rows);
        describe_notch_warnings(context, thing, false, rows);
        describe_resonance(context, thing, rows);
    }
    describe_outlook_of_choice(context, thing, rows);
    if (it->resets == PACK_NONE && predict_one_more(context->trial, sim, thing, 1, &change))
        rows_add(rows, "change", TONE_GOOD, "At once", "%s",
                 describe_change_words(sim, &change, context->notation).text);
    describe_worth(context, thing, rows);
    if (it->kind == PACK_CHOICE && row.bar != SIM_BLOCKER_LOCKED) {
        rows_add(rows, "standing", TONE_PLAIN, "Choice", "%s", choice_words(sim, thing).text);
        add_nodes(context, thing, rows);
        return;
    }
    if (it->with != PACK_NONE && query_count(sim, it->with) == 0)
        rows_add(rows, "asleep", TONE_WARN, "Asleep", "until you hold %s",
                 query_title(sim, it->with));
    if (it->kind == PACK_GENERATOR) {
        rows_add(rows, "own", TONE_PLAIN, "Own", "%s", query_count_text(row.own).text);
    } else if (row.own > 0) {
        rows_add(rows, "since", TONE_DIM, "Since", "%s",
                 describe_date_words(query_first_tick(sim, thing)).text);
        return;
    }
    add_price(context, &row, rows);
    rows_add(rows, "blocker", TONE_WARN, "Not yet", "%s",
             describe_blocker_words(sim, thing, context->notation).text);
    rows_add(rows, "hint", TONE_GOAL, "Hint", "%s", it->hint);
    if (it->resets != PACK_NONE)
        describe_reset_trade(context, it->resets, rows);
}

void describe_lasting(const struct describe_context *context, int thing, struct rows *rows)
{
    const struct pack_thing *it = &query_pack(context->sim)->things[thing];
    rows_add(rows, "title", TONE_TITLE, "", "%s", describe_name(context, thing).text)->id = it->id;
    rows_add(rows, "text", TONE_FLAVOUR, "", "%s", it->text);
    (it->kind == PACK_LAYER ? describe_layer : add_for_sale)(context, thing, rows);
}

void describe_notch_briefly(const struct describe_context *context, int notch, struct rows *rows)
{
    const struct pack_thing *it = &query_pack(context->sim)->things[notch];
    struct query_line does = {0};
    struct query_row row;
    describe_notch_warnings(context, notch, false, rows);
    rows_add(rows, "while_latest", TONE_NOTCH, "For now", "%s",
             describe_effects_words(context->sim, it->while_latest, context->notation).text);
    describe_resonance(context, notch, rows);
    for (int i = 0; i < it->effects.count; i++) {
        const struct pack_effect *effect = &it->effects.items[i];
        if (effect->op != PACK_OP_TIDE && effect->op != PACK_OP_SILENT &&
            effect->op != PACK_OP_RESONANT)
            query_line_join(&does, "; ",
                            describe_effect_words(context->sim, effect, context->notation).text);
    }
    rows_add(rows, "does", TONE_PLAIN, "Does", "%s", query_line_capital(does.text).text);
    describe_first_notch(context, notch, rows);
    query_row(context->sim, notch, &row);
    if (row.own > 0)
        return;
    add_price(context, &row, rows);
    describe_reset_gain(context, it->resets, rows);
}
