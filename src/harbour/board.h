/* A board: players in order of one figure. */
#ifndef HARBOUR_BOARD_H
#define HARBOUR_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct harbour_player;

struct harbour_place {
    const struct harbour_player *player;
    int64_t value;    /* ticks, if the board is of times */
    int rank;         /* from 1; equal values share one */
    const char *code; /* on the board of a day that is over; otherwise NULL */
};

/* Starts as {0}, and is freed with free(places). It points into a harbour. */
struct harbour_board {
    bool of_times; /* the least is best; on other boards, the most */
    struct harbour_place *places;
    int count;
    size_t capacity;
};

/* Add each player's places together, and the players in order. Only a player's first counts. */
void harbour_board_add(struct harbour_board *board, struct harbour_place place);
/* Puts the best first, and gives each place its rank. */
void harbour_board_rank(struct harbour_board *board);
/* NULL if the player has none. */
const struct harbour_place *harbour_board_place(const struct harbour_board *board,
                                                const struct harbour_player *player);

#endif
