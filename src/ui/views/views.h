/* The table of views. */
#ifndef UI_VIEWS_VIEWS_H
#define UI_VIEWS_VIEWS_H

#include "ui/screen/view.h"

/* The first is always shown. screen/tab_groups.c has the order and the groups of the tabs. */
#define VIEWS_TABLE(ROW)                                                                           \
    /* Tabs. */                                                                                    \
    ROW(mill_view)                                                                                 \
    ROW(upgrades_view)                                                                             \
    ROW(book_view)                                                                                 \
    ROW(achievements_view)                                                                         \
    ROW(letters_view)                                                                              \
    ROW(sluices_view)                                                                              \
    ROW(foreman_view)                                                                              \
    ROW(almanac_view)                                                                              \
    ROW(millrace_view)                                                                             \
    ROW(gate_view)                                                                                 \
    ROW(runs_view)                                                                                 \
    ROW(chart_view)                                                                                \
    ROW(moon_view)                                                                                 \
    ROW(harbour_view)                                                                              \
    /* Pages. */                                                                                   \
    ROW(rules_view)                                                                                \
    ROW(about_view)                                                                                \
    ROW(itinerary_view)                                                                            \
    ROW(route_view)                                                                                \
    ROW(exports_view)                                                                              \
    ROW(estuary_view)                                                                              \
    ROW(sea_view)                                                                                  \
    ROW(hint_view)                                                                                 \
    ROW(event_card_view)                                                                           \
    ROW(film_view)                                                                                 \
    ROW(story_card_view)                                                                           \
    ROW(factors_view)                                                                              \
    ROW(visit_view)                                                                                \
    ROW(help_view)                                                                                 \
    ROW(news_view)                                                                                 \
    ROW(away_view)                                                                                 \
    ROW(settings_view)                                                                             \
    ROW(loops_view)

struct harbour_visit;

#define VIEWS_DECLARE(name) extern const struct view name;
VIEWS_TABLE(VIEWS_DECLARE)

/* These open a view on something. */
void almanac_view_look(const struct view_context *context, int64_t length_ms);
void factors_view_open(const struct view_context *context, int thing);
/* For PACK_NONE, the hints are for the port where the player is, or for the next goal. */
void hint_view_open(const struct view_context *context, int thing);
void away_view_open(const struct view_context *context, const struct sim *before);
/* The first closes a story card if one is on show, and leaves it unread. The second shows those
 * that are unread or came after `after_tick`, if there are any. */
void story_card_step_aside(const struct view_context *context);
void story_card_open_since(const struct view_context *context, int64_t after_tick);
/* It takes ownership of the visit. */
void visit_view_open(const struct view_context *context, struct harbour_visit *visit);
/* These open the prompt. */
void harbour_view_ask_name(const struct view_context *context);
void harbour_view_ask_note(const struct view_context *context, const char *name);

int views_count(void);
const struct view *views_at(int index);

#endif
