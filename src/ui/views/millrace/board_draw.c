/* The board's picture, its list of works, and the pane for the move under the cursor. */
#include "ui/views/about/about.h"
#include "ui/views/millrace/board.h"
#include "ui/views/millrace/millrace_move.h"
#include "ui/views/millrace/millrace_picture.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    CRAMPED_ROWS = 9,
    LOWER_ROWS_MIN = 6, /* with their rule */
    LIST_WIDTH = 31,
    MOVE_WIDTH_MAX = 80,
    THREE_PANES = 150,    /* columns, from which a work's rules have a pane of their own */
    WIDE_LOWER_ROWS = 15, /* that are then enough */
};

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    const struct board *board = state;
    const int work = item.key - 1;
    const unsigned flags = selected ? INK_REVERSE : 0;
    if (work == PACK_NONE) {
        canvas_text(row, 0, 0, INK_DIM | flags, "(nothing)");
        return;
    }
    const int site = query_site_of(&board->move.result.before, work);
    struct query_line facts =
        query_line("%2d ft %6s", query_fall_ft(context->sim, work),
                   site == PACK_NONE ? "" : query_line("site %d", site + 1).text);
    if (row->width > LIST_WIDTH)
        query_line_add(&facts, " %2d spare",
                       board->move.result.before.fall_ft - board->move.result.before.taken_ft);
    const int x = canvas_right(row, row->width, 0, INK_DIM, facts.text);
    canvas_fit(row, 0, 0, x - 1, (site == PACK_NONE ? INK_PLAIN : INK_WATER) | flags,
               query_title(context->sim, work));
}

static void draw_work(const struct board *board, const struct view_context *context,
                      const struct canvas *pane, int y, bool with_rules)
{
    const int work = board->move.work;
    const struct describe_context words = view_describe(context);
    struct rows rows = {0};
    if (board->sells)
        describe_work(&words, work, action_key(context->keys, ACTION_MORE).text, &rows);
    y = rows_draw(&rows, ROWS_SENTENCES, pane, y);
    rows_free(&rows);
    /* Without a heading, the rules would read as what is happening now. */
    if (with_rules && y + 1 < pane->height &&
        millrace_move_draw_rules(context, pane, y + 1, work) > y + 1)
        widget_rule(pane, y, "Its rules");
}

static void draw_move(const struct board *board, const struct view_context *context,
                      const struct view_context *voyage, const struct canvas *pane, bool with_rules)
{
    view_button(context, pane, ACTION_EXPLAIN);
    /* The labels and the list already say what the move is, so a short pane drops its title. */
    const int y = millrace_move_draw(&board->move, context, voyage, pane,
                                     pane->height < 3 && board->move.result.changes ? -1 : 0);
    if (y > pane->height && pane->height > 3)
        about_more(context, pane);
    if (board->move.work != PACK_NONE && y < pane->height)
        draw_work(board, context, pane, y + (pane->height > 8), with_rules);
}

static void draw_move_and_rules(const struct board *board, const struct view_context *context,
                                const struct view_context *voyage, const struct canvas *pane)
{
    const int x = widget_min(pane->width / 2, MOVE_WIDTH_MAX);
    const struct canvas move = canvas_part(pane, 0, 0, x - 1, pane->height);
    const struct canvas rules = canvas_part(pane, x + 2, 0, pane->width - x - 2, pane->height);
    draw_move(board, context, voyage, &move, false);
    widget_divider(pane, x);
    view_button(context, &rules, ACTION_EXPLAIN);
    if (board->move.work != PACK_NONE &&
        millrace_move_draw_rules(context, &rules, 1, board->move.work) > 1)
        canvas_text(&rules, 0, 0, INK_TITLE, "Its rules");
}

static void draw_lower(struct board *board, const struct view_context *context,
                       const struct view_context *voyage, const struct canvas *lower)
{
    const bool narrow = lower->width < VIEW_NARROW;
    const int list_rows = narrow ? widget_max(lower->height / 3, 1) : lower->height;
    const struct canvas left =
        canvas_part(lower, 0, 0, narrow ? lower->width : LIST_WIDTH - 1, list_rows);
    const struct canvas pane = narrow ? widget_below(lower, list_rows)
                                      : canvas_part(lower, LIST_WIDTH + 2, 0,
                                                    lower->width - LIST_WIDTH - 2, lower->height);
    list_draw(&board->list, context, &left, draw_row, board);
    if (!narrow)
        widget_divider(lower, LIST_WIDTH);
    if (lower->width >= THREE_PANES)
        draw_move_and_rules(board, context, voyage, &pane);
    else
        draw_move(board, context, voyage, &pane, true);
}

void board_draw(struct board *board, const struct view_context *context,
                const struct view_context *voyage, const struct canvas *canvas)
{
    board_refresh(board, context);
    const bool cramped = canvas->height < CRAMPED_ROWS;
    const int label_rows =
        cramped ? RACE_LABEL_ROWS - 1 : RACE_LABEL_ROWS + (board->compared.after.steps > 0);
    const int spare = canvas->height - label_rows - LOWER_ROWS_MIN;
    int rows =
        widget_min(spare, MILLRACE_ROWS_MIN + 2 + widget_max(spare - MILLRACE_ROWS_MIN - 2, 0) / 3);
    if (canvas->width >= THREE_PANES)
        rows =
            widget_max(rows, canvas->height - label_rows -
                                 widget_min(WIDE_LOWER_ROWS, board->list.count + LOWER_ROWS_MIN));
    board->picture_rows = rows < MILLRACE_ROWS_MIN ? 0 : widget_min(rows, MILLRACE_ROWS_MAX);
    board->drawn = false;
    const struct canvas sites =
        canvas_part(canvas, 0, 0, canvas->width, board->picture_rows + label_rows);
    const struct canvas lower = widget_below(canvas, sites.height + !cramped);
    race_labels_draw(&board->move, context, &sites, board->picture_rows);
    if (!cramped)
        widget_rule(canvas, sites.height,
                    describe_fall(&board->move.result.before, &board->move.result.after).text);
    draw_lower(board, context, voyage, &lower);
}

void board_animate(struct board *board, const struct view_context *context,
                   const struct canvas *canvas)
{
    struct scene_moment moment = scene_now(context, query_tide(context->sim, 1.0).tide);
    moment.time_ms -= moment.time_ms % MILLRACE_BEAT_MS;
    if (board->picture_rows == 0 || (board->drawn && !scene_moved(&board->moment, &moment)))
        return;
    const struct canvas picture = canvas_part(canvas, 0, 0, canvas->width, board->picture_rows);
    millrace_draw(context, &picture, &board->move.result.before, &moment);
    board->moment = moment;
    board->drawn = true;
}
