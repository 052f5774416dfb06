/* Reading a standing order. */
#include "pack/cond.h"
#include "sim/orders/orders.h"
#include "sim/syntax.h"

static bool is_orderable(const struct pack *pack, int thing)
{
    const struct pack_list members = pack->things[thing].members;
    for (int i = 0; i < members.count; i++) {
        const struct pack_thing *member = &pack->things[members.things[i]];
        if (pack_kind_in(member->kind, PACK_ORDERABLE) && member->resets == PACK_NONE)
            return true;
    }
    return false;
}

static bool has_cleared_member(const struct pack *pack, int thing)
{
    const struct pack_list members = pack->things[thing].members;
    for (int i = 0; i < members.count; i++) {
        if (pack->things[members.things[i]].lasts == 0)
            return true;
    }
    return false;
}

static bool read_order_target(struct pack_scope scope, const char **line, struct sim_order *order,
                              struct error *error)
{
    const bool reset = sim_keyword(line, "reset");
    char word[SIM_WORD_MAX];
    if ((!reset && !sim_keyword(line, "buy")) || !sim_word(line, word))
        return error_set(error, ERROR_USAGE,
                         "an order is 'buy THING [if CONDITION]' or 'reset LAYER [if CONDITION]'");
    if (!reset)
        return sim_find(scope, word, PACK_SOLD | PACK_BIT(PACK_TAG), "something to buy",
                        &order->thing, error) &&
               (is_orderable(scope.pack, order->thing) ||
                error_set(error, ERROR_REFUSED, "the foreman has nothing to buy in '%s'", word));
    if (!sim_find(scope, word, PACK_BIT(PACK_LAYER), "a layer to reset", &order->thing, error))
        return false;
    const struct pack_layer *layer = &scope.pack->things[order->thing].layer;
    return (layer->by_hand && layer->gives != PACK_NONE) ||
           error_set(error, ERROR_REFUSED, "'%s' cannot be reset by an order", word);
}

bool sim_order_read(struct pack_scope scope, const char *string, struct sim_order *order,
                    struct error *error)
{
    *order = (struct sim_order){.on = !sim_keyword(&string, "off")};
    const char *line = order->text;
    if (!sim_copy_tidily(string, order->text, error) ||
        !read_order_target(scope, &line, order, error))
        return false;
    order->skips_lasting = has_cleared_member(scope.pack, order->thing);
    if (*line == '\0')
        return true;
    if (!sim_keyword(&line, "if"))
        return error_set(error, ERROR_USAGE, "expected 'if' at '%s'", line + 1);
    if (*line == '\0')
        return error_set(error, ERROR_USAGE, "a condition must follow 'if'");
    const bool reset = scope.pack->things[order->thing].kind == PACK_LAYER;
    if (!pack_cond_parse_typed(scope, line + 1, reset ? PACK_COND_RESET : PACK_COND_BUY,
                               order->terms, &order->term_count, error))
        return false;
    for (int i = 0; i < order->term_count; i++) {
        if (order->terms[i].gauge == PACK_GAUGE_GAIN && order->terms[i].thing == PACK_NONE)
            order->terms[i].thing = order->thing;
    }
    return true;
}

bool sim_order_parse(const struct pack *pack, const char *string, struct sim_order *order,
                     struct error *error)
{
    return sim_order_read(pack_whole(pack), string, order, error);
}
