/* What the parts of a bot share. Each part gives commands without knowing whether they go to the
 * real game or to a trial copy. So a bot scores a plan by running it on a copy, and then runs the
 * same code on the real game. */
#ifndef BOT_PLAYER_H
#define BOT_PLAYER_H

#include "bot/bot.h"
#include "predict/trial.h"
#include "query/known.h"

enum {
    BOT_SECOND_TICKS = 1000 / PACK_TICK_MS,
    BOT_MINUTE_TICKS = 60 * BOT_SECOND_TICKS,
    BOT_HOUR_TICKS = 60 * BOT_MINUTE_TICKS,
};

/* Scores come through the C library's logarithm, which differs between machines in its last bits.
 * A plan must be better by this much to displace another, so every machine picks the same one. */
#define BOT_MARGIN 1e-6

/* What a bot shares with the bots that play its copies. */
struct bot_mind {
    unsigned neglected; /* BOT_SKILL_BITs */
    bool tinkers;       /* though it neglects the sluices, it makes single changes that help */
    int *means_tried;   /* by thing: what it had to sail with when it last planned for a port */
    struct bot_known_table *tables;
    size_t table_count;
    size_t table_capacity;
};

struct bot {
    struct bot_mind *mind;
    struct bot_player player;
    const struct bot_player *game; /* the real game, for the things that it says to avoid */
    struct predict_trial *trial;   /* on which this bot tries its plans */
    struct bot *on_copy;           /* the bot that plays `trial`, or NULL until needed */
};

void bot_begin(struct bot *bot, const struct bot_player *player);
void bot_end(struct bot *bot);
/* Returns a bot that plays a new copy of this bot's game. The next call reuses that bot and
 * overwrites the copy. */
struct bot *bot_on_copy(struct bot *bot);

const struct sim *bot_look(const struct bot *bot);
const struct pack_thing *bot_thing(const struct bot *bot, int thing);
/* Returns a thing's id as a command spells it. PACK_NONE gives "home". */
const char *bot_id(const struct bot *bot, int thing);
bool bot_avoids(const struct bot *bot, int thing);
bool bot_neglects(const struct bot *bot, enum bot_skill skill);

bool bot_do(struct bot *bot, const char *format, ...) PRINTF_LIKE(2, 3);
bool bot_wait(struct bot *bot, int64_t ticks);

#endif
