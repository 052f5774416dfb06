#include "bot/player.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/mem.h"

static const struct sim *player_trial_look(void *context)
{
    return predict_trial_sim(context);
}

static bool player_trial_command(void *context, const char *line)
{
    return predict_trial_do(context, line, NULL);
}

static bool player_trial_wait(void *context, int64_t tick)
{
    predict_trial_wait(context, tick - query_tick(predict_trial_sim(context)));
    return true;
}

void bot_begin(struct bot *bot, const struct bot_player *player)
{
    *bot = (struct bot){.player = *player, .game = player, .trial = predict_trial_new()};
    bot->mind = mem_new(1, sizeof *bot->mind);
    bot->mind->means_tried = mem_new((size_t)query_pack(bot_look(bot))->thing_count, sizeof(int));
}

void bot_end(struct bot *bot)
{
    free(bot->mind->means_tried);
    free(bot->mind->tables);
    free(bot->mind);
    predict_trial_free(bot->trial);
    for (struct bot *next = bot->on_copy; next != NULL;) {
        struct bot *done = next;
        next = done->on_copy;
        predict_trial_free(done->trial);
        free(done);
    }
}

struct bot *bot_on_copy(struct bot *bot)
{
    if (bot->on_copy == NULL) {
        bot->on_copy = mem_new(1, sizeof *bot->on_copy);
        *bot->on_copy = (struct bot){
            .player = {bot->trial, player_trial_look, player_trial_command, player_trial_wait,
                       NULL},
            .mind = bot->mind,
            .game = bot->game,
            .trial = predict_trial_new(),
        };
    }
    predict_trial_begin(bot->trial, bot_look(bot));
    return bot->on_copy;
}

const struct sim *bot_look(const struct bot *bot)
{
    return bot->player.look(bot->player.context);
}

const struct pack_thing *bot_thing(const struct bot *bot, int thing)
{
    return &query_pack(bot_look(bot))->things[thing];
}

const char *bot_id(const struct bot *bot, int thing)
{
    return query_id(bot_look(bot), thing);
}

bool bot_avoids(const struct bot *bot, int thing)
{
    return bot->game->avoids != NULL && bot->game->avoids(bot->game->context, thing);
}

bool bot_neglects(const struct bot *bot, enum bot_skill skill)
{
    return (bot->mind->neglected & BOT_SKILL_BIT(skill)) != 0;
}

bool bot_do(struct bot *bot, const char *format, ...)
{
    char line[(PACK_SITES_MAX + 1) * (PACK_ID_MAX + 1)];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return length > 0 && (size_t)length < sizeof line &&
           bot->player.command(bot->player.context, line);
}

bool bot_wait(struct bot *bot, int64_t ticks)
{
    return bot->player.wait(bot->player.context, query_tick(bot_look(bot)) + ticks);
}
