#include "predict/voyage/port.h"

#include "sim/voyage/preview.h"

bool predict_port(struct sim **copy, const struct sim *sim, int port, enum predict_port_stage stage)
{
    if (!query_seen(sim, port))
        return false;
    if (*copy == NULL)
        *copy = sim_clone(sim);
    else
        sim_copy(*copy, sim);
    if (!sim_preview_sail(*copy, port))
        return false;
    if (stage == PREDICT_WITH_WORKS)
        sim_preview_unlock_works(*copy);
    return true;
}

void predict_port_free(struct sim *copy)
{
    sim_free(copy);
}
