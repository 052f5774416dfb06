/* The screen's life, and how it keeps up with the game. */
#include "ui/view/screen.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/mem.h"
#include "query/book.h"
#include "query/shop.h"
#include "query/words.h"
#include "ui/view/layout.h"
#include "ui/view/screen_state.h"
#include "ui/view/views.h"

enum {
    SCREEN_SAY_MS = 3000,
    SCREEN_SAY_MS_PER_BYTE = 50,
    SCREEN_AWAY_TICKS = 60 * SIM_TICKS_PER_S,
    SCREEN_RESTING_BEAT_TICKS = 2 * SIM_TICKS_PER_S,
};

struct screen *screen_new(void)
{
    struct screen *screen = mem_new(1, sizeof *screen);
    assert(views_count() <= SCREEN_VIEWS_MAX);
    for (int i = 0; i < views_count(); i++)
        screen->slots[i].state = mem_new(1, views_at(i)->state_bytes);
    settings_default(&screen->settings);
    action_map_make(&screen->keys, &screen->settings, NULL, NULL);
    screen->times = query_times_new();
    screen->trial = query_trial_new();
    screen->stale = true;
    return screen;
}

static void screen_release_views(struct screen *screen)
{
    for (int i = 0; i < views_count(); i++) {
        if (views_at(i)->release != NULL)
            views_at(i)->release(screen->slots[i].state);
        memset(screen->slots[i].state, 0, views_at(i)->state_bytes);
    }
}

void screen_free(struct screen *screen)
{
    struct screen_request request;
    if (screen == NULL)
        return;
    while (screen_take(screen, &request))
        continue;
    screen_release_views(screen);
    for (int i = 0; i < views_count(); i++)
        free(screen->slots[i].state);
    prompt_free(&screen->prompt);
    dialog_free(&screen->dialog);
    text_free(&screen->message);
    query_times_free(screen->times);
    query_trial_free(screen->trial);
    pack_release(screen->pack);
    free(screen->requests);
    free(screen->story.items);
    free(screen->spots.items);
    free(screen);
}

const struct view *screen_view(const struct screen *screen)
{
    return views_at(screen->stack[screen->depth]);
}

void *screen_view_state(const struct screen *screen)
{
    return screen->slots[screen->stack[screen->depth]].state;
}

int screen_slot_of(const struct view *view)
{
    int slot = 0;
    while (views_at(slot) != view)
        slot++;
    return slot;
}

static void screen_follow_settings(struct screen *screen, const struct settings *settings)
{
    struct settings *known = &screen->settings;
    if (known->notation == settings->notation && known->motion == settings->motion &&
        known->binding_count == settings->binding_count &&
        memcmp(known->bindings, settings->bindings,
               (size_t)known->binding_count * sizeof known->bindings[0]) == 0)
        return;
    memcpy(known, settings, sizeof *known);
    action_map_make(&screen->keys, settings, NULL, NULL);
    screen->stale = true;
}

/* Returns whether things are numbered anew. A save that is loaded again has the same pack at
 * another address, and the player should not lose their place for that. */
static bool screen_follow_pack(struct screen *screen, const struct pack *pack)
{
    if (pack == screen->pack)
        return false;
    const bool other = screen->pack == NULL || strcmp(pack->source, screen->pack->source) != 0;
    pack_release(screen->pack);
    screen->pack = pack_hold(pack);
    screen->following = false;
    if (other) {
        screen_release_views(screen);
        screen->depth = 0;
        screen->dialog.open = false;
        screen->prompt.open = false;
    }
    return other;
}

/* A feature outranks the achievements that came with it. */
/* Of those that came together, the first in this order is told. */
static void screen_follow_news(struct screen *screen, const struct view_context *context)
{
    static const enum pack_kind kinds[] = {PACK_FEATURE, PACK_GENERATOR, PACK_ACHIEVEMENT};
    const struct pack *pack = context->pack;
    screen->news = PACK_NONE;
    screen->news_tick = 0;
    for (size_t i = 0; i < MEM_COUNT(kinds); i++) {
        PACK_EACH (pack, kinds[i], thing) {
            const int64_t tick = kinds[i] == PACK_GENERATOR ? query_seen_tick(context->sim, thing)
                                                            : query_first_tick(context->sim, thing);
            if (tick != SIM_NEVER && tick > screen->news_tick &&
                strcmp(pack->things[thing].title, pack->things[thing].id) != 0) {
                screen->news = thing;
                screen->news_tick = tick;
            }
        }
    }
}

static bool screen_is_opening(const struct view_context *context)
{
    const struct pack *pack = context->pack;
    for (int thing = pack->first[PACK_GENERATOR]; thing < pack->first[PACK_FEATURE]; thing++)
        if (query_seen(context->sim, thing))
            return false;
    return pack->crank.count > 0;
}

static void screen_follow_tabs(struct screen *screen, const struct view_context *context,
                               bool afresh)
{
    for (int i = 0; i < views_count(); i++) {
        const struct view *view = views_at(i);
        struct screen_slot *slot = &screen->slots[i];
        const bool was_shown = slot->shown;
        slot->shown = !view->page && (view->shown == NULL || view->shown(context));
        slot->news = slot->shown && view->news != NULL ? view->news(context) : 0;
        if (afresh || slot->news < slot->news_read)
            slot->news_read = slot->news;
        else if (slot->shown && !was_shown)
            slot->news_read = -1;
    }
    if (!screen->slots[screen->stack[0]].shown)
        screen->stack[0] = 0;
}

static void screen_follow_game(struct screen *screen, const struct view_context *context,
                               bool afresh)
{
    screen->changes = query_changes(context->sim);
    screen->following = true;
    screen->stale = true;
    query_story(context->sim, -1, &screen->story);
    screen_follow_news(screen, context);
    screen->opening = screen_is_opening(context);
    screen_follow_tabs(screen, context, afresh);
    for (int i = 0; i < views_count(); i++)
        if (views_at(i)->watch != NULL)
            views_at(i)->watch(screen->slots[i].state, context);
}

struct view_context screen_follow(struct screen *screen, const struct screen_frame *frame)
{
    const struct view_context context = {
        .screen = screen,
        .frame = frame,
        .sim = frame->sim,
        .pack = frame->sim == NULL ? NULL : query_pack(frame->sim),
        .notation = frame->settings->notation,
        .keys = &screen->keys,
        .trial = screen->trial,
    };
    screen_follow_settings(screen, frame->settings);
    if (frame->sim == NULL || frame->catching_up)
        return context;
    const bool afresh = screen_follow_pack(screen, context.pack);
    if (!screen->following || screen->changes != query_changes(frame->sim))
        screen_follow_game(screen, &context, afresh);
    return context;
}

bool screen_take(struct screen *screen, struct screen_request *request)
{
    free(screen->taken.name);
    free(screen->taken.text);
    screen->taken = (struct screen_queued){0};
    if (screen->request_count == 0)
        return false;
    screen->taken = screen->requests[0];
    memmove(screen->requests, screen->requests + 1,
            --screen->request_count * sizeof *screen->requests);
    *request = (struct screen_request){screen->taken.kind, screen->taken.name, screen->taken.text};
    return true;
}

void screen_say(struct screen *screen, const struct screen_frame *frame, enum ink ink,
                const char *text)
{
    text_clear(&screen->message);
    text_add(&screen->message, text);
    screen->message_ink = ink;
    screen->message_until_ms =
        frame->now_ms + SCREEN_SAY_MS + (int64_t)strlen(text) * SCREEN_SAY_MS_PER_BYTE;
    screen->stale = true;
}

static void screen_refused(struct screen *screen, const struct screen_frame *frame,
                           const char *line, const struct error *error)
{
    struct error sentence = *error;
    if (prompt_refused(&screen->prompt, line, error))
        return;
    widget_capitalise(sentence.text);
    screen_say(screen, frame, INK_BAD, sentence.text);
}

void screen_reply(struct screen *screen, const struct screen_frame *frame, const char *line,
                  const struct sim_outcome *outcome, const struct error *error)
{
    screen->stale = true;
    if (error != NULL) {
        screen_refused(screen, frame, line, error);
        return;
    }
    /* An undo brings back an earlier count of changes. */
    screen->following = false;
    const struct view_context context = screen_follow(screen, frame);
    if (!screen->following)
        return;
    if (outcome->verb != SIM_CRANK)
        screen_say(screen, frame, INK_GOOD,
                   query_outcome_words(context.sim, outcome, context.notation).text);
    if (screen_view(screen)->done != NULL)
        screen_view(screen)->done(screen_view_state(screen), &context, outcome);
}

/* Stars the tabs that gained news in the absence, even if this is the screen's first sight. */
static void screen_star_since(struct screen *screen, const struct view_context *now,
                              const struct sim *before)
{
    struct view_context then = *now;
    then.sim = before;
    then.pack = query_pack(before);
    for (int i = 0; i < views_count(); i++) {
        const struct view *view = views_at(i);
        int64_t news = view->news == NULL ? 0 : view->news(&then);
        if (view->shown != NULL && !view->shown(&then))
            news = -1;
        if (news < screen->slots[i].news_read)
            screen->slots[i].news_read = news;
    }
}

void screen_away(struct screen *screen, const struct screen_frame *frame, const struct sim *before)
{
    struct screen_frame caught_up = *frame;
    caught_up.catching_up = false;
    const struct view_context context = screen_follow(screen, &caught_up);
    if (context.sim == NULL || screen->opening ||
        query_tick(context.sim) - query_tick(before) < SCREEN_AWAY_TICKS)
        return;
    screen_star_since(screen, &context, before);
    away_view_open(&context, before);
}

static uint64_t screen_outside(const struct screen_frame *frame)
{
    const int64_t flags = frame->resting + 2 * frame->slow_link + 4 * (frame->undoable != NULL);
    return frame->banner == NULL ? (uint64_t)flags
                                 : checksum_string((uint64_t)flags, frame->banner);
}

static bool screen_is_due(const struct screen *screen, const struct screen_frame *frame,
                          const struct canvas *canvas)
{
    return screen->stale || screen->shape == SCREEN_WAITING || frame->sim == NULL ||
           frame->catching_up || canvas->width != screen->width ||
           canvas->height != screen->height || frame->now_ms >= screen->redraw_ms ||
           query_tick(frame->sim) >= screen->redraw_tick ||
           screen_outside(frame) != screen->outside;
}

void screen_draw(struct screen *screen, const struct screen_frame *frame,
                 const struct canvas *canvas)
{
    const struct view_context context = screen_follow(screen, frame);
    if (!screen_is_due(screen, frame, canvas)) {
        layout_animate(&context, canvas);
        return;
    }
    const int64_t tick = frame->sim == NULL ? 0 : query_tick(frame->sim);
    const int64_t beat_ticks = frame->resting ? SCREEN_RESTING_BEAT_TICKS : SIM_TICKS_PER_S;
    screen->stale = false;
    screen->width = canvas->width;
    screen->height = canvas->height;
    screen->outside = screen_outside(frame);
    screen->redraw_tick = tick - tick % beat_ticks + beat_ticks;
    /* Later than that, so it matters only while the game stands still. */
    screen->redraw_ms = frame->now_ms + 2 * beat_ticks * PACK_TICK_MS;
    screen->spots.count = 0;
    layout_draw(&context, canvas);
}

void screen_forget(struct screen *screen)
{
    screen->stale = true;
    screen->following = false;
}

void screen_restart(struct screen *screen)
{
    pack_release(screen->pack);
    screen->pack = NULL;
    screen_forget(screen);
}

bool screen_cursor(const struct screen *screen, int *x, int *y)
{
    *x = screen->cursor_x;
    *y = screen->height - 1;
    return screen->prompt.open && screen->shape != SCREEN_WAITING;
}

bool screen_wants_meters(const struct screen *screen)
{
    return screen_view(screen)->metered;
}
