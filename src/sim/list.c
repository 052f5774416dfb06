#include "sim/list.h"

#include "sim/mill.h"

bool sim_list_check(int64_t position, int length, const char *what, struct error *error)
{
    if (length == 0)
        return error_set(error, ERROR_REFUSED, "there is no %s yet", what);
    if (position >= length)
        return error_set(error, ERROR_REFUSED, "there is no %s %lld: they run from 1 to %d", what,
                         (long long)position + 1, length);
    return true;
}

void sim_list_move(void *items, size_t item_bytes, int from, int to)
{
    const int step = to > from ? 1 : -1;
    for (int at = from; at != to; at += step) {
        char *here = (char *)items + (size_t)at * item_bytes;
        char *next = (char *)items + (size_t)(at + step) * item_bytes;
        for (size_t i = 0; i < item_bytes; i++) {
            const char byte = here[i];
            here[i] = next[i];
            next[i] = byte;
        }
    }
}

void sim_list_drop(void *items, size_t item_bytes, int *length, int64_t position)
{
    if (position == SIM_ALL) {
        *length = 0;
        return;
    }
    char *dropped = (char *)items + (size_t)position * item_bytes;
    memmove(dropped, dropped + item_bytes, (size_t)(--*length - position) * item_bytes);
}

void sim_list_changed(struct sim *sim)
{
    sim->changes++;
    for (int side = 0; side < SIM_SIDES; side++) {
        if (sim->mills[side].open)
            sim->mills[side].watch->rescan = true;
    }
    sim_latch(sim, &sim->mills[SIM_HOME]);
}
