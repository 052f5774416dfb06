/* The board's draft, and the keys that edit it. */
#include "ui/views/millrace/board.h"

#include <stdlib.h>

#include "describe/world/millrace.h"
#include "ui/screen/screen_state.h"

void board_free(struct board *board)
{
    predict_trial_free(board->drafted);
    list_free(&board->list);
    free(board->works.items);
}

static void board_fill_list(struct board *board, const struct sim *sim)
{
    query_works(sim, &board->works);
    list_begin(&board->list);
    for (int i = 0; i < board->works.count; i++)
        list_add(&board->list, board->works.items[i] + 1);
    list_add(&board->list, 0);
    list_end(&board->list);
    /* The cursor starts on the work that is on the first site, so that it suggests no move. */
    if (!board->visited && board->draft.layout.works[0] != PACK_NONE)
        list_select(&board->list, board->draft.layout.works[0] + 1);
    board->visited = true;
}

void board_refresh(struct board *board, const struct view_context *context)
{
    struct board_draft *draft = &board->draft;
    const struct query_layout running = query_layout(context->sim);
    draft->differs = draft->differs && !query_layout_same(&draft->layout, &running);
    if (!draft->differs)
        draft->layout = running;
    if (board->drafted == NULL)
        board->drafted = predict_trial_new();
    board_fill_list(board, context->sim);
    predict_relayout(board->drafted, context->sim, &draft->layout, &board->compared);
    board->move.work = list_selected(&board->list) - 1;
    board->move.inserts = false;
    predict_move_try(context->trial, predict_trial_sim(board->drafted), &board->move);
}

static void board_remember(struct board_draft *draft)
{
    if (draft->past_count == BOARD_UNDO_MAX)
        memmove(draft->past, draft->past + 1, (size_t)--draft->past_count * sizeof *draft->past);
    draft->past[draft->past_count++] = draft->layout;
}

static void board_change(struct board_draft *draft, const struct query_layout *layout)
{
    if (query_layout_same(layout, &draft->layout))
        return;
    board_remember(draft);
    draft->layout = *layout;
    draft->differs = true;
    draft->keeps_undo = true;
}

void board_set(struct board *board, const struct view_context *context,
               const struct query_layout *layout)
{
    board_refresh(board, context);
    board_change(&board->draft, layout);
}

static void board_take_back(struct board_draft *draft)
{
    draft->layout = draft->past[--draft->past_count];
    draft->differs = true;
    draft->keeps_undo = true;
}

/* An entry of the menu is a number for each site. The game may not be the screen's, so ids could
 * not be looked up when one is picked. */
static void board_offer(const struct view_context *context, const char *words,
                        const struct query_layout *layout)
{
    struct query_line entry = {0};
    for (int site = 0; site < PACK_SITES_MAX; site++)
        query_line_add(&entry, " %d", layout->works[site]);
    view_menu_add(context, words, "%s", entry.text);
}

static void board_pick(void *draft, const struct view_context *context, const char *entry)
{
    (void)context;
    struct query_layout layout;
    for (int site = 0; site < PACK_SITES_MAX; site++) {
        char *end = NULL;
        layout.works[site] = (int)strtol(entry, &end, 10);
        entry = end;
    }
    board_change(draft, &layout);
}

/* The move has a cost that the player may not have meant, so they choose how to pay it. */
static void board_ask(struct board *board, const struct view_context *context)
{
    const struct predict_move *move = &board->move;
    const struct query_millrace *after = &move->result.after;
    view_menu_for(context, describe_move_cost(context->sim, move).text, board_pick);
    context->screen->dialog.pick_state = &board->draft;
    board_offer(context, "Change nothing", &board->draft.layout);
    board_offer(context,
                move->lacking_ft > 0 ? "Make the move, and let a work stand idle" : "Make the move",
                &move->result.layout);
    for (int site = 0; site < after->sites && move->lacking_ft > 0; site++) {
        const struct query_site *other = &after->site[site];
        if (other->work == move->work || other->fall_ft < move->lacking_ft ||
            query_work_barred(context->sim, other->work))
            continue;
        struct query_layout layout = move->result.layout;
        layout.works[site] = PACK_NONE;
        board_offer(context,
                    query_line("Make the move, and lift %s (%d ft)",
                               query_title(context->sim, other->work), other->fall_ft)
                        .text,
                    &layout);
    }
}

static void board_make_move(struct board *board, const struct view_context *context, int work,
                            bool inserts)
{
    struct predict_move *move = &board->move;
    move->work = work;
    move->inserts = inserts;
    predict_move_try(context->trial, predict_trial_sim(board->drafted), move);
    if (move->barred)
        view_say(context, INK_WARN, "%s is not allowed here.", query_title(context->sim, work));
    else if ((move->pushed_off != PACK_NONE && !board->replaces_freely) || move->lacking_ft > 0)
        board_ask(board, context);
    else
        board_change(&board->draft, &move->result.layout);
}

static void board_discard(struct board *board, const struct view_context *context)
{
    struct board_draft *draft = &board->draft;
    const struct query_layout running = query_layout(context->sim);
    if (draft->differs) {
        board_change(draft, &running);
        view_say(context, INK_PLAIN, "The draft is set aside. %s brings it back.",
                 action_key(context->keys, ACTION_DISCARD).text);
    } else if (draft->past_count > 0) {
        board_take_back(draft);
    } else {
        view_say(context, INK_WARN, "There is no draft.");
    }
}

bool board_act(struct board *board, const struct view_context *context, enum action action)
{
    struct predict_move *move = &board->move;
    board_refresh(board, context);
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        const int site = move->site + (action == ACTION_LEFT ? -1 : 1);
        move->site = site >= 0 && site < move->result.before.sites ? site : move->site;
    } else if (action == ACTION_SELECT || action == ACTION_INSERT) {
        board_make_move(board, context, move->work, action == ACTION_INSERT);
    } else if (action == ACTION_REMOVE) {
        board_make_move(board, context, PACK_NONE, false);
    } else if (action == ACTION_DISCARD) {
        board_discard(board, context);
    } else if (action == ACTION_UNDO && board->draft.keeps_undo && board->draft.past_count > 0) {
        board_take_back(&board->draft);
    } else {
        return list_act(&board->list, action);
    }
    return true;
}

bool board_click(struct board *board, int site)
{
    const bool again = site == board->move.site;
    board->move.site = site;
    return again;
}

void board_hints(const struct board *board, struct view_hints *hints)
{
    view_hint(hints, ACTION_SELECT, "place");
    view_hint(hints, ACTION_RIGHT, "site");
    view_hint(hints, ACTION_DOWN, "work");
    view_hint(hints, ACTION_REMOVE, "lift");
    if (board->draft.differs)
        view_hint(hints, ACTION_DISCARD, "set aside");
    view_hint(hints, ACTION_INSERT, "insert");
}
