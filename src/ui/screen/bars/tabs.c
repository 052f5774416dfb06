#include "ui/screen/bars/tabs.h"

#include <string.h>

#include "query/goal.h"
#include "ui/screen/bars/tab_groups.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"

/* A group or a tab, as it is written. */
struct tabs_label {
    const char *title;
    int key; /* counted from ACTION_TAB_1 */
    bool present;
    bool starred;
    bool calls;
};

struct tabs_row {
    int count;
    struct tabs_label labels[TAB_GROUPS_MAX];
};

/* Ways to write a row, from the widest. */
struct tabs_style {
    int title_columns; /* of each label but the present one */
    int gap;           /* -1 lets neighbours share a space, unless a mark or a bracket needs it */
};

static const struct tabs_style tabs_styles[] = {{99, 1}, {99, 0}, {99, -1}, {4, -1}, {0, -1}};

int tabs_count(const struct screen *screen)
{
    int count = 0;
    for (int i = 0; i < views_count(); i++)
        count += screen->slots[i].shown;
    return count;
}

/* Returns the column after it. Given room, it is as wide selected as not, so the row stands still.
 */
static int tabs_draw_one(const struct view_context *context, const struct canvas *row, int x,
                         const struct tabs_label *label, struct tabs_style style)
{
    const unsigned ink = label->present ? INK_TITLE : label->starred ? INK_NEW : INK_PLAIN;
    x = canvas_text(row, x, 0, ink, label->present ? "[" : " ");
    x = canvas_text(row, x, 0, label->present ? ink : INK_KEY,
                    action_key(context->keys, (enum action)(ACTION_TAB_1 + label->key)).text);
    if (label->present)
        return canvas_printf(row, x, 0, ink, " %s]", label->title);
    const char *last_word = style.gap < 0 ? strrchr(label->title, ' ') : NULL;
    const struct query_line name =
        query_line_capital(last_word == NULL ? label->title : last_word + 1);
    x = canvas_text(row, x, 0, ink, style.gap < 0 ? "" : " ");
    x = canvas_text_part(row, x, 0, ink, name.text, canvas_prefix(name.text, style.title_columns));
    if (label->starred)
        return canvas_text(row, x, 0, ink, "*");
    if (label->calls)
        return canvas_text(row, x, 0, INK_GOOD | INK_BOLD, "!");
    return style.gap < 0 ? x : x + 1;
}

static int tabs_draw_as(const struct view_context *context, const struct canvas *row,
                        const struct tabs_row *labels, struct tabs_style style)
{
    int x = 0;
    for (int i = 0; i < labels->count; i++) {
        const struct tabs_label *label = &labels->labels[i];
        const int from_x = x + (style.gap < 0 ? label->present : i == 0 ? 1 : style.gap);
        x = tabs_draw_one(context, row, from_x, label, style);
        const struct canvas tab = canvas_part(row, from_x, 0, x - from_x, row->height);
        if (row->height > 0)
            click_areas_add(context->screen, &tab,
                            (struct click_area){.item = label->key, .is_tab = true});
    }
    return x;
}

/* Blanks what it will cover, since it may lie on a line. */
static int tabs_draw_row(const struct view_context *context, const struct canvas *row,
                         const struct tabs_row *labels, const struct tabs_style *style)
{
    const struct canvas nowhere = canvas_part(row, 0, 0, row->width, 0);
    while (style->title_columns > 0 && tabs_draw_as(context, &nowhere, labels, *style) > row->width)
        style++;
    canvas_fill(row, 0, 0, tabs_draw_as(context, &nowhere, labels, *style) + 1, 1, INK_PLAIN, ' ');
    return tabs_draw_as(context, row, labels, *style);
}

static void tabs_mark(const struct view_context *context, const struct view *view,
                      unsigned attention, struct tabs_label *label)
{
    const struct screen_slot *slot = &context->screen->slots[screen_slot_of(view)];
    label->starred = label->starred || slot->news > slot->news_read;
    label->calls = label->calls || (attention & view->attention) != 0;
}

int tabs_draw_groups(const struct view_context *context, const struct canvas *row, bool alone)
{
    const unsigned attention = query_attention(context->sim);
    struct tab_groups groups;
    tab_groups_find(context, &groups);
    struct tabs_row labels = {.count = groups.count};
    for (int i = 0; i < groups.count; i++) {
        const struct tab_group *group = &groups.items[i];
        struct tabs_label *label = &labels.labels[i];
        *label = (struct tabs_label){.title = group->title, .key = i, .present = i == groups.group};
        if (label->present && alone && group->count > 1)
            label->title = group->tabs[groups.tab].title;
        for (int tab = 0; tab < group->count; tab++)
            tabs_mark(context, group->tabs[tab].view, attention, label);
    }
    return tabs_draw_row(context, row, &labels, tabs_styles);
}

static bool tabs_on_top(const struct view_context *context, const struct tab_groups *groups)
{
    return groups->items[groups->group].tabs[groups->tab].view == screen_view(context->screen);
}

int tabs_draw_group(const struct view_context *context, const struct canvas *row)
{
    struct tab_groups groups;
    tab_groups_find(context, &groups);
    const struct tab_group *group = &groups.items[groups.group];
    if (group->count < 2 || !tabs_on_top(context, &groups))
        return 0;
    const unsigned attention = query_attention(context->sim);
    struct tabs_row labels = {.count = group->count};
    for (int i = 0; i < group->count; i++) {
        labels.labels[i] =
            (struct tabs_label){.title = group->tabs[i].title,
                                .key = i == 0 ? groups.group : TAB_GROUPS_MAX + i - 1,
                                .present = i == groups.tab};
        tabs_mark(context, group->tabs[i].view, attention, &labels.labels[i]);
    }
    return tabs_draw_row(context, row, &labels, tabs_styles + 1) + 1;
}

static void tabs_open(const struct view_context *context, const struct tab_group *group, int tab)
{
    if (group->tabs[tab].view->page)
        view_open(context, group->tabs[0].view);
    view_open(context, group->tabs[tab].view);
}

/* The tab on which a group opens, for a player who comes from another. */
static int tabs_first(const struct view_context *context, const struct tab_group *group)
{
    for (int i = 0; i < group->count; i++) {
        const struct view *view = group->tabs[i].view;
        if (view->leads && (query_attention(context->sim) & view->attention) != 0)
            return i;
    }
    return 0;
}

void tabs_click(const struct view_context *context, int item)
{
    struct tab_groups groups;
    tab_groups_find(context, &groups);
    const int tab = item - TAB_GROUPS_MAX + 1;
    if (item < groups.count)
        tabs_open(context, &groups.items[item],
                  item == groups.group ? 0 : tabs_first(context, &groups.items[item]));
    else if (tab > 0 && tab < groups.items[groups.group].count)
        tabs_open(context, &groups.items[groups.group], tab);
}

/* Goes through the tabs of every group in turn, but for those that would hide the row. */
static void tabs_step(const struct view_context *context, struct tab_groups *groups, int step)
{
    do {
        groups->tab += step;
        if (groups->tab < 0 || groups->tab == groups->items[groups->group].count) {
            groups->group = (groups->group + step + groups->count) % groups->count;
            groups->tab = step > 0 ? 0 : groups->items[groups->group].count - 1;
        }
    } while (groups->items[groups->group].tabs[groups->tab].view->whole);
    tabs_open(context, &groups->items[groups->group], groups->tab);
}

bool tabs_act(const struct view_context *context, enum action action)
{
    struct tab_groups groups;
    tab_groups_find(context, &groups);
    const bool on_tab = tabs_on_top(context, &groups);
    if (action == ACTION_NEXT_TAB || (action == ACTION_RIGHT && on_tab))
        tabs_step(context, &groups, 1);
    else if (action == ACTION_PREVIOUS_TAB || (action == ACTION_LEFT && on_tab))
        tabs_step(context, &groups, -1);
    else if (action >= ACTION_TAB_1 && action <= ACTION_TAB_LAST)
        tabs_click(context, (int)action - ACTION_TAB_1);
    else
        return false;
    return true;
}
