/* The words for what a command did, in words.h. */
#include "describe/orders.h"
#include "describe/ports/sea.h"
#include "describe/sluices/sluices.h"
#include "describe/words.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/gate.h"

/* For the commands whose outcome has nothing to add. */
static const char *const plain[SIM_VERBS] = {
    [SIM_QUEUE_MOVE] = "Moved in the queue.",
    [SIM_QUEUE_DROP] = "Dropped from the queue.",
    [SIM_QUEUE_SET] = "The queue is set.",
    [SIM_QUEUE] = "Queued.",
    [SIM_ORDER_EDIT] = "The order is changed.",
    [SIM_ORDER_MOVE] = "The order is moved.",
    [SIM_ORDER_ON] = "Switched on.",
    [SIM_ORDER_OFF] = "Switched off.",
    [SIM_ORDER_DROP] = "Dropped from the orders.",
    [SIM_ORDER] = "The foreman has the order.",
    [SIM_ORDERS_SET] = "The orders are set.",
    [SIM_ORDERS_SAVE] = "The orders are saved.",
    [SIM_ORDERS_LOAD] = "The orders are loaded.",
    [SIM_ORDERS_FORGET] = "Those orders are forgotten.",
    [SIM_LAYOUT_SET] = "The race is laid out.",
    [SIM_LAYOUT_SAVE] = "The layout is saved.",
    [SIM_LAYOUT_LOAD] = "The layout is loaded.",
    [SIM_LAYOUT_FORGET] = "That layout is forgotten.",
    [SIM_SLUICES_SAVE] = "The table is saved.",
    [SIM_SLUICES_FORGET] = "That table is forgotten.",
    [SIM_ABANDON] = "The voyage is given up.",
    [SIM_UNROUTE] = "The ship is back in harbour.",
    [SIM_ROUND] = "The foreman has been round.",
    [SIM_ITINERARY_ADD] = "Added to the itinerary.",
    [SIM_ITINERARY_EDIT] = "The leg is changed.",
    [SIM_ITINERARY_MOVE] = "The leg is moved.",
    [SIM_ITINERARY_DROP] = "Dropped from the itinerary.",
    [SIM_ITINERARY_SET] = "The itinerary is set.",
    [SIM_ITINERARY_START] = "The itinerary is started. It goes on while the game is closed.",
    [SIM_ITINERARY_STOP] = "The itinerary is stopped. No further leg will sail.",
    [SIM_UNDO] = "Undone.",
    [SIM_PAUSE] = "Paused. No time passes, open or closed, until you resume.",
    [SIM_RESUME] = "Resumed.",
};

static struct query_line crank_words(const struct sim *sim, const struct sim_outcome *outcome,
                                     enum num_notation notation)
{
    if (!outcome->counted)
        return query_line("Only %d cranks a second count.", query_pack(sim)->cranks_per_s);
    struct sim_price yield;
    query_crank(sim, &yield);
    return query_line("Cranked: %s.", describe_amounts_words(sim, &yield, notation, NUM_DOWN).text);
}

static struct query_line counted_words(const struct sim *sim, const struct sim_outcome *outcome)
{
    if (outcome->count > 1)
        return describe_count(sim, outcome->thing, outcome->count);
    return query_line("%s", query_title(sim, outcome->thing));
}

static struct query_line choice_words(const struct sim *sim, int choice)
{
    return query_line("Chose %s%s.", query_title(sim, choice),
                      query_count(sim, choice) > 0 ? "" : ", from the next run on");
}

static struct query_line purchase_words(const struct sim *sim, const struct sim_outcome *outcome,
                                        enum num_notation notation)
{
    const enum pack_kind kind = query_pack(sim)->things[outcome->thing].kind;
    if (kind == PACK_CHOICE)
        return choice_words(sim, outcome->thing);
    const char *verb = kind == PACK_NOTCH ? "Turned" : kind == PACK_ENDING ? "Reached" : "Bought";
    struct query_line line = query_line("%s %s", verb, counted_words(sim, outcome).text);
    query_line_join(&line, " for ",
                    describe_amounts_words(sim, &outcome->cost, notation, NUM_UP).text);
    query_line_add(&line, ".");
    return line;
}

static struct query_line reset_words(const struct sim *sim, int layer, enum num_notation notation)
{
    const int gives = query_pack(sim)->things[layer].layer.gives;
    int count = 0;
    const struct sim_run *runs = query_runs(sim, &count);
    if (gives == PACK_NONE || count == 0)
        return query_line("%s: a new run begins.", query_title(sim, layer));
    return query_line("%s: gained %s %s, and a new run begins.", query_title(sim, layer),
                      num_format(runs[count - 1].gain, notation, NUM_DOWN).text,
                      query_title(sim, gives));
}

static struct query_line place_words(const struct sim *sim, int work)
{
    struct query_row row;
    query_row(sim, work, &row);
    if (row.site == PACK_NONE)
        return query_line("%s is placed, but stands idle.", query_title(sim, work));
    if (num_is_zero(row.amount) && row.each.count > 0)
        return query_line("%s has site %d. Buy one to set it working.", query_title(sim, work),
                          row.site + 1);
    return query_line("%s is at work on site %d.", query_title(sim, work), row.site + 1);
}

/* The rows may have been another mill's, so this names the mill whose pace it gives. */
static struct query_line sluices_words(const struct sim *sim)
{
    struct query_sluices sluices;
    query_sluices(sim, &sluices);
    return query_line("The sluices are set. The pace at %s is %s.",
                      query_here(sim) == PACK_NONE ? "home" : query_title(sim, query_here(sim)),
                      describe_pace(sluices.pace).text);
}

static struct query_line done_words(const struct sim *sim, const struct sim_outcome *outcome,
                                    enum num_notation notation)
{
    if (outcome->verb == SIM_CRANK)
        return crank_words(sim, outcome, notation);
    if (outcome->verb == SIM_GO)
        return query_line("You are at %s.", query_here(sim) == PACK_NONE
                                                ? "home"
                                                : query_title(sim, query_here(sim)));
    if (outcome->verb == SIM_SLUICES_SET || outcome->verb == SIM_SLUICES_LOAD)
        return sluices_words(sim);
    if (outcome->verb == SIM_LANDFALL)
        return describe_landfall(sim);
    const char *title = query_title(sim, outcome->thing);
    switch (outcome->thing == PACK_NONE ? SIM_VERBS : outcome->verb) {
    case SIM_BUY:
    case SIM_TURN:
    case SIM_CHOOSE:
        return purchase_words(sim, outcome, notation);
    case SIM_ANSWER:
        return query_text(sim, outcome->thing)[0] != '\0'
                   ? query_line("%s", query_text(sim, outcome->thing))
                   : query_line("Answered: %s.", title);
    case SIM_QUEUE:
        return query_line("Queued %s.", counted_words(sim, outcome).text);
    case SIM_PLACE:
        return place_words(sim, outcome->thing);
    case SIM_GIFT_KEEP:
        return query_line("%s now holds at home.", title);
    case SIM_GIFT_DROP:
        return query_line("%s is given up.", title);
    case SIM_LIFT:
        return query_line("%s is off the race.", title);
    case SIM_RESET:
        return reset_words(sim, outcome->thing, notation);
    case SIM_SAIL:
        return query_line("Sailed for %s. The mill at home runs on.", title);
    case SIM_ROUTE:
        return query_line("A ship now sails from %s.", title);
    case SIM_UNDO:
        return query_line("Undone: %s.", counted_words(sim, outcome).text);
    default:
        return query_line("%s", plain[outcome->verb] != NULL ? plain[outcome->verb] : "Done.");
    }
}

struct query_line describe_outcome_words(const struct sim *sim, const struct sim_outcome *outcome,
                                         enum num_notation notation)
{
    struct query_line line = done_words(sim, outcome, notation);
    const int length = query_queue_length(sim);
    const int position = outcome->verb == SIM_QUEUE ? length - 1 : query_queue_head(sim);
    if ((outcome->verb == SIM_QUEUE || outcome->verb == SIM_QUEUE_SET ||
         outcome->verb == SIM_QUEUE_MOVE) &&
        position >= 0) {
        const struct query_entry entry = query_entry(sim, position);
        query_line_join(&line, " ", describe_entry_warning(&entry));
    }
    return line;
}

void describe_explain_refusal(const struct sim *sim, const char *line, enum num_notation notation,
                              struct error *error)
{
    const enum sim_verb verb = sim_verb_of(line);
    const bool at_home = verb == SIM_SAIL || verb == SIM_RESET;
    if (error->kind != ERROR_REFUSED ||
        !(verb == SIM_BUY || verb == SIM_CHOOSE || verb == SIM_TURN ||
          (at_home && query_here(sim) == PACK_NONE)))
        return;
    int thing = PACK_NONE;
    int64_t count = 0;
    sim_command_subject(query_pack(sim), line, &thing, &count);
    if (thing == PACK_NONE || query_available(sim, thing))
        return;
    const struct query_line needs = describe_needs_words(sim, thing, notation);
    if (strcmp(needs.text, QUERY_LOCKED) != 0)
        (void)error_set(error, ERROR_REFUSED, "%s is locked: it %s",
                        query_pack(sim)->things[thing].id, needs.text);
}
