/* The open sea: its rules, its ledger, its words and its page. */
#include <string.h>

#include "estuary/code.h"
#include "estuary/landfall.h"
#include "query/goal.h"
#include "query/world/sea.h"
#include "screen/harness.h"
#include "solver/landfall.h"
#include "solver/par.h"
#include "unit/play.h"

#define HOUR_TICKS (INT64_C(3600) * SIM_TICKS_PER_S)

static const char *const sent[] = {"solitude", "gradient", "thrift",      "headwater",  "tailwater",
                                   "rivalry",  "partners", "great-wheel", "by-product", "steady",
                                   "company",  "two-way",  "pump",        "wide-pond",  NULL};

/* The caller frees it. */
static struct text sea_pack(void)
{
    struct text source = {0};
    text_add(&source,
             "[pack]\nname = sea\n[resource meal]\nstart = 2000\n"
             "[generator quern]\ncost = 1 meal\nmakes = 1 meal\n"
             "[feature open-sea]\ntitle = The open sea\nneeds = quern >= 1\nstores = meal\n"
             "passage = 12h\nhalved-by = 3\nholds = 1\neffect = quern +10% per laurels\n"
             "[story post]\nneeds = estuaries >= 1\ntext = A post, with a word on it.\n");
    for (const char *const *name = sent; *name != NULL; name++)
        text_printf(&source, "[gift gift-%s]\nneeds = open-sea\neffect = quern x2\n", *name);
    return source;
}

static void open_sea(struct play *play)
{
    struct text source = sea_pack();
    play_open(play, text_string(&source));
    text_free(&source);
    play_refused(play, "landfall X", ERROR_REFUSED, "locked");
    play_run(play, "buy quern");
}

/* The line for par's plan at an offer, with par's time multiplied by `par_pct`. */
static struct text win(const struct sim *sim, int index, int par_pct)
{
    const struct estuary_id id = query_sea_offer(sim, index);
    struct solver_par par;
    struct estuary *estuary = solver_find(&id, &par, NULL, NULL);
    struct text line = {0};
    ck_assert(estuary_landfall(estuary, &par.plan, par.ticks * par_pct / 100, &line, NULL));
    estuary_free(estuary);
    return line;
}

static void land(struct play *play, int index, int par_pct)
{
    struct text line = win(play_sim(play), index, par_pct);
    play_run(play, text_string(&line));
    text_free(&line);
}

static struct query_line gift_line(const struct play *play, const char *verb, int gift)
{
    return query_line("gift %s %s", verb, query_id(play_sim(play), gift));
}

START_TEST(a_win_takes_cargo_pays_laurels_and_starts_a_passage)
{
    struct play play;
    open_sea(&play);
    ck_assert(query_attention(play_sim(&play)) & QUERY_ATTEND_SEA);
    struct text other = win(play_sim(&play), 0, 100);
    land(&play, 1, 85); /* silver, further out */
    const struct query_sea sea = query_sea(play_sim(&play));
    ck_assert_int_eq(sea.now.laurels, 4);
    ck_assert_double_eq_tol(play_income(&play, "meal"), 1.4, 1e-9);
    ck_assert_double_eq_tol(play_amount(&play, "meal"), 999.5, 1e-9);
    ck_assert_int_eq(sea.now.ready_tick, 6 * HOUR_TICKS); /* three digits halve it */
    ck_assert_int_eq(query_sea_trail(play_sim(&play)), play_thing(&play, "post"));
    play_run(&play, "wait 5h59m");
    ck_assert(!(query_attention(play_sim(&play)) & QUERY_ATTEND_SEA));
    play_refused(&play, text_string(&other), ERROR_REFUSED, "arrives in 1m");
    play_run(&play, "wait 1m");
    play_refused(&play, text_string(&other), ERROR_REFUSED, "not on offer");
    land(&play, 0, 100);
    ck_assert_int_eq(query_sea(play_sim(&play)).now.laurels, 7);
    ck_assert_int_eq(query_sea_offer(play_sim(&play), 0).depth, 2);
    ck_assert_int_eq(query_sea_depth(play_sim(&play), sea.feature), 2);
    text_free(&other);
    play_close(&play);
}
END_TEST

START_TEST(few_gifts_are_held_and_all_of_it_replays)
{
    struct play play;
    open_sea(&play);
    play_refused(&play, "gift keep gift-pump", ERROR_REFUSED, "not on offer");
    land(&play, 0, 100);
    const int first = query_sea(play_sim(&play)).now.gift;
    play_run(&play, gift_line(&play, "keep", first).text);
    ck_assert_double_eq_tol(play_income(&play, "meal"), 2.6, 1e-9);
    int second = first;
    while (second == first || second == PACK_NONE) {
        play_run(&play, "wait 12h");
        land(&play, 0, 100);
        second = query_sea(play_sim(&play)).now.gift;
    }
    play_refused(&play, gift_line(&play, "keep", second).text, ERROR_REFUSED, "drop one first");
    play_refused(&play, gift_line(&play, "drop", second).text, ERROR_REFUSED, "not held");
    play_run(&play, gift_line(&play, "drop", first).text);
    play_refused(&play, gift_line(&play, "keep", first).text, ERROR_REFUSED, "not on offer");
    play_run(&play, gift_line(&play, "keep", second).text);
    play_run(&play, "wait 2m");

    struct game_checkpoint checkpoint;
    game_checkpoint(play.game, &checkpoint);
    for (int i = 0; i < 2; i++) {
        struct game *again = play_reload(&play, i == 0 ? NULL : &checkpoint);
        ck_assert(query_hash(game_sim(again)) == query_hash(play_sim(&play)));
        ck_assert_int_eq(query_sea(game_sim(again)).now.gift, second);
        ck_assert_int_eq(query_sea(game_sim(again)).now.ready_tick,
                         query_sea(play_sim(&play)).now.ready_tick);
        game_free(again);
    }
    text_free(&checkpoint.snapshot);
    play_close(&play);
}
END_TEST

START_TEST(a_line_must_agree_with_its_code)
{
    struct play play;
    struct error error;
    open_sea(&play);
    struct text line = win(play_sim(&play), 0, 60);
    char *medal = strstr(line.bytes, "bronze");
    ck_assert_ptr_nonnull(medal);
    for (const char *letter = "silver"; *letter != 0; letter++)
        *medal++ = *letter;
    play_refused(&play, text_string(&line), ERROR_INVALID, "not what its code gives");

    struct game *again = game_new(query_pack(play_sim(&play)), NULL);
    ck_assert(game_replay(again, &play.events[0], &error));
    ck_assert(game_replay(again, &(struct game_event){2, 0, text_string(&line), ""}, &error));
    ck_assert(!game_advance(again, 1, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "not what its code gives"));
    game_free(again);

    /* Whatever the player adds to a code, the solver's par is the one that counts. */
    struct text filled = {0};
    struct text real = win(play_sim(&play), 0, 100);
    ck_assert(solver_fill_line(play_sim(&play), text_string(&line), &filled, &error));
    ck_assert_str_eq(text_string(&filled), text_string(&real));
    ck_assert(!solver_fill_line(play_sim(&play), "landfall nonsense", &filled, &error));
    ck_assert_int_eq(error.kind, ERROR_REFUSED);
    text_free(&real);
    text_free(&filled);
    text_free(&line);
    play_close(&play);
}
END_TEST

START_TEST(the_starting_plan_wins_nothing)
{
    struct play play;
    struct error error;
    struct solver_par par;
    struct text filled = {0};
    open_sea(&play);
    const struct estuary_id id = query_sea_offer(play_sim(&play), 0);
    struct estuary *estuary = solver_find(&id, &par, NULL, NULL);
    const struct query_line line =
        query_line("landfall %s", estuary_code(estuary, &estuary->start).text);
    ck_assert(!solver_fill_line(play_sim(&play), line.text, &filled, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "bronze"));
    estuary_free(estuary);
    play_close(&play);
}
END_TEST

START_TEST(the_page_shows_the_trail_and_keeps_a_gift)
{
    struct text source = sea_pack();
    struct harness *harness = harness_new_of(text_string(&source));
    harness_play(harness, "buy quern\n");
    harness_prompt(harness, "view sea");
    harness_shows(harness, "Rules held: 0 of 1");
    harness_shows(harness, "1 for bronze");
    struct text line = win(game_sim(harness->game), 2, 100);
    ck_assert(game_command(harness->game, text_string(&line), NULL, NULL));
    harness_wait(harness, 2000);
    harness_shows(harness, "1 estuary won, 9 laurels");
    harness_shows(harness, "In sight in");
    harness_wait(harness, 2000); /* the selection has just moved */
    harness_keys(harness, "enter");
    harness_shows(harness, "Rules held: 1 of 1");
    harness_keys(harness, "x");
    harness_shows(harness, "Rules held: 0 of 1");
    text_free(&line);
    text_free(&source);
    harness_free(harness);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_test(tests, a_win_takes_cargo_pays_laurels_and_starts_a_passage);
    tcase_add_test(tests, few_gifts_are_held_and_all_of_it_replays);
    tcase_add_test(tests, a_line_must_agree_with_its_code);
    tcase_add_test(tests, the_starting_plan_wins_nothing);
    tcase_add_test(tests, the_page_shows_the_trail_and_keeps_a_gift);
}
