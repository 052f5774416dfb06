/* The table of views. */
#ifndef UI_VIEWS_VIEWS_H
#define UI_VIEWS_VIEWS_H

#include "ui/screen/view.h"

extern const struct view mill_view;
extern const struct view upgrades_view;
extern const struct view book_view;
extern const struct view foreman_view;
extern const struct view almanac_view;
extern const struct view millrace_view;
extern const struct view gate_view;
extern const struct view runs_view;
extern const struct view chart_view;
extern const struct view moon_view;
extern const struct view rules_view;
extern const struct view about_view;
extern const struct view route_view;
extern const struct view event_card_view;
extern const struct view factors_view;
extern const struct view help_view;
extern const struct view away_view;
extern const struct view settings_view;
extern const struct view loops_view;

/* These open a view on something. */
void almanac_view_look(const struct view_context *context, int64_t length_ms);
void factors_view_open(const struct view_context *context, int thing);
void away_view_open(const struct view_context *context, const struct sim *before);

/* Tabs stand in this order, which is the order in which a game brings them, so that their numbers
 * seldom change. The first is always shown. */
int views_count(void);
const struct view *views_at(int index);

#endif
