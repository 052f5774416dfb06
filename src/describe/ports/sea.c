#include "describe/ports/sea.h"

#include "describe/topics.h"
#include "describe/words.h"
#include "query/world/sea.h"
#include "solver/par.h"

static struct query_line tally(const struct sim *sim)
{
    const struct sim_sea now = query_sea(sim).now;
    return query_line("%lld %s won, %lld laurel%s", (long long)now.wins,
                      now.wins == 1 ? "estuary" : "estuaries", (long long)now.laurels,
                      now.laurels == 1 ? "" : "s");
}

const char *describe_sea_reach(int index)
{
    static const char *const reaches[SIM_SEA_OFFERS] = {"Near", "Further", "Far"};
    return reaches[index];
}

void describe_sea_standing(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct query_sea sea = query_sea(sim);
    rows_add(rows, "won", TONE_PRIZE, query_title(sim, sea.feature), "%s", tally(sim).text)->value =
        num_format_plain(num_from_int(sea.now.wins));
    rows_add(rows, "does", TONE_PLAIN, "", "%s",
             describe_does_words(sim, sea.feature, context->notation).text);
    if (query_sea_trail(sim) != PACK_NONE)
        rows_add(rows, "trail", TONE_STORY, "", "%s", query_text(sim, query_sea_trail(sim)));
}

void describe_sea_ship(const struct describe_context *context, struct rows *rows)
{
    const struct query_sea sea = query_sea(context->sim);
    const int64_t left_ticks = sea.now.ready_tick - query_tick(context->sim);
    if (!sea.arrived) {
        rows_add(rows, "arrives", TONE_SHIP, "Ship", "On its way, and arrives in %s",
                 query_rough(left_ticks).text)
            ->ticks = left_ticks;
        return;
    }
    rows_add(rows, "passage", TONE_SHIP, "Ship",
             "A win loads half of home's goods. The more they are, the sooner it sights the next "
             "three: %s, as things stand",
             query_rough(sea.passage_ticks).text)
        ->ticks = sea.passage_ticks;
}

static void add_sighting(const struct describe_context *context, const struct estuary *estuary,
                         struct rows *rows)
{
    const struct sim *sim = context->sim;
    const int gift = query_sea_gift(sim, estuary->gift);
    struct query_line quirks = {0};
    PACK_EACH (estuary->pack, PACK_FEATURE, quirk)
        query_line_join(&quirks, ", ", estuary->pack->things[quirk].title);
    if (gift != PACK_NONE)
        rows_add(rows, "sends", TONE_PRIZE, "Sends", "%s%s. %s", query_title(sim, gift),
                 query_count(sim, gift) > 0 ? ", which you hold" : "",
                 describe_does_words(sim, gift, context->notation).text)
            ->id = query_id(sim, gift);
    rows_add(rows, "quirks", TONE_PLAIN, "Quirks", "%s", quirks.text);
}

void describe_sea_offer(const struct describe_context *context, int index,
                        const struct estuary *estuary, struct rows *rows)
{
    const int each = index + 1;
    rows_add(rows, "offer", TONE_TITLE, "", "%s, at depth %d",
             estuary != NULL ? estuary->pack->title : describe_sea_reach(index),
             query_sea_offer(context->sim, index).depth);
    rows_add(rows, "pays", TONE_GOOD, "Laurels", "%d for bronze, %d for silver, %d for gold", each,
             2 * each, 3 * each);
    if (estuary != NULL)
        add_sighting(context, estuary, rows);
    const struct query_sea sea = query_sea(context->sim);
    if (estuary != NULL && sea.now.wins == 0)
        rows_add(rows, "does", TONE_PLAIN, "At home", "%s",
                 describe_does_words(context->sim, sea.feature, context->notation).text);
}

void describe_sea_gift(const struct describe_context *context, int gift, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const bool held = query_count(sim, gift) > 0;
    const struct query_line line =
        query_line("gift %s %s", held ? "drop" : "keep", query_id(sim, gift));
    struct predict_change change;
    rows_add(rows, held ? "held" : "gift", TONE_TITLE, "", "%s, %s", query_title(sim, gift),
             held ? "held" : "on offer until the next win")
        ->id = query_id(sim, gift);
    rows_add(rows, "does", TONE_PLAIN, "", "%s",
             describe_does_words(sim, gift, context->notation).text);
    if (predict_preview(context->trial, sim, line.text, &change, NULL)) {
        const struct query_line words = describe_change_words(sim, &change, context->notation);
        rows_add(rows, "change", TONE_GOAL, held ? "If dropped" : "If kept",
                 "%s, as the mill is set now",
                 words.text[0] != '\0' ? words.text : "no rate changes");
    } else {
        rows_add(rows, "full", TONE_WARN, "", "Only %d can be held: drop one first",
                 query_sea(sim).holds);
    }
    rows_add(rows, "text", TONE_FLAVOUR, "", "%s", query_text(sim, gift));
}

struct query_line describe_landfall(const struct sim *sim)
{
    const struct query_sea sea = query_sea(sim);
    struct query_line line = query_line("Landfall: %s.", tally(sim).text);
    if (sea.now.gift != PACK_NONE)
        query_line_add(&line, " It sends a rule: %s.", query_title(sim, sea.now.gift));
    return line;
}

static void add_offer(const struct describe_context *context, int index, bool looks,
                      struct rows *rows)
{
    const struct estuary_id id = query_sea_offer(context->sim, index);
    struct solver_par par;
    struct estuary *estuary = looks ? solver_find(&id, &par, NULL, NULL) : NULL;
    const int first = rows->count;
    describe_sea_offer(context, index, estuary, rows);
    rows->items[first].gap = true;
    if (looks)
        rows_add(rows, "how", TONE_NEW, "To win it",
                 "Plan it with 'tidemill play --estuary %s --depth %d', or in plain mode 'estuary "
                 "%s'. Then type 'landfall CODE'",
                 id.name, id.depth, id.name);
    else
        rows_add(rows, "how", TONE_NEW, "", "Type 'sea %d' for a look", index + 1);
    estuary_free(estuary);
}

static void add_gifts(const struct describe_context *context, const struct query_sea *sea,
                      struct rows *rows)
{
    const struct sim *sim = context->sim;
    rows_add(rows, "gifts", TONE_DIM, "Rules held", "%d of %d", sea->held, sea->holds)->gap = true;
    PACK_EACH (query_pack(sim), PACK_GIFT, gift) {
        if (query_count(sim, gift) == 0 && gift != sea->now.gift)
            continue;
        describe_sea_gift(context, gift, rows);
        rows_add(rows, "how", TONE_NEW, "", "Type 'gift %s %s'",
                 query_count(sim, gift) > 0 ? "drop" : "keep", query_id(sim, gift));
    }
}

bool topic_sea(const struct describe_context *context, const char *rest, struct rows *rows,
               struct error *error)
{
    const struct sim *sim = context->sim;
    const struct query_sea sea = query_sea(sim);
    int64_t number = 0;
    if (rest[0] != '\0') {
        if (!text_to_int(rest, &number) || number < 1 || number > SIM_SEA_OFFERS)
            return error_set(error, ERROR_USAGE, "say 'sea', or 'sea' and a number from 1 to %d",
                             SIM_SEA_OFFERS);
        add_offer(context, (int)number - 1, true, rows);
        describe_sea_ship(context, rows);
        return true;
    }
    describe_sea_standing(context, rows);
    describe_sea_ship(context, rows);
    for (int index = 0; index < SIM_SEA_OFFERS; index++)
        add_offer(context, index, false, rows);
    add_gifts(context, &sea, rows);
    return true;
}
