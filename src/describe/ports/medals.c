#include "describe/ports/medals.h"

#include "describe/words.h"
#include "pack/medal.h"
#include "query/world/gate.h"
#include "query/world/ports.h"

static const struct pack_port *port_of(const struct sim *sim, int port)
{
    return &query_pack(sim)->things[port].port;
}

static const char *name_of(int metal)
{
    return metal < 0 ? "" : pack_medal_name((enum pack_metal)metal);
}

const char *describe_medal_held(const struct sim *sim, int port)
{
    return name_of(query_medals(sim, port) - 1);
}

const char *describe_medal_for(const struct sim *sim, int port, int64_t length_ticks)
{
    return name_of(pack_medals_for(port_of(sim, port), length_ticks) - 1);
}

struct query_line describe_medal_outlook(const struct sim *sim, int64_t end_tick)
{
    const struct query_voyage voyage = query_voyage(sim);
    const struct pack_port *port = port_of(sim, voyage.port);
    if (!pack_has_medals(port))
        return (struct query_line){0};
    const int64_t length_ticks = end_tick - voyage.start_tick;
    const int held = query_medals(sim, voyage.port);
    const int earned = pack_medals_for(port, length_ticks);
    const int next = earned > held ? earned : held;
    struct query_line line = query_line("%s", earned > held ? name_of(earned - 1)
                                              : held > 0    ? "no new medal"
                                                            : "no medal");
    if (next < PACK_METALS) {
        /* A miss by a tick must not read as "0s". */
        const int64_t gap_ticks = length_ticks - port->medals[next].ticks;
        query_line_add(&line, ", %s too slow for %s",
                       query_rough(gap_ticks < SIM_TICKS_PER_S ? SIM_TICKS_PER_S : gap_ticks).text,
                       name_of(next));
    }
    return line;
}

static struct query_line reward_words(const struct describe_context *context,
                                      const struct pack_medal *medal)
{
    struct query_line line = describe_effects_words(context->sim, medal->reward, context->notation);
    if (medal->travels && medal->reward.count > 0)
        query_line_add(&line, ", on voyages too");
    return line;
}

/* "within 25m: builders x1.2" */
static struct query_line offer_words(const struct describe_context *context,
                                     const struct pack_medal *medal)
{
    struct query_line line =
        query_line("within %s", duration_exact(medal->ticks * PACK_TICK_MS).text);
    query_line_join(&line, ": ", reward_words(context, medal).text);
    return line;
}

void describe_medals(const struct describe_context *context, int port, bool brief,
                     struct rows *rows)
{
    const struct pack_port *it = port_of(context->sim, port);
    const int held = query_medals(context->sim, port);
    for (int metal = 0; pack_has_medals(it) && metal < PACK_METALS; metal++) {
        if (brief && metal != held)
            continue;
        rows_add(rows, name_of(metal), metal < held ? TONE_PRIZE : TONE_PLAIN,
                 query_line_capital(name_of(metal)).text, "%s%s", metal < held ? "won, " : "",
                 offer_words(context, &it->medals[metal]).text)
            ->ticks = it->medals[metal].ticks;
    }
}

void describe_medals_won(const struct describe_context *context, int port, struct rows *rows)
{
    const struct pack_port *it = port_of(context->sim, port);
    const int held = query_medals(context->sim, port);
    struct query_line rewards = {0};
    for (int metal = 0; metal < held; metal++)
        query_line_join(&rewards, "; ", reward_words(context, &it->medals[metal]).text);
    struct query_line line = {0};
    if (held > 0) {
        line = query_line("%s, for a time of %s", query_line_capital(name_of(held - 1)).text,
                          query_rough(query_best_ticks(context->sim, port)).text);
        query_line_join(&line, ". Its medals give: ", rewards.text);
        query_line_add(&line, ".");
    }
    if (pack_has_medals(it) && held < PACK_METALS)
        query_line_join(&line, " ",
                        query_line("For %s, sail again and win %s.", name_of(held),
                                   offer_words(context, &it->medals[held]).text)
                            .text);
    rows_add(rows, "medal", TONE_PRIZE, "", "%s", line.text);
}

void describe_medal_total(const struct sim *sim, struct rows *rows)
{
    int offered = 0;
    int held = 0;
    int golds = 0;
    PACK_EACH (query_pack(sim), PACK_PORT, port) {
        if (!query_seen(sim, port) || !pack_has_medals(port_of(sim, port)))
            continue;
        offered += PACK_METALS;
        held += query_medals(sim, port);
        golds += query_medals(sim, port) == PACK_METALS;
    }
    if (offered > 0)
        rows_add(rows, "medals", TONE_PRIZE, "Medals", "%d of %d%s", held, offered,
                 golds > 0 ? query_line(", %d gold", golds).text : "")
            ->value = num_format_plain(num_from_int(held));
}
