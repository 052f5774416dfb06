/* For tests of the shipped game: a bot's play kept as a ledger, and a way to walk through it. */
#ifndef TESTS_CAMPAIGN_H
#define TESTS_CAMPAIGN_H

#include "bot/bot.h"
#include "game/game.h"
#include "unit/suite.h"

#define CAMPAIGN_MINUTE (INT64_C(60) * SIM_TICKS_PER_S)
#define CAMPAIGN_HOUR (60 * CAMPAIGN_MINUTE)
#define CAMPAIGN_DAY (24 * CAMPAIGN_HOUR)

enum {
    CAMPAIGN_PORTS = 10
};

struct campaign_row {
    int64_t tick;
    char *command;
    char *cost;
};

/* It must not move once begun. */
struct campaign {
    struct game *game;
    struct campaign_row *rows;
    size_t count;
    size_t capacity;
};

/* Each habit's game up to its first ending, and the active one's carried on to the other. They are
 * played once, before the tests. */
const struct campaign *campaign_of(enum bot_habit habit);
const struct campaign *campaign_to_both_endings(void);
const struct pack *campaign_pack(void);

/* These fail the test if there is no such file or id. */
const struct pack *campaign_load(const char *relative_path);
int campaign_find(const char *id);
/* When it was first bought, reached or won, or SIM_NEVER. */
int64_t campaign_first(const struct campaign *campaign, const char *id);
int64_t campaign_first_of_kind(const struct sim *sim, enum pack_kind kind);
/* The next tick at which something to buy, choose or use is first seen or first had. Story, goals
 * and achievements are not counted: they could fill any gap, and give nothing to do. */
int64_t campaign_next_novelty(const struct campaign *campaign, int64_t after_tick);

/* The active bot's first voyage to each port, just after the command that starts with `after`:
 * "sail", or "go home" for the voyage as it was set up. The caller frees them. */
void campaign_first_voyages(const char *after, struct sim *voyages[CAMPAIGN_PORTS]);
/* A copy with the player at the port. */
struct sim *campaign_aboard(const struct sim *voyage);
/* Plays out the season untouched, and frees the game. */
bool campaign_wins(struct sim *sim);

/* For a bot to play a state that has no ledger. */
struct bot_player campaign_player(struct sim *sim);
/* Commands and "wait DURATION" lines, each ended by a newline. A refusal fails the test. */
void campaign_script(struct sim *sim, const char *script);

/* A replay of a campaign's ledger, which only goes forward. */
struct campaign_walk {
    const struct campaign *campaign;
    struct game *game;
    size_t next;
};

struct campaign_walk campaign_walk(const struct campaign *campaign);
void campaign_walk_free(struct campaign_walk *walk);
/* The state at `tick`, after that tick's commands. Both are good until the next step. */
const struct sim *campaign_walk_to(struct campaign_walk *walk, int64_t tick);
/* The state just after the next command that starts with `prefix`, or NULL. */
const struct sim *campaign_walk_past(struct campaign_walk *walk, const char *prefix);
/* The state just before it. */
const struct sim *campaign_walk_up_to(struct campaign_walk *walk, const char *prefix);

/* The parts of the campaign's test program. */
void campaign_add_pace_tests(TCase *tests);
void campaign_add_advice_tests(TCase *tests);
void campaign_add_choice_tests(TCase *tests);
void campaign_add_voyage_tests(TCase *tests);
void campaign_add_content_tests(TCase *tests);
void campaign_add_promise_tests(TCase *tests);

#endif
