#include "sim/orders/queue.h"

#include "sim/list.h"
#include "sim/mill.h"
#include "sim/syntax.h"

/* What an entry is waiting for, and the move that serves it. */
struct entry_status {
    enum sim_entry_state state;
    struct pack_term term; /* while it is saving */
    struct sim_move move;
};

static bool move_for(const struct pack *pack, const struct sim_entry *entry, struct sim_move *move)
{
    if (entry->kind == SIM_ENTRY_OTHER)
        return sim_move_read(pack_whole(pack), entry->text, move, NULL);
    sim_move_start(move, sim_command_row(entry->kind == SIM_ENTRY_BUY ? SIM_BUY : SIM_RESET));
    move->things[0] = entry->thing;
    return true;
}

static enum sim_entry_state check_gain(struct sim_reading *reading, const struct sim_entry *entry,
                                       struct pack_term *term)
{
    const struct sim_mill *mill = reading->mill;
    const struct pack_layer *layer = &reading->sim->pack->things[entry->thing].layer;
    if (mill->side != SIM_HOME || !mill->available[entry->thing] || !layer->by_hand)
        return SIM_ENTRY_LOCKED;
    *term = (struct pack_term){PACK_GAUGE_GAIN, entry->thing, false, entry->gain};
    if (sim_term_holds(reading, term))
        return SIM_ENTRY_READY;
    const bool ripening = num_less(sim_ripeness(reading, entry->thing), NUM_ONE);
    return ripening || sim_rises(mill, layer->from) ? SIM_ENTRY_SAVING : SIM_ENTRY_NO_INCOME;
}

static enum sim_entry_state check_funds(struct sim_reading *reading, const struct sim_price *cost,
                                        struct pack_term *term)
{
    struct pack_term terms[PACK_PRICE_MAX];
    const struct pack_cond cond = sim_price_cond(cost, terms);
    enum sim_entry_state state = SIM_ENTRY_READY;
    for (int i = 0; i < cond.count; i++) {
        if (sim_term_holds(reading, &terms[i]))
            continue;
        if (!sim_rises(reading->mill, terms[i].thing))
            return SIM_ENTRY_NO_INCOME;
        *term = terms[i];
        state = SIM_ENTRY_SAVING;
    }
    return state;
}

static void examine(struct sim_reading *reading, const struct sim_entry *entry,
                    struct entry_status *status)
{
    const struct sim *sim = reading->sim;
    struct sim_move *move = &status->move;
    const bool read = move_for(sim->pack, entry, move);
    move->side = reading->mill->side;
    move->agent = SIM_BY_QUEUE;
    move->counted = true;
    move->cost.count = 0;
    if (entry->kind == SIM_ENTRY_RESET)
        status->state = check_gain(reading, entry, &status->term);
    else if (read && sim_move_check(sim, move, NULL))
        status->state = check_funds(reading, &move->cost, &status->term);
    else if (read && (move->row->info.flags & SIM_BUYS) != 0 &&
             sim_blocker(sim, reading->mill, entry->thing) == SIM_BLOCKER_FULL)
        status->state = SIM_ENTRY_DONE;
    else
        status->state = SIM_ENTRY_LOCKED;
}

enum sim_entry_state sim_entry_state(struct sim_reading *reading, const struct sim_entry *entry)
{
    struct entry_status status;
    examine(reading, entry, &status);
    return status.state;
}

/* The first entry that is not skipped, counting one that is done only if `done_too`. */
static int find_head(struct sim_reading *reading, bool done_too, struct entry_status *status)
{
    for (int i = 0; i < reading->mill->queue_length; i++) {
        examine(reading, &reading->mill->queue[i], status);
        if (status->state == SIM_ENTRY_READY || status->state == SIM_ENTRY_SAVING ||
            (done_too && status->state == SIM_ENTRY_DONE))
            return i;
    }
    return PACK_NONE;
}

int sim_queue_head(struct sim_reading *reading)
{
    struct entry_status status;
    return find_head(reading, false, &status);
}

bool sim_queue_reserve(struct sim_reading *reading, struct sim_price *reserve)
{
    struct entry_status status;
    reserve->count = 0;
    if (find_head(reading, false, &status) == PACK_NONE)
        return false;
    *reserve = status.move.cost;
    return true;
}

void sim_queue_watch(struct sim_wake *wake, struct sim_reading *reading)
{
    struct entry_status status;
    if (find_head(reading, true, &status) == PACK_NONE)
        return;
    if (status.state == SIM_ENTRY_SAVING)
        sim_wake_on(wake, reading, &status.term);
    else
        sim_wake_at(wake, reading->tick + 1);
}

void sim_queue_serve(struct sim *sim, struct sim_mill *mill)
{
    while (mill->open && mill->queue_length > 0) {
        struct sim_reading reading;
        struct entry_status status;
        sim_read(&reading, sim, mill, sim->tick);
        const int head = find_head(&reading, true, &status);
        if (head == PACK_NONE || status.state == SIM_ENTRY_SAVING)
            return;
        /* The move points into the entry's text, so copy the entry before it is dropped. */
        const struct sim_entry entry = mill->queue[head];
        examine(&reading, &entry, &status);
        const bool last = status.state == SIM_ENTRY_DONE || --mill->queue[head].count == 0;
        if (last)
            sim_list_drop(mill->queue, sizeof *mill->queue, &mill->queue_length, head);
        if (status.state == SIM_ENTRY_READY) {
            sim_tell(sim, (struct sim_note){SIM_NOTE_DEQUEUED, mill->side, SIM_BY_QUEUE,
                                            entry.thing, entry.mark});
            sim_move_run(sim, &status.move);
        }
        if (last)
            sim_list_changed(sim);
    }
}

void sim_entry_print(const struct sim_entry *entry, struct text *out)
{
    text_add(out, entry->text);
    if (entry->kind == SIM_ENTRY_BUY && entry->count > 1)
        text_printf(out, " %lld", (long long)entry->count);
}
