#include "ui/views/mill/mill_list.h"

#include <stdlib.h>

#include "query/shop.h"

enum {
    LONG_LIST = 14, /* generators */
    FOLD_LEAST = 2,
};

enum query_family mill_list_fold_of(const struct pack *pack, int key)
{
    return key >= pack->thing_count ? (enum query_family)(key - pack->thing_count) : QUERY_FAMILIES;
}

/* What a reset's gain buys is sold beside that reset. */
static void stock(const struct sim *sim, struct query_things *generators)
{
    int count = 0;
    query_shop(sim, QUERY_GENERATORS, generators);
    for (int i = 0; i < generators->count; i++)
        if (!query_is_node(sim, generators->items[i]))
            generators->items[count++] = generators->items[i];
    generators->count = count;
}

static bool has_row(const struct query_things *things, int thing)
{
    for (int i = 0; i < things->count; i++)
        if (things->items[i] == thing)
            return true;
    return false;
}

/* The newest of a family stays out, and so does the selected row, which must not vanish under the
 * player's hand. `was` is the fold as it stood. */
static void fold(struct query_things *was, enum query_family family,
                 const struct query_things *generators, int selected, const struct sim *sim)
{
    const int held = has_row(was, selected) ? PACK_NONE : selected;
    int newest = PACK_NONE;
    was->count = 0;
    for (int i = 0; generators->count >= LONG_LIST && i < generators->count; i++) {
        const int generator = generators->items[i];
        if (query_family_of(query_pack(sim), generator) != family)
            continue;
        newest = generator;
        if (generator != held && query_is_routine(sim, generator))
            query_things_add(was, generator);
    }
    if (family != QUERY_WORKS && was->count > 0 && was->items[was->count - 1] == newest)
        was->count--;
    if (was->count < FOLD_LEAST)
        was->count = 0;
}

void mill_list_fill(struct mill_list *mill, const struct view_context *context)
{
    const struct pack *pack = context->pack;
    struct query_things all = {0};
    stock(context->sim, &all);
    for (int family = 0; family < QUERY_FAMILIES; family++)
        fold(&mill->folded[family], (enum query_family)family, &all, list_selected(&mill->list),
             context->sim);
    mill->shown.count = 0;
    list_begin(&mill->list);
    for (int i = 0; i < all.count; i++) {
        const int generator = all.items[i];
        const enum query_family family = query_family_of(pack, generator);
        const struct query_things *folded = &mill->folded[family];
        if (folded->count > 0 && folded->items[0] == generator)
            list_add(&mill->list, pack->thing_count + (int)family);
        if (mill->open[family] || !has_row(folded, generator)) {
            list_add(&mill->list, generator);
            query_things_add(&mill->shown, generator);
        }
    }
    list_end(&mill->list);
    free(all.items);
}

void mill_list_free(struct mill_list *mill)
{
    list_free(&mill->list);
    free(mill->shown.items);
    for (int family = 0; family < QUERY_FAMILIES; family++)
        free(mill->folded[family].items);
}
