/* The boards of records. */
#include "describe/harbour/harbour.h"

enum {
    PLACES_SHOWN = 3 /* and the player's own */
};

struct query_line describe_board_title(const struct sim *known, const struct harbour_board *board)
{
    switch (board->kind) {
    case HARBOUR_BOARD_ACT:
        return query_line("Time to act %d", harbour_act_begun_by(query_pack(known), board->thing));
    case HARBOUR_BOARD_PORT:
        return query_line("Best at %s", query_title(known, board->thing));
    case HARBOUR_BOARD_ENDING:
        return query_line("Time to %s", query_title(known, board->thing));
    case HARBOUR_BOARD_KINDS:
        break;
    }
    return (struct query_line){0};
}

struct query_line describe_place_words(const struct harbour_board *board, int64_t value)
{
    if (!board->of_times)
        return query_line("%s", query_count_text(value).text);
    return query_line("%s", query_rough(value - value % SIM_TICKS_PER_S).text);
}

static void add_board(const struct sim *known, const struct harbour *harbour,
                      const struct harbour_board *board, struct rows *rows)
{
    struct query_line line = {0};
    for (int i = 0; i < board->count; i++) {
        const struct harbour_place *place = &board->places[i];
        if (i >= PLACES_SHOWN && place->player != harbour->me)
            continue;
        const char *basis = describe_basis_words(harbour_basis(place->player));
        query_line_join(&line, "; ",
                        query_line("%d. %s %s", place->rank, place->player->name,
                                   describe_place_words(board, place->value).text)
                            .text);
        if (basis[0] != '\0')
            query_line_add(&line, " (%s)", basis);
    }
    rows_add(rows, "board", TONE_PLAIN, describe_board_title(known, board).text, "%s", line.text);
}

void describe_boards(const struct sim *known, const struct harbour *harbour, struct rows *rows)
{
    struct harbour_boards boards = {0};
    if (known != NULL)
        harbour_boards_make(&boards, harbour, known);
    for (int i = 0; i < boards.count; i++)
        add_board(known, harbour, &boards.items[i], rows);
    harbour_boards_free(&boards);
}
