/* What the player knows of a game. The screen and the bots read it only through src/query.
 *
 * Throughout this folder: nothing changes the game; "the mill" is the one where the player is;
 * things are indices into the pack; ticks are absolute, with SIM_NEVER for never; and no words ever
 * name a thing that the player has not seen. */
#ifndef QUERY_KNOWN_H
#define QUERY_KNOWN_H

#include "query/line.h"
#include "sim/command.h"

#define QUERY_UNKNOWN "???"

/* Each such list is the caller's, starts as {0}, is refilled in place, and is freed with
 * free(list.items). */
struct query_things {
    int *items;
    int count;
    size_t capacity;
};

void query_things_add(struct query_things *things, int thing);
/* Refills it with the things of one kind that the player has seen. */
void query_things_seen(const struct sim *sim, enum pack_kind kind, struct query_things *things);
bool query_any_seen(const struct sim *sim, enum pack_kind kind);

const struct pack *query_pack(const struct sim *sim);
int64_t query_tick(const struct sim *sim);
bool query_paused(const struct sim *sim);
/* Differs whenever anything but the tick does: a key for what a caller has worked out. */
uint64_t query_changes(const struct sim *sim);
uint64_t query_hash(const struct sim *sim);
bool query_has(const struct sim *sim, enum pack_feature feature);

/* The mill where the player is; its port, or PACK_NONE at home; and the age of its run. */
const struct sim_mill *query_mill(const struct sim *sim);
int query_here(const struct sim *sim);
int64_t query_age_ticks(const struct sim *sim);
/* The mill that keeps a thing: home for what lasts or resets, wherever the player is. */
const struct sim_mill *query_mill_for(const struct sim *sim, int thing);

/* Tags, clocks, tides, rules and milestones are words rather than secrets, so are always seen. */
bool query_seen(const struct sim *sim, int thing);
/* When it was first seen, and when first bought, won, latched or done. */
int64_t query_seen_tick(const struct sim *sim, int thing);
int64_t query_first_tick(const struct sim *sim, int thing);
/* Its title and its id, or QUERY_UNKNOWN. PACK_NONE, as a place, is "Home" and "home". */
const char *query_title(const struct sim *sim, int thing);
const char *query_id(const struct sim *sim, int thing);
/* Its text and its effects, which are empty if it is unseen. */
const char *query_text(const struct sim *sim, int thing);
struct pack_effects query_effects(const struct sim *sim, int thing);
/* Bought, won, latched or done, in the mill that keeps it; for a tag, the sum. */
int64_t query_count(const struct sim *sim, int thing);
/* Whether a condition holds now, such as the `needs` of a piece of art. */
bool query_holds(const struct sim *sim, struct pack_cond cond);
/* Whether words for a condition would name only what has been seen. */
bool query_cond_seen(const struct sim *sim, struct pack_cond cond);
/* Whether the game would take this line now. `error` may be NULL. */
bool query_allows(const struct sim *sim, const char *line, struct error *error);

#endif
