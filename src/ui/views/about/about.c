#include "ui/views/about/about.h"

#include <stdlib.h>

#include "describe/words.h"
#include "query/book.h"
#include "query/gate.h"
#include "query/resources.h"
#include "query/shop.h"
#include "ui/widget/voyage_cache.h"
#include "ui/widget/widget.h"

enum {
    LABEL_WIDTH = 8,
    COLUMN_MIN = 36, /* of a canvas, for the words to have a column of their own */
};

int about_field(const struct canvas *canvas, int y, const char *label, unsigned ink,
                const char *words)
{
    if (words[0] == '\0')
        return y;
    if (canvas->width < COLUMN_MIN) {
        const int end =
            widget_wrapf(canvas, y, ink, "%s%s%s", label, label[0] != '\0' ? ": " : "", words);
        canvas_paint(canvas, 0, y, label[0] != '\0' ? canvas_columns(label) + 1 : 0, INK_DIM);
        return end;
    }
    canvas_text(canvas, 0, y, INK_DIM, label);
    const struct canvas column =
        canvas_part(canvas, LABEL_WIDTH, 0, canvas->width - LABEL_WIDTH, canvas->height);
    return widget_wrap(&column, y, ink, query_line_capital(words).text);
}

int64_t about_day_hours(const struct view_context *context)
{
    int64_t hours = ABOUT_DAY_HOURS;
    PACK_EACH (context->pack, PACK_NOTCH, notch)
        hours += query_count(context->sim, notch);
    return hours;
}

static struct query_line gain_words(const struct view_context *context,
                                    const struct query_reset *reset)
{
    if (reset->gives == PACK_NONE)
        return (struct query_line){0};
    const char *goods = query_title(context->sim, reset->gives);
    struct query_line line = query_line("%s %s", view_held(context, reset->gain).text, goods);
    if (!num_is_zero(reset->earned))
        query_line_add(&line, " (%s made so far)", view_held(context, reset->earned).text);
    return line;
}

static struct query_line wait_words(const struct view_context *context, int layer,
                                    struct query_wait *wait)
{
    const struct pack_layer *it = &context->pack->things[layer].layer;
    if (it->gives == PACK_NONE || !it->by_hand || query_here(context->sim) != PACK_NONE)
        return (struct query_line){0};
    (void)query_wait_update(wait, context->sim, layer);
    if (wait->time.tick == SIM_NEVER)
        return (struct query_line){0};
    return query_line("%s if you wait %s", view_held(context, wait->gain).text,
                      query_time_words(context->sim, wait->time).text);
}

static int draw_trade(const struct view_context *context, const struct canvas *canvas, int y,
                      int layer, struct query_wait *wait)
{
    struct query_reset reset;
    query_reset(context->sim, layer, &reset);
    y = about_field(canvas, y, "Gain", INK_GOOD, gain_words(context, &reset).text);
    y = about_field(canvas, y, "", INK_PLAIN, wait_words(context, layer, wait).text);
    y = about_field(canvas, y, "Worth", INK_GOOD,
                    query_reset_worth_words(context->sim, layer, context->notation).text);
    y = about_field(canvas, y, "Lose", INK_BAD,
                    query_lost_words(context->sim, layer, context->notation).text);
    return about_field(canvas, y, "Keep", INK_PLAIN,
                       query_kept_words(context->sim, layer, context->notation).text);
}

static int draw_layer(const struct view_context *context, const struct canvas *canvas, int y,
                      int layer, struct query_wait *wait)
{
    const struct pack_thing *it = &context->pack->things[layer];
    if (query_here(context->sim) != PACK_NONE)
        y = about_field(canvas, y, "Where", INK_WARN, "at home; the voyage goes on");
    y = about_field(canvas, y, "Not yet", INK_WARN,
                    query_reset_blocker_words(context->sim, layer, context->notation).text);
    y = draw_trade(context, canvas, y, layer, wait);
    return about_field(canvas, y, "After", INK_PLAIN,
                       query_effects_words(context->sim, it->effects, context->notation).text);
}

static struct query_line price_words(const struct view_context *context,
                                     const struct query_row *row)
{
    struct query_line line =
        query_amounts_words(context->sim, &row->price, context->notation, NUM_UP);
    const struct query_time time = query_time_afford(view_times(context), row->thing);
    if (row->price.count == 0 || row->affordable || row->bar != SIM_BLOCKER_NONE)
        return line;
    if (time.tick != SIM_NEVER)
        query_line_add(&line, ", in %s", query_time_words(context->sim, time).text);
    else
        query_line_add(&line, ", of which you have %d%%", query_percent(row->saved));
    return line;
}

int about_terms(const struct view_context *context, const struct canvas *canvas, int y, int thing)
{
    const int layer = context->pack->things[thing].resets;
    struct query_row row;
    struct query_reset reset = {.gives = PACK_NONE};
    query_row(context->sim, thing, &row);
    if (layer != PACK_NONE)
        query_reset(context->sim, layer, &reset);
    y = about_field(canvas, y, "Price", row.affordable ? INK_GOOD : INK_PLAIN,
                    price_words(context, &row).text);
    return about_field(canvas, y, "Gain", INK_GOOD, gain_words(context, &reset).text);
}

static struct query_line choice_words(const struct view_context *context, int choice)
{
    const struct query_group group = query_group(context->sim, context->pack->things[choice].group);
    const int64_t left_ticks = group.closes_tick - query_tick(context->sim);
    if (group.held == PACK_NONE)
        return query_line("free: one is held in each run, and only its own nodes work");
    if (group.open)
        return query_line("%s for %s more",
                          group.held == choice ? "held, and free to swap" : "free to swap to",
                          query_countdown(left_ticks).text);
    if (group.picked == choice)
        return query_line("%s", group.held == choice ? "held, in this run and the next"
                                                     : "picked for the next run");
    return query_line("%s", group.held == choice ? "held until this run ends"
                                                 : "free to pick for the next run");
}

/* A branch is chosen for what hangs from it, and the list has room only for the nearer nodes. */
static int draw_nodes(const struct view_context *context, const struct canvas *canvas, int y,
                      int branch)
{
    struct query_things nodes = {0};
    query_branch(context->sim, branch, &nodes);
    for (int i = 0; i < nodes.count; i++) {
        const struct pack_thing *node = &context->pack->things[nodes.items[i]];
        const struct query_line does =
            query_effects_words(context->sim, node->effects, context->notation);
        const int top = y;
        y = widget_wrapf(canvas, y, INK_DIM, "%s: %s", node->title, does.text);
        canvas_paint(canvas, 0, top, canvas_columns(node->title) + 1, INK_PLAIN);
    }
    free(nodes.items);
    return y;
}

static int draw_shop_item(const struct view_context *context, const struct canvas *canvas, int y,
                          int thing, struct query_wait *wait)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *it = &context->pack->things[thing];
    struct query_row row;
    struct query_change change;
    query_row(sim, thing, &row);
    y = about_field(canvas, y, "Does", INK_PLAIN,
                    query_does_words(sim, thing, context->notation).text);
    if (it->kind == PACK_NOTCH)
        y = about_tuning(context, canvas, y, thing);
    unsigned ink = INK_PLAIN;
    const struct query_line voyage_cache = voyage_cache_of_choice(context, thing, &ink);
    y = about_field(canvas, y, "Voyage", ink, voyage_cache.text);
    if (it->resets == PACK_NONE && query_one_more(context->trial, sim, thing, 1, &change))
        y = about_field(canvas, y, "At once", INK_GOOD,
                        query_change_words(sim, &change, context->notation).text);
    if (it->kind == PACK_CHOICE && row.bar != SIM_BLOCKER_LOCKED) {
        y = about_field(canvas, y, "Choice", INK_PLAIN, choice_words(context, thing).text);
        return draw_nodes(context, canvas, y, thing);
    }
    if (it->with != PACK_NONE && query_count(sim, it->with) == 0)
        y = about_field(canvas, y, "Asleep", INK_WARN,
                        query_line("until you hold %s", query_title(sim, it->with)).text);
    if (row.own > 0)
        return about_field(canvas, y, "Since", INK_DIM,
                           query_date_words(query_first_tick(sim, thing)).text);
    y = about_field(canvas, y, "Price", row.affordable ? INK_GOOD : INK_PLAIN,
                    price_words(context, &row).text);
    y = about_field(canvas, y, "Not yet", INK_WARN,
                    query_blocker_words(sim, thing, context->notation).text);
    y = about_field(canvas, y, "Hint", INK_GOAL, it->hint);
    return it->resets == PACK_NONE ? y : draw_trade(context, canvas, y, it->resets, wait);
}

int about_draw(const struct view_context *context, const struct canvas *canvas, int y, int thing,
               struct query_wait *wait)
{
    if (thing == PACK_NONE || context->pack->things[thing].kind == PACK_PORT)
        return about_place(context, canvas, y, thing, false);
    const struct pack_thing *it = &context->pack->things[thing];
    canvas_fit(canvas, 0, y++, canvas->width, INK_TITLE, it->title);
    y = widget_wrap(canvas, y, INK_STORY, it->text);
    return (it->kind == PACK_LAYER ? draw_layer : draw_shop_item)(context, canvas, y, thing, wait);
}

void about_more(const struct view_context *context, const struct canvas *pane)
{
    canvas_fill(pane, 0, pane->height - 1, pane->width, 1, INK_PLAIN, ' ');
    canvas_right(pane, pane->width, pane->height - 1, INK_KEY,
                 query_line("%s: more...", action_key(context->keys, ACTION_EXPLAIN).text).text);
}
