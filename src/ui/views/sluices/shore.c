/* Unrolls any graph of ponds and gates into a row of basins, with as few breaks as it can find. */
#include "ui/views/sluices/parts.h"

/* Tries every way on from the end of `walk` through the gates not in `used`, and keeps the longest.
 * There are at most six gates, so that is cheap. */
static void extend(const struct water_site *site, unsigned used, struct sluice_shore walk,
                   struct sluice_shore *longest)
{
    const int here = walk.bodies[walk.count - 1];
    if (walk.count > longest->count)
        *longest = walk;
    walk.count++;
    for (int gate = 0; gate < site->gate_count; gate++) {
        const struct water_gate *it = &site->gates[gate];
        if ((used >> gate & 1U) != 0 || (it->from != here && it->to != here))
            continue;
        walk.gates[walk.count - 2] = gate;
        walk.bodies[walk.count - 1] = it->from == here ? it->to : it->from;
        walk.gates[walk.count - 1] = SLUICE_NO_GATE;
        extend(site, used | 1U << gate, walk, longest);
    }
}

void sluice_shore_plan(const struct water_site *site, struct sluice_shore *shore)
{
    shore->count = 0;
    for (unsigned used = 0; used != (1U << site->gate_count) - 1;) {
        struct sluice_shore longest = {0};
        for (int body = WATER_SEA; body < site->pond_count; body++)
            extend(site, used, (struct sluice_shore){1, {body}, {SLUICE_NO_GATE}}, &longest);
        for (int i = 0; i < longest.count; i++) {
            shore->bodies[shore->count] = longest.bodies[i];
            shore->gates[shore->count++] = longest.gates[i];
            used |= longest.gates[i] == SLUICE_NO_GATE ? 0 : 1U << longest.gates[i];
        }
    }
}
