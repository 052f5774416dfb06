/* The letters: that every thread can be followed, and that no answer is needed for anything. */
#include "unit/campaign/campaign_letters.h"

#include <stdlib.h>

#include "query/world/story.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"

enum {
    ANSWERERS = 32,
    LETTERS_MIN = 15,
};

bool campaign_hangs_on_an_answer(int thing)
{
    const struct pack_thing *things = campaign_pack()->things;
    const struct pack_cond needs = things[thing].needs;
    for (int i = 0; i < needs.count; i++)
        if (needs.terms[i].thing != PACK_NONE && things[needs.terms[i].thing].kind == PACK_ANSWER)
            return true;
    return things[thing].kind == PACK_ANSWER;
}

/* The game after both endings, as if no letter had been answered. */
static struct sim *unanswered(void)
{
    struct sim *played = sim_clone(game_sim(campaign_to_both_endings()->game));
    struct text snapshot = {0};
    for (int thing = 0; thing < played->pack->first[PACK_CRANK]; thing++) {
        if (!campaign_hangs_on_an_answer(thing))
            continue;
        played->records[thing].seen_tick = played->records[thing].first_tick = SIM_NEVER;
        played->mills[SIM_HOME].count[thing] = 0;
        played->mills[SIM_HOME].available[thing] = false;
    }
    sim_snapshot_write(played, &snapshot);
    struct sim *sim = sim_snapshot_read(played->pack, text_string(&snapshot), NULL);
    ck_assert_ptr_nonnull(sim);
    campaign_script(sim, "orders set\nwait 15m\n");
    text_free(&snapshot);
    sim_free(played);
    return sim;
}

/* Returns how many letters there were. */
static int answer_at_random(struct sim *sim, uint64_t *seed)
{
    struct query_things letters = {0};
    struct query_things answers = {0};
    int count = 0;
    for (; query_any_letter_waits(sim); count++) {
        query_letters(sim, true, &letters);
        query_answers(sim, letters.items[0], &answers);
        ck_assert_int_ge(answers.count, 2);
        const int answer = answers.items[suite_below(seed, answers.count)];
        campaign_script(sim, query_line("answer %s\n", query_id(sim, answer)).text);
    }
    free(letters.items);
    free(answers.items);
    return count;
}

START_TEST(every_thread_is_reached_by_some_answers)
{
    const struct pack *pack = campaign_pack();
    bool *reached = calloc((size_t)pack->thing_count, sizeof *reached);
    struct sim *start = unanswered();
    uint64_t seed = 1;
    for (int i = 0; i < ANSWERERS; i++) {
        struct sim *sim = sim_clone(start);
        ck_assert_int_ge(answer_at_random(sim, &seed), LETTERS_MIN);
        for (int thing = 0; thing < pack->first[PACK_CRANK]; thing++)
            reached[thing] |= query_count(sim, thing) > 0;
        sim_free(sim);
    }
    for (int thing = 0; thing < pack->first[PACK_CRANK]; thing++)
        ck_assert_msg(reached[thing] || !campaign_hangs_on_an_answer(thing), "%s is never reached",
                      pack->things[thing].id);
    sim_free(start);
    free(reached);
}
END_TEST

static bool is_needed_by(enum pack_kind kind, int answer)
{
    const struct pack *pack = campaign_pack();
    PACK_EACH (pack, kind, thing)
        for (int i = 0; i < pack->things[thing].needs.count; i++)
            if (pack->things[thing].needs.terms[i].thing == answer)
                return true;
    return false;
}

START_TEST(each_answer_is_remembered_and_blocks_nothing)
{
    const struct pack *pack = campaign_pack();
    PACK_EACH (pack, PACK_ANSWER, answer) {
        const struct pack_thing *it = &pack->things[answer];
        ck_assert_msg(it->effects.count > 0 && !it->travels, "%s: its effects", it->id);
        ck_assert_msg(is_needed_by(PACK_STORY, answer), "%s is in no later entry", it->id);
        ck_assert_msg(is_needed_by(PACK_ART, answer), "%s is in no picture", it->id);
        ck_assert_msg(is_needed_by(PACK_EPILOGUE, answer), "%s is in no ending", it->id);
    }
    for (int thing = 0; thing < pack->first[PACK_CRANK]; thing++) {
        const enum pack_kind kind = pack->things[thing].kind;
        ck_assert_msg(kind == PACK_ANSWER || kind == PACK_STORY ||
                          !campaign_hangs_on_an_answer(thing),
                      "%s needs an answer", pack->things[thing].id);
    }
}
END_TEST

void campaign_add_letter_tests(TCase *tests)
{
    tcase_add_test(tests, every_thread_is_reached_by_some_answers);
    tcase_add_test(tests, each_answer_is_remembered_and_blocks_nothing);
}
