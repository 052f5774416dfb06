/* The resets made by hand, and the tree that their gains buy. */
#include <stdlib.h>

#include "pack/traits.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "ui/views/about/about.h"
#include "ui/views/resets/reset_list.h"
#include "ui/views/views.h"
#include "ui/widget/widget.h"

static bool is_listed(const struct view_context *context, int layer)
{
    return query_seen(context->sim, layer) && !query_is_of_moon(context->sim, layer);
}

static int first_layer(const struct view_context *context)
{
    PACK_EACH (context->pack, PACK_LAYER, layer)
        if (is_listed(context, layer))
            return layer;
    return PACK_NONE;
}

static bool shown(const struct view_context *context)
{
    return first_layer(context) != PACK_NONE;
}

static int64_t news(const struct view_context *context)
{
    int64_t count = 0;
    PACK_EACH_OF (context->pack, PACK_STOCKED | PACK_BIT(PACK_UPGRADE), node)
        count += query_is_node(context->sim, node) && query_seen(context->sim, node) &&
                 !query_is_of_moon(context->sim, node);
    PACK_EACH (context->pack, PACK_LAYER, layer)
        count += is_listed(context, layer);
    return count;
}

static void add_tree(struct reset_list *reset_list, const struct view_context *context, int group)
{
    struct query_things branches = {0};
    query_group_choices(context->sim, group, &branches);
    list_add_heading(&reset_list->list, group);
    for (int i = 0; i < branches.count; i++) {
        list_add(&reset_list->list, branches.items[i]);
        reset_list_add_nodes(reset_list, context, branches.items[i], false, true, PACK_NONE);
        reset_list_add_nodes(reset_list, context, branches.items[i], false, false, PACK_NONE);
    }
    free(branches.items);
}

static void fill(struct reset_list *reset_list, const struct view_context *context, int first)
{
    struct query_things groups = {0};
    query_groups(context->sim, &groups);
    list_begin(&reset_list->list);
    PACK_EACH (context->pack, PACK_LAYER, layer)
        if (is_listed(context, layer))
            list_add(&reset_list->list, layer);
    const int goods = context->pack->things[first].layer.gives;
    if (goods != PACK_NONE && query_seen(context->sim, goods) &&
        query_count(context->sim, first) > 0)
        list_add_heading(&reset_list->list, goods);
    reset_list_add_nodes(reset_list, context, PACK_NONE, false, false, PACK_NONE);
    for (int i = 0; i < groups.count; i++)
        if (query_group(context->sim, groups.items[i]).is_tree)
            add_tree(reset_list, context, groups.items[i]);
    reset_list_add_nodes(reset_list, context, PACK_NONE, false, true, first);
    reset_list_end(reset_list, context);
    free(groups.items);
}

static int describe(const struct reset_list *reset_list, const struct view_context *context,
                    const struct canvas *pane, int thing)
{
    (void)reset_list;
    const struct canvas prose =
        canvas_part(pane, 0, 0, widget_min(pane->width, RESET_PROSE_WIDTH), pane->height);
    return about_draw(context, &prose, 0, thing, false);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    const int first = first_layer(context);
    if (first == PACK_NONE)
        return;
    ((struct reset_list *)state)->explains = true;
    fill(state, context, first);
    reset_list_draw(state, context, canvas, describe, first);
}

const struct view gate_view = {
    .name = "gate",
    .title = "Resets",
    .help =
        "A reset gives up this run for something that lasts. What you would gain, lose and keep "
        "is shown beforehand, and it can be undone for a minute. Spend the gain on the tree "
        "below it, where a figure such as +12% is how much more this run would gain with that "
        "node. One branch is held in each run, free, and only its nodes work; those of the "
        "others sleep until you choose their branch again.",
    .state_bytes = sizeof(struct reset_list),
    .tall = true,
    .attention = QUERY_ATTEND_BRANCH | QUERY_ATTEND_RESET | QUERY_ATTEND_LASTING,
    .shown = shown,
    .news = news,
    .draw = draw,
    .animate = reset_list_animate,
    .act = reset_list_act,
    .hints = reset_list_hints,
    .release = reset_list_release,
};
