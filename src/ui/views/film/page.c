/* The film's page: figures, the picture, a page of the day book, and the curve. */
#include <math.h>
#include <string.h>

#include "describe/words.h"
#include "describe/world/film.h"
#include "describe/world/letters.h"
#include "query/resources.h"
#include "ui/views/film/parts.h"
#include "ui/widget/picture.h"
#include "ui/widget/widget.h"

enum {
    TIDE_MS = 8000,    /* the real tide would flicker, so the film has one of its own */
    SCENERY_TIMES = 3, /* as fast as in play */
    SKY_TIMES = 60,
    SHOT_TIMES = 2,
    SHOT_PLAYS_MS = 2999,
    WRITING_BYTES_PER_S = 250,
    BOOK_WIDTH = 100,
    DATE_WIDTH = 16,
};

static void draw_figures(const struct film_moment *moment, const struct canvas *row)
{
    const struct view_context *context = &moment->context;
    const struct query_line readout = describe_readout_words(context->sim);
    const int64_t tick = query_tick(context->sim);
    const int end_x = canvas_right(row, row->width - 1, 0, INK_MOON, readout.text) - 2;
    canvas_text(row, 1, 0, INK_TITLE, describe_date_words(tick).text);
    int x = DATE_WIDTH + 2;
    PACK_EACH (context->pack, PACK_RESOURCE, resource) {
        const char *title = query_title(context->sim, resource);
        const int width = canvas_columns(title) + 9;
        if (!query_seen(context->sim, resource))
            continue;
        if (x + width > end_x)
            break;
        canvas_text(row, canvas_text(row, x, 0, INK_DIM, title) + 1, 0, INK_PLAIN,
                    view_held(context, query_ever(context->sim, resource)).text);
        x += width + 2;
    }
}

static struct scene_moment scenery_at(const struct film_moment *moment)
{
    const double turn = 2 * M_PI * (double)moment->at_ms / (double)TIDE_MS;
    struct scene_moment scenery = scene_now(&moment->context, moment->context.pack->tide);
    if (!moment->context.frame->settings->motion)
        return scenery;
    scenery.time_ms = 1 + moment->at_ms * SCENERY_TIMES;
    scenery.sky_ms = moment->at_ms * SKY_TIMES;
    scenery.water.level = (1 - cos(turn)) / 2;
    scenery.water.run = (double)scenery.time_ms / 1000;
    return scenery;
}

static void draw_picture(const struct film_moment *moment, const struct canvas *canvas)
{
    const struct view_context *context = &moment->context;
    const struct film_cue *cue = film_cue(moment->film, moment->still);
    const int shot = film_thing_in(moment->film, cue->shot, context->sim);
    int scene = shot != PACK_NONE ? picture_scene_of(context->pack, shot) : PACK_NONE;
    struct scene_moment scenery = scenery_at(moment);
    if (scene == PACK_NONE)
        scene = scene_of_mill(context);
    else if (context->pack->things[shot].kind == PACK_LAYER) /* its art plays once */
        scenery.time_ms = widget_min(cue->shot_age * FILM_STILL_MS * SHOT_TIMES, SHOT_PLAYS_MS);
    if (scene != PACK_NONE)
        scene_draw(context, canvas, scene, &scenery);
}

static struct query_line pace_words(const struct film_moment *moment)
{
    const int64_t at_ms = query_tick(moment->context.sim) * PACK_TICK_MS;
    if (!moment->playing)
        return query_line("paused at %s", duration_exact(at_ms).text);
    if (moment->speed_pct != 100)
        return query_line("%d%% speed", moment->speed_pct);
    return describe_film_speed(moment->film, moment->still);
}

static void draw_caption(const struct film_moment *moment, const struct canvas *row)
{
    const bool shot = film_cue(moment->film, moment->still)->shot != PACK_NONE;
    const struct query_line caption =
        describe_film_caption(moment->film, moment->still, moment->context.sim);
    const struct query_line pace = pace_words(moment);
    canvas_fill(row, 0, 0, row->width, 1, INK_BORDER, '-');
    if (pace.text[0] != '\0')
        canvas_right(row, row->width - 2, 0, moment->playing ? INK_DIM : INK_WARN,
                     query_line(" %s ", pace.text).text);
    if (caption.text[0] != '\0')
        canvas_printf(row, 2, 0, shot ? INK_NEW : INK_PLAIN, " %s ", caption.text);
}

/* Wipes all of `area` that the pen has not reached, after `columns` of writing. */
static void hide_unwritten(const struct canvas *area, int columns)
{
    for (int y = 0; y < area->height; y++) {
        const int x = widget_max(columns - y * area->width, 0);
        canvas_fill(area, x, y, area->width - x, 1, INK_PLAIN, ' ');
    }
}

/* Draws the page that is open at `still` at the foot of `canvas`. Returns the rows that it took. */
static int draw_entry(const struct film_moment *moment, int still, const struct canvas *canvas)
{
    const struct sim *sim = moment->context.sim;
    const struct film_cue *cue = film_cue(moment->film, still);
    const int beat = film_thing_in(moment->film, cue->page, sim);
    const bool latest = still == moment->still;
    const int x = canvas->width >= BOOK_WIDTH - 10 ? DATE_WIDTH : 0;
    const char *text = beat != PACK_NONE ? query_text(sim, beat) : moment->context.pack->text;
    const int rows = widget_wrap_rows(text, canvas->width - x);
    if (!latest && rows > canvas->height)
        return canvas->height;
    const int y = widget_max(canvas->height - rows, 0);
    const struct canvas words = canvas_part(canvas, x, y, canvas->width - x, canvas->height - y);
    if (x > 0 && beat != PACK_NONE)
        canvas_text(canvas, 0, y, INK_DIM, describe_date_words(query_first_tick(sim, beat)).text);
    widget_wrap_cut(&words, 0, latest ? INK_STORY : INK_DIM, text);
    const int64_t open_ms = (int64_t)cue->page_age * FILM_STILL_MS + moment->at_ms % FILM_STILL_MS;
    if (latest && moment->playing && moment->context.frame->settings->motion)
        hide_unwritten(&words, (int)(open_ms * WRITING_BYTES_PER_S / 1000));
    return words.height;
}

/* The open page is at the foot, and earlier ones fade above it. */
static void draw_book(const struct film_moment *moment, const struct canvas *canvas)
{
    const int width = widget_min(canvas->width - 2, BOOK_WIDTH + canvas->width / 8);
    int room = canvas->height;
    for (int still = moment->still; still >= 0 && room > 0;
         still -= film_cue(moment->film, still)->page_age + 1) {
        const struct canvas rest = canvas_part(canvas, (canvas->width - width) / 2, 0, width, room);
        room -= draw_entry(moment, still, &rest);
    }
}

static void draw_timeline(const struct film_moment *moment, const struct canvas *canvas)
{
    const struct canvas curve = canvas_part(canvas, 0, 0, canvas->width, canvas->height - 1);
    const struct canvas bar = widget_below(canvas, curve.height);
    if (curve.height > 0)
        film_curve_draw(moment, &curve);
    film_bar_draw(moment, &bar);
    if (curve.height >= 6 && moment->context.sim != NULL)
        canvas_text(&curve, 0, 1, INK_GRAIN,
                    describe_film_made(moment->context.sim, moment->context.notation).text);
    for (int x = 0; x < canvas->width; x++) {
        const struct canvas column = canvas_part(canvas, x, 0, 1, canvas->height);
        view_click_area(&moment->context, &column, film_still_at(moment->film, x, canvas->width));
    }
}

static void draw_waiting(const struct film_moment *moment, const struct canvas *canvas)
{
    const int pct = 100 * film_ready(moment->film) / (moment->still + 1);
    widget_wrap_centred(canvas, canvas->height / 2, INK_DIM,
                        query_line("Reading the ledger: %d%%", pct).text);
}

void film_page_draw(const struct film_moment *moment, const struct canvas *canvas)
{
    const int width = canvas->width;
    const int height = canvas->height;
    const int timeline_rows = height < 14 ? 1 : (height + 2) / 5;
    const int book_rows = height < 10 ? 1 : widget_max(height / 10, width < 70 ? 3 : 2);
    const int rule_y = height - timeline_rows - book_rows - 1 - (height >= 30);
    const struct canvas figures = canvas_part(canvas, 0, 0, width, 1);
    const struct canvas picture = canvas_part(canvas, 0, 1, width, widget_max(rule_y - 1, 0));
    const struct canvas rule = canvas_part(canvas, 0, rule_y, width, 1);
    const struct canvas book = canvas_part(canvas, 0, rule_y + 1, width, book_rows);
    const struct canvas timeline =
        canvas_part(canvas, 1, height - timeline_rows, widget_max(width - 2, 1), timeline_rows);
    view_button(&moment->context, &picture, ACTION_CRANK);
    draw_timeline(moment, &timeline);
    if (moment->context.sim == NULL) {
        draw_waiting(moment, &picture);
        return;
    }
    draw_figures(moment, &figures);
    draw_picture(moment, &picture);
    draw_caption(moment, &rule);
    draw_book(moment, &book);
}
