#include "sim/mechanic.h"

#include <assert.h>

#include "sim/syntax.h"

extern const struct sim_mechanic sim_mill_mechanic, sim_voyage_mechanic, sim_millrace_mechanic,
    sim_queue_mechanic, sim_orders_mechanic, sim_saved_mechanic, sim_reset_mechanic,
    sim_history_mechanic, sim_letters_mechanic, sim_sluices_mechanic, sim_round_mechanic,
    sim_itinerary_mechanic, sim_sea_mechanic;

/* A snapshot's lines are written in this order, and the hash depends on it. Add rows at the end. */
const struct sim_mechanic *const sim_mechanics[] = {
    &sim_mill_mechanic,      /* cranking, buying and pausing */
    &sim_voyage_mechanic,    /* ports and routes */
    &sim_millrace_mechanic,  /* works on their sites */
    &sim_queue_mechanic,     /* commands that wait their turn */
    &sim_orders_mechanic,    /* the foreman */
    &sim_saved_mechanic,     /* what the `save` commands keep by name */
    &sim_reset_mechanic,     /* starting a new run */
    &sim_history_mechanic,   /* finished runs, and samples for charts */
    &sim_sluices_mechanic,   /* the table that works the gates */
    &sim_letters_mechanic,   /* answers to the story's letters */
    &sim_round_mechanic,     /* sending the foreman round */
    &sim_itinerary_mechanic, /* voyages that follow one another */
    &sim_sea_mechanic,       /* estuaries beyond the chart, and their gifts */
    NULL,
};

const struct sim_command_row *sim_command_row(enum sim_verb verb)
{
    SIM_EACH_MECHANIC (mechanic) {
        for (const struct sim_command_row *row = (*mechanic)->commands;
             row != NULL && row->info.name != NULL; row++) {
            if (row->info.verb == verb)
                return row;
        }
    }
    assert(false); /* every verb has a row in a mechanic */
    return NULL;
}

static bool is_named(const char *name, const char *first, const char *second)
{
    return name[0] == text_lower(first[0]) && sim_keyword(&name, first) &&
           (second == NULL ? *name == '\0' : sim_keyword(&name, second));
}

const struct sim_command_row *sim_command_named(const char *first, const char *second)
{
    SIM_EACH_MECHANIC (mechanic) {
        for (const struct sim_command_row *row = (*mechanic)->commands;
             row != NULL && row->info.name != NULL; row++) {
            if (is_named(row->info.name, first, second))
                return row;
        }
    }
    return NULL;
}

const struct sim_line_row *sim_line_named(const char *keyword)
{
    SIM_EACH_MECHANIC (mechanic) {
        for (const struct sim_line_row *row = (*mechanic)->lines;
             row != NULL && row->keyword != NULL; row++) {
            if (strcmp(row->keyword, keyword) == 0)
                return row;
        }
    }
    return NULL;
}
