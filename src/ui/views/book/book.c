#include "ui/views/book/book.h"

#include "harbour/harbour.h"
#include "pack/traits.h"
#include "ui/views/views.h"
#include "ui/widget/widget.h"

enum {
    BOOK_OPENS_AT = 3, /* entries, by when the foot of the screen no longer holds them */
    BOOK_PARTS = 3,
};

static const struct book_part {
    const struct view *view;
    const char *hint;
} book_parts[BOOK_PARTS] = {
    {&book_view, "story"}, {&achievements_view, "achievements"}, {&letters_view, "letters"}};

int book_entries(const struct view_context *context)
{
    const struct pack *pack = context->pack;
    int entries = 0;
    PACK_EACH_OF (pack, PACK_BIT(PACK_ACHIEVEMENT) | PACK_BIT(PACK_STORY), thing)
        entries += query_first_tick(context->sim, thing) != SIM_NEVER;
    return entries;
}

/* It appears after the Upgrades tab if it can, so that its number does not change. */
bool book_is_open(const struct view_context *context)
{
    const struct pack *pack = context->pack;
    const int all = pack->first[PACK_GOAL] - pack->first[PACK_ACHIEVEMENT];
    const int least = upgrades_view.shown(context) ? BOOK_OPENS_AT : 3 * BOOK_OPENS_AT;
    const struct harbour *harbour = context->frame->harbour;
    return book_entries(context) >= widget_clamp(all, 1, least) ||
           (harbour != NULL && harbour->member.inbox_count > 0) || letters_view.shown(context);
}

/* NULL if there is no other. */
static const struct book_part *book_after(const struct view_context *context,
                                          const struct view *from)
{
    int at = 0;
    while (at < BOOK_PARTS - 1 && book_parts[at].view != from)
        at++;
    for (int step = 1; step < BOOK_PARTS; step++) {
        const struct book_part *next = &book_parts[(at + step) % BOOK_PARTS];
        if (next->view->shown(context))
            return next;
    }
    return NULL;
}

bool book_turn(const struct view_context *context, const struct view *from, enum action action)
{
    const struct book_part *next = action == ACTION_TOGGLE ? book_after(context, from) : NULL;
    if (next != NULL)
        (void)view_open(context, next->view);
    return next != NULL;
}

void book_turn_hint(const struct view_context *context, const struct view *from,
                    struct view_hints *hints)
{
    const struct book_part *next = book_after(context, from);
    if (next != NULL)
        view_hint(hints, ACTION_TOGGLE, next->hint);
}
