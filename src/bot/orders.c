#include "bot/orders.h"

#include "query/foreman.h"

/* Adds an order only if the game accepts it, because one order for an empty tag would make the game
 * refuse the whole set. */
static void orders_add(const struct bot *bot, struct text *orders, const char *order)
{
    if (query_allows(bot_look(bot), query_line("orders set %s", order).text, NULL))
        text_printf(orders, "%s%s", orders->length_bytes > 0 ? "; " : "", order);
}

static void orders_add_resets(const struct bot *bot, struct text *orders)
{
    const struct sim *sim = bot_look(bot);
    PACK_EACH (query_pack(sim), PACK_LAYER, layer) {
        const struct pack_layer *it = &bot_thing(bot, layer)->layer;
        if (query_seen(sim, layer) && it->by_hand && it->gives != PACK_NONE)
            orders_add(bot, orders, query_line("reset %s if age >= 2m", bot_id(bot, layer)).text);
    }
}

/* A generator that has only an effect is in neither `makers` nor `builders`. One that outlasts
 * resets is left to bot_buy_lasting. */
static void orders_add_effect_generators(const struct bot *bot, struct text *orders)
{
    const struct sim *sim = bot_look(bot);
    int room = SIM_ORDERS_MAX - 3 - pack_count(query_pack(sim), PACK_LAYER);
    PACK_EACH (query_pack(sim), PACK_GENERATOR, thing) {
        const struct pack_thing *it = bot_thing(bot, thing);
        if (it->generator.makes.count == 0 && it->effects.count > 0 && it->lasts == 0 &&
            query_seen(sim, thing) && !bot_avoids(bot, thing) && room-- > 0)
            orders_add(bot, orders, query_line("buy %s if price <= 1d", bot_id(bot, thing)).text);
    }
}

static bool orders_stand(const struct sim *sim, const char *orders)
{
    struct text standing = {0};
    for (int i = 0; i < query_order_count(sim); i++) {
        const struct query_order order = query_order(sim, i);
        text_printf(&standing, "%s%s%s", i > 0 ? "; " : "", order.on ? "" : "off ", order.command);
    }
    const bool same = strcmp(text_string(&standing), orders) == 0;
    text_free(&standing);
    return same;
}

void bot_give_orders(struct bot *bot, bool by_hand)
{
    if (!query_has(bot_look(bot), PACK_FEATURE_FOREMAN))
        return;
    /* A reset's resource has no income, so a bound on `price` stops the foreman from spending it.
     */
    struct text orders = {0};
    orders_add(bot, &orders,
               by_hand ? "buy upgrades if price <= 5s" : "buy upgrades if price <= 1d");
    if (!by_hand) {
        orders_add_effect_generators(bot, &orders);
        orders_add(bot, &orders, "buy builders");
    }
    orders_add(bot, &orders, by_hand ? "buy makers if price <= 2s" : "buy makers");
    if (query_has(bot_look(bot), PACK_FEATURE_AUTO_RESET))
        orders_add_resets(bot, &orders);
    if (!orders_stand(bot_look(bot), text_string(&orders)))
        bot_do(bot, "orders set %s", text_string(&orders));
    text_free(&orders);
}
