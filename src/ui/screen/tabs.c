#include "ui/screen/tabs.h"

#include <string.h>

#include "query/goal.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"

/* Ways to write the row, from the widest. */
struct tabs_style {
    int title_columns; /* of each tab but the present one */
    int gap;           /* -1 lets neighbours share a space, unless a mark or a bracket needs it */
};

static const struct tabs_style tabs_styles[] = {{99, 1}, {99, 0}, {99, -1}, {4, -1}, {0, -1}};

/* Fills in their rows in the table of views, and returns how many. */
static int tabs_list(const struct screen *screen, int slots[SCREEN_VIEWS_MAX])
{
    int count = 0;
    for (int i = 0; i < views_count(); i++)
        if (screen->slots[i].shown)
            slots[count++] = i;
    return count;
}

int tabs_count(const struct screen *screen)
{
    int slots[SCREEN_VIEWS_MAX];
    return tabs_list(screen, slots);
}

static enum action tabs_action(int position)
{
    return position <= ACTION_TAB_LAST - ACTION_TAB_1 ? (enum action)(ACTION_TAB_1 + position)
                                                      : ACTION_NONE;
}

/* Returns the column after it. Given room, it is as wide selected as not, so the row stands still.
 */
static int tabs_draw_one(const struct view_context *context, const struct canvas *row, int x,
                         int position, int slot, struct tabs_style style, unsigned attention)
{
    const struct screen *screen = context->screen;
    const struct view *view = views_at(slot);
    const char *title = view_title(context, view);
    const bool present = slot == screen->stack[0];
    const bool starred = screen->slots[slot].news > screen->slots[slot].news_read;
    const unsigned ink = present ? INK_TITLE : starred ? INK_NEW : INK_PLAIN;
    x = canvas_text(row, x, 0, ink, present ? "[" : " ");
    x = canvas_text(row, x, 0, present ? ink : INK_KEY,
                    action_key(context->keys, tabs_action(position)).text);
    if (present)
        return canvas_printf(row, x, 0, ink, " %s]", title);
    const char *last_word = style.gap < 0 ? strrchr(title, ' ') : NULL;
    const struct query_line name = query_line_capital(last_word == NULL ? title : last_word + 1);
    x = canvas_text_part(row, x + (style.gap < 0 ? 0 : 1), 0, ink, name.text,
                         canvas_prefix(name.text, style.title_columns));
    if (starred)
        return canvas_text(row, x, 0, ink, "*");
    if ((attention & view->attention) != 0)
        return canvas_text(row, x, 0, INK_GOOD | INK_BOLD, "!");
    return style.gap < 0 ? x : x + 1;
}

static int tabs_draw_as(const struct view_context *context, const struct canvas *row,
                        struct tabs_style style, unsigned attention)
{
    int slots[SCREEN_VIEWS_MAX];
    const int count = tabs_list(context->screen, slots);
    int x = 0;
    for (int i = 0; i < count; i++) {
        const bool present = slots[i] == context->screen->stack[0];
        const int from_x = x + (style.gap < 0 ? present : i == 0 ? 1 : style.gap);
        x = tabs_draw_one(context, row, from_x, i, slots[i], style, attention);
        const struct canvas tab = canvas_part(row, from_x, 0, x - from_x, row->height);
        if (row->height > 0)
            click_areas_add(context->screen, &tab,
                            (struct click_area){.item = slots[i], .is_tab = true});
    }
    return x;
}

int tabs_draw(const struct view_context *context, const struct canvas *row)
{
    const struct canvas nowhere = canvas_part(row, 0, 0, row->width, 0);
    const unsigned attention = query_attention(context->sim);
    const struct tabs_style *style = tabs_styles;
    while (style->title_columns > 0 &&
           tabs_draw_as(context, &nowhere, *style, attention) > row->width)
        style++;
    return tabs_draw_as(context, row, *style, attention);
}

bool tabs_act(const struct view_context *context, enum action action)
{
    int slots[SCREEN_VIEWS_MAX];
    const int count = tabs_list(context->screen, slots);
    const bool on_tab = context->screen->depth == 0;
    int position = 0;
    while (position < count && slots[position] != context->screen->stack[0])
        position++;
    if (action == ACTION_NEXT_TAB || (action == ACTION_RIGHT && on_tab))
        position = position + 1 < count ? position + 1 : 0;
    else if (action == ACTION_PREVIOUS_TAB || (action == ACTION_LEFT && on_tab))
        position = position > 0 ? position - 1 : count - 1;
    else if (action >= ACTION_TAB_1 && action <= ACTION_TAB_LAST)
        position = (int)action - ACTION_TAB_1;
    else
        return false;
    if (position >= 0 && position < count)
        view_open(context, views_at(slots[position]));
    return true;
}
