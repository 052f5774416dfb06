#include "ui/views/millrace/millrace_move.h"

#include <stdlib.h>

#include "describe/words.h"
#include "ui/widget/voyage_cache.h"
#include "ui/widget/widget.h"

enum {
    REMARKS_MAX = 32,
    RULE_NAME_WIDTH = 15,
};

void millrace_move_try(struct millrace_move *move, const struct view_context *context)
{
    const struct sim *sim = context->sim;
    const int there = move->before.site[move->site].work;
    move->refusal.kind = ERROR_NONE;
    move->command = move->work == PACK_NONE
                        ? query_line("lift %s", query_id(sim, there))
                        : query_line("place %s %d", query_id(sim, move->work), move->site + 1);
    move->changes = move->work != there && query_preview(context->trial, sim, move->command.text,
                                                         &move->change, &move->refusal);
    move->after = move->before;
    if (move->changes)
        query_millrace(query_trial_sim(context->trial), &move->after);
}

static struct query_line heading(const struct millrace_move *move, const struct sim *sim)
{
    const int there = move->before.site[move->site].work;
    if (move->work == there)
        return there == PACK_NONE
                   ? query_line("Site %d is empty", move->site + 1)
                   : query_line("Site %d has %s", move->site + 1, query_title(sim, there));
    if (move->work == PACK_NONE)
        return query_line("Lift %s from site %d?", query_title(sim, there), move->site + 1);
    for (int site = 0; site < move->before.sites && there != PACK_NONE; site++)
        if (move->before.site[site].work == move->work)
            return query_line("Swap %s with %s?", query_title(sim, move->work),
                              query_title(sim, there));
    if (there != PACK_NONE)
        return query_line("Put %s in place of %s?", query_title(sim, move->work),
                          query_title(sim, there));
    return query_line("Put %s on site %d?", query_title(sim, move->work), move->site + 1);
}

static int draw_shifts(const struct millrace_move *move, const struct view_context *context,
                       const struct canvas *canvas, int y)
{
    int x = 0;
    for (int i = 0; i < move->change.count; i++) {
        const struct query_shift shift = move->change.shifts[i];
        if (query_shift_is_slight(&move->change, i))
            continue;
        const struct query_line words =
            query_line("%s %s", query_shift_words(shift, context->notation).text,
                       query_title(context->sim, shift.thing));
        if (x > 0 && x + canvas_columns(words.text) > canvas->width) {
            x = 0;
            y++;
        }
        x = canvas_text(canvas, x, y,
                        (num_less(shift.after, shift.before) ? INK_BAD : INK_GOOD) | INK_BOLD,
                        words.text) +
            2;
    }
    if (x == 0 && move->work != PACK_NONE && query_count(context->sim, move->work) == 0)
        return y;
    if (x == 0)
        canvas_text(canvas, 0, y, INK_DIM, "No change in what is made.");
    return y + 1;
}

static int draw_remarks(const struct millrace_move *move, const struct view_context *context,
                        const struct canvas *canvas, int y)
{
    struct query_remark remarks[REMARKS_MAX];
    const int count = move->changes ? query_move_remarks(context->sim, &move->before, &move->after,
                                                         context->notation, remarks, REMARKS_MAX)
                                    : query_site_remarks(context->sim, &move->before, move->site,
                                                         context->notation, remarks, REMARKS_MAX);
    const struct canvas column = canvas_part(canvas, 2, 0, canvas->width - 2, canvas->height);
    for (int i = 0; i < count; i++) {
        const unsigned ink = remarks[i].worth > 0   ? INK_GOOD
                             : remarks[i].worth < 0 ? INK_BAD
                                                    : INK_PLAIN;
        canvas_put(canvas, 0, y, ink,
                   (char)(remarks[i].worth > 0   ? '+'
                          : remarks[i].worth < 0 ? '-'
                                                 : '='));
        y = widget_wrap(&column, y, ink, remarks[i].text);
    }
    return y;
}

static int draw_verdict(const struct millrace_move *move, const struct view_context *context,
                        const struct canvas *canvas, int y)
{
    if (query_here(context->sim) == PACK_NONE)
        return y;
    unsigned ink = INK_PLAIN;
    const struct query_line words = voyage_cache_with(context, move->command.text, &ink);
    return words.text[0] == '\0' ? y : widget_wrapf(canvas, y, ink, "Voyage: %s", words.text);
}

int millrace_move_draw(const struct millrace_move *move, const struct view_context *context,
                       const struct canvas *canvas, int y)
{
    canvas_fit(canvas, 0, y++, canvas->width, INK_TITLE, heading(move, context->sim).text);
    if (move->refusal.kind != ERROR_NONE)
        return widget_wrap(canvas, y, INK_WARN, query_line_capital(move->refusal.text).text);
    if (move->changes)
        y = draw_shifts(move, context, canvas, draw_verdict(move, context, canvas, y));
    return draw_remarks(move, context, canvas, y);
}

int millrace_move_draw_rules(const struct view_context *context, const struct canvas *canvas, int y,
                             int work)
{
    struct query_things rules = {0};
    const int indent = canvas->width >= 60 ? RULE_NAME_WIDTH : 0;
    const struct canvas column =
        canvas_part(canvas, indent, 0, canvas->width - indent, canvas->height);
    query_rules(context->sim, work, &rules);
    for (int i = 0; i < rules.count; i++) {
        const int rule = rules.items[i];
        const struct pack_rule *it = &context->pack->things[rule].rule;
        const bool harms = num_less(it->factor, NUM_ONE) || it->clock != PACK_NONE;
        const struct query_line words = query_rule_words(context->sim, rule, context->notation);
        if (work != PACK_NONE && y + widget_wrap_rows(words.text, column.width) > canvas->height)
            break;
        if (indent > 0)
            canvas_fit(canvas, 0, y, indent - 1, harms ? INK_BAD : INK_GOOD,
                       query_title(context->sim, rule));
        y = widget_wrap(&column, y, work == PACK_NONE ? INK_PLAIN : INK_DIM, words.text);
    }
    free(rules.items);
    return y;
}
