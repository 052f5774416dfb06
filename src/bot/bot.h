/* Players that use only commands and queries, to measure a pack's pace. A bot knows no pack, keeps
 * no state between calls, and does the same thing every time. */
#ifndef BOT_BOT_H
#define BOT_BOT_H

#include <stdbool.h>
#include <stdint.h>

struct sim;

enum bot_habit {
    BOT_ACTIVE,   /* always there */
    BOT_CASUAL,   /* a first half hour, then five minutes three times a day */
    BOT_IDLE,     /* a first half hour, then five minutes a day */
    BOT_CARELESS, /* casual's visits, neglecting every skill */
    BOT_HABITS
};

/* What a bot thinks about. One that neglects a skill takes the first thing that works there. */
enum bot_skill {
    BOT_SLUICES,
    BOT_LAYOUT,
    BOT_ROUTES,
    BOT_CHOICES,
    BOT_NOTCHES,
    BOT_SKILLS
};

#define BOT_SKILL_BIT(skill) (1U << (unsigned)(skill))

/* The game that a bot sits at. */
struct bot_player {
    void *context;
    /* The present state, good until the next command or wait. */
    const struct sim *(*look)(void *context);
    /* Whether the game took the line. A refusal is no failure: the bot does something else. */
    bool (*command)(void *context, const char *line);
    /* Brings the game to `tick`. False stops the bot. */
    bool (*wait)(void *context, int64_t tick);
    /* Optional: whether the bot is to leave this thing alone, to steer it down another path. */
    bool (*avoids)(void *context, int thing);
};

/* Such as "casual"; and the habit of that name, or BOT_HABITS. */
const char *bot_habit_name(enum bot_habit habit);
enum bot_habit bot_habit_of(const char *name);
/* Such as "sluices"; and the skill of that name, or BOT_SKILLS. */
const char *bot_skill_name(enum bot_skill skill);
enum bot_skill bot_skill_of(const char *name);

/* Returns the first tick, from `tick` on, at which a player with this habit is present. */
int64_t bot_next_visit(enum bot_habit habit, int64_t tick);

/* Plays until `until_tick`, or until it reaches an ending that the game did not have before. The
 * game must not be paused. False if a wait failed. */
bool bot_play(enum bot_habit habit, const struct bot_player *player, int64_t until_tick);
/* The same, for a set of BOT_SKILL_BITs. */
bool bot_play_neglecting(enum bot_habit habit, unsigned neglected, const struct bot_player *player,
                         int64_t until_tick);

#endif
