/* The common orders that are offered to the player ready made. */
#include "describe/orders.h"
#include "describe/topics.h"
#include "query/shop.h"

struct offering {
    const struct sim *sim;
    struct query_offer *offers;
    int count;
};

/* An order that this pack cannot read, because it uses a keyword as an id, is not offered. */
static void offer(struct offering *offering, const char *order_text, const char *words)
{
    struct query_offer *it = &offering->offers[offering->count];
    if (offering->count == QUERY_OFFERS_MAX ||
        !query_find_order(offering->sim, order_text, &it->position))
        return;
    text_copy(it->words, sizeof it->words, words);
    text_copy(it->command, sizeof it->command, query_line("order %s", order_text).text);
    offering->count++;
}

static void offer_for_tag(struct offering *offering, const char *tag, const char *cond,
                          const char *words)
{
    const struct pack *pack = query_pack(offering->sim);
    const int thing = pack_find(pack, tag);
    if (thing == PACK_NONE || pack->things[thing].kind != PACK_TAG)
        return;
    const struct pack_list members = pack->things[thing].members;
    for (int i = 0; i < members.count; i++)
        if (query_seen(offering->sim, members.things[i])) {
            offer(offering, query_line("buy %s%s", tag, cond).text, words);
            return;
        }
}

static void offer_resets(struct offering *offering, int layer)
{
    const struct sim *sim = offering->sim;
    const struct pack_thing *it = &query_pack(sim)->things[layer];
    if (!query_has(sim, PACK_FEATURE_AUTO_RESET) || !query_seen(sim, layer) || !it->layer.by_hand ||
        it->layer.gives == PACK_NONE)
        return;
    offer(offering, query_line("reset %s", it->id).text,
          query_line("Reset at %s whenever it is worth it", it->title).text);
    offer(offering, query_line("reset %s if age >= 1h", it->id).text,
          query_line("Reset at %s, at most once an hour", it->title).text);
}

static void offer_for_mill(struct offering *offering)
{
    offer_for_tag(offering, "upgrades", "", "Buy every upgrade");
    offer_for_tag(offering, "generators", " if price <= 30s",
                  "Buy generators that cost 30s of income or less");
    offer_for_tag(offering, "generators", " if count < 1", "Buy the first of each new generator");
    offer_for_tag(offering, "generators", "", "Buy generators whenever they can be paid for");
    offer_for_tag(offering, "builders", "", "Buy builders whenever they can be paid for");
    PACK_EACH (query_pack(offering->sim), PACK_LAYER, layer)
        offer_resets(offering, layer);
}

static void offer_for_generator(struct offering *offering, int generator)
{
    const struct pack_thing *it = &query_pack(offering->sim)->things[generator];
    struct query_row row;
    query_row(offering->sim, generator, &row);
    const long long round = row.milestone > 0 ? row.milestone : (row.own / 10 + 1) * 10;
    offer(offering, query_line("buy %s if price <= 30s", it->id).text,
          query_line("Buy %s when it costs 30s of income or less", it->title).text);
    offer(offering, query_line("buy %s if count < %lld", it->id, round).text,
          query_line("Buy %s until there are %lld", it->title, round).text);
}

int describe_offers(const struct sim *sim, int thing, struct query_offer offers[QUERY_OFFERS_MAX])
{
    struct offering offering = {.sim = sim, .offers = offers};
    if (thing == PACK_NONE) {
        offer_for_mill(&offering);
        return offering.count;
    }
    const struct pack_thing *it = &query_pack(sim)->things[thing];
    if (it->kind == PACK_LAYER)
        offer_resets(&offering, thing);
    else if (query_seen(sim, thing))
        offer(&offering, query_line("buy %s", it->id).text,
              query_line("Buy %s whenever it can be paid for", it->title).text);
    if (it->kind == PACK_GENERATOR && query_seen(sim, thing))
        offer_for_generator(&offering, thing);
    return offering.count;
}

bool topic_offers(const struct describe_context *context, const char *rest, struct rows *rows,
                  struct error *error)
{
    const int thing = rest[0] == '\0' ? PACK_NONE : describe_find(context, rest, error);
    if (rest[0] != '\0' && thing == PACK_NONE)
        return false;
    struct query_offer offers[QUERY_OFFERS_MAX];
    const int count = describe_offers(context->sim, thing, offers);
    for (int i = 0; i < count; i++) {
        if (offers[i].position == PACK_NONE)
            rows_add(rows, "offer", TONE_PLAIN, offers[i].words, "'%s'", offers[i].command);
        else
            rows_add(rows, "given", TONE_DIM, offers[i].words, "already ordered");
    }
    if (count == 0)
        rows_add(rows, "none", TONE_DIM, "", "There is nothing to suggest");
    return true;
}
