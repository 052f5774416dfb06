/* Estuaries: ids, the generator, plans, the solver's model, medals and codes. */
#include <stdlib.h>

#include "base/mem.h"
#include "describe/estuary/estuary.h"
#include "estuary/code.h"
#include "estuary/ingredients.h"
#include "sim/events/advance.h"
#include "sim/state.h"
#include "solver/options.h"
#include "solver/par.h"
#include "unit/suite.h"

static struct estuary_id id_of(const char *word, int depth)
{
    struct estuary_id id;
    ck_assert(estuary_id_read(word, depth, 0, &id, NULL));
    return id;
}

static struct estuary *make(const char *word, int depth, int attempt)
{
    const struct estuary_id id = id_of(word, depth);
    return estuary_make(&id, attempt);
}

START_TEST(a_date_is_a_day_and_its_weekday_is_its_depth)
{
    ck_assert_int_eq(id_of("2027-01-25", 0).depth, 1);
    ck_assert_int_eq(id_of("2027-01-31", 0).depth, 7);
    ck_assert_int_eq(id_of("2000-02-29", 0).day, 11016);
    ASSERT_TEXT(id_of("2027/1/5", 0).name, "2027-01-05");
    ASSERT_TEXT(id_of("DAILY", 0).name, "1970-01-01");
    ASSERT_TEXT(estuary_id_of_day(estuary_day_of(INT64_C(1801439999999))).name, "2027-01-31");
    ASSERT_TEXT(estuary_id_of_day(estuary_day_of(INT64_C(1801440000000))).name, "2027-02-01");
    ASSERT_TEXT(estuary_id_of_day(estuary_day_of(INT64_MAX)).name, "9999-12-31");
    for (int day = 0; day < 60000; day += 7)
        ck_assert_int_eq(id_of(estuary_id_of_day(day).name, 0).day, day);

    struct estuary_id id;
    static const char *const bad[] = {"2027-02-29", "2100-02-29", "2027-13-01", "31/01/2027", ""};
    for (size_t i = 0; i < MEM_COUNT(bad); i++)
        ck_assert(!estuary_id_read(bad[i], 0, 0, &id, NULL));
    ck_assert(!estuary_id_read("2027-01-31", 2, 0, &id, NULL));
}
END_TEST

START_TEST(any_word_has_a_name_that_reads_back)
{
    ASSERT_TEXT(id_of("Heron", 0).name, "heron");
    const struct estuary_id odd = id_of("H\xc3\xa9ron \033[2J and a very long tail", 5);
    const struct estuary_id again = id_of(odd.name, 5);
    ck_assert(estuary_id_same(&odd, &again));
    ck_assert_uint_eq(strspn(odd.name, ESTUARY_ID_LETTERS), strlen(odd.name));
}
END_TEST

static struct estuary_plan random_plan(const struct option_set *set, uint64_t *seed)
{
    const struct model *model = &set->model;
    struct estuary_plan plan = model->estuary->start;
    for (int site = 0; site < model->sites; site++)
        options_place(plan.sites, (int)suite_below(seed, model->works + 1), site);
    for (int i = 0; i < model->site.gate_count * 3; i++) {
        const int64_t step = suite_below(seed, model->site.steps);
        plan.table.rows[i / 3][step] = PACK_CELLS[suite_below(seed, 4)];
    }
    options_apply(set, &plan);
    return plan;
}

/* A random plan fits, survives its code, and takes the time that the
 * model says. The model leaves out the foreman's first minutes and the last part of a tide. */
static void try_estuary(const struct estuary *estuary, uint64_t *seed)
{
    struct options options;
    options_open(&options, estuary);
    const struct option_set *set = &options.sets[suite_below(seed, options.count)];
    const struct estuary_plan plan = random_plan(set, seed);
    struct estuary_entry entry;
    ck_assert(estuary_code_read(estuary_code(estuary, &plan).text, &entry, NULL));
    ck_assert(estuary_code_check(estuary, &entry, NULL));
    ck_assert_mem_eq(&entry.plan, &plan, sizeof plan);
    const double model_s = model_plan_time(&set->model, &plan).seconds;
    const int64_t ticks = estuary_score(estuary, &plan).ticks;
    const double engine_s = (double)(ticks < ESTUARY_SEASON_TICKS ? ticks : ESTUARY_SEASON_TICKS) /
                            (double)SIM_TICKS_PER_S;
    ck_assert_msg(model_s > engine_s * 0.97 - 70, "%s: %f, %f", estuary->id.name, model_s,
                  engine_s);
    ck_assert_msg(ticks == SIM_NEVER || model_s < engine_s * 1.03 + 70, "%s: %f, %f",
                  estuary->id.name, model_s, engine_s);
    options_close(&options);
}

START_TEST(every_ingredient_is_used_and_the_model_follows_the_engine)
{
    struct ingredients *all = mem_new(1, sizeof *all);
    bool used[INGREDIENTS_MAX] = {0};
    uint64_t seed = 16;
    ingredients_list(all);
    for (int i = 0; i < 300; i++) {
        struct estuary *estuary =
            make("a-name-of-the-most-bytes", 1 + i % 21, i % ESTUARY_ATTEMPTS);
        try_estuary(estuary, &seed);
        ck_assert(estuary->gift[0] != '\0' && pack_count(estuary->pack, PACK_FEATURE) > 0);
        for (int it = 0; it < all->count; it++)
            used[it] = used[it] || pack_find(estuary->pack, all->items[it].id) != PACK_NONE;
        estuary_free(estuary);
    }
    int quirks = 0;
    for (int it = 0; it < all->count; it++) {
        ck_assert_msg(used[it] || all->items[it].kind < INGREDIENT_GOOD, "%s", all->items[it].id);
        quirks += all->items[it].kind == INGREDIENT_QUIRK;
    }
    ck_assert_int_ge(quirks, 24);
    free(all);
}
END_TEST

START_TEST(a_score_is_the_tick_that_live_play_reaches)
{
    const struct estuary_id id = id_of("2027-01-31", 0);
    struct solver_par par;
    struct estuary *estuary = solver_find(&id, &par, NULL, NULL);
    struct sim *game = estuary_game(estuary, &par.plan, NULL);
    for (int reached = 0; reached < pack_count(game->pack, PACK_GOAL);) {
        ck_assert(game->tick < par.ticks);
        sim_step(game);
        reached = 0;
        PACK_EACH (game->pack, PACK_GOAL, goal)
            reached += game->mills[SIM_HOME].count[goal] > 0;
    }
    ck_assert_int_eq(game->tick, par.ticks);
    sim_free(game);
    estuary_free(estuary);
}
END_TEST

START_TEST(a_plan_holds_only_its_own_commands)
{
    struct estuary *estuary = make("lesson-3", 0, 0);
    struct estuary_plan plan = estuary->start;
    struct error error;
    static const char *const bad[] = {
        "buy grist",    "crank", "order drop all", "place grist 9", "sluices set main-gate ww",
        "choose grist", "pause"};
    for (size_t i = 0; i < MEM_COUNT(bad); i++)
        ck_assert_msg(!estuary_plan_command(estuary, &plan, bad[i], NULL), "%s", bad[i]);
    ck_assert_mem_eq(&plan, &estuary->start, sizeof plan);
    ck_assert(!estuary_plan_read(estuary, "p", "# mine\nlayout set\nwait 1h\n", 26, &plan, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "p:3: 'wait 1h' is no part of a plan"));

    ck_assert(estuary_plan_command(estuary, &plan, "choose more-wheel", NULL));
    ck_assert(estuary_plan_command(estuary, &plan, "choose more-fall", NULL));
    ck_assert(estuary_plan_command(estuary, &plan, "layout set grist", NULL));
    const struct estuary_score score = estuary_score(estuary, &plan);
    ck_assert(score.ticks == SIM_NEVER && score.good_ticks[0] != SIM_NEVER);
    estuary_free(estuary);
}
END_TEST

START_TEST(a_code_survives_the_post_and_notices_damage)
{
    struct estuary *estuary = make("2027-01-31", 0, 0);
    const struct estuary_code code = estuary_code(estuary, &estuary->start);
    struct text posted = {0};
    struct estuary_entry entry;
    struct error error;
    text_printf(&posted, "> \xe2\x80\x9c%.20s-\r\n> %s\xe2\x80\x9d.", code.text, code.text + 20);
    for (char *at = posted.bytes; *at != '\0'; at++)
        *at = (char)(*at == '0' ? 'o' : *at == '1' ? 'l' : text_lower(*at));
    ck_assert(estuary_code_read(posted.bytes, &entry, NULL));
    ck_assert(estuary_code_check(estuary, &entry, NULL));
    for (size_t i = 0; code.text[i] != '\0'; i++) {
        struct estuary_code damaged = code;
        damaged.text[i] = damaged.text[i] == 'X' ? 'Y' : 'X';
        ck_assert(!estuary_code_read(damaged.text, &entry, &error));
        ck_assert(error.kind == ERROR_INVALID && strstr(error.text, "damaged") != NULL);
        damaged.text[i] = '\0';
        ck_assert(!estuary_code_read(damaged.text, &entry, NULL));
    }
    text_free(&posted);
    estuary_free(estuary);
}
END_TEST

START_TEST(a_code_for_another_attempt_or_a_plan_that_does_not_fit_is_refused)
{
    struct estuary *real = make("2027-01-25", 0, 1);
    struct estuary *easier = make("2027-01-25", 0, 0);
    struct estuary_entry entry;
    struct error error;
    ck_assert(estuary_code_read(estuary_code(easier, &easier->start).text, &entry, NULL));
    ck_assert(!estuary_code_check(real, &entry, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "rejects"));
    struct estuary_plan plans[] = {real->start, real->start, real->start, real->start};
    plans[0].sites[2] = ESTUARY_WORKS_MAX;
    plans[1].sites[2] = plans[1].sites[0];
    plans[2].options[0] = ESTUARY_OPTIONS_MAX - 1;
    plans[3].options[ESTUARY_GROUPS_MAX - 1] = 1;
    for (size_t i = 0; i < MEM_COUNT(plans); i++) {
        ck_assert(estuary_code_read(estuary_code(real, &plans[i]).text, &entry, NULL));
        ck_assert(!estuary_code_check(real, &entry, NULL));
        ck_assert(estuary_score(real, &entry.plan).ticks == SIM_NEVER);
    }
    estuary_free(easier);
    estuary_free(real);
}
END_TEST

START_TEST(medals_and_the_share_line_follow_par)
{
    const struct estuary_id id = id_of("2027-01-31", 0);
    static const struct {
        int64_t ticks;
        const char *line;
    } cases[] = {
        {9999, "[###] gold, 101% of par: par beaten!"},
        {10000, "[###] gold, 100% of par"},
        {10800, "[###] gold, 92% of par"},
        {10801, "[##.] silver, 92% of par"},
        {13001, "[#..] bronze, 76% of par"},
        {17501, "[...] no medal, 57% of par"},
        {SIM_NEVER, "[...] no medal, 0% of par"},
    };
    for (size_t i = 0; i < MEM_COUNT(cases); i++)
        ASSERT_TEXT(describe_estuary_share(&id, 10000, cases[i].ticks).text,
                    query_line("Tidemill 2027-01-31 %s", cases[i].line).text);
}
END_TEST

static bool stop_half_way(void *context, int done_pct)
{
    int *last_pct = context;
    ck_assert(done_pct >= *last_pct && *last_pct < 50);
    *last_pct = done_pct;
    return done_pct < 50;
}

START_TEST(the_solver_can_be_stopped)
{
    const struct estuary_id id = id_of("heron", 0);
    struct solver_par par;
    int last_pct = 0;
    ck_assert_ptr_null(solver_find(&id, &par, stop_half_way, &last_pct));
    ck_assert_int_ge(last_pct, 50);
}
END_TEST

START_TEST(a_lesson_starts_without_a_medal)
{
    const struct estuary_id id = estuary_id_of_lesson(_i);
    struct solver_par par;
    struct estuary *estuary = solver_find(&id, &par, NULL, NULL);
    const int64_t start_ticks = estuary_score(estuary, &estuary->start).ticks;
    ck_assert(start_ticks != SIM_NEVER &&
              estuary_medal(par.ticks, start_ticks) == ESTUARY_NO_MEDAL);
    estuary_free(estuary);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_test(tests, a_date_is_a_day_and_its_weekday_is_its_depth);
    tcase_add_test(tests, any_word_has_a_name_that_reads_back);
    tcase_add_test(tests, every_ingredient_is_used_and_the_model_follows_the_engine);
    tcase_add_test(tests, a_score_is_the_tick_that_live_play_reaches);
    tcase_add_test(tests, a_plan_holds_only_its_own_commands);
    tcase_add_test(tests, a_code_survives_the_post_and_notices_damage);
    tcase_add_test(tests, a_code_for_another_attempt_or_a_plan_that_does_not_fit_is_refused);
    tcase_add_test(tests, medals_and_the_share_line_follow_par);
    tcase_add_test(tests, the_solver_can_be_stopped);
    tcase_add_loop_test(tests, a_lesson_starts_without_a_medal, 1, ESTUARY_LESSONS + 1);
}
