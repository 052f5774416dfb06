/* The player's race on a board, with a draft for each mill. */
#include <stdlib.h>

#include "base/mem.h"
#include "query/foreman.h"
#include "ui/screen/drafting.h"
#include "ui/views/millrace/board.h"
#include "ui/views/millrace/millrace_move.h"
#include "ui/views/views.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    ROOMY_ROWS = 12,
};

struct race {
    struct board board;
    int slot;                   /* whose draft is on the board: 0 for home, and then each port */
    struct board_draft *drafts; /* by slot; NULL until a second mill is drafted for */
    int slots;
    int top; /* the rows above the board */
};

static bool shown(const struct view_context *context)
{
    return query_millrace_open(context->sim);
}

static int64_t news(const struct view_context *context)
{
    struct query_things works = {0};
    query_works(context->sim, &works);
    free(works.items);
    return works.count;
}

/* Puts the chosen mill's draft on the board, and returns the game to lay out. */
static struct view_context follow(struct race *race, const struct view_context *context)
{
    const int place = drafting_place(context);
    const int slot = place == PACK_NONE ? 0 : place - context->pack->first[PACK_PORT] + 1;
    if (slot != race->slot) {
        race->slots = pack_count(context->pack, PACK_PORT) + 1;
        if (race->drafts == NULL)
            race->drafts = mem_new((size_t)race->slots, sizeof *race->drafts);
        race->drafts[race->slot] = race->board.draft;
        race->board.draft = race->drafts[slot];
        race->slot = slot;
    }
    race->board.sells = !drafting_is_ahead(context);
    return drafting_context(context, PREDICT_WITH_WORKS);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct race *race = state;
    const struct view_context mill = follow(race, context);
    const struct view_context voyage = drafting_context(context, PREDICT_ON_ARRIVAL);
    const bool at_port = drafting_place(context) != PACK_NONE;
    board_refresh(&race->board, &mill);
    race->top = canvas->height >= ROOMY_ROWS ? 1 + at_port
                                             : race->board.draft.differs || !race->board.sells;
    const struct canvas above = canvas_part(canvas, 1, 0, canvas->width - 2, race->top);
    const struct canvas below = widget_below(canvas, race->top);
    race_summary_draw(&race->board.compared, &mill, &voyage, &above);
    board_draw(&race->board, &mill, &voyage, &below);
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct race *race = state;
    const struct view_context mill = drafting_context(context, PREDICT_WITH_WORKS);
    const struct canvas below = widget_below(canvas, race->top);
    board_animate(&race->board, &mill, &below);
}

static bool act_on_work(const struct view_context *context, enum action action, int work)
{
    static const struct {
        enum action action;
        const char *verb;
        const char *count;
    } deeds[] = {{ACTION_MORE, "buy", ""},
                 {ACTION_BUY_TEN, "buy", " 10"},
                 {ACTION_BUY_MAX, "buy", " max"},
                 {ACTION_QUEUE, "queue", ""}};
    for (size_t i = 0; i < sizeof deeds / sizeof deeds[0] && work != PACK_NONE; i++)
        if (deeds[i].action == action) {
            view_command(context, "%s %s%s", deeds[i].verb, query_id(context->sim, work),
                         deeds[i].count);
            return true;
        }
    return false;
}

static struct query_layout_text save_command(const struct sim *sim, const char *name,
                                             const struct query_layout *layout)
{
    return query_layout_text(sim, query_line("layout save %s", name).text, layout);
}

/* The draft stays on the board until the game has that layout, so a refusal loses nothing. */
static void commit(struct race *race, const struct view_context *context)
{
    const struct board_draft *draft = &race->board.draft;
    const struct sim *sim = context->sim;
    if (drafting_is_ahead(context))
        view_command_line(
            context,
            save_command(sim, query_id(sim, drafting_place(context)), &draft->layout).text);
    else if (draft->differs)
        view_command_line(context, query_layout_text(sim, "layout set", &draft->layout).text);
    else
        view_say(context, INK_WARN, "There is no draft: this layout is at work.");
}

static bool take_name(void *state, const struct view_context *context, const char *name,
                      struct error *error)
{
    const struct race *race = state;
    const struct query_layout_text line =
        save_command(context->sim, name, &race->board.draft.layout);
    if (strchr(name, ' ') != NULL)
        return error_set(error, ERROR_USAGE, "a name is one word");
    if (!query_allows(context->sim, line.text, error))
        return false;
    view_command_line(context, line.text);
    return true;
}

static void pick_saved(void *state, const struct view_context *context, const char *name)
{
    struct race *race = state;
    const struct view_context mill = follow(race, context);
    struct query_layout layout;
    if (query_layout_saved(context->sim, name, &layout))
        board_set(&race->board, &mill, &layout);
    else
        view_say(context, INK_WARN, "That layout has a work that this game lacks.");
}

/* With nothing on the race there is nothing to compare or to lose, so the first work needs no
 * draft. */
static bool is_first_work(const struct board *board)
{
    const struct predict_move *move = &board->move;
    for (int site = 0; site < PACK_SITES_MAX; site++)
        if (board->draft.layout.works[site] != PACK_NONE)
            return false;
    return board->sells && !board->draft.differs && move->result.changes && move->lacking_ft == 0;
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct race *race = state;
    struct board *board = &race->board;
    const struct view_context mill = follow(race, context);
    const int place = drafting_place(context);
    board_refresh(board, &mill);
    if (action == ACTION_SELECT && is_first_work(board))
        view_command(context, "place %s %d", query_id(context->sim, board->move.work),
                     board->move.site + 1);
    else if (action == ACTION_COMMIT)
        commit(race, context);
    else if (action == ACTION_DRAFT_FOR && drafting_has_choice(context))
        drafting_choose(context);
    else if (action == ACTION_EXPLAIN)
        race_page_open(context, board);
    else if (action == ACTION_SAVE)
        view_ask_line(context, "Save this layout as",
                      place == PACK_NONE ? "" : query_id(context->sim, place), take_name);
    else if (action == ACTION_LOAD)
        race_menu_of_layouts(&mill, pick_saved);
    else
        return board_act(board, &mill, action) ||
               (board->sells && act_on_work(context, action, board->move.work));
    return true;
}

static void click(void *state, const struct view_context *context, int site)
{
    struct race *race = state;
    if (board_click(&race->board, site))
        (void)act(state, context, ACTION_SELECT);
}

/* If the command is undone, the draft that it committed is on the board again. */
static void done(void *state, const struct view_context *context, const struct sim_outcome *outcome)
{
    struct race *race = state;
    struct board_draft *draft = &race->board.draft;
    const struct query_layout running = query_layout(follow(race, context).sim);
    if (outcome->verb == SIM_UNDO && !draft->differs && draft->past_count > 0)
        draft->differs = !query_layout_same(&draft->layout, &running);
    draft->keeps_undo = draft->keeps_undo && outcome->verb == SIM_CRANK;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    const struct board *board = &((const struct race *)state)->board;
    view_hint(out, ACTION_SELECT, "place");
    if (board->draft.differs)
        view_hint(out, ACTION_COMMIT, "commit");
    else if (board->sells)
        view_hint(out, ACTION_MORE, "buy");
    board_hints(board, out);
    view_hint(out, ACTION_EXPLAIN, "rules");
    if (drafting_has_choice(context))
        view_hint(out, ACTION_DRAFT_FOR, "mill");
    view_hint(out, ACTION_SAVE, "save");
    view_hint(out, ACTION_LOAD, "load");
    if (!board->sells)
        return;
    view_hint(out, ACTION_MORE, "buy");
    view_hint(out, ACTION_BUY_MAX, "max");
    if (query_has(context->sim, PACK_FEATURE_QUEUE))
        view_hint(out, ACTION_QUEUE, "queue");
}

static bool has_draft(const void *state)
{
    const struct race *race = state;
    for (int slot = 0; slot < race->slots; slot++)
        if (slot != race->slot && race->drafts[slot].differs)
            return true;
    return race->board.draft.differs;
}

static void release(void *state)
{
    struct race *race = state;
    board_free(&race->board);
    free(race->drafts);
}

const struct view millrace_view = {
    .name = "race",
    .title = "Race",
    .help =
        "A work makes nothing until it has a site here, and takes its feet of fall and its "
        "horsepower from the top down. Left and right pick a site, up and down pick a work, and "
        "what that move would change is shown before you make it. Moves go into a draft, and the "
        "mill runs on as it was until you commit it. Under each site is what its neighbours "
        "multiply it by, and the steps of the tide in which it gets power; > marks what it would "
        "become, and ~ a site that drowns at high water. A layout outlasts every reset, and one "
        "kept for a port is used on sailing there.",
    .state_bytes = sizeof(struct race),
    .tall = true,
    .drafts = true,
    .attention = QUERY_ATTEND_RACE,
    .shown = shown,
    .news = news,
    .draw = draw,
    .animate = animate,
    .act = act,
    .click = click,
    .hints = hints,
    .done = done,
    .has_draft = has_draft,
    .release = release,
};
