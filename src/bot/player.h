/* What the parts of a bot share. Each part acts on a seat without knowing whether it is the game or
 * a trial copy, so a bot weighs a plan by doing it in its imagination and then doing it again. */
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

struct bot {
    struct bot_player seat;
    const struct bot_player *game; /* the real seat, for what it shuns */
    struct query_trial *trial;     /* on which this bot imagines */
    struct bot *imagined;          /* who sits at `trial`, or NULL until needed */
};

void bot_begin(struct bot *bot, const struct bot_player *seat);
void bot_end(struct bot *bot);
/* A bot at a fresh copy of this one's game. The next call starts the same one afresh. */
struct bot *bot_imagine(struct bot *bot);

const struct sim *bot_look(const struct bot *bot);
const struct pack_thing *bot_thing(const struct bot *bot, int thing);
/* As a command spells it, PACK_NONE being home. */
const char *bot_id(const struct bot *bot, int thing);
bool bot_shuns(const struct bot *bot, int thing);

bool bot_do(struct bot *bot, const char *format, ...) PRINTF_LIKE(2, 3);
bool bot_wait(struct bot *bot, int64_t ticks);

#endif
