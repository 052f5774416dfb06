#include "ui/view/verdict.h"

#include "query/ports.h"
#include "query/shop.h"
#include "ui/view/screen_state.h"

/* Only a command changes a prospect. These are for the ones given from another terminal. */
enum {
    VERDICT_GOOD_MS = 15000,
    VERDICT_RESTING_MS = 120000,
};

void verdicts_forget(struct verdicts *verdicts)
{
    verdicts->as_is.current = false;
    verdicts->tried.current = false;
}

static bool stands(const struct verdict *verdict, const struct view_context *context,
                   struct query_voyage voyage, const char *command)
{
    const int64_t good_ms = context->frame->resting ? VERDICT_RESTING_MS : VERDICT_GOOD_MS;
    return verdict->current && verdict->port == voyage.port &&
           verdict->start_tick == voyage.start_tick && verdict->notation == context->notation &&
           text_same(verdict->command.text, command) &&
           (verdict->changes == query_changes(context->sim) ||
            context->frame->now_ms - verdict->made_ms < good_ms);
}

static const struct query_prospect *refresh(struct verdict *verdict,
                                            const struct view_context *context, const char *command)
{
    const struct query_voyage voyage = query_voyage(context->sim);
    if (stands(verdict, context, voyage, command))
        return &verdict->prospect;
    *verdict = (struct verdict){.current = true,
                                .port = voyage.port,
                                .start_tick = voyage.start_tick,
                                .made_ms = context->frame->now_ms,
                                .changes = query_changes(context->sim),
                                .notation = context->notation,
                                .command = query_line("%s", command)};
    query_prospect(context->trial, context->sim, command[0] == '\0' ? NULL : command,
                   context->notation, &verdict->prospect);
    return &verdict->prospect;
}

const struct query_prospect *verdict_as_is(const struct view_context *context)
{
    return refresh(&context->screen->verdicts.as_is, context, "");
}

struct query_line verdict_with(const struct view_context *context, const char *command,
                               unsigned *ink)
{
    const struct query_prospect *before = verdict_as_is(context);
    const struct query_prospect *after =
        refresh(&context->screen->verdicts.tried, context, command);
    *ink = after->fate == QUERY_FATE_WON ? INK_GOAL : INK_WARN;
    return query_prospect_change_words(context->sim, before, after);
}

struct query_line verdict_of_choice(const struct view_context *context, int thing, unsigned *ink)
{
    const struct pack_thing *it = &context->pack->things[thing];
    if (it->kind != PACK_CHOICE || query_here(context->sim) == PACK_NONE)
        return (struct query_line){0};
    const struct query_group group = query_group(context->sim, it->group);
    if (!group.open || group.held == thing)
        return (struct query_line){0};
    return verdict_with(context, query_line("choose %s", it->id).text, ink);
}
