#include "sim/orders/queue.h"

#include "sim/move.h"

/* What an entry is waiting for, and the move that serves it. */
struct prospect {
    enum sim_entry_state state;
    struct pack_term term; /* while it is saving */
    struct sim_move move;
};

static bool move_for(const struct pack *pack, const struct sim_entry *entry, struct sim_move *move)
{
    if (entry->kind == SIM_ENTRY_OTHER)
        return sim_move_read(pack, entry->text, move, NULL);
    move->verb = entry->kind == SIM_ENTRY_BUY ? SIM_BUY : SIM_RESET;
    move->things[0] = entry->thing;
    move->numbers[1] = 1;
    return true;
}

static enum sim_entry_state await_gain(struct sim_reading *reading, const struct sim_entry *entry,
                                       struct pack_term *term)
{
    const struct sim_mill *mill = reading->mill;
    const struct pack_layer *layer = &reading->sim->pack->things[entry->thing].layer;
    if (mill->side != SIM_HOME || !mill->available[entry->thing] || !layer->by_hand)
        return SIM_ENTRY_LOCKED;
    *term = (struct pack_term){PACK_GAUGE_GAIN, entry->thing, false, entry->gain};
    if (sim_term_holds(reading, term))
        return SIM_ENTRY_READY;
    return sim_rises(mill, layer->from) ? SIM_ENTRY_SAVING : SIM_ENTRY_NO_INCOME;
}

static enum sim_entry_state await_funds(struct sim_reading *reading, const struct sim_price *cost,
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

static void survey(struct sim_reading *reading, const struct sim_entry *entry,
                   struct prospect *prospect)
{
    const struct sim *sim = reading->sim;
    struct sim_move *move = &prospect->move;
    const bool read = move_for(sim->pack, entry, move);
    move->side = reading->mill->side;
    move->agent = SIM_BY_QUEUE;
    move->counted = true;
    move->cost.count = 0;
    if (entry->kind == SIM_ENTRY_RESET)
        prospect->state = await_gain(reading, entry, &prospect->term);
    else if (read && sim_move_check(sim, move, NULL))
        prospect->state = await_funds(reading, &move->cost, &prospect->term);
    else if (read && (move->verb == SIM_BUY || move->verb == SIM_TURN) &&
             sim_blocker(sim, reading->mill, entry->thing) == SIM_BLOCKER_FULL)
        prospect->state = SIM_ENTRY_DONE;
    else
        prospect->state = SIM_ENTRY_LOCKED;
}

enum sim_entry_state sim_entry_state(struct sim_reading *reading, const struct sim_entry *entry)
{
    struct prospect prospect;
    survey(reading, entry, &prospect);
    return prospect.state;
}

/* The first entry that is not skipped, counting one that is done only if `done_too`. */
static int find_head(struct sim_reading *reading, bool done_too, struct prospect *prospect)
{
    for (int i = 0; i < reading->mill->queue_length; i++) {
        survey(reading, &reading->mill->queue[i], prospect);
        if (prospect->state <= SIM_ENTRY_SAVING || (done_too && prospect->state == SIM_ENTRY_DONE))
            return i;
    }
    return PACK_NONE;
}

int sim_queue_head(struct sim_reading *reading)
{
    struct prospect prospect;
    return find_head(reading, false, &prospect);
}

bool sim_queue_reserve(struct sim_reading *reading, struct sim_price *reserve)
{
    struct prospect prospect;
    reserve->count = 0;
    if (find_head(reading, false, &prospect) == PACK_NONE)
        return false;
    *reserve = prospect.move.cost;
    return true;
}

void sim_queue_watch(struct sim_wake *wake, struct sim_reading *reading)
{
    struct prospect prospect;
    if (find_head(reading, true, &prospect) == PACK_NONE)
        return;
    if (prospect.state == SIM_ENTRY_SAVING)
        sim_wake_on(wake, reading, &prospect.term);
    else
        sim_wake_at(wake, reading->tick + 1);
}

void sim_queue_serve(struct sim *sim, struct sim_mill *mill)
{
    while (mill->open && mill->queue_length > 0) {
        struct sim_reading reading;
        struct prospect prospect;
        sim_read(&reading, sim, mill, sim->tick);
        const int head = find_head(&reading, true, &prospect);
        if (head == PACK_NONE || prospect.state == SIM_ENTRY_SAVING)
            return;
        /* The move points into the entry's text, which is about to go. */
        const struct sim_entry entry = mill->queue[head];
        survey(&reading, &entry, &prospect);
        const bool last = prospect.state == SIM_ENTRY_DONE || --mill->queue[head].count == 0;
        if (last)
            sim_list_drop(mill->queue, sizeof *mill->queue, &mill->queue_length, head);
        if (prospect.state == SIM_ENTRY_READY) {
            sim_tell(sim, (struct sim_note){SIM_NOTE_DEQUEUED, mill->side, SIM_BY_QUEUE,
                                            entry.thing, entry.mark});
            sim_move_run(sim, &prospect.move);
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
