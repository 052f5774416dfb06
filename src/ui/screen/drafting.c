#include "ui/screen/drafting.h"

#include <string.h>

#include "query/world/ports.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"

enum {
    /* What the foreman does at home hardly changes a port, and a new copy needs a new forecast. */
    DRAFTING_KEEP_TICKS = 60 * SIM_TICKS_PER_S,
};

bool drafting_owns(const struct drafting *drafting, const struct sim *sim)
{
    return sim == drafting->copies[PREDICT_ON_ARRIVAL] ||
           sim == drafting->copies[PREDICT_WITH_WORKS];
}

void drafting_release(struct drafting *drafting)
{
    predict_port_free(drafting->copies[PREDICT_ON_ARRIVAL]);
    predict_port_free(drafting->copies[PREDICT_WITH_WORKS]);
    if (drafting->times != NULL)
        predict_times_free(drafting->times);
    *drafting = (struct drafting){0};
}

void drafting_outdate(struct drafting *drafting)
{
    drafting->current = false;
}

/* Returns whether a port is chosen, and then its copies are ready. */
static bool drafting_refresh(const struct view_context *context)
{
    struct drafting *drafting = &context->screen->drafting;
    const struct sim *sim = context->frame->sim;
    if (!drafting->ahead)
        return false;
    const bool sailed = query_voyage(sim).port == drafting->port;
    if (!sailed && drafting->current &&
        (drafting->changes == query_changes(sim) ||
         query_tick(sim) - drafting->made_tick < DRAFTING_KEEP_TICKS))
        return true;
    for (enum predict_port_stage stage = 0; stage <= PREDICT_WITH_WORKS; stage++) {
        if (sailed || !predict_port(&drafting->copies[stage], sim, drafting->port, stage)) {
            drafting_release(drafting);
            return false;
        }
    }
    if (drafting->times != NULL)
        predict_times_free(drafting->times);
    drafting->times = predict_times_new();
    drafting->cache = (struct describe_cache){0};
    drafting->current = true;
    drafting->changes = query_changes(sim);
    drafting->made_tick = query_tick(sim);
    return true;
}

bool drafting_is_ahead(const struct view_context *context)
{
    return drafting_refresh(context);
}

int drafting_place(const struct view_context *context)
{
    return drafting_refresh(context) ? context->screen->drafting.port
                                     : query_here(context->frame->sim);
}

struct view_context drafting_context(const struct view_context *context,
                                     enum predict_port_stage stage)
{
    struct view_context there = *context;
    there.sim =
        drafting_refresh(context) ? context->screen->drafting.copies[stage] : context->frame->sim;
    return there;
}

static void drafting_set(const struct view_context *context, int place)
{
    const struct sim *sim = context->frame->sim;
    struct drafting *drafting = &context->screen->drafting;
    drafting_release(drafting);
    drafting->ahead = place != PACK_NONE && place != query_voyage(sim).port;
    drafting->port = place;
    if (!drafting->ahead && place != query_here(sim))
        view_command(context, "go %s", query_id(sim, place));
}

static void drafting_pick_mill(void *state, const struct view_context *context, const char *id)
{
    (void)state;
    drafting_set(context, pack_find(context->pack, id));
}

bool drafting_has_choice(const struct view_context *context)
{
    return query_any_seen(context->frame->sim, PACK_PORT);
}

void drafting_choose(const struct view_context *context)
{
    const struct sim *sim = context->frame->sim;
    const int sailing = query_voyage(sim).port;
    view_menu_for(context, "Draft for which mill?", drafting_pick_mill);
    view_menu_add(context, query_title(sim, PACK_NONE), "home");
    if (sailing != PACK_NONE)
        view_menu_add(context, query_line("%s, under way", query_title(sim, sailing)).text, "%s",
                      query_id(sim, sailing));
    PACK_EACH (context->pack, PACK_PORT, port) {
        if (query_seen(sim, port) && port != sailing)
            view_menu_add(context, query_line("%s, before sailing", query_title(sim, port)).text,
                          "%s", query_id(sim, port));
    }
}

/* An entry is the view's name, a space and the place's id. */
static void drafting_pick_view(void *state, const struct view_context *context, const char *entry)
{
    (void)state;
    const char *id = strchr(entry, ' ') + 1;
    drafting_set(context, pack_find(context->pack, id));
    for (int i = 0; i < views_count(); i++) {
        if (text_same(query_line("%s %s", views_at(i)->name, id).text, entry))
            (void)view_open(context, views_at(i));
    }
}

void drafting_offer(const struct view_context *context, int place)
{
    const struct sim *sim = context->frame->sim;
    view_menu_for(context, query_line("Draft for %s", query_title(sim, place)).text,
                  drafting_pick_view);
    for (int i = 0; i < views_count(); i++) {
        if (views_at(i)->drafts && context->screen->slots[i].shown)
            view_menu_add(context, view_title(context, views_at(i)), "%s %s", views_at(i)->name,
                          query_id(sim, place));
    }
    context->screen->dialog.open = context->screen->dialog.count > 0;
}
