/* The voyage's prospects (query/prospect.h), kept for the screen so that any view may tell them. */
#ifndef UI_VIEW_VERDICT_H
#define UI_VIEW_VERDICT_H

#include "query/prospect.h"
#include "ui/view/view.h"

struct verdict {
    bool current;
    int port;
    int64_t start_tick;
    int64_t made_ms;
    uint64_t changes;
    enum num_notation notation;
    struct query_line command;
    struct query_prospect prospect;
};

/* The screen's. Starts as {0}. */
struct verdicts {
    struct verdict as_is;
    struct verdict tried;
};

/* After a command of the player's. */
void verdicts_forget(struct verdicts *verdicts);

/* These may overwrite the context's trial. The prospect is good until the next call. */
const struct query_prospect *verdict_as_is(const struct view_context *context);
/* What a command would do to the voyage, or "", and the ink for that news. */
struct query_line verdict_with(const struct view_context *context, const char *command,
                               unsigned *ink);
/* The same for taking a choice on board. "" for any other thing, or one that cannot be taken now.
 */
struct query_line verdict_of_choice(const struct view_context *context, int thing, unsigned *ink);

#endif
