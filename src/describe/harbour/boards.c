/* The boards. Each is a heading and the rows after it. */
#include "describe/harbour/harbour.h"

#include <string.h>

#include "base/mem.h"
#include "describe/estuary/estuary.h"

/* Of the histogram, by medal. */
static const char *const bands[] = {"No medal", "Bronze", "Silver", "Gold", "Under par"};

struct query_line describe_board_title(const struct sim *known,
                                       const struct harbour_record_board *board)
{
    switch (board->kind) {
    case HARBOUR_BOARD_ACT:
        return query_line("Time to act %d", harbour_act_begun_by(query_pack(known), board->thing));
    case HARBOUR_BOARD_PORT:
        return query_line("Best at %s", query_title(known, board->thing));
    case HARBOUR_BOARD_ENDING:
        return query_line("Time to %s", query_title(known, board->thing));
    case HARBOUR_BOARD_DEPTH:
        return query_line("%s: estuaries won", query_title(known, board->thing));
    case HARBOUR_BOARD_KINDS:
        break;
    }
    return (struct query_line){0};
}

/* `daily` is NULL on a board of records. */
static void add_place(const struct harbour *harbour, const struct harbour_board *board,
                      const struct harbour_daily *daily, const struct harbour_place *place,
                      struct rows *rows)
{
    struct query_line words = query_line("%s", query_count_text(place->value).text);
    const char *basis = describe_basis_words(harbour_basis(place->player));
    if (daily != NULL)
        words = query_line("%s (%d%%)", describe_estuary_time(place->value).text,
                           estuary_share_pct(daily->par_ticks, place->value));
    else if (board->of_times)
        words = query_line("%s", query_rough(place->value - place->value % SIM_TICKS_PER_S).text);
    if (daily == NULL && basis[0] != '\0')
        query_line_add(&words, " (%s)", basis);
    rows_add(rows, "place", place->player == harbour->me ? TONE_GOAL : TONE_PLAIN,
             query_line("%d. %s", place->rank, place->player->name).text, "%s", words.text)
        ->ticks = board->of_times ? place->value : -1;
}

/* If the player's own place is further down, it is shown instead of the last. */
static void add_places(const struct harbour *harbour, const struct harbour_board *board,
                       const struct harbour_daily *daily, int most, struct rows *rows)
{
    const struct harbour_place *own = harbour_board_place(board, harbour->me);
    for (int i = 0; i < board->count && i < most; i++) {
        const struct harbour_place *place = &board->places[i];
        add_place(harbour, board, daily, i == most - 1 && own != NULL && own > place ? own : place,
                  rows);
    }
}

static int band_of(const struct harbour_daily *daily, int64_t ticks)
{
    return ticks < daily->par_ticks ? ESTUARY_GOLD + 1
                                    : (int)estuary_medal(daily->par_ticks, ticks);
}

static void add_histogram(const struct harbour *harbour, const struct harbour_daily *daily,
                          struct rows *rows)
{
    const struct harbour_place *own = harbour_board_place(&daily->board, harbour->me);
    rows_add(rows, "title", TONE_TITLE, "", "Today's estuary: par %s",
             describe_estuary_time(daily->par_ticks).text);
    for (int band = ESTUARY_GOLD + 1; band >= 0; band--) {
        int count = 0;
        for (int i = 0; i < daily->board.count; i++)
            count += band_of(daily, daily->board.places[i].value) == band;
        const bool is_own = own != NULL && band_of(daily, own->value) == band;
        rows_add(rows, "band", is_own ? TONE_GOAL : TONE_PLAIN, bands[band], "%d%s", count,
                 is_own ? " (you)" : "")
            ->value = num_format_plain(num_from_int(count));
    }
}

static void add_today(const struct harbour *harbour, int most, struct rows *rows)
{
    const struct harbour_daily *daily = &harbour->today;
    if (daily->board.count == 0) {
        rows_add(rows, "title", TONE_TITLE, "", "Today's estuary");
        rows_add(rows, "advice", TONE_DIM, "", "%s",
                 harbour->is_scored ? "Nobody has posted a plan yet. 'harbour post CODE' puts "
                                      "yours here"
                                    : "Checking the codes");
        return;
    }
    if (most >= (int)MEM_COUNT(bands))
        add_histogram(harbour, daily, rows);
    rows_add(rows, "title", TONE_TITLE, "", "Today's best, %s",
             daily->unchecked > 0 ? "still checking" : "as a share of par");
    add_places(harbour, &daily->board, daily, most, rows);
}

static void add_yesterday(const struct harbour *harbour, int most, struct rows *rows)
{
    const struct harbour_daily *daily = &harbour->yesterday;
    if (daily->board.count == 0)
        return;
    rows_add(rows, "title", TONE_TITLE, "", "Yesterday's best");
    add_places(harbour, &daily->board, daily, most, rows);
    for (int i = 0; i < daily->board.count && i < HARBOUR_PLANS_SHOWN; i++) {
        rows_add(rows, "title", TONE_TITLE, "", "Yesterday's plan by %s",
                 daily->board.places[i].player->name);
        for (const char *line = text_string(&daily->plans[i]); *line != '\0';
             line = strchr(line, '\n') + 1)
            rows_add(rows, "plan", TONE_PLAIN, "", "%.*s", (int)strcspn(line, "\n"), line)->bare =
                true;
    }
}

void describe_boards(const struct sim *known, const struct harbour *harbour, int most,
                     struct rows *rows)
{
    add_today(harbour, most, rows);
    struct harbour_boards boards = {0};
    if (known != NULL)
        harbour_boards_make(&boards, harbour, known);
    for (int i = 0; i < boards.count; i++) {
        rows_add(rows, "title", TONE_TITLE, "", "%s",
                 describe_board_title(known, &boards.items[i]).text);
        add_places(harbour, &boards.items[i].board, NULL, most, rows);
    }
    harbour_boards_free(&boards);
    add_yesterday(harbour, most, rows);
}
