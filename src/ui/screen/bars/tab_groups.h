/* Which views there are tabs for, and how they are grouped. */
#ifndef UI_SCREEN_BARS_TAB_GROUPS_H
#define UI_SCREEN_BARS_TAB_GROUPS_H

#include "ui/screen/view.h"

/* The ten keys for tabs are shared out: one for each group, and the rest for the tabs after the
 * first in the present group. So every tab is two keys from any other. */
enum {
    TAB_GROUPS_MAX = 7,
    TAB_GROUP_TABS_MAX = 4,
};

struct tab {
    const struct view *view; /* it may be a page */
    const char *title;
};

struct tab_group {
    const char *title; /* with one tab, that view's own */
    int count;
    struct tab tabs[TAB_GROUP_TABS_MAX];
};

struct tab_groups {
    int count;
    struct tab_group items[TAB_GROUPS_MAX];
    int group; /* the present one */
    int tab;   /* and the present tab in it */
};

/* Those that the player has so far. There is always one. */
void tab_groups_find(const struct view_context *context, struct tab_groups *groups);

#endif
