#include "predict/notch_order.h"

#include "sim/price.h"
#include "sim/state.h"

struct sim *predict_order_begin(const struct sim *sim)
{
    struct sim *copy = sim_clone(sim);
    copy->here = SIM_HOME;
    copy->paused = false;
    return copy;
}

void predict_order_free(struct sim *copy)
{
    sim_free(copy);
}

bool predict_order_turn(struct sim *copy, int notch, struct error *error)
{
    struct sim_price price;
    sim_price(copy, &copy->mills[SIM_HOME], notch, 1, &price);
    sim_grant(copy, SIM_HOME, &price);
    return sim_command(copy, query_line("turn %s", copy->pack->things[notch].id).text, NULL, error);
}
