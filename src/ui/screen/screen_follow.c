/* How the screen follows changes in the game: a new pack, new tabs, news, and time spent away. */
#include <string.h>

#include "base/mem.h"
#include "describe/harbour/harbour.h"
#include "describe/mill.h"
#include "pack/source.h"
#include "pack/traits.h"
#include "query/book.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"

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

/* Returns whether the pack is a different one, so that its things have other numbers. A save that
 * is loaded again has the same pack at another address, and then the views keep their state. */
static bool screen_follow_pack(struct screen *screen, const struct pack *pack)
{
    if (pack == screen->pack)
        return false;
    const bool other = screen->pack == NULL || !pack_same_source(pack, screen->pack);
    pack_release(screen->pack);
    screen->pack = pack_hold(pack);
    screen->following = false;
    drafting_outdate(&screen->drafting);
    if (other) {
        screen_release_views(screen);
        screen->depth = 0;
        screen->dialog.open = false;
        screen->prompt.open = false;
    }
    return other;
}

/* Finds the latest news. If several things came on one tick, the first in `kinds` is chosen. */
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
                strcmp(query_title(context->sim, thing), query_id(context->sim, thing)) != 0) {
                screen->news = thing;
                screen->news_tick = tick;
            }
        }
    }
}

static bool screen_is_opening(const struct view_context *context)
{
    const struct pack *pack = context->pack;
    PACK_EACH_OF (pack, PACK_SOLD | PACK_BIT(PACK_PORT), thing)
        if (query_seen(context->sim, thing))
            return false;
    return pack->crank.count > 0;
}

void screen_follow_tabs(struct screen *screen, const struct view_context *context, bool afresh)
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
    /* Nobody acts on the figures while watching, so they wait for the next beat. */
    screen->stale = screen->stale || !screen->watch.on;
    /* A voyage may end under a dialog, whose commands would then go to the mill at home. */
    if (screen->place != query_here(context->sim))
        screen->dialog.open = false;
    screen->place = query_here(context->sim);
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
    if (frame->only_estuary != NULL && screen->depth == 0)
        (void)view_open(&context, &estuary_view);
    if (frame->only_film && screen->depth == 0)
        (void)view_open(&context, &film_view);
    return context;
}

/* Marks the tabs that gained news while the player was away, even if the program has just started.
 */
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

void screen_revised(struct screen *screen, const struct screen_frame *frame)
{
    struct screen_frame caught_up = *frame;
    caught_up.catching_up = false;
    const struct view_context context = screen_follow(screen, &caught_up);
    if (context.sim != NULL && describe_has_revision_news(context.sim))
        (void)view_open(&context, &news_view);
    else
        screen_say(screen, frame, INK_GOOD, DESCRIBE_REVISED);
}

void screen_away(struct screen *screen, const struct screen_frame *frame, const struct sim *before)
{
    struct screen_frame caught_up = *frame;
    caught_up.catching_up = false;
    const struct view_context context = screen_follow(screen, &caught_up);
    if (context.sim == NULL || screen->opening)
        return;
    story_card_step_aside(&context);
    if (query_tick(context.sim) - query_tick(before) >= DESCRIBE_AWAY_TICKS) {
        screen_star_since(screen, &context, before);
        away_view_open(&context, before);
    }
    story_card_open_since(&context, query_tick(before));
}

void screen_harbour_answer(struct screen *screen, const struct screen_frame *frame,
                           struct harbour_answer *answer)
{
    const struct view_context context = screen_follow(screen, frame);
    const struct query_line outcome = describe_harbour_outcome(answer);
    const struct query_line arrival = describe_arrival_words(&answer->harbour->member);
    screen->stale = true;
    if (outcome.text[0] != '\0')
        screen_say(screen, frame, INK_GOOD, outcome.text);
    else if (arrival.text[0] != '\0')
        screen_say(screen, frame, INK_NEW, arrival.text);
    if (answer->visit != NULL && screen->following && !frame->catching_up) {
        visit_view_open(&context, answer->visit);
        answer->visit = NULL;
    }
}

bool screen_shows_harbour(const struct screen *screen)
{
    return screen_view(screen) == &harbour_view;
}
