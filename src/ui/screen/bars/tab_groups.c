#include "ui/screen/bars/tab_groups.h"

#include "ui/screen/screen_state.h"
#include "ui/views/views.h"

struct member {
    const struct view *view;
    const char *title;        /* if it is not the view's own */
    const struct view *after; /* a tab that must be there first, or NULL */
};

/* Groups, and the tabs in each, are in the order in which a game brings them, so that their keys
 * seldom change. A group with no title takes that of its first view. */
static const struct group {
    const char *title;
    enum pack_fiction fiction;
    struct member members[TAB_GROUP_TABS_MAX];
} table[TAB_GROUPS_MAX] = {
    {.members = {{.view = &mill_view}}},
    {.members = {{.view = &upgrades_view}}},
    {.members = {{.view = &book_view, .title = "Story"},
                 {.view = &achievements_view},
                 {.view = &letters_view},
                 {.view = &film_view, .title = "Film", .after = &runs_view}}},
    {"Water", PACK_FICTION_TABS_WATER, {{.view = &sluices_view}, {.view = &millrace_view}}},
    {"Office",
     PACK_FICTION_TABS_OFFICE,
     {{.view = &foreman_view}, {.view = &almanac_view}, {.view = &runs_view}}},
    {"Prestige", PACK_FICTION_TABS_RESETS, {{.view = &gate_view}, {.view = &moon_view}}},
    {"Sea",
     PACK_FICTION_TABS_SEA,
     {{.view = &chart_view},
      {.view = &harbour_view},
      {.view = &itinerary_view, .after = &chart_view},
      {.view = &sea_view, .title = "Open sea", .after = &chart_view}}},
};

static bool has_tab(const struct view_context *context, const struct view *view)
{
    return context->screen->slots[screen_slot_of(view)].shown;
}

/* A page needs a tab of its group to open over. */
static bool is_there(const struct view_context *context, const struct member *member,
                     const struct tab_group *group)
{
    if (member->view == NULL || (member->after != NULL && !has_tab(context, member->after)))
        return false;
    return member->view->page ? group->count > 0 && member->view->shown(context)
                              : has_tab(context, member->view);
}

static struct tab_group fill(const struct view_context *context, const struct group *row)
{
    struct tab_group group = {0};
    for (int i = 0; i < TAB_GROUP_TABS_MAX; i++) {
        const struct member *member = &row->members[i];
        if (is_there(context, member, &group))
            group.tabs[group.count++] = (struct tab){
                member->view,
                member->title != NULL ? member->title : view_title(context, member->view)};
    }
    if (group.count > 1 && row->title != NULL)
        group.title = pack_fiction(context->pack, row->fiction, row->title);
    else if (group.count > 0)
        group.title = view_title(context, group.tabs[0].view);
    return group;
}

/* The place of a view among the group's tabs, or -1. */
static int position_of(const struct tab_group *group, int slot)
{
    int position = group->count - 1;
    while (position >= 0 && group->tabs[position].view != views_at(slot))
        position--;
    return position;
}

void tab_groups_find(const struct view_context *context, struct tab_groups *groups)
{
    const struct screen *screen = context->screen;
    *groups = (struct tab_groups){0};
    for (int i = 0; i < TAB_GROUPS_MAX; i++) {
        const struct tab_group group = fill(context, &table[i]);
        if (position_of(&group, screen->stack[0]) >= 0)
            groups->group = groups->count;
        if (group.count > 0)
            groups->items[groups->count++] = group;
    }
    for (int depth = 0; depth <= screen->depth; depth++) {
        const int position = position_of(&groups->items[groups->group], screen->stack[depth]);
        groups->tab = position >= 0 ? position : groups->tab;
    }
}
