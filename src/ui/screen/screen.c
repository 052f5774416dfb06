/* The screen's life, its requests and replies, and when it is drawn. */
#include "ui/screen/screen.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/mem.h"
#include "describe/words.h"
#include "ui/screen/layout.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"

enum {
    SCREEN_SAY_MS = 3000,
    SCREEN_SAY_MS_PER_BYTE = 50,
    SCREEN_RESTING_BEAT_TICKS = SCENE_REST_STEP_MS / PACK_TICK_MS, /* so that both move at once */
};

struct screen *screen_new(void)
{
    struct screen *screen = mem_new(1, sizeof *screen);
    assert(views_count() <= SCREEN_VIEWS_MAX);
    for (int i = 0; i < views_count(); i++)
        screen->slots[i].state = mem_new(1, views_at(i)->state_bytes);
    settings_default(&screen->settings);
    action_map_make(&screen->keys, &screen->settings, NULL, NULL);
    screen->times = predict_times_new();
    screen->trial = predict_trial_new();
    screen->stale = true;
    return screen;
}

void screen_release_views(struct screen *screen)
{
    drafting_release(&screen->drafting);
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
    predict_times_free(screen->times);
    predict_trial_free(screen->trial);
    pack_release(screen->pack);
    free(screen->requests);
    free(screen->story.items);
    free(screen->click_areas.items);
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

void screen_reply(struct screen *screen, const struct screen_frame *frame, const char *line,
                  const struct sim_outcome *outcome, const struct error *error)
{
    screen->stale = true;
    guard_note_reply(screen, line);
    if (error != NULL) {
        struct error why = *error;
        if (frame->sim != NULL)
            describe_explain_refusal(frame->sim, line, frame->settings->notation, &why);
        if (!prompt_refused(&screen->prompt, line, &why))
            screen_say(screen, frame, INK_BAD, query_line_capital(why.text).text);
        return;
    }
    if (outcome->counted) {
        screen->cache = (struct describe_cache){0};
        drafting_outdate(&screen->drafting);
    }
    if (outcome->verb == SIM_GO || outcome->verb == SIM_SAIL)
        drafting_release(&screen->drafting);
    /* This stays false if there is no game to follow yet. */
    screen->following = false;
    const struct view_context context = screen_follow(screen, frame);
    if (!screen->following)
        return;
    if (outcome->verb != SIM_CRANK)
        screen_say(screen, frame, INK_GOOD,
                   describe_outcome_words(context.sim, outcome, context.notation).text);
    if (screen_view(screen)->done != NULL)
        screen_view(screen)->done(screen_view_state(screen), &context, outcome);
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
    /* A tab may come with time alone, which is no change in the game. */
    if (frame->sim != NULL && !frame->catching_up)
        screen_follow_tabs(screen, &context, false);
    screen->stale = false;
    screen->width = canvas->width;
    screen->height = canvas->height;
    screen->outside = screen_outside(frame);
    screen->redraw_tick = tick - tick % beat_ticks + beat_ticks;
    /* Later than that, so it matters only while the game stands still. */
    screen->redraw_ms = frame->now_ms + 2 * beat_ticks * PACK_TICK_MS;
    screen->click_areas.count = 0;
    layout_draw(&context, canvas);
    guard_note_draw(&context);
}

void screen_forget(struct screen *screen)
{
    screen->cache = (struct describe_cache){0};
    drafting_outdate(&screen->drafting);
    screen->stale = true;
    screen->following = false;
}

void screen_restart(struct screen *screen)
{
    pack_release(screen->pack);
    screen->pack = NULL;
    screen_forget(screen);
}

struct canvas_cursor screen_cursor(const struct screen *screen)
{
    return screen->cursor;
}

void screen_focus(struct screen *screen, const struct canvas *area, int key)
{
    screen->cursor = (struct canvas_cursor){.x = area->clip_left, .y = area->clip_top};
    screen->selected_key = key;
}

const char *screen_typed_line(const struct screen *screen)
{
    return screen->prompt.open ? screen->prompt.editor.text : NULL;
}
