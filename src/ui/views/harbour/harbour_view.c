/* The harbour's tab: the shore with the first boards under it, or all the boards. Without room or
 * art for the shore, the players are a list. */
#include "base/mem.h"
#include "describe/harbour/harbour.h"
#include "ui/views/harbour/panels.h"
#include "ui/views/harbour/shore.h"
#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/widget.h"

enum {
    PLACES_BELOW = 5, /* on a board under the shore */
    PLACES_ALONE = 10,
    BOARD_ROWS = 1 + PLACES_BELOW,
    LEAST_BOARD_ROWS = 4,
    NAME_WIDTH = 26,
    WORDS_WIDTH = 30,
    LIST_ROWS = 8,
    LIST_WIDTH = 64,    /* beside the boards */
    LISTED_WIDTH = 150, /* from which it is there as well as the shore */
};

struct state {
    char selected[HARBOUR_FULL_NAME_MAX + 1]; /* by name, since players come and go */
    bool on_boards;
    struct shore shore;
    int shore_y;
    int shore_rows;
    struct list list;
    int listed; /* its selection, as last drawn */
    struct widget_scroll scroll;
    /* The boards, which are costly with many players, and what they were made from. */
    struct rows boards;
    uint64_t looks;
    int places;
};

/* The index of the selected player, which at first is the player's own; or -1. */
static int selected_index(const struct state *state, const struct harbour *harbour)
{
    const struct harbour_player *player = harbour_find(harbour, state->selected, NULL);
    if (player == NULL)
        player = harbour->me;
    return player != NULL ? (int)(player - harbour->players) : harbour->player_count > 0 ? 0 : -1;
}

static void select_index(struct state *state, const struct harbour *harbour, int index)
{
    if (harbour->player_count > 0)
        text_copy(state->selected, sizeof state->selected,
                  harbour->players[widget_clamp(index, 0, harbour->player_count - 1)].name);
}

static const struct rows *boards(struct state *state, const struct view_context *context,
                                 int places)
{
    if (state->looks != context->frame->harbour_looks || state->places != places) {
        rows_free(&state->boards);
        describe_boards(context->sim, context->frame->harbour, places, &state->boards);
        state->looks = context->frame->harbour_looks;
        state->places = places;
    }
    return &state->boards;
}

static void draw_heading(const struct state *state, const struct view_context *context,
                         const struct canvas *canvas)
{
    const struct harbour *harbour = context->frame->harbour;
    int x = 0;
    for (int page = 0; page < 2; page++) {
        const bool present = state->on_boards == (page == 1);
        const int from_x = x;
        x = canvas_printf(canvas, x, 0, present ? INK_TITLE : INK_DIM, present ? "[%s]" : " %s ",
                          page == 0 ? "Players" : "Boards");
        const struct canvas button = canvas_part(canvas, from_x, 0, x++ - from_x, 1);
        if (!present)
            view_button(context, &button, ACTION_TOGGLE);
    }
    const struct query_line words = describe_company_words(harbour);
    canvas_fit(canvas, widget_max(canvas->width - canvas_columns(words.text), x + 1), 0,
               canvas->width - x - 1, harbour->me == NULL ? INK_NEW : INK_DIM, words.text);
}

static void draw_row(void *data, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    const struct harbour *harbour = context->frame->harbour;
    const struct harbour_player *player = &harbour->players[item.key];
    const int width = widget_min(NAME_WIDTH, widget_max(row->width - WORDS_WIDTH, row->width / 3));
    (void)data;
    (void)selected;
    canvas_fit(row, 0, 0, width - 1, player == harbour->me ? INK_GOAL : INK_PLAIN, player->name);
    canvas_fit(row, width, 0, row->width - width,
               harbour_is_playing(player, harbour->now_ms) ? INK_GOOD : INK_DIM,
               describe_player_words(harbour, player).text);
}

static void draw_players(struct state *state, const struct view_context *context,
                         const struct canvas *area)
{
    const struct harbour *harbour = context->frame->harbour;
    list_begin(&state->list);
    for (int i = 0; i < harbour->player_count; i++)
        list_add(&state->list, i);
    list_end(&state->list);
    list_select(&state->list, selected_index(state, harbour));
    list_draw(&state->list, context, area, draw_row, state);
    state->listed = list_selected(&state->list);
}

/* Returns the row after it. */
static int draw_list(struct state *state, const struct view_context *context,
                     const struct canvas *canvas)
{
    const struct harbour *harbour = context->frame->harbour;
    const int room = canvas->height - 1;
    const int most = room > LIST_ROWS ? widget_max(room / 2, room - 3 * BOARD_ROWS) : room;
    const struct canvas area =
        canvas_part(canvas, 0, 1, canvas->width, widget_min(harbour->player_count, most));
    draw_players(state, context, &area);
    return area.height + 2;
}

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct canvas page = canvas_part(canvas, 0, 0, canvas->width - 1, canvas->height);
    return panels_draw(data, &page, y, false);
}

static struct canvas shore_area(const struct state *state, const struct canvas *canvas)
{
    return canvas_part(canvas, 1, state->shore_y, canvas->width - 2, state->shore_rows);
}

/* A click on a row of the list moves the list's own selection. */
static void follow_list(struct state *state, const struct view_context *context)
{
    if (state->list.count > 0 && list_selected(&state->list) != state->listed)
        select_index(state, context->frame->harbour, list_selected(&state->list));
    state->listed = list_selected(&state->list);
}

/* The shore stands under them, if they leave room. */
static void draw_boards(struct state *state, const struct view_context *context,
                        const struct canvas *canvas)
{
    const struct canvas page = canvas_part(canvas, 1, 1, canvas->width - 1, canvas->height - 1);
    widget_page(&state->scroll, &page, draw_page, boards(state, context, PLACES_ALONE));
    state->shore_rows =
        shore_rows(context->pack, canvas->width - 2, page.height - state->scroll.rows - 1);
    state->shore_y = canvas->height - state->shore_rows;
    const struct canvas area = shore_area(state, canvas);
    if (state->shore_rows > 0)
        shore_draw(&state->shore, context, &area, selected_index(state, context->frame->harbour));
}

static void draw(void *data, const struct view_context *context, const struct canvas *canvas)
{
    struct state *state = data;
    const struct canvas inside = widget_inset(canvas, 1);
    follow_list(state, context);
    draw_heading(state, context, &inside);
    state->shore_y = 1;
    state->shore_rows = 0;
    if (state->on_boards) {
        draw_boards(state, context, canvas);
        return;
    }
    const int room = canvas->height - 1;
    const int gap = room >= 4 * BOARD_ROWS;
    const int shares[] = {room - widget_max(room / 3, BOARD_ROWS + 2), room - BOARD_ROWS - gap,
                          room - LEAST_BOARD_ROWS, room};
    for (size_t i = 0; i < MEM_COUNT(shares) && state->shore_rows == 0; i++)
        state->shore_rows = shore_rows(context->pack, inside.width, shares[i]);
    int y = 1 + state->shore_rows + gap;
    if (state->shore_rows > 0) {
        const struct canvas area = shore_area(state, canvas);
        shore_draw(&state->shore, context, &area, selected_index(state, context->frame->harbour));
    } else {
        y = draw_list(state, context, &inside);
    }
    struct canvas below = widget_below(&inside, y);
    if (below.height < 3)
        return;
    if (state->shore_rows > 0 && below.width >= LISTED_WIDTH) {
        const struct canvas side = canvas_part(&below, 0, 0, LIST_WIDTH, below.height);
        const struct canvas rows = widget_below(&side, 1);
        widget_rule(&side, 0, "Players");
        draw_players(state, context, &rows);
        below = canvas_part(&below, LIST_WIDTH + 3, 0, below.width - LIST_WIDTH - 3, below.height);
    }
    panels_draw(boards(state, context, widget_min(PLACES_BELOW, below.height - 1)), &below, 0,
                true);
}

static void animate(void *data, const struct view_context *context, const struct canvas *canvas)
{
    struct state *state = data;
    const struct canvas area = shore_area(state, canvas);
    if (state->shore_rows > 0)
        shore_animate(&state->shore, context, &area);
}

static bool is_muted(const struct harbour *harbour, const struct harbour_player *player)
{
    return harbour_member_mutes(&harbour->member, harbour_sender(harbour, player).id);
}

static bool act_on_player(const struct view_context *context, const struct harbour_player *player,
                          enum action action)
{
    const struct harbour *harbour = context->frame->harbour;
    if (action == ACTION_SELECT)
        view_request(context, SCREEN_HARBOUR, NULL, query_line("visit %s", player->name).text);
    else if (action == ACTION_EDIT)
        harbour_view_ask_note(context, player->name);
    else if (action == ACTION_REMOVE && player != harbour->me)
        view_request(
            context, SCREEN_HARBOUR, NULL,
            query_line("%s %s", is_muted(harbour, player) ? "unmute" : "mute", player->name).text);
    else
        return false;
    return true;
}

/* Left and right walk along the shore, and past either end they go to the next tab. */
static bool move(struct state *state, const struct harbour *harbour, enum action action)
{
    const int at = selected_index(state, harbour);
    const int sideways =
        state->shore_rows > 0 ? (action == ACTION_RIGHT) - (action == ACTION_LEFT) : 0;
    const int page = state->shore_rows > 0 ? state->shore.shown + 1 : state->list.height;
    const int stride = widget_stride(action, page, harbour->player_count);
    if (stride == 0 &&
        (sideways == 0 || at + sideways < 0 || at + sideways >= harbour->player_count))
        return false;
    select_index(state, harbour, at + stride + sideways);
    return true;
}

static bool act(void *data, const struct view_context *context, enum action action)
{
    struct state *state = data;
    const struct harbour *harbour = context->frame->harbour;
    follow_list(state, context);
    const int at = selected_index(state, harbour);
    if (action == ACTION_TOGGLE)
        state->on_boards = !state->on_boards;
    else if (action == ACTION_NEW && harbour->me == NULL)
        harbour_view_ask_name(context);
    else if (state->on_boards)
        return widget_scroll_act(&state->scroll, action);
    else
        return move(state, harbour, action) ||
               (at >= 0 && act_on_player(context, &harbour->players[at], action));
    return true;
}

static void click(void *data, const struct view_context *context, int item)
{
    struct state *state = data;
    state->on_boards = false;
    if (item == selected_index(state, context->frame->harbour))
        act(state, context, ACTION_SELECT);
    else
        select_index(state, context->frame->harbour, item);
}

static void hints(const void *data, const struct view_context *context, struct view_hints *out)
{
    const struct state *state = data;
    const struct harbour *harbour = context->frame->harbour;
    const int at = state->on_boards ? -1 : selected_index(state, harbour);
    if (harbour->me == NULL)
        view_hint(out, ACTION_NEW, "join");
    if (at >= 0)
        view_hint(out, ACTION_SELECT, "visit");
    view_hint(out, ACTION_TOGGLE, state->on_boards ? "players" : "boards");
    if (at >= 0 && harbour->me != NULL && &harbour->players[at] != harbour->me) {
        view_hint(out, ACTION_EDIT, "note");
        view_hint(out, ACTION_REMOVE, is_muted(harbour, &harbour->players[at]) ? "unmute" : "mute");
    }
    view_hint(out, ACTION_DOWN, state->on_boards ? "scroll" : "next");
}

static bool shown(const struct view_context *context)
{
    return context->frame->harbour != NULL;
}

static void release(void *data)
{
    struct state *state = data;
    list_free(&state->list);
    rows_free(&state->boards);
}

const struct view harbour_view = {
    .name = "harbour",
    .title = "Harbour",
    .help = "The other players on this machine, and the boards. If you join, they can visit your "
            "game and leave notes. ':harbour post CODE' enters a plan for today's estuary, and "
            "':harbour leave' takes your card away.",
    .state_bytes = sizeof(struct state),
    .tall = true,
    .shown = shown,
    .draw = draw,
    .animate = animate,
    .act = act,
    .click = click,
    .hints = hints,
    .release = release,
};
