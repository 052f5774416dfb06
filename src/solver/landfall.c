#include "solver/landfall.h"

#include <string.h>

#include "estuary/code.h"
#include "estuary/landfall.h"
#include "sim/sea/sea.h"
#include "sim/state.h"
#include "solver/par.h"

/* A pasted code may be in pieces, and in a line from a ledger other words follow it. */
static bool read_code(const char *rest, struct estuary_entry *entry, struct error *error)
{
    if (rest[0] == '\0')
        return error_set(error, ERROR_USAGE, "usage: landfall CODE");
    struct text first = {0};
    text_add_bytes(&first, rest, strcspn(rest, " \t"));
    const bool read = estuary_code_read(text_string(&first), entry, NULL) ||
                      estuary_code_read(rest, entry, error);
    text_free(&first);
    /* A bad line is the player's slip, and no sign of a damaged save. */
    if (!read && error != NULL)
        error->kind = ERROR_REFUSED;
    return read;
}

bool solver_fill_line(const struct sim *sim, const char *line, struct text *out,
                      struct error *error)
{
    if (sim_verb_in(sim->pack, line) != SIM_LANDFALL) {
        text_add(out, line);
        return true;
    }
    struct estuary_entry entry = {0};
    int index = 0;
    if (!sim_sea_ready(sim, error) || !read_code(text_after_word(line), &entry, error) ||
        !sim_sea_find_offer(sim, entry.id.name, entry.id.depth, &index, error))
        return false;
    struct solver_par par;
    struct estuary *estuary = solver_find(&entry.id, &par, NULL, NULL);
    const bool filled = estuary_code_check(estuary, &entry, error) &&
                        estuary_landfall(estuary, &entry.plan, par.ticks, out, error);
    if (!filled && error != NULL)
        error->kind = ERROR_REFUSED;
    estuary_free(estuary);
    return filled;
}
