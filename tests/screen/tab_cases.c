/* The groups of tabs, and the keys that reach them. */
#include <string.h>

#include "base/mem.h"
#include "screen/cases.h"
#include "screen/starts.h"
#include "ui/screen/action.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"

enum {
    LAST_ACT = HARNESS_STAGES + 3, /* among the starts */
    GROUPS = 7,
};

static const char *view_name(const struct harness *harness)
{
    return screen_view(harness->screen)->name;
}

static struct harness *open_last_act(void)
{
    struct harness *harness = starts_open(LAST_ACT, NULL);
    harness->frame.can_film = true;
    (void)harness_text(harness);
    return harness;
}

static bool can_be_opened(struct harness *harness, const struct view *view)
{
    const struct view_context context = screen_follow(harness->screen, harness_frame(harness));
    return view->shown != NULL ? view->shown(&context) : !view->page || view == &exports_view;
}

/* A group's key lands on the same tab from wherever it is pressed, which the next test holds. So it
 * is enough to try each second key from there. Pages with a key of their own need only one. */
START_TEST(every_tab_and_page_is_two_keys_away)
{
    struct harness *harness = open_last_act();
    bool reached[SCREEN_VIEWS_MAX] = {false};
    for (int group = 1; group <= GROUPS; group++) {
        for (const char *second = "890w"; *second != '\0'; second++) {
            harness_keys(harness, query_line("esc 1 %d", group).text);
            reached[screen_slot_of(screen_view(harness->screen))] = true;
            if (*second == 'w' && screen_view(harness->screen) != &chart_view)
                continue;
            harness_keys(harness, query_line("%c", *second).text);
            reached[screen_slot_of(screen_view(harness->screen))] = true;
        }
    }
    /* While a letter waits, the day book opens on it, and its key again turns to the story. */
    harness_keys(harness, "esc 1 3 3");
    reached[screen_slot_of(screen_view(harness->screen))] = true;
    int count = 0;
    for (int i = 0; i < views_count(); i++) {
        if (views_at(i)->opens != ACTION_NONE || !can_be_opened(harness, views_at(i)))
            continue;
        ck_assert_msg(reached[i], "%s is more than two keys away", views_at(i)->name);
        count++;
    }
    ck_assert_int_ge(count, 15);
    harness_free(harness);
}
END_TEST

START_TEST(a_groups_key_works_from_every_tab)
{
    struct harness *harness = open_last_act();
    static const char *const from[] = {"sluices", "race", "almanac", "moon", "chart", "help"};
    static const char *const to[GROUPS] = {"mill",    "upgrades", NULL,   "sluices",
                                           "foreman", "gate",     "chart"};
    for (size_t i = 0; i < MEM_COUNT(from); i++) {
        for (int group = 0; group < GROUPS; group++) {
            if (to[group] == NULL)
                continue;
            const struct view_context context =
                screen_follow(harness->screen, harness_frame(harness));
            for (int slot = 0; slot < views_count(); slot++)
                if (strcmp(views_at(slot)->name, from[i]) == 0)
                    (void)view_open(&context, views_at(slot));
            harness_keys(harness, query_line("%d", group + 1).text);
            ck_assert_str_eq(view_name(harness), to[group]);
        }
    }
    harness_free(harness);
}
END_TEST

START_TEST(every_group_is_named_in_full_at_80_columns)
{
    static const char *const names[] = {"1 Mill",   "2 Upgrades",    "3 Day book", "4 Water",
                                        "5 Office", "6 Gate & Moon", "7 Quay"};
    struct harness *harness = open_last_act();
    for (size_t i = 0; i < MEM_COUNT(names); i++)
        harness_shows(harness, names[i]);
    harness_click(harness, "Office");
    harness_shows(harness, "[5 Foreman] 8 Almanac  9 Runs");
    harness_click(harness, "Runs");
    ck_assert_str_eq(view_name(harness), "runs");
    harness_keys(harness, "tab");
    ck_assert_str_eq(view_name(harness), "gate");
    harness_keys(harness, "shift-tab shift-tab");
    ck_assert_str_eq(view_name(harness), "almanac");
    harness_free(harness);
}
END_TEST

START_TEST(the_released_settings_for_tab_keys_reach_every_tab)
{
    struct harness *harness = open_last_act();
    for (int i = 1; i <= 10; i++)
        ck_assert(action_set(&harness->settings, query_line("key-tab-%d", i).text,
                             query_line("f%d", i + 1).text, NULL));
    harness_keys(harness, "f7 f9");
    ck_assert_str_eq(view_name(harness), "moon");
    harness_shows(harness, "[f9 Moon]");
    harness_free(harness);
}
END_TEST

void tab_cases(TCase *tests)
{
    tcase_add_test(tests, every_tab_and_page_is_two_keys_away);
    tcase_add_test(tests, a_groups_key_works_from_every_tab);
    tcase_add_test(tests, every_group_is_named_in_full_at_80_columns);
    tcase_add_test(tests, the_released_settings_for_tab_keys_reach_every_tab);
}
