/* The memory behind a pack, and its index of ids. Private to src/pack. */
#ifndef PACK_STORE_H
#define PACK_STORE_H

#include <stdatomic.h>

#include "pack/traits.h"

struct pack_block;

struct pack_store {
    struct pack pack;
    atomic_int holds;
    char *source;        /* or, if it lacks its art, the text that its strings point into */
    uint64_t source_sum; /* once the source is forgotten */
    bool lacks_art;
    unsigned *member_kinds; /* by thing: the bits of its members' kinds */

    struct pack_block *blocks;
    char *room;
    size_t room_bytes;
    int *slots; /* a thing's index plus 1, or 0 */
    size_t slot_count;
};

/* An empty pack, held once. */
struct pack_store *pack_store_new(void);

/* Memory that lasts as long as the pack: zeroed, or a copy. Never NULL. */
void *pack_store_room(struct pack_store *store, int count, size_t item_bytes);
void *pack_store_copy(struct pack_store *store, const void *items, int count, size_t item_bytes);
char *pack_store_string(struct pack_store *store, const char *string);

/* Lets pack_find find a thing, once `thing_count` is final. If its id is taken, returns the thing
 * that has it; otherwise PACK_NONE. */
int pack_store_index(struct pack_store *store, int thing);

#endif
