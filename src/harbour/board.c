#include "harbour/board.h"

#include <stdlib.h>

#include "base/mem.h"
#include "harbour/harbour.h"

void harbour_board_add(struct harbour_board *board, struct harbour_place place)
{
    if (board->count > 0 && board->places[board->count - 1].player == place.player)
        return;
    board->places =
        mem_grow(board->places, &board->capacity, (size_t)board->count + 1, sizeof place);
    board->places[board->count++] = place;
}

/* Equals stay in the order of the players, which is that of their names. */
static int least_first(const void *a, const void *b)
{
    const struct harbour_place *left = a;
    const struct harbour_place *right = b;
    if (left->value != right->value)
        return left->value < right->value ? -1 : 1;
    return (left->player > right->player) - (left->player < right->player);
}

static int most_first(const void *a, const void *b)
{
    const bool equal =
        ((const struct harbour_place *)a)->value == ((const struct harbour_place *)b)->value;
    return equal ? least_first(a, b) : -least_first(a, b);
}

void harbour_board_rank(struct harbour_board *board)
{
    struct harbour_place *places = board->places;
    if (board->count > 1)
        qsort(places, (size_t)board->count, sizeof *places,
              board->of_times ? least_first : most_first);
    for (int i = 0; i < board->count; i++)
        places[i].rank =
            i > 0 && places[i].value == places[i - 1].value ? places[i - 1].rank : i + 1;
}

const struct harbour_place *harbour_board_place(const struct harbour_board *board,
                                                const struct harbour_player *player)
{
    for (int i = 0; i < board->count; i++)
        if (board->places[i].player == player)
            return &board->places[i];
    return NULL;
}
