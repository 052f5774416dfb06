/* The pace table of docs/balance.md, in game time, and the timelines that show any change to it. */
#include "unit/campaign/campaign.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/duration.h"
#include "query/book.h"
#include "query/resources.h"
#include "sim/state.h"

int64_t campaign_next_novelty(const struct campaign *campaign, int64_t after_tick)
{
    const struct sim *sim = game_sim(campaign->game);
    int64_t next = SIM_NEVER;
    for (int thing = 0; thing < sim->pack->first[PACK_CRANK]; thing++) {
        const enum pack_kind kind = sim->pack->things[thing].kind;
        if (kind == PACK_STORY || kind == PACK_GOAL || kind == PACK_ACHIEVEMENT)
            continue;
        const int64_t ticks[] = {sim->records[thing].seen_tick, sim->records[thing].first_tick};
        for (int i = 0; i < 2; i++)
            if (ticks[i] > after_tick && ticks[i] < next)
                next = ticks[i];
    }
    return next;
}

static void assert_novelty(int64_t until_tick, int64_t gap_ticks)
{
    for (int64_t tick = 0; tick < until_tick;) {
        const int64_t next = campaign_next_novelty(campaign_of(BOT_ACTIVE), tick);
        ck_assert_msg(next - tick <= gap_ticks, "nothing new after %s",
                      duration_exact(tick * PACK_TICK_MS).text);
        tick = next;
    }
}

START_TEST(first_purchase_queue_and_foreman_come_early)
{
    const struct campaign *campaign = campaign_of((enum bot_habit)_i);
    ck_assert_int_le(campaign_first_of_kind(game_sim(campaign->game), PACK_GENERATOR),
                     CAMPAIGN_MINUTE / 6);
    ck_assert_int_le(campaign_first(campaign, "queue"), 3 * CAMPAIGN_MINUTE);
    ck_assert_int_le(campaign_first(campaign, "foreman"), 10 * CAMPAIGN_MINUTE);
}
END_TEST

START_TEST(contracts_come_at_about_five_minutes)
{
    const int64_t tick =
        campaign_first_of_kind(game_sim(campaign_of(BOT_ACTIVE)->game), PACK_CHOICE);
    ck_assert_int_ge(tick, 4 * CAMPAIGN_MINUTE);
    ck_assert_int_le(tick, 6 * CAMPAIGN_MINUTE);
}
END_TEST

START_TEST(cranking_stops_mattering_within_minutes)
{
    const struct campaign *campaign = campaign_of(BOT_ACTIVE);
    int64_t last_tick = SIM_NEVER;
    for (size_t i = 0; i < campaign->count; i++)
        if (strcmp(campaign->rows[i].command, "crank") == 0)
            last_tick = campaign->rows[i].tick;
    ck_assert_int_le(last_tick, 5 * CAMPAIGN_MINUTE);
}
END_TEST

START_TEST(something_is_new_each_minute_and_then_each_five)
{
    assert_novelty(10 * CAMPAIGN_MINUTE, CAMPAIGN_MINUTE);
    assert_novelty(campaign_first(campaign_of(BOT_ACTIVE), "gate"), 5 * CAMPAIGN_MINUTE);
}
END_TEST

START_TEST(something_is_new_at_every_casual_visit)
{
    const struct campaign *campaign = campaign_of(BOT_CASUAL);
    const int64_t end_tick = campaign_first_of_kind(game_sim(campaign->game), PACK_ENDING);
    ck_assert_int_ne(end_tick, SIM_NEVER);
    for (int64_t left_tick = 30 * CAMPAIGN_MINUTE; left_tick < end_tick;) {
        const int64_t visit_tick = bot_next_visit(BOT_CASUAL, left_tick + 1);
        ck_assert_int_gt(visit_tick, left_tick + CAMPAIGN_HOUR);
        ck_assert_msg(campaign_next_novelty(campaign, left_tick) <=
                          visit_tick + 5 * CAMPAIGN_MINUTE,
                      "nothing new at %s", duration_exact(visit_tick * PACK_TICK_MS).text);
        left_tick = visit_tick + 5 * CAMPAIGN_MINUTE;
    }
}
END_TEST

START_TEST(the_first_reset_halves_the_second_run)
{
    const int flour = campaign_find("flour");
    struct campaign_walk walk = campaign_walk(campaign_of(BOT_ACTIVE));
    const struct sim *sim = campaign_walk_up_to(&walk, "reset gate");
    ck_assert_ptr_nonnull(sim);
    const int64_t first_ticks = sim->tick;
    const struct num first_flour = query_made(sim, flour);
    ck_assert_int_ge(first_ticks, 25 * CAMPAIGN_MINUTE);
    ck_assert_int_le(first_ticks, 45 * CAMPAIGN_MINUTE);

    sim = campaign_walk_to(&walk, first_ticks + first_ticks / 2);
    const struct num since = num_sub(query_ever(sim, flour), first_flour);
    ck_assert(!num_less(since, first_flour));
    campaign_walk_free(&walk);
}
END_TEST

START_TEST(a_bot_acts_only_on_its_visits)
{
    const struct campaign *campaign = campaign_of((enum bot_habit)_i);
    const int64_t gap_ticks = _i == BOT_IDLE ? CAMPAIGN_DAY : 8 * CAMPAIGN_HOUR;
    for (size_t i = 0; i < campaign->count; i++) {
        const int64_t tick = campaign->rows[i].tick;
        if (tick > 30 * CAMPAIGN_MINUTE && tick % gap_ticks > 5 * CAMPAIGN_MINUTE)
            ck_abort_msg("%s while away", campaign->rows[i].command);
    }
}
END_TEST

/* Story is left out, so that rewriting it is no change of balance. */
static void write_timeline(const struct sim *sim, struct text *out)
{
    struct query_things firsts = {0};
    query_firsts(sim, -1, &firsts);
    for (int i = 0; i < firsts.count; i++) {
        const struct pack_thing *thing = &sim->pack->things[firsts.items[i]];
        const int64_t s = sim->records[firsts.items[i]].first_tick / SIM_TICKS_PER_S;
        if (thing->kind != PACK_STORY && thing->kind != PACK_CRANK)
            text_printf(out, "%2dd %02d:%02d:%02d  %-12s %s\n", (int)(s / 86400),
                        (int)(s / 3600 % 24), (int)(s / 60 % 60), (int)(s % 60),
                        query_kind_name(thing->kind), thing->id);
    }
    free(firsts.items);
}

static void rewrite(const char *top, const char *relative_path, const char *timeline)
{
    struct text path = {0};
    text_printf(&path, "%s/%s", top, relative_path);
    FILE *file = fopen(text_string(&path), "w");
    ck_assert_ptr_nonnull(file);
    ck_assert_int_ge(fputs(timeline, file), 0);
    ck_assert_int_eq(fclose(file), 0);
    text_free(&path);
}

START_TEST(the_timeline_is_the_golden_one)
{
    struct text path = {0};
    struct text timeline = {0};
    text_printf(&path, "tests/fixtures/timelines/%s.txt", bot_habit_name((enum bot_habit)_i));
    const struct campaign *campaign =
        _i == BOT_ACTIVE ? campaign_to_both_endings() : campaign_of((enum bot_habit)_i);
    write_timeline(game_sim(campaign->game), &timeline);
    const char *top = getenv("TIDEMILL_REWRITE_TIMELINES_IN");
    if (top != NULL)
        rewrite(top, text_string(&path), text_string(&timeline));
    char *golden = suite_read(text_string(&path));
    ck_assert_msg(strcmp(golden, text_string(&timeline)) == 0,
                  "the balance has changed: run `make timelines`, and read the diff of %s",
                  text_string(&path));
    free(golden);
    text_free(&timeline);
    text_free(&path);
}
END_TEST

void campaign_add_pace_tests(TCase *tests)
{
    tcase_add_loop_test(tests, first_purchase_queue_and_foreman_come_early, 0, BOT_HABITS);
    tcase_add_test(tests, contracts_come_at_about_five_minutes);
    tcase_add_test(tests, cranking_stops_mattering_within_minutes);
    tcase_add_test(tests, something_is_new_each_minute_and_then_each_five);
    tcase_add_test(tests, something_is_new_at_every_casual_visit);
    tcase_add_test(tests, the_first_reset_halves_the_second_run);
    tcase_add_loop_test(tests, a_bot_acts_only_on_its_visits, BOT_CASUAL, BOT_HABITS);
    tcase_add_loop_test(tests, the_timeline_is_the_golden_one, 0, BOT_HABITS);
}
