/* The table of mechanics, and how a line is read. */
#include "base/duration.h"
#include "num/format.h"
#include "query/foreman.h"
#include "sim/mechanic.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "sim/syntax.h"
#include "unit/sim/sim_test.h"

START_TEST(each_command_and_kind_of_line_has_one_row)
{
    int commands = 0;
    SIM_EACH_MECHANIC (mechanic) {
        for (const struct sim_command_row *row = (*mechanic)->commands;
             row != NULL && row->info.name != NULL; row++, commands++) {
            ck_assert_ptr_eq(sim_command_row(row->info.verb), row);
            ck_assert_int_eq(sim_verb_of(row->info.name), row->info.verb);
            ck_assert(row->run != NULL || row->info.verb == SIM_UNDO);
        }
        for (const struct sim_line_row *row = (*mechanic)->lines;
             row != NULL && row->keyword != NULL; row++)
            ck_assert_ptr_eq(sim_line_named(row->keyword), row);
    }
    ck_assert_int_eq(commands, SIM_VERBS);
}
END_TEST

/* Plays a pack that sells a thing called `id`, with each form of line that can name it. */
static void buy_thing_called(const char *id)
{
    struct text text = {0};
    text_printf(&text, RESOURCES("100") "[generator %s]\ncost = 1 cash\nmakes = 1 cash\n", id);
    struct play play;
    play_open(&play, text_string(&text));
    text_clear(&text);
    text_printf(&text, "buy %s\nqueue %s\nqueue %s 2\nqueue buy %s\nwait 1s\n", id, id, id, id);
    text_printf(&text, "order buy %s if %s < 6\nwait 2s", id, id);
    play_run(&play, text_string(&text));
    ck_assert_msg(play_count(&play, id) == 6, "a thing called '%s' was not bought", id);
    struct game *replayed = play_reload(&play, NULL);
    ck_assert_int_eq(game_sim(replayed)->mills[SIM_HOME].count[play_thing(&play, id)], 6);
    game_free(replayed);
    play_close(&play);
    text_free(&text);
}

/* This runs over the table, so it also holds for each command that is added later. */
START_TEST(an_id_keeps_its_meaning_when_it_is_a_word_of_a_command)
{
    char word[SIM_WORD_MAX];
    for (const char *name = sim_verb_info((enum sim_verb)_i)->name; sim_word(&name, word);) {
        if (strcmp(word, "crank") != 0) /* no pack may use this id */
            buy_thing_called(word);
    }
}
END_TEST

/* `queue COMMAND` and `order buy|reset` take keywords, which a longer name would hide. */
START_TEST(no_name_hides_a_keyword)
{
    char word[SIM_WORD_MAX];
    const char *name = sim_verb_info((enum sim_verb)_i)->name;
    ck_assert(sim_word(&name, word));
    ck_assert_msg(sim_command_named("queue", word) == NULL, "'queue %s' has two meanings", word);
    ck_assert_int_eq(sim_verb_of("order buy"), SIM_ORDER);
    ck_assert_int_eq(sim_verb_of("order reset"), SIM_ORDER);
}
END_TEST

/* The level of an order whose condition is `gauge` >= `level`. */
static struct num level_read(struct play *play, const char *gauge, const char *level)
{
    struct text line = {0};
    text_printf(&line, "orders set buy stand if %s >= %s and stand < 5", gauge, level);
    play_run(play, text_string(&line));
    text_free(&line);
    ck_assert_int_eq(play_sim(play)->orders[0].term_count, 2);
    return play_sim(play)->orders[0].terms[0].level;
}

START_TEST(a_printed_number_can_be_typed_back)
{
    const enum num_notation notation = (enum num_notation)_i;
    struct play play;
    play_open(&play, LEMONADE);
    for (int power = -5; power < 420; power += power < 40 ? 1 : 37) {
        const struct num value = num_mul(num_ten_to(power + 5), num_make(1.2345678e-5, 0));
        const struct num_text shown = num_format(value, notation, NUM_NEAREST);
        const struct num read = level_read(&play, "cash", shown.text);
        ck_assert_double_eq_tol(num_to_double(num_div(read, value)), 1, 0.005);
    }
    play_close(&play);
}
END_TEST

START_TEST(printed_counts_rates_and_times_can_be_typed_back)
{
    struct play play;
    play_open(&play,
              RESOURCES("1e6") "[generator stand]\ncost = 1 cash\ngrowth = 1\nmakes = 1 cash\n"
                               "[layer sell]\ngives = fame\nfrom = cash\nat = 1e9\n[resource "
                               "fame]\nlasts = sell\n");
    play_run(&play, "buy stand 1,000\nqueue stand 2,000\nqueue reset sell 12,408\nwait 1s");
    ck_assert_int_eq(play_count(&play, "stand"), 3000);
    ck_assert_int_eq(num_to_int(play_sim(&play)->mills[SIM_HOME].queue[0].gain), 12408);
    ck_assert_int_eq(num_to_int(level_read(&play, "cash", "1,234,567")), 1234567);
    ck_assert_int_eq(num_to_int(level_read(&play, "income cash", "1,250/s")), 1250);
    ck_assert_int_eq(num_to_int(level_read(&play, "age", duration_countdown(963000).text)), 963000);
    ck_assert_int_eq(num_to_int(level_read(&play, "age", duration_rough(12000000).text)), 12000000);
    play_refused(&play, "order buy stand if cash >= 1,07", ERROR_USAGE, "ambiguous");
    play_refused(&play, "order buy stand if cash >= 0,500", ERROR_USAGE, "ambiguous");
    play_refused(&play, "buy stand 1,0000", ERROR_USAGE, "ambiguous");
    play_refused(&play, "order buy stand if cash >= 5/s", ERROR_USAGE, "not a number");
    play_refused(&play, "order buy stand if age >= 1:75", ERROR_USAGE, "not a duration");
    struct game *replayed = play_reload(&play, NULL);
    ck_assert_uint_eq(sim_hash(game_sim(replayed)), sim_hash(play_sim(&play)));
    game_free(replayed);
    play_close(&play);
}
END_TEST

START_TEST(the_longest_order_is_imported_as_it_was_exported)
{
    struct text text = {0};
    text_printf(&text,
                "order buy stand if cash >= %060d and cash >= %060d and cash >= %0*d\norder off 1",
                1, 2, SIM_LINE_MAX - 1 - 167, 3);
    struct play play;
    play_open(&play, LEMONADE);
    play_run(&play, text_string(&text));
    ck_assert_uint_eq(strlen(play_sim(&play)->orders[0].text), SIM_LINE_MAX - 1);
    const uint64_t hash = sim_hash(play_sim(&play));
    text_clear(&text);
    query_editable_list_write(play_sim(&play), QUERY_EDITABLE_LIST_ORDERS, &text);
    play_run(&play, "order drop all");
    struct text command = {0};
    ck_assert(query_editable_list_read(play_sim(&play), QUERY_EDITABLE_LIST_ORDERS, "orders",
                                       text.bytes, text.length_bytes, &command, NULL));
    play_run(&play, text_string(&command));
    ck_assert_uint_eq(sim_hash(play_sim(&play)), hash);
    text_free(&command);
    text_free(&text);
    play_close(&play);
}
END_TEST

/* Each line, and the id that its error names once that has been seen. */
static const char *const slips[][2] = {
    {"buy franchse", "franchise"},
    {"queue franchse", "franchise"},
    {"queue set buy franchse", "franchise"},
    {"queue order buy franchse", "franchise"},
    {"order buy franchse", "franchise"},
    {"order buy kioks", "kiosks"},
    {"order buy stand if franchse < 3", "franchise"},
    {"order buy stand if most kioks < 3", "kiosks"},
    {"order buy stand if imports kiosks", "franchise"},
    {"orders set buy franchse", "franchise"},
    {"layout set franchse", "franchise"},
    {"sail bor", "bore"},
};

START_TEST(an_error_names_only_what_has_been_seen)
{
    struct play play;
    play_open(&play,
              RESOURCES("100") "[generator stand]\ncost = 1 cash\nmakes = 1 cash\n"
                               "[generator franchise]\ncost = 1 cash\nmakes = 1 cash\nneeds = "
                               "stand\ntags = kiosks\n"
                               "[tag kiosks]\n[port bore]\nneeds = stand\ngoal = cash >= 1e9\n");
    struct error error;
    ck_assert(!sim_command_check(play_sim(&play), slips[_i][0], &error));
    ck_assert_msg(strstr(error.text, slips[_i][1]) == NULL, "%s", error.text);
    play_run(&play, "buy stand");
    ck_assert(!sim_command_check(play_sim(&play), slips[_i][0], &error));
    ck_assert_msg(strstr(error.text, slips[_i][1]) != NULL, "%s", error.text);
    play_close(&play);
}
END_TEST

void sim_test_commands(TCase *tests)
{
    tcase_add_test(tests, each_command_and_kind_of_line_has_one_row);
    tcase_add_loop_test(tests, an_id_keeps_its_meaning_when_it_is_a_word_of_a_command, 0,
                        SIM_VERBS);
    tcase_add_loop_test(tests, no_name_hides_a_keyword, 0, SIM_VERBS);
    tcase_add_loop_test(tests, a_printed_number_can_be_typed_back, 0, NUM_ENGINEERING + 1);
    tcase_add_test(tests, printed_counts_rates_and_times_can_be_typed_back);
    tcase_add_test(tests, the_longest_order_is_imported_as_it_was_exported);
    tcase_add_loop_test(tests, an_error_names_only_what_has_been_seen, 0,
                        sizeof slips / sizeof *slips);
}
