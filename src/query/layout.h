/* A layout of the race as a value, for drafts. Sites count from 0. */
#ifndef QUERY_LAYOUT_H
#define QUERY_LAYOUT_H

#include "query/known.h"

struct query_layout {
    int works[PACK_SITES_MAX]; /* from the top, or PACK_NONE */
};

struct query_layout_text {
    char text[PACK_SITES_MAX * (PACK_ID_MAX + 1) + 2 * SIM_NAME_MAX];
};

/* The one that is running in the mill where the player is. */
struct query_layout query_layout(const struct sim *sim);
/* Both fail, and leave `layout` alone, unless the words or the saved layout name seen works. */
bool query_layout_read(const struct sim *sim, const char *words, struct query_layout *layout);
bool query_layout_saved(const struct sim *sim, const char *name, struct query_layout *layout);
/* `start`, such as "layout set", and then a word for each site, as commands spell them. */
struct query_layout_text query_layout_text(const struct sim *sim, const char *start,
                                           const struct query_layout *layout);

bool query_layout_same(const struct query_layout *a, const struct query_layout *b);
/* Or PACK_NONE. For PACK_NONE it gives the first empty site. */
int query_layout_site(const struct query_layout *layout, int work);

/* A work that is on the race already changes places with what is there. */
void query_layout_put(struct query_layout *layout, int work, int site);
/* Works move along to the nearest empty site of the first `sites`. With none, the lowest leaves. */
void query_layout_insert(struct query_layout *layout, int sites, int work, int site);

#endif
