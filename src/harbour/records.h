/* The records that a game claims on its card, and the boards that they make. A new kind of board
 * is a row in the table of records.c, and its title in describe/harbour/boards.c. */
#ifndef HARBOUR_RECORDS_H
#define HARBOUR_RECORDS_H

#include "harbour/harbour.h"

enum harbour_board_kind {
    HARBOUR_BOARD_ACT,    /* the time of the game at which an act began */
    HARBOUR_BOARD_PORT,   /* the quickest win */
    HARBOUR_BOARD_ENDING, /* the time of the game at which it was first reached */
    HARBOUR_BOARD_DEPTH,  /* estuaries won in the open sea */
    HARBOUR_BOARD_KINDS
};

struct harbour_record_board {
    enum harbour_board_kind kind;
    int thing;
    struct harbour_board board;
};

/* Starts as {0}. It points into the harbour that it was made from. */
struct harbour_boards {
    struct harbour_record_board *items;
    int count;
    size_t capacity;
};

/* As a card and JSON spell it. */
const char *harbour_board_kind_name(enum harbour_board_kind kind);
/* An act begins with each story beat or goal that changes the picture of the mill. This gives the
 * number of the act that `thing` begins, from 1, or else 0. */
int harbour_act_begun_by(const struct pack *pack, int thing);

/* Fills in the card's pack, act and records. `records` must have room for HARBOUR_RECORDS_MAX. */
void harbour_card_describe_game(struct harbour_card *card, const struct sim *sim,
                                struct harbour_record *records);

/* The boards that have anybody on them, but only of what the player of `known` has seen. */
void harbour_boards_make(struct harbour_boards *boards, const struct harbour *harbour,
                         const struct sim *known);
void harbour_boards_free(struct harbour_boards *boards);

#endif
