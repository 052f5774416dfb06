/* The stages of reading a pack, in the order in which pack_read runs them. Private to src/pack. */
#ifndef PACK_STAGE_H
#define PACK_STAGE_H

#include "pack/draft.h"

/* scan.c: splits the files into sections and entries, and keeps the source. Returns false if the
 * rest is not worth reading. */
bool pack_scan(struct pack_draft *draft, int file_count);

/* layout.c: makes the things, built-in ones too, sorted by kind and with their defaults. Returns
 * false if there are too many. */
bool pack_lay_out(struct pack_draft *draft);

/* groups.c: fills every thing's `tags` and every tag's `members`. */
void pack_fill_tags(struct pack_draft *draft);

/* chains.c: expands `makes`, and finds the generators' order, depths and clocks. */
void pack_link_chains(struct pack_draft *draft);

/* groups.c: fills every clock's `members`, and makes lanes run both ways. */
void pack_fill_clocks(struct pack_draft *draft);
void pack_fill_lanes(struct pack_draft *draft);

/* check.c: what only several keys together can tell. */
void pack_cross_check(struct pack_draft *draft);

/* check_sluices.c: likewise for ponds and gates. It gives each gate its place. */
void pack_check_sluices(struct pack_draft *draft);

/* survey.c: what only all the effects together can tell. */
void pack_check_effects(struct pack_draft *draft);

/* The tags that every pack has, unless it takes their ids. */
struct pack_built_in {
    const char *id;
    bool (*holds)(const struct pack *pack, const struct pack_thing *thing); /* or NULL for all */
    enum pack_kind kind;
};

enum {
    PACK_BUILT_IN_TAGS = 9
};

extern const struct pack_built_in pack_built_in_tags[PACK_BUILT_IN_TAGS];

#endif
