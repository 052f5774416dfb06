#include "ui/widget/voyage_cache.h"

#include "query/ports.h"
#include "query/shop.h"
#include "ui/screen/screen_state.h"

/* Only a command changes a prospect. These are for the ones given from another terminal. */
enum {
    VOYAGE_CACHE_GOOD_MS = 15000,
    VOYAGE_CACHE_RESTING_MS = 120000,
};

void voyage_caches_forget(struct voyage_caches *voyage_caches)
{
    voyage_caches->as_is.current = false;
    voyage_caches->tried.current = false;
}

static bool stands(const struct voyage_cache *voyage_cache, const struct view_context *context,
                   struct query_voyage voyage, const char *command)
{
    const int64_t good_ms =
        context->frame->resting ? VOYAGE_CACHE_RESTING_MS : VOYAGE_CACHE_GOOD_MS;
    return voyage_cache->current && voyage_cache->port == voyage.port &&
           voyage_cache->start_tick == voyage.start_tick &&
           voyage_cache->notation == context->notation &&
           text_same(voyage_cache->command.text, command) &&
           (voyage_cache->changes == query_changes(context->sim) ||
            context->frame->now_ms - voyage_cache->made_ms < good_ms);
}

static const struct query_voyage_forecast *
refresh(struct voyage_cache *voyage_cache, const struct view_context *context, const char *command)
{
    const struct query_voyage voyage = query_voyage(context->sim);
    if (stands(voyage_cache, context, voyage, command))
        return &voyage_cache->prospect;
    *voyage_cache = (struct voyage_cache){.current = true,
                                          .port = voyage.port,
                                          .start_tick = voyage.start_tick,
                                          .made_ms = context->frame->now_ms,
                                          .changes = query_changes(context->sim),
                                          .notation = context->notation,
                                          .command = query_line("%s", command)};
    query_voyage_forecast(context->trial, context->sim, command[0] == '\0' ? NULL : command,
                          context->notation, &voyage_cache->prospect);
    return &voyage_cache->prospect;
}

const struct query_voyage_forecast *voyage_cache_as_is(const struct view_context *context)
{
    return refresh(&context->screen->voyage_caches.as_is, context, "");
}

struct query_line voyage_cache_with(const struct view_context *context, const char *command,
                                    unsigned *ink)
{
    const struct query_voyage_forecast *before = voyage_cache_as_is(context);
    const struct query_voyage_forecast *after =
        refresh(&context->screen->voyage_caches.tried, context, command);
    *ink = after->fate == QUERY_FATE_WON ? INK_GOAL : INK_WARN;
    return query_voyage_forecast_change_words(context->sim, before, after);
}

struct query_line voyage_cache_of_choice(const struct view_context *context, int thing,
                                         unsigned *ink)
{
    const struct pack_thing *it = &context->pack->things[thing];
    if (it->kind != PACK_CHOICE || query_here(context->sim) == PACK_NONE)
        return (struct query_line){0};
    const struct query_group group = query_group(context->sim, it->group);
    if (!group.open || group.held == thing)
        return (struct query_line){0};
    return voyage_cache_with(context, query_line("choose %s", it->id).text, ink);
}
