/* The page on which an estuary is played. Opened as any other page, it shows the daily. */
#ifndef UI_VIEWS_ESTUARY_ESTUARY_VIEW_H
#define UI_VIEWS_ESTUARY_ESTUARY_VIEW_H

#include "estuary/estuary.h"
#include "ui/screen/view.h"

/* The page has closed, and the context is the player's own game's. The plan has a medal. */
typedef void estuary_take_fn(const struct view_context *context, const struct estuary *estuary,
                             const struct estuary_plan *plan, int64_t par_ticks);

/* A request for a plan, which the player gives with "commit". */
struct estuary_errand {
    struct estuary_id id;
    const char *verb; /* for the key line; a literal */
    estuary_take_fn *take;
};

void estuary_view_open(const struct view_context *context, const struct estuary_errand *errand);

#endif
