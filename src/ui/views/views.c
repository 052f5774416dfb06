#include "ui/views/views.h"

#include "base/mem.h"

static const struct view *const views_table[] = {
    /* Tabs. */
    &mill_view,
    &upgrades_view,
    &book_view,
    &foreman_view,
    &almanac_view,
    &millrace_view,
    &gate_view,
    &runs_view,
    &chart_view,
    &moon_view,
    /* Pages. */
    &rules_view,
    &about_view,
    &route_view,
    &event_card_view,
    &factors_view,
    &help_view,
    &away_view,
    &settings_view,
    &loops_view,
};

int views_count(void)
{
    return (int)MEM_COUNT(views_table);
}

const struct view *views_at(int index)
{
    return views_table[index];
}
