/* The page that shows the whole description of one thing. */
#include "query/world/ports.h"
#include "ui/screen/drafting.h"
#include "ui/views/about/about.h"
#include "ui/views/ports/route.h"
#include "ui/views/views.h"
#include "ui/widget/panes.h"
#include "ui/widget/picture.h"
#include "ui/widget/widget.h"

enum {
    TEXT_WIDTH_MIN = 42,
    ROOMY_WIDTH = 110, /* from which the picture has a pane of its own */
};

struct about {
    int thing;
    struct widget_scroll scroll;
    struct picture picture;
};

struct page {
    const struct view_context *context;
    int thing;
};

void about_open(const struct view_context *context, int thing)
{
    struct about *about = view_open(context, &about_view);
    *about = (struct about){.thing = thing};
}

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct page *page = data;
    return about_draw(page->context, canvas, y, page->thing, false);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct about *about = state;
    const int scene = picture_scene_of(context->pack, about->thing);
    const struct page page = {context, about->thing};
    about->picture = (struct picture){0};
    if (scene == PACK_NONE) {
        panes_text(&about->scroll, context, canvas, draw_page, &page);
        return;
    }
    int width = context->pack->things[scene].picture.width;
    width = widget_min(width, widget_min(canvas->width / 2, canvas->width - TEXT_WIDTH_MIN));
    width =
        canvas->width < VIEW_NARROW ? 0 : widget_max(width, canvas->width - PANES_PROSE_WIDTH - 5);
    const int text_x = width > 0 ? width + 3 : 1;
    const struct canvas text =
        canvas_part(canvas, text_x, 0, canvas->width - text_x, canvas->height);
    picture_place(&about->picture, context, about->thing, 1, 0, width, canvas->height);
    if (canvas->width >= ROOMY_WIDTH && about->picture.height > 0) {
        about->picture.height = canvas->height;
        widget_divider(canvas, text_x - 1);
    }
    widget_page(&about->scroll, &text, draw_page, &page);
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct about *about = state;
    picture_animate(&about->picture, context, canvas);
}

static bool is_place(const struct about *about, const struct view_context *context)
{
    return about->thing == PACK_NONE || context->pack->things[about->thing].kind == PACK_PORT;
}

static bool has_factors(const struct about *about, const struct view_context *context)
{
    return !is_place(about, context) && context->pack->things[about->thing].kind == PACK_LAYER &&
           context->pack->things[about->thing].layer.gives != PACK_NONE;
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct about *about = state;
    if (action == ACTION_ROUTE && is_place(about, context))
        route_open(context, about->thing);
    else if (action == ACTION_DRAFT_FOR && is_place(about, context))
        drafting_offer(context, about->thing);
    else if (action == ACTION_EXPLAIN && has_factors(about, context))
        view_explain(context, about->thing);
    else if (action == ACTION_EXPLAIN)
        view_close(context);
    else
        return widget_scroll_act(&about->scroll, action) ||
               about_act(context, action, about->thing);
    return true;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    const struct about *about = state;
    about_hints(context, out, about->thing);
    if (is_place(about, context) && query_ships(context->sim) > 0)
        view_hint(out, ACTION_ROUTE, "ships");
    if (is_place(about, context))
        view_hint(out, ACTION_DRAFT_FOR, "draft");
    if (has_factors(about, context))
        view_hint(out, ACTION_EXPLAIN, "factors");
}

static void done(void *state, const struct view_context *context, const struct sim_outcome *outcome)
{
    (void)state;
    if (outcome->verb == SIM_SAIL || outcome->verb == SIM_GO)
        (void)view_open(context, &mill_view);
}

const struct view about_view = {
    .name = "about",
    .title = "About",
    .help = "All that is known of one thing, and what taking it would gain and lose.",
    .state_bytes = sizeof(struct about),
    .page = true,
    .tall = true,
    .draw = draw,
    .animate = animate,
    .act = act,
    .hints = hints,
    .done = done,
};
