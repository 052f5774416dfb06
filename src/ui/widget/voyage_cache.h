/* The voyage's prospects (predict/voyage_forecast.h), kept for the screen so that any view may tell
 * them. */
#ifndef UI_WIDGET_VOYAGE_CACHE_H
#define UI_WIDGET_VOYAGE_CACHE_H

#include "predict/voyage_forecast.h"
#include "ui/screen/view.h"

struct voyage_cache {
    bool current;
    int port;
    int64_t start_tick;
    int64_t made_ms;
    uint64_t changes;
    enum num_notation notation;
    struct query_line command;
    struct query_voyage_forecast prospect;
};

/* The screen's. Starts as {0}. */
struct voyage_caches {
    struct voyage_cache as_is;
    struct voyage_cache tried;
};

/* After a command of the player's. */
void voyage_caches_forget(struct voyage_caches *voyage_caches);

/* These may overwrite the context's trial. The prospect is good until the next call. */
const struct query_voyage_forecast *voyage_cache_as_is(const struct view_context *context);
/* What a command would do to the voyage, or "", and the ink for that news. */
struct query_line voyage_cache_with(const struct view_context *context, const char *command,
                                    unsigned *ink);
/* The same for taking a choice on board. "" for any other thing, or one that cannot be taken now.
 */
struct query_line voyage_cache_of_choice(const struct view_context *context, int thing,
                                         unsigned *ink);

#endif
