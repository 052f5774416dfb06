/* Playing a game in a test: from a pack's text, by a script, with its ledger kept in memory. */
#ifndef TESTS_PLAY_H
#define TESTS_PLAY_H

#include "game/game.h"

enum {
    PLAY_PACKS_MAX = 8
};

struct play {
    struct game *game;
    const struct pack *packs[PLAY_PACKS_MAX]; /* the save's, from its first */
    int pack_count;
    struct game_event *events; /* with their strings, owned */
    size_t event_count;
    size_t event_capacity;
    bool disk_full; /* makes every commit fail */
};

/* Each of these fails the test if it cannot be done. A play must stay where it was opened. */
void play_open(struct play *play, const char *pack_source);
void play_close(struct play *play);
/* Commands and "wait DURATION", parted by newlines. */
void play_run(struct play *play, const char *script);
void play_change_rules(struct play *play, const char *pack_source);
/* Asserts that a line is refused with `kind`, that the message holds `words`, and that nothing
 * changed. */
void play_refused(struct play *play, const char *line, enum error_kind kind, const char *words);

/* A second game from the ledger: after `checkpoint`, or from tick 0 if that is NULL. */
struct game *play_reload(struct play *play, const struct game_checkpoint *checkpoint);
struct game_callbacks play_callbacks(struct play *play);

const struct sim *play_sim(const struct play *play);
int play_thing(const struct play *play, const char *id);
/* In the mill where the player is. */
int64_t play_count(const struct play *play, const char *id);
double play_amount(const struct play *play, const char *id);
double play_income(const struct play *play, const char *id);

#endif
