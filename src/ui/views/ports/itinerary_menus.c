/* The menus that make and change a leg, in itinerary.h. */
#include "query/world/ports.h"
#include "ui/screen/screen_state.h"
#include "ui/views/ports/itinerary.h"

static struct text leg_command(const struct sim *sim, int position, const struct sim_leg *leg)
{
    struct text line = {0};
    text_add(&line, position == PACK_NONE ? "itinerary add "
                                          : query_line("itinerary edit %d ", position + 1).text);
    query_leg_text(sim, leg, &line);
    return line;
}

void itinerary_add(const struct view_context *context, int port)
{
    const struct sim_leg leg = query_leg_as_routed(context->sim, port);
    struct text line = leg_command(context->sim, PACK_NONE, &leg);
    view_command_line(context, text_string(&line));
    text_free(&line);
}

/* Offers a leg only if the game would take it. */
static void offer(const struct view_context *context, struct query_line words, int position,
                  const struct sim_leg *leg)
{
    struct text line = leg_command(context->sim, position, leg);
    if (query_allows(context->sim, text_string(&line), NULL))
        dialog_add(&context->screen->dialog, words.text, text_string(&line));
    text_free(&line);
}

static void close_if_empty(const struct view_context *context, const char *why)
{
    context->screen->dialog.open = context->screen->dialog.count > 0;
    if (!context->screen->dialog.open)
        view_say(context, INK_WARN, "%s", why);
}

void itinerary_menu_of_ports(const struct view_context *context)
{
    const struct sim *sim = context->sim;
    view_menu(context, "Add a leg");
    PACK_EACH (context->pack, PACK_PORT, port) {
        struct query_port facts;
        query_port(sim, port, &facts);
        const struct sim_leg leg = query_leg_as_routed(sim, port);
        const char *note = query_leg_to(sim, port) != PACK_NONE ? ", listed already"
                           : facts.won                          ? ", won"
                           : facts.open                         ? ""
                                                                : ", locked";
        if (query_seen(sim, port))
            offer(context, query_line("%s%s", query_title(sim, port), note), PACK_NONE, &leg);
    }
    close_if_empty(context, "The itinerary is full.");
}

/* Offers each port that could follow the first `kept` of the leg's chain. */
static void offer_links(const struct view_context *context, int position, int kept)
{
    const struct sim *sim = context->sim;
    const struct sim_leg *old = &query_itinerary(sim)->legs[position];
    struct sim_leg leg = *old;
    const int to = kept > 0 ? leg.via.things[kept - 1] : leg.port;
    leg.via.count = kept + 1;
    PACK_EACH (context->pack, PACK_PORT, port) {
        if (!query_seen(sim, port) || (kept < old->via.count && old->via.things[kept] == port))
            continue;
        leg.via.things[kept] = port;
        offer(context,
              query_line("%s %s to %s%s", kept > 0 ? "Also from" : "From", query_title(sim, port),
                         query_title(sim, to), query_exports(sim, port) ? "" : ", once it exports"),
              position, &leg);
    }
}

void itinerary_menu_of_ships(const struct view_context *context, int position)
{
    struct sim_leg leg = query_itinerary(context->sim)->legs[position];
    const int links = leg.via.count;
    view_menu(context, "Ships for this leg");
    offer_links(context, position, 0);
    if (links > 0 && links < SIM_LEG_LIST_MAX)
        offer_links(context, position, links);
    if (links > 0) {
        leg.via.count--;
        offer(context,
              query_line("No ship from %s", query_title(context->sim, leg.via.things[links - 1])),
              position, &leg);
    }
    close_if_empty(context, "No lane joins this port to a known one.");
}

/* Returns the choice of that group that it had, or PACK_NONE. */
static int drop_group(const struct pack *pack, struct sim_leg_list *with, int group)
{
    for (int i = 0; i < with->count; i++) {
        const int choice = with->things[i];
        if (pack->things[choice].group == group) {
            with->things[i] = with->things[--with->count];
            return choice;
        }
    }
    return PACK_NONE;
}

void itinerary_menu_of_choices(const struct view_context *context, int position)
{
    const struct sim *sim = context->sim;
    view_menu(context, "Choices for this leg");
    PACK_EACH (context->pack, PACK_CHOICE, choice) {
        struct sim_leg leg = query_itinerary(sim)->legs[position];
        const int group = context->pack->things[choice].group;
        const bool taken = drop_group(context->pack, &leg.with, group) == choice;
        if (!query_seen(sim, choice) || leg.with.count == SIM_LEG_LIST_MAX)
            continue;
        if (!taken)
            leg.with.things[leg.with.count++] = choice;
        offer(context,
              query_line("(%c) %s: %s", taken ? '*' : ' ',
                         query_line_capital(query_title(sim, group)).text,
                         query_title(sim, choice)),
              position, &leg);
    }
    close_if_empty(context, "There is nothing to choose on a voyage.");
}
