#include "describe/resets/notch_order.h"

#include <stdlib.h>

#include "describe/resets/resets.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "predict/loss.h"
#include "predict/notch_order.h"
#include "query/world/ports.h"
#include "query/world/sluices.h"

static struct query_line ports_words(const struct sim *sim, const struct sim *then, bool silent)
{
    struct query_line ports = {0};
    PACK_EACH (query_pack(sim), PACK_PORT, port) {
        struct query_port facts;
        query_port(then, port, &facts);
        if (query_seen(sim, port) && (silent ? facts.silent : facts.resonant && !facts.silent))
            query_line_join(&ports, ", ", query_title(sim, port));
    }
    return ports;
}

/* "x1.40", or "" for a mill that has no sluices. */
static struct query_line pace_words(const struct describe_context *context, const struct sim *then)
{
    struct query_sluices sluices;
    if (!query_sluices_open(then))
        return (struct query_line){0};
    query_sluices(then, &sluices);
    return describe_factor_words(num_from_double((double)sluices.pace / (double)WATER_PACE_UNIT),
                                 context->notation);
}

static void add_step(const struct describe_context *context, const struct sim *then, int notch,
                     int step, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack_effects latest = query_pack(sim)->things[notch].while_latest;
    rows_add(rows, "step", TONE_TITLE, "", "%d. %s", step, query_title(sim, notch))->id =
        query_id(sim, notch);
    rows_add(rows, "while_latest", TONE_NOTCH, "Until the next", "%s",
             describe_effects_words(sim, latest, context->notation).text);
    rows_add(rows, "pace", TONE_TIDE, "Pace with today's table", "%s",
             pace_words(context, then).text);
    rows_add(rows, "silent", TONE_WARN, "Silent", "%s", ports_words(sim, then, true).text);
    rows_add(rows, "resonant", TONE_GOOD, "In tune", "%s", ports_words(sim, then, false).text);
    if (query_any_seen(sim, PACK_PORT))
        rows_add(rows, "chain", TONE_SHIP, "Longest chain of ships", "%d",
                 query_longest_chain(then, PACK_NONE));
}

/* `told` marks the endings that an earlier step ruled out. */
static void add_ruled_out(const struct sim *sim, const struct query_things *endings,
                          struct query_things *told, struct rows *rows)
{
    for (int i = 0; i < endings->count; i++) {
        bool known = !query_seen(sim, endings->items[i]);
        for (int j = 0; j < told->count; j++)
            known = known || told->items[j] == endings->items[i];
        if (known)
            continue;
        query_things_add(told, endings->items[i]);
        rows_add(rows, "rules_out", TONE_BAD, "", "It rules out the ending \"%s\".",
                 query_title(sim, endings->items[i]))
            ->id = query_id(sim, endings->items[i]);
    }
}

bool describe_notch_order(const struct describe_context *context, const struct query_things *order,
                          bool briefly, struct rows *rows, struct error *error)
{
    const struct sim *sim = context->sim;
    struct sim *then = predict_order_begin(sim);
    struct query_things endings = {0};
    struct query_things told = {0};
    struct query_line paces = {0};
    bool turned = true;
    for (int i = 0; i < order->count; i++) {
        const int notch = order->items[i];
        predict_ruled_out(then, notch, &endings);
        turned = predict_order_turn(then, notch, error);
        if (!turned)
            break;
        if (briefly)
            query_line_join(&paces, ", ", pace_words(context, then).text);
        else
            add_step(context, then, notch, i + 1, rows);
        add_ruled_out(sim, &endings, &told, rows);
    }
    if (briefly && query_sluices_open(then))
        rows_add(rows, "pace", TONE_TIDE, "Pace", "%s with today's table", paces.text);
    free(endings.items);
    free(told.items);
    predict_order_free(then);
    return turned;
}

static bool read_order(const struct sim *sim, const char *rest, struct query_things *order,
                       struct error *error)
{
    for (rest += strspn(rest, " "); *rest != '\0'; rest += strspn(rest, " ")) {
        const int length = (int)strcspn(rest, " ");
        const struct query_line word = query_line("%.*s", length, rest);
        const int notch = pack_find(query_pack(sim), word.text);
        if (notch == PACK_NONE || query_pack(sim)->things[notch].kind != PACK_NOTCH ||
            !query_seen(sim, notch))
            return error_set(error, ERROR_REFUSED, "there is no notch '%.40s': 'moon' lists them",
                             word.text);
        query_things_add(order, notch);
        rest += length;
    }
    return true;
}

bool topic_notches(const struct describe_context *context, const char *rest, struct rows *rows,
                   struct error *error)
{
    struct query_things order = {0};
    const bool told = read_order(context->sim, rest, &order, error) &&
                      describe_notch_order(context, &order, false, rows, error);
    if (told && order.count == 0)
        topic_moon(context, rows);
    free(order.items);
    return told;
}
