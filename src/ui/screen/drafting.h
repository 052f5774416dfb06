/* Which mill the views with drafts are working on. It is the mill where the player is, unless a
 * port has been chosen before sailing. Those views share the choice, and it lasts until the player
 * changes it or goes or sails to another mill. */
#ifndef UI_SCREEN_DRAFTING_H
#define UI_SCREEN_DRAFTING_H

#include "describe/ports/outlook.h"
#include "predict/voyage/port.h"
#include "ui/screen/view.h"

/* The screen's. It starts as {0}, and holds no memory until a port is chosen. */
struct drafting {
    bool ahead; /* a port is chosen */
    int port;
    bool current;
    uint64_t changes; /* of the real game, when the copies were made */
    int64_t made_tick;
    struct sim *copies[PREDICT_WITH_WORKS + 1];
    struct predict_times *times; /* these two are for the copies */
    struct describe_cache cache;
};

/* The port, or PACK_NONE for home; and whether it is a port that has no mill yet. */
int drafting_place(const struct view_context *context);
bool drafting_is_ahead(const struct view_context *context);
/* A context whose game has the player at that mill: `context` itself, or one with a copy of the
 * game. The copy lasts until the view's operation returns. Commands still go to the real game. */
struct view_context drafting_context(const struct view_context *context,
                                     enum predict_port_stage stage);

/* For the action "draft-for": whether there is a choice, and the menu of mills. Picking the
 * player's other mill goes there. */
bool drafting_has_choice(const struct view_context *context);
void drafting_choose(const struct view_context *context);
/* For a place's page: a menu of the views that have `drafts`, each opened on that place. */
void drafting_offer(const struct view_context *context, int place);

/* For the screen: whether a game is one of the copies; forgets the choice and frees them; and has
 * them made again. */
bool drafting_owns(const struct drafting *drafting, const struct sim *sim);
void drafting_release(struct drafting *drafting);
void drafting_outdate(struct drafting *drafting);

#endif
