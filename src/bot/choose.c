#include "bot/choose.h"

#include <math.h>
#include <stdlib.h>

#include "bot/lasting.h"
#include "bot/layout.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/story.h"

enum {
    CHOOSE_TRIAL_TICKS = 15 * BOT_MINUTE_TICKS
};

static bool choose_is_open(const struct bot *bot, int option)
{
    if (bot_thing(bot, option)->kind != PACK_CHOICE)
        return query_answer_is_open(bot_look(bot), option);
    struct query_row row;
    query_row(bot_look(bot), option, &row);
    return row.bar != SIM_BLOCKER_LOCKED;
}

static void choose_take(struct bot *bot, int option)
{
    if (query_count(bot_look(bot), option) == 0)
        bot_do(bot, "%s %s", bot_thing(bot, option)->kind == PACK_CHOICE ? "choose" : "answer",
               bot_id(bot, option));
}

/* Scores a choice or an answer by playing a copy with it for a while, and summing the powers of ten
 * made of each wanted resource. */
static double choose_score(struct bot *bot, int option)
{
    if (!choose_is_open(bot, option) || bot_avoids(bot, option))
        return -INFINITY;
    if (bot_neglects(bot, BOT_CHOICES))
        return 0.0;
    const struct bot_aim aim = bot_aim(bot);
    struct bot *on_copy = bot_on_copy(bot);
    choose_take(on_copy, option);
    bot_buy_lasting(on_copy);
    bot_mend_layout(on_copy, aim);
    bot_wait(on_copy, CHOOSE_TRIAL_TICKS);

    const struct sim *sim = bot_look(on_copy);
    double score = 0.0;
    PACK_EACH (query_pack(sim), PACK_RESOURCE, resource) {
        const struct num made =
            num_sub(query_ever(sim, resource), query_ever(bot_look(bot), resource));
        score += (aim.wanted[resource] ? 1.0 : 0.01) * num_log10(num_add(made, NUM_ONE));
    }
    return score;
}

static void choose_among(struct bot *bot, const struct query_things *options)
{
    int best = PACK_NONE;
    double best_score = -INFINITY;
    for (int i = 0; i < options->count; i++) {
        const double score = choose_score(bot, options->items[i]);
        if (score > best_score + BOT_MARGIN) {
            best = options->items[i];
            best_score = score;
        }
    }
    if (best != PACK_NONE)
        choose_take(bot, best);
}

void bot_choose(struct bot *bot, bool afresh)
{
    struct query_things groups = {0};
    struct query_things choices = {0};
    query_groups(bot_look(bot), &groups);
    for (int i = 0; i < groups.count; i++) {
        const struct query_group group = query_group(bot_look(bot), groups.items[i]);
        if (group.open && (afresh || group.held == PACK_NONE)) {
            query_group_choices(bot_look(bot), groups.items[i], &choices);
            choose_among(bot, &choices);
        }
    }
    free(choices.items);
    free(groups.items);
}

void bot_answer(struct bot *bot)
{
    struct query_things letters = {0};
    struct query_things answers = {0};
    query_letters(bot_look(bot), true, &letters);
    for (int i = 0; i < letters.count; i++) {
        query_answers(bot_look(bot), letters.items[i], &answers);
        choose_among(bot, &answers);
    }
    free(answers.items);
    free(letters.items);
}
