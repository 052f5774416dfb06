#include "pack/store.h"

#include <stdlib.h>

#include "base/mem.h"
#include "base/text.h"

enum {
    BLOCK_BYTES = 32768,
    ALIGN_BYTES = 8,
};

struct pack_block {
    struct pack_block *next;
    int64_t words[];
};

struct pack_store *pack_store_new(void)
{
    struct pack_store *store = mem_new(1, sizeof *store);
    store->pack.store = store;
    atomic_init(&store->holds, 1);
    return store;
}

const struct pack *pack_hold(const struct pack *pack)
{
    if (pack != NULL)
        atomic_fetch_add(&pack->store->holds, 1);
    return pack;
}

void pack_release(const struct pack *pack)
{
    if (pack == NULL || atomic_fetch_sub(&pack->store->holds, 1) > 1)
        return;
    struct pack_store *store = pack->store;
    while (store->blocks != NULL) {
        struct pack_block *block = store->blocks;
        store->blocks = block->next;
        free(block);
    }
    free(store->source);
    free(store);
}

static char *new_block(struct pack_store *store, size_t size_bytes)
{
    struct pack_block *block = mem_new(1, sizeof *block + size_bytes);
    block->next = store->blocks;
    store->blocks = block;
    return (char *)block->words;
}

void *pack_store_room(struct pack_store *store, int count, size_t item_bytes)
{
    const size_t size_bytes =
        ((size_t)count * item_bytes + ALIGN_BYTES - 1) / ALIGN_BYTES * ALIGN_BYTES;
    if (size_bytes > BLOCK_BYTES / 4)
        return new_block(store, size_bytes);
    if (store->room == NULL || size_bytes > store->room_bytes) {
        store->room = new_block(store, BLOCK_BYTES);
        store->room_bytes = BLOCK_BYTES;
    }
    char *room = store->room;
    store->room += size_bytes;
    store->room_bytes -= size_bytes;
    return room;
}

void *pack_store_copy(struct pack_store *store, const void *items, int count, size_t item_bytes)
{
    void *copy = pack_store_room(store, count, item_bytes);
    return count > 0 ? memcpy(copy, items, (size_t)count * item_bytes) : copy;
}

char *pack_store_string(struct pack_store *store, const char *string)
{
    return pack_store_copy(store, string, (int)strlen(string) + 1, 1);
}

/* Returns the slot that holds this id, or the empty slot where it belongs. The hash is FNV-1a, and
 * ignores the bit that gives a letter's case. */
static int *slot_of(const struct pack_store *store, const char *id)
{
    uint32_t hash = 2166136261U;
    for (const char *at = id; *at != '\0'; at++)
        hash = (hash ^ ((unsigned char)*at | 0x20U)) * 16777619U;
    for (size_t i = hash ^ hash >> 16;; i++) {
        int *slot = &store->slots[i & (store->slot_count - 1)];
        if (*slot == 0 || text_same(store->pack.things[*slot - 1].id, id))
            return slot;
    }
}

int pack_store_index(struct pack_store *store, int thing)
{
    if (store->slots == NULL) {
        store->slot_count = 16;
        while (store->slot_count < 2 * (size_t)store->pack.thing_count)
            store->slot_count *= 2;
        store->slots = pack_store_room(store, (int)store->slot_count, sizeof *store->slots);
    }
    int *slot = slot_of(store, store->pack.things[thing].id);
    if (*slot != 0)
        return *slot - 1;
    *slot = thing + 1;
    return PACK_NONE;
}

int pack_find(const struct pack *pack, const char *id)
{
    return *slot_of(pack->store, id) - 1;
}
