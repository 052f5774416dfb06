/* A game for fuzz targets to play, which checks the engine's promises as it goes. */
#ifndef FUZZ_PLAY_H
#define FUZZ_PLAY_H

#include "game/game.h"

/* Must not move between fuzz_play_begin and fuzz_play_end. */
struct fuzz_play {
    struct game *game;
    struct game *replayed; /* takes each event as it is committed */
};

void fuzz_play_begin(struct fuzz_play *play, const struct pack *pack);
/* A line that is refused must change nothing. */
void fuzz_play_command(struct fuzz_play *play, const char *line);
/* Less if too much happens. A short wait is also stepped, and must come to the same. */
void fuzz_play_wait(struct fuzz_play *play, int64_t ticks);
/* The ledger and a checkpoint must each give the game again, and its reports must be safe. */
void fuzz_play_end(struct fuzz_play *play);

/* The status and the list can be made, and are safe to show. */
void fuzz_check_reports(const struct sim *sim);

#endif
