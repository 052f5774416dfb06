#include "query/routine.h"

#include "query/foreman.h"
#include "query/shop.h"

enum {
    SWAMPED = 1000 /* built for each one bought */
};

enum query_family query_family_of(const struct pack *pack, int generator)
{
    const struct pack_generator *it = &pack->things[generator].generator;
    if (it->fall_ft != PACK_NONE)
        return QUERY_WORKS;
    for (int i = 0; i < it->makes.count; i++)
        if (pack->things[it->makes.items[i].thing].kind == PACK_GENERATOR)
            return QUERY_BUILDERS;
    return QUERY_MAKERS;
}

bool query_is_routine(const struct sim *sim, int generator)
{
    struct query_row row;
    struct query_order order;
    query_row(sim, generator, &row);
    if (row.queued > 0 || query_first_tick(sim, generator) == SIM_NEVER)
        return false;
    return row.unplaced || num_less(num_from_int((row.own + 1) * SWAMPED), row.amount) ||
           query_order_of(sim, generator, &order);
}
