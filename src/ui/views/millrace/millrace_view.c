/* The race as a board. Left and right pick a site, up and down pick a work, and what putting the
 * one on the other would do is always on show. */
#include <stdlib.h>

#include "ui/views/about/about.h"
#include "ui/views/millrace/millrace_move.h"
#include "ui/views/millrace/millrace_picture.h"
#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    CRAMPED_ROWS = 9,
    LOWER_ROWS_MIN = 7, /* with their rule */
    LIST_WIDTH = 31,
};

/* The list's keys are one more than the works, with 0 for clearing a site. */
struct race {
    struct list list;
    struct query_things works;
    struct predict_move move;
    int picture_rows;
    struct scene_moment moment;
    bool drawn;
    bool visited;
    bool filling; /* the last move took a new work to an empty site */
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

/* The cursor starts on a move worth seeing: the first idle work, on the first empty site. */
static void suggest(struct race *race)
{
    const int empty = query_site_of(&race->move.before, PACK_NONE);
    race->move.site = empty == PACK_NONE ? 0 : empty;
    for (int i = race->works.count - 1; i >= 0; i--)
        if (query_site_of(&race->move.before, race->works.items[i]) ==
            (empty == PACK_NONE ? 0 : PACK_NONE))
            list_select(&race->list, race->works.items[i] + 1);
}

static void refresh(struct race *race, const struct view_context *context)
{
    struct predict_move *move = &race->move;
    query_millrace(context->sim, &move->before);
    query_works(context->sim, &race->works);
    list_begin(&race->list);
    for (int i = 0; i < race->works.count; i++)
        list_add(&race->list, race->works.items[i] + 1);
    list_add(&race->list, 0);
    list_end(&race->list);
    if (!race->visited)
        suggest(race);
    race->visited = true;
    move->work = list_selected(&race->list) - 1;
    predict_move_try(context->trial, context->sim, move);
}

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    const struct race *race = state;
    const int work = item.key - 1;
    const unsigned flags = selected ? INK_REVERSE : 0;
    if (work == PACK_NONE) {
        canvas_text(row, 0, 0, INK_DIM | flags, "(nothing)");
        return;
    }
    const int site = query_site_of(&race->move.before, work);
    struct query_line facts =
        query_line("%2d ft %6s", query_fall_ft(context->sim, work),
                   site == PACK_NONE ? "" : query_line("site %d", site + 1).text);
    if (row->width > LIST_WIDTH)
        query_line_add(&facts, " %2d spare",
                       race->move.before.fall_ft - race->move.before.taken_ft);
    const int x = canvas_right(row, row->width, 0, INK_DIM, facts.text);
    canvas_fit(row, 0, 0, x - 1, (site == PACK_NONE ? INK_PLAIN : INK_WATER) | flags,
               query_title(context->sim, work));
}

static void draw_work(const struct view_context *context, const struct canvas *pane, int y,
                      int work)
{
    const struct describe_context words = view_describe(context);
    struct rows rows = {0};
    describe_work(&words, work, action_key(context->keys, ACTION_MORE).text, &rows);
    y = rows_draw(&rows, ROWS_SENTENCES, pane, y);
    rows_free(&rows);
    /* Without a heading, the rules would read as what is happening now. */
    if (y + 1 < pane->height && millrace_move_draw_rules(context, pane, y + 1, work) > y + 1)
        widget_rule(pane, y, "Its rules");
}

static void draw_move(const struct race *race, const struct view_context *context,
                      const struct canvas *pane)
{
    view_button(context, pane, ACTION_EXPLAIN);
    /* The labels and the list already say what the move is, so a short pane drops its title. */
    const int y = millrace_move_draw(&race->move, context, pane,
                                     pane->height < 3 && race->move.changes ? -1 : 0);
    if (y > pane->height && pane->height > 3)
        about_more(context, pane);
    if (race->move.work != PACK_NONE && y < pane->height)
        draw_work(context, pane, y + (pane->height > 8), race->move.work);
}

static void draw_lower(struct race *race, const struct view_context *context,
                       const struct canvas *lower)
{
    const bool narrow = lower->width < VIEW_NARROW;
    const int list_rows = narrow ? widget_max(lower->height / 3, 1) : lower->height;
    const struct canvas left =
        canvas_part(lower, 0, 0, narrow ? lower->width : LIST_WIDTH - 1, list_rows);
    const struct canvas pane = narrow ? widget_below(lower, list_rows)
                                      : canvas_part(lower, LIST_WIDTH + 2, 0,
                                                    lower->width - LIST_WIDTH - 2, lower->height);
    list_draw(&race->list, context, &left, draw_row, race);
    if (!narrow)
        widget_divider(lower, LIST_WIDTH);
    draw_move(race, context, &pane);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct race *race = state;
    refresh(race, context);
    const bool cramped = canvas->height < CRAMPED_ROWS;
    const int label_rows = cramped ? RACE_LABEL_ROWS - 1 : RACE_LABEL_ROWS;
    const int spare = canvas->height - label_rows - LOWER_ROWS_MIN;
    const int rows =
        widget_min(spare, MILLRACE_ROWS_MIN + 2 + widget_max(spare - MILLRACE_ROWS_MIN - 2, 0) / 3);
    race->picture_rows = rows < MILLRACE_ROWS_MIN ? 0 : widget_min(rows, MILLRACE_ROWS_MAX);
    race->drawn = false;
    const struct canvas board =
        canvas_part(canvas, 0, 0, canvas->width, race->picture_rows + label_rows);
    const struct canvas lower = widget_below(canvas, board.height + !cramped);
    race_labels_draw(&race->move, context, &board, race->picture_rows);
    if (!cramped)
        widget_rule(canvas, board.height,
                    describe_fall(&race->move.before, &race->move.after).text);
    draw_lower(race, context, &lower);
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct race *race = state;
    struct scene_moment moment = scene_now(context, query_tide(context->sim, 1.0).tide);
    moment.time_ms -= moment.time_ms % MILLRACE_BEAT_MS;
    if (race->picture_rows == 0 || (race->drawn && !scene_moved(&race->moment, &moment)))
        return;
    const struct canvas picture = canvas_part(canvas, 0, 0, canvas->width, race->picture_rows);
    millrace_draw(context, &picture, &race->move.before, &moment);
    race->moment = moment;
    race->drawn = true;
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

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct race *race = state;
    struct predict_move *move = &race->move;
    refresh(race, context);
    const int there = move->before.site[move->site].work;
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        const int site = move->site + (action == ACTION_LEFT ? -1 : 1);
        move->site = site >= 0 && site < move->before.sites ? site : move->site;
    } else if (action == ACTION_SELECT && move->work != there) {
        race->filling = there == PACK_NONE && query_site_of(&move->before, move->work) == PACK_NONE;
        view_command(context, "%s", move->command.text);
    } else if (action == ACTION_REMOVE && there != PACK_NONE) {
        view_command(context, "lift %s", query_id(context->sim, there));
    } else if (action == ACTION_EXPLAIN) {
        race_page_open(context, move->work, move->site);
    } else if (action == ACTION_SAVE) {
        view_ask(context, "Save this layout as", "layout save ",
                 query_here(context->sim) == PACK_NONE
                     ? ""
                     : query_id(context->sim, query_here(context->sim)));
    } else if (action == ACTION_LOAD) {
        race_page_layouts(context);
    } else {
        return list_act(&race->list, action) || act_on_work(context, action, move->work);
    }
    return true;
}

/* A second click on a site makes the move. */
static void click(void *state, const struct view_context *context, int site)
{
    struct race *race = state;
    if (site == race->move.site)
        (void)act(state, context, ACTION_SELECT);
    race->move.site = site;
}

/* After a new work is put on an empty site, the cursor moves on to the next such move. */
static void done(void *state, const struct view_context *context, const struct sim_outcome *outcome)
{
    struct race *race = state;
    refresh(race, context);
    bool has_idle = false;
    for (int i = 0; i < race->works.count; i++)
        has_idle = has_idle || query_site_of(&race->move.before, race->works.items[i]) == PACK_NONE;
    if (outcome->verb == SIM_PLACE && race->filling && has_idle &&
        query_site_of(&race->move.before, PACK_NONE) != PACK_NONE)
        suggest(race);
    race->filling = false;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    (void)state;
    view_hint(out, ACTION_SELECT, "place");
    view_hint(out, ACTION_MORE, "buy");
    view_hint(out, ACTION_RIGHT, "site");
    view_hint(out, ACTION_DOWN, "work");
    view_hint(out, ACTION_EXPLAIN, "rules");
    view_hint(out, ACTION_REMOVE, "lift");
    view_hint(out, ACTION_SAVE, "save");
    view_hint(out, ACTION_LOAD, "load");
    view_hint(out, ACTION_BUY_MAX, "max");
    if (query_has(context->sim, PACK_FEATURE_QUEUE))
        view_hint(out, ACTION_QUEUE, "queue");
}

static void release(void *state)
{
    struct race *race = state;
    list_free(&race->list);
    free(race->works.items);
}

const struct view millrace_view = {
    .name = "race",
    .title = "Race",
    .help =
        "A work makes nothing until it has a site here, and takes its feet of fall from the top "
        "down. Left and right pick a site, up and down pick a work, and what that move would "
        "change is shown before you make it. Under each site is what its neighbours multiply it "
        "by; > marks what it would become, and ~ a site that drowns at high water. Moves are "
        "free. A layout outlasts every reset, and one saved under a port's name is used there.",
    .state_bytes = sizeof(struct race),
    .tall = true,
    .attention = QUERY_ATTEND_RACE,
    .shown = shown,
    .news = news,
    .draw = draw,
    .animate = animate,
    .act = act,
    .click = click,
    .hints = hints,
    .done = done,
    .release = release,
};
