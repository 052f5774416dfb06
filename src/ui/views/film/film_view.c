/* The film's clock and keys. */
#include "ui/views/film/film_view.h"

#include "ui/screen/screen_state.h"
#include "ui/views/film/parts.h"
#include "ui/views/views.h"
#include "ui/widget/widget.h"

enum {
    STRIDE_STILLS = 20,
    LONGEST_FRAME_MS = 1100, /* after a longer gap the page was covered or unseen, and resumes */
    SLOWEST_PCT = 25,
    FASTEST_PCT = 400,
};

struct player {
    int64_t end_tick;
    bool for_ending;
    bool started; /* the film has come, and `at_ms` is set */
    bool playing;
    bool helping; /* its keys are on show, and it waits */
    int speed_pct;
    int64_t at_ms;
    int64_t drawn_ms; /* the frame's time when `at_ms` was last moved on */
    struct sim *sim;  /* or NULL */
    int sim_still;
};

static void release(void *state)
{
    struct player *player = state;
    film_look_end(player->sim);
    player->sim = NULL;
}

static bool shown(const struct view_context *context)
{
    return context->frame->can_film;
}

static void enter(void *state, const struct view_context *context)
{
    struct player *player = state;
    release(player);
    *player = (struct player){.end_tick = query_tick(context->sim),
                              .playing = context->frame->settings->motion,
                              .speed_pct = 100};
}

void film_view_open_ending(const struct view_context *context, int64_t end_tick)
{
    struct player *player = view_open(context, &film_view);
    player->end_tick = end_tick;
    player->for_ending = true;
}

/* NULL until the frame has the film that was last asked for. */
static const struct film *film_of(const struct player *player, const struct view_context *context)
{
    const struct film *film = context->frame->film;
    return film != NULL && film_end_tick(film) == player->end_tick ? film : NULL;
}

struct film_wish film_view_wish(const struct screen *screen)
{
    const int slot = screen_slot_of(&film_view);
    const struct player *player = screen->slots[slot].state;
    struct film_wish wish = {.end_tick = player->end_tick};
    for (int depth = 1; depth <= screen->depth; depth++)
        wish.open |= screen->stack[depth] == slot;
    wish.playing = screen_view(screen) == &film_view && player->playing && !player->helping;
    return wish;
}

static int still_of(const struct player *player)
{
    return (int)(player->at_ms / FILM_STILL_MS);
}

static bool is_at_end(const struct player *player, const struct film *film)
{
    return still_of(player) == film_length(film) - 1;
}

static void seek(struct player *player, const struct film *film, int still)
{
    player->at_ms = (int64_t)widget_clamp(still, 0, film_length(film) - 1) * FILM_STILL_MS;
}

static void leave(struct player *player, const struct view_context *context)
{
    if (context->frame->only_film) {
        view_request(context, SCREEN_QUIT, NULL, NULL);
        return;
    }
    release(player);
    view_close(context);
}

/* With motion off it stands at its end, where the curve tells the whole of it. */
static void start(struct player *player, const struct film *film, int64_t now_ms)
{
    player->started = true;
    player->drawn_ms = now_ms;
    seek(player, film,
         player->playing || film_start(film) > 0 ? film_start(film) : film_length(film));
}

/* The film waits for a still that is not ready. */
static void run(struct player *player, const struct film *film, int64_t now_ms)
{
    const int64_t passed_ms = now_ms - player->drawn_ms;
    const int64_t last_ms = (int64_t)film_ready(film) * FILM_STILL_MS - 1;
    player->drawn_ms = now_ms;
    if (!player->playing || player->helping || passed_ms > LONGEST_FRAME_MS ||
        player->at_ms > last_ms)
        return;
    player->at_ms += passed_ms * player->speed_pct / 100;
    player->at_ms = player->at_ms < last_ms ? player->at_ms : last_ms;
}

static struct film_moment moment_of(struct player *player, const struct view_context *context)
{
    const struct film *film = context->frame->film;
    const int still = still_of(player);
    if (player->sim == NULL || player->sim_still != still) {
        release(player);
        player->sim = still < film_ready(film) ? film_look(film, still) : NULL;
        player->sim_still = still;
    }
    struct film_moment moment = {film,    player->at_ms, still, player->playing, player->speed_pct,
                                 *context};
    moment.context.sim = player->sim;
    moment.context.pack = player->sim != NULL ? query_pack(player->sim) : NULL;
    return moment;
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct player *player = state;
    const struct screen_frame *frame = context->frame;
    if (film_of(player, context) == NULL) {
        view_redraw_at_ms(context, frame->now_ms);
        return;
    }
    if (!player->started)
        start(player, frame->film, frame->now_ms);
    run(player, frame->film, frame->now_ms);
    const bool ended = player->playing && is_at_end(player, frame->film) &&
                       still_of(player) < film_ready(frame->film);
    player->playing = player->playing && !ended;
    const struct film_moment moment = moment_of(player, context);
    film_page_draw(&moment, canvas);
    if (player->helping)
        film_help_draw(context, canvas);
    else if (player->playing || player->sim == NULL)
        view_redraw_at_ms(context, frame->now_ms);
    const struct error *failure = film_failure(frame->film);
    if (failure != NULL && !frame->only_film)
        view_say(context, INK_BAD, "There is no film: %s", failure->text);
    if ((ended && player->for_ending) || (failure != NULL && !frame->only_film))
        leave(player, context);
}

static int next_chapter(const struct film *film, int still, int step)
{
    do
        still += step;
    while (still > 0 && still < film_length(film) && !film_cue(film, still)->chapter);
    return still;
}

static void play_or_pause(struct player *player, const struct view_context *context)
{
    player->playing = !player->playing;
    player->drawn_ms = context->frame->now_ms;
    if (player->playing && is_at_end(player, context->frame->film))
        player->at_ms = 0;
}

static bool move(struct player *player, const struct film *film, enum action action)
{
    const int still = still_of(player);
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        seek(player, film, still + (action == ACTION_LEFT ? -STRIDE_STILLS : STRIDE_STILLS));
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        player->playing = false;
        seek(player, film, still + (action == ACTION_UP ? -1 : 1));
    } else if (action == ACTION_PAGE_UP) {
        /* While it plays, the chapter that has only just begun is passed over. */
        seek(player, film,
             next_chapter(film, still - (player->playing ? STRIDE_STILLS / 2 : 0), -1));
    } else if (action == ACTION_PAGE_DOWN) {
        seek(player, film, next_chapter(film, still, 1));
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        seek(player, film, action == ACTION_FIRST ? 0 : film_length(film));
    } else {
        return false;
    }
    return true;
}

static bool control(struct player *player, const struct view_context *context, enum action action)
{
    if (action == ACTION_CRANK || action == ACTION_SELECT)
        play_or_pause(player, context);
    else if (action == ACTION_MORE)
        player->speed_pct = widget_min(player->speed_pct * 2, FASTEST_PCT);
    else if (action == ACTION_LESS)
        player->speed_pct = widget_max(player->speed_pct / 2, SLOWEST_PCT);
    else
        return move(player, context->frame->film, action);
    return true;
}

/* Where there is only the film, no key may reach the game behind it. */
static bool act(void *state, const struct view_context *context, enum action action)
{
    struct player *player = state;
    const bool alone = context->frame->only_film;
    if (action == ACTION_HELP || (player->helping && action != ACTION_QUIT)) {
        player->helping = !player->helping;
        player->drawn_ms = context->frame->now_ms;
        return true;
    }
    if (action == ACTION_BACK || (action == ACTION_SELECT && player->for_ending)) {
        leave(player, context);
        return true;
    }
    if (player->started && film_of(player, context) != NULL && control(player, context, action))
        return true;
    return action == ACTION_CRANK || (alone && action != ACTION_QUIT && action != ACTION_REDRAW);
}

static void click(void *state, const struct view_context *context, int item)
{
    if (film_of(state, context) != NULL)
        seek(state, context->frame->film, item);
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    const struct player *player = state;
    (void)context;
    if (player->for_ending)
        view_hint(out, ACTION_SELECT, player->playing ? "skip" : "go on");
    view_hint(out, ACTION_CRANK, player->playing ? "pause" : "play");
    view_hint(out, ACTION_LEFT, "rewind");
    view_hint(out, ACTION_RIGHT, "forward");
    view_hint(out, ACTION_PAGE_DOWN, "chapter");
    view_hint(out, ACTION_MORE, "faster");
    view_hint(out, ACTION_LESS, "slower");
}

/* The ending has been taken back, so its card goes too. */
static void done(void *state, const struct view_context *context, const struct sim_outcome *outcome)
{
    const struct player *player = state;
    if (outcome->verb != SIM_UNDO || !player->for_ending)
        return;
    leave(state, context);
    view_close(context);
}

const struct view film_view = {
    .name = "film",
    .title = "",
    .state_bytes = sizeof(struct player),
    .page = true,
    .whole = true,
    .shown = shown,
    .enter = enter,
    .draw = draw,
    .act = act,
    .click = click,
    .hints = hints,
    .done = done,
    .release = release,
};
