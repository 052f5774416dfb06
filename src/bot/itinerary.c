#include "bot/itinerary.h"

#include <stdlib.h>

#include "base/mem.h"
#include "bot/chart.h"
#include "query/world/itinerary.h"
#include "query/world/millrace.h"
#include "query/world/ports.h"
#include "query/world/sluices.h"

/* An earlier voyage may have left the same layout or table. */
static void itinerary_do_if_new(struct bot *bot, struct text *line)
{
    struct predict_trial *trial = predict_trial_new();
    predict_trial_begin(trial, bot_look(bot));
    if (predict_trial_do(trial, text_string(line), NULL) &&
        query_hash(predict_trial_sim(trial)) != query_hash(bot_look(bot)))
        bot_do(bot, "%s", text_string(line));
    predict_trial_free(trial);
    text_clear(line);
}

/* Keeps, in the real game, the layout and the table of the mill where `aboard` has the player. */
static void itinerary_keep_mill(struct bot *bot, const struct sim *aboard)
{
    struct text line = {0};
    struct query_millrace race;
    query_millrace(aboard, &race);
    text_printf(&line, "layout save %s", query_id(aboard, query_here(aboard)));
    for (int site = 0; site < race.sites; site++) {
        const int work = race.site[site].work;
        text_printf(&line, " %s", work == PACK_NONE ? "-" : query_id(aboard, work));
    }
    itinerary_do_if_new(bot, &line);
    if (query_sluices_open(aboard)) {
        struct query_sluices sluices;
        query_sluices(aboard, &sluices);
        text_add(&line, "sluices set");
        query_table_write(&sluices.waters, &sluices.table, &line);
        itinerary_do_if_new(bot, &line);
    }
    text_free(&line);
}

static void itinerary_add_leg(struct bot *bot, const struct sim *aboard, struct text *legs)
{
    const struct sim_leg leg = query_leg_as_routed(aboard, query_here(aboard));
    const char *joint = " with ";
    text_add(legs, legs->length_bytes > 0 ? "; " : "");
    query_leg_text(aboard, &leg, legs);
    PACK_EACH (query_pack(aboard), PACK_CHOICE, choice)
        if (query_count(aboard, choice) > 0 && query_seen(bot_look(bot), choice)) {
            text_printf(legs, "%s%s", joint, query_id(aboard, choice));
            joint = " ";
        }
}

void bot_plan_itinerary(struct bot *bot, int64_t until_tick)
{
    struct bot *ahead = bot_on_copy(bot);
    struct text legs = {0};
    bool *planned = mem_new((size_t)query_pack(bot_look(bot))->thing_count, sizeof *planned);
    if (query_itinerary(bot_look(ahead))->running)
        bot_do(ahead, "itinerary stop");
    while (query_tick(bot_look(ahead)) < until_tick && bot_sail(ahead)) {
        const int port = query_here(bot_look(ahead));
        if (port == PACK_NONE || planned[port] || !query_seen(bot_look(bot), port))
            break;
        planned[port] = true;
        itinerary_keep_mill(bot, bot_look(ahead));
        itinerary_add_leg(bot, bot_look(ahead), &legs);
        while (query_voyage(bot_look(ahead)).port != PACK_NONE &&
               query_tick(bot_look(ahead)) < until_tick)
            bot_wait(ahead, BOT_MINUTE_TICKS);
    }
    if (legs.length_bytes > 0 && bot_do(bot, "itinerary set %s", text_string(&legs)) &&
        !query_itinerary(bot_look(bot))->running)
        bot_do(bot, "itinerary start");
    free(planned);
    text_free(&legs);
}
