/* The inside of the estuary's page, which has tabs of its own, called parts. */
#ifndef UI_VIEWS_ESTUARY_PARTS_H
#define UI_VIEWS_ESTUARY_PARTS_H

#include "describe/estuary/play.h"
#include "ui/puzzle/finder.h"
#include "ui/puzzle/puzzle.h"
#include "ui/views/estuary/estuary_view.h"
#include "ui/views/millrace/board.h"
#include "ui/views/sluices/editor.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    ESTUARY_PARTS_MAX = 8,
    ESTUARY_WORDS_WIDTH = 110, /* at the most */
    ESTUARY_LOOK_MS = 40,
    /* A search that a busy machine has kept from ending for this long is waited for. */
    ESTUARY_WAIT_MS = 20000,
};

struct estuary_page {
    struct estuary_errand errand; /* its `take` is NULL unless another view wants the plan */
    bool welcomed;
    struct bests own_bests; /* for a frame that has none */

    struct finder *finder; /* while the puzzle has no estuary */
    int64_t began_ms;
    int64_t look_ms;
    struct puzzle puzzle;
    int64_t cheered_ticks; /* the best time that the player has been told of */

    const struct view *part;
    const struct view *part_before;
    bool explains; /* the rules were asked for about the move on the race */
    int body_y;
    int body_rows;
    struct query_line preview; /* what "select" would make of the time; set by a part as it draws */
    struct query_line note;    /* likewise, to stand in place of the advice */
    struct widget_scroll scroll;
    struct board board;
    struct sluice_editor editor;
    struct par_cache tables;
    struct list choices;
    struct list days;
};

/* A part is a view whose state is the page, and whose context has the estuary's game. A change of
 * plan frees that game, so an operation must not use the game after making one. */
extern const struct view estuary_intro_part, estuary_race_part, estuary_sluices_part,
    estuary_choices_part, estuary_rules_part, estuary_share_part, estuary_days_part,
    estuary_help_part;

/* The parts that have a tab. Returns how many. */
int estuary_page_parts(const struct estuary_page *page, const struct view_context *context,
                       const struct view *parts[ESTUARY_PARTS_MAX]);
void estuary_page_turn(struct estuary_page *page, const struct view *part);
/* Leaves this estuary for another. */
void estuary_page_go(struct estuary_page *page, const struct estuary_id *id);
/* Frees all that belongs to this estuary. */
void estuary_page_clear(struct estuary_page *page);
/* Starts the search for the estuary, or looks how it goes. True once the puzzle is open. */
bool estuary_page_ready(struct estuary_page *page, const struct view_context *context);
struct bests *estuary_page_bests(struct estuary_page *page, const struct view_context *context);
/* Changes the plan by a line, or says why not. */
void estuary_page_command(struct estuary_page *page, const struct view_context *context,
                          const char *line);
/* Sets `preview` to the time that the line would give. */
void estuary_page_preview(struct estuary_page *page, const struct view_context *context,
                          const char *line);

/* Takes the board's draft into the plan. The board's menu changes it outside any operation. */
void estuary_race_settle(struct estuary_page *page, const struct view_context *context);

/* Draws the tabs and the times, and returns the room that is left for the part. */
struct canvas estuary_frame_draw(const struct estuary_page *page,
                                 const struct view_context *context, const struct canvas *canvas);
/* In a large room, draws the estuary's picture under `rows` of words, or else beside them. Returns
 * the part that is left for the words. */
struct canvas estuary_picture_draw(const struct view_context *context, const struct canvas *canvas,
                                   int rows);
unsigned estuary_medal_ink(int64_t par_ticks, int64_t ticks);

#endif
