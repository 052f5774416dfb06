/* The table of mechanics, and how a line is read. */
#include "sim/mechanic.h"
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

void sim_test_commands(TCase *tests)
{
    tcase_add_test(tests, each_command_and_kind_of_line_has_one_row);
    tcase_add_loop_test(tests, an_id_keeps_its_meaning_when_it_is_a_word_of_a_command, 0,
                        SIM_VERBS);
    tcase_add_loop_test(tests, no_name_hides_a_keyword, 0, SIM_VERBS);
}
