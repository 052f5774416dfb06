/* A visit: another player's mill, running on the screen's own copy. Nothing here can change it. */
#include <string.h>

#include "describe/harbour/harbour.h"
#include "pack/source.h"
#include "ui/views/views.h"
#include "ui/widget/rows.h"
#include "ui/widget/scene.h"
#include "ui/widget/widget.h"

enum {
    WORDS_WIDTH = 38,
    WIDE_WORDS_WIDTH = 50,
    PICTURE_WIDTH = 24, /* at the least */
    LABEL_WIDTH = 15,
    PICTURE_ROWS = 8,
};

struct state {
    struct harbour_visit *visit;
    int64_t began_ms;
    struct widget_scroll scroll;
    int scene;
    int picture_width;
    bool drawn;
    struct scene_moment moment;
};

static void release(void *data)
{
    struct state *state = data;
    harbour_visit_free(state->visit);
    state->visit = NULL;
}

/* The visitor's game may have been replaced while the visit was prepared. */
void visit_view_open(const struct view_context *context, struct harbour_visit *visit)
{
    if (!pack_same_source(query_pack(visit->sim), context->pack)) {
        harbour_visit_free(visit);
        return;
    }
    struct state *state = view_open(context, &visit_view);
    release(state);
    *state = (struct state){.visit = visit, .began_ms = context->frame->now_ms};
}

static struct view_context there(const struct state *state, const struct view_context *context)
{
    struct view_context other = *context;
    other.sim = state->visit->sim;
    other.pack = query_pack(other.sim);
    other.visitor = context->sim;
    return other;
}

/* Figures line up in one column, wherever they fit. */
static int draw_words(const void *data, const struct canvas *canvas, int y)
{
    const struct rows *rows = data;
    for (int i = 0; i < rows->count; i++) {
        struct row *row = &rows->items[i];
        const int x = canvas_columns(row->label) + 1;
        if (x == 1 || x > LABEL_WIDTH || LABEL_WIDTH + canvas_columns(row->text) > canvas->width) {
            y = rows_draw(&(struct rows){.items = row, .count = 1}, ROWS_COLUMNS, canvas, y);
            continue;
        }
        y += row->gap;
        canvas_text(canvas, 0, y, INK_DIM, row->label);
        canvas_text(canvas, LABEL_WIDTH, y++, rows_ink(row->tone), row->text);
    }
    return y;
}

static void draw(void *data, const struct view_context *context, const struct canvas *canvas)
{
    struct state *state = data;
    harbour_visit_follow(state->visit, context->frame->now_ms - state->began_ms);
    const struct view_context other = there(state, context);
    state->scene = scene_of_mill(&other);
    state->drawn = false;
    state->picture_width = 0;
    if (state->scene != PACK_NONE && canvas->width >= WORDS_WIDTH + PICTURE_WIDTH &&
        canvas->height >= PICTURE_ROWS)
        state->picture_width =
            canvas->width - widget_clamp(canvas->width / 3, WORDS_WIDTH + 1, WIDE_WORDS_WIDTH + 2);
    const int width = widget_min(canvas->width - state->picture_width - 2, WIDE_WORDS_WIDTH);
    const struct canvas words =
        canvas_part(canvas, state->picture_width + 2, 0, width, canvas->height);
    struct rows rows = {0};
    describe_visit(context->sim, state->visit, context->notation, &rows);
    widget_page(&state->scroll, &words, draw_words, &rows);
    rows_free(&rows);
}

static void animate(void *data, const struct view_context *context, const struct canvas *canvas)
{
    struct state *state = data;
    if (state->picture_width == 0)
        return;
    harbour_visit_follow(state->visit, context->frame->now_ms - state->began_ms);
    const struct view_context other = there(state, context);
    const struct scene_moment moment = scene_now(&other, query_tide(other.sim, 1).tide);
    if (state->drawn && !scene_moved(&state->moment, &moment))
        return;
    state->drawn = true;
    state->moment = moment;
    const struct canvas area = canvas_part(canvas, 0, 0, state->picture_width, canvas->height);
    scene_draw(&other, &area, state->scene, &moment);
}

static bool act(void *data, const struct view_context *context, enum action action)
{
    struct state *state = data;
    if (action != ACTION_EDIT)
        return widget_scroll_act(&state->scroll, action);
    harbour_view_ask_note(context, state->visit->name);
    return true;
}

static void hints(const void *data, const struct view_context *context, struct view_hints *out)
{
    (void)data;
    if (context->frame->harbour->me != NULL)
        view_hint(out, ACTION_EDIT, "note");
    view_hint(out, ACTION_DOWN, "scroll");
}

const struct view visit_view = {
    .name = "visit",
    .title = "A visit",
    .help = "Another player's game as it is this second, worked out from their card. It shows only "
            "what you have met in your own.",
    .state_bytes = sizeof(struct state),
    .page = true,
    .tall = true,
    .draw = draw,
    .animate = animate,
    .act = act,
    .hints = hints,
    .release = release,
};
