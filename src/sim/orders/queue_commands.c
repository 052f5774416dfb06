/* The commands that edit the queue. */
#include "sim/list.h"
#include "sim/orders/queue.h"
#include "sim/state.h"
#include "sim/syntax.h"

static bool refuse_full(struct error *error)
{
    return error_set(error, ERROR_REFUSED, "the queue holds at most %d entries", SIM_QUEUE_MAX);
}

static bool has_reset(const struct pack *pack, const struct sim_mill *mill)
{
    for (int i = 0; i < mill->queue_length; i++) {
        const struct sim_entry *entry = &mill->queue[i];
        if (entry->kind == SIM_ENTRY_RESET ||
            (entry->thing != PACK_NONE && pack->things[entry->thing].resets != PACK_NONE))
            return true;
    }
    return false;
}

static bool check_queue(const struct sim *sim, struct sim_move *move, struct error *error)
{
    struct sim_entry *entry = &move->parsed.entry;
    if (!sim_entry_parse(sim_scope(sim), move->rest, entry, error))
        return false;
    /* A voyage's queue ends with the voyage, so it could never do these. */
    if (entry->home_only)
        move->side = SIM_HOME;
    const struct sim_mill *mill = &sim->mills[move->side];
    move->things[0] = entry->thing;
    move->numbers[1] = entry->kind == SIM_ENTRY_BUY ? entry->count : 0;
    if (entry->kind == SIM_ENTRY_BUY && sim_blocker(sim, mill, entry->thing) == SIM_BLOCKER_FULL &&
        !has_reset(sim->pack, mill))
        return error_set(error, ERROR_REFUSED, "you have all the %s that there can be",
                         sim->pack->things[entry->thing].id);
    return mill->queue_length < SIM_QUEUE_MAX || refuse_full(error);
}

static void run_queue(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *mill = &sim->mills[move->side];
    mill->queue[mill->queue_length++] = move->parsed.entry;
    sim_list_changed(sim);
}

static bool check_queue_edit(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const int length = sim->mills[move->side].queue_length;
    return sim_list_check(move->numbers[0], length, "queue entry", error) &&
           (move->verb != SIM_QUEUE_MOVE ||
            sim_list_check(move->numbers[1], length, "queue entry", error));
}

static void run_queue_edit(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *mill = &sim->mills[move->side];
    if (move->verb == SIM_QUEUE_MOVE)
        sim_list_move(mill->queue, sizeof *mill->queue, (int)move->numbers[0],
                      (int)move->numbers[1]);
    else
        sim_list_drop(mill->queue, sizeof *mill->queue, &mill->queue_length, move->numbers[0]);
    sim_list_changed(sim);
}

bool sim_entries_parse(struct pack_scope scope, const char *list, struct sim_entry *entries,
                       int *length, struct error *error)
{
    struct text item = {0};
    bool good = true;
    for (*length = 0; good && sim_item(&list, &item); (*length)++) {
        struct sim_entry entry;
        if (*length == SIM_QUEUE_MAX)
            good = refuse_full(error);
        else if (!sim_entry_parse(scope, text_string(&item), &entry, error))
            good = error_prefix(error, "entry %d: ", *length + 1);
        else if (entries != NULL)
            entries[*length] = entry;
    }
    text_free(&item);
    return good;
}

static bool check_queue_set(const struct sim *sim, struct sim_move *move, struct error *error)
{
    int length = 0;
    return sim_entries_parse(sim_scope(sim), move->rest, NULL, &length, error);
}

static void run_queue_set(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *mill = &sim->mills[move->side];
    (void)sim_entries_parse(sim_scope(sim), move->rest, mill->queue, &mill->queue_length, NULL);
    sim_list_changed(sim);
}

const struct sim_command_row sim_queue_commands[] = {
    {{SIM_QUEUE_MOVE,
      "queue move",
      "queue move FROM TO",
      "Move an entry of the queue",
      {SIM_ARG_POSITION, SIM_ARG_POSITION},
      SIM_UNDOABLE,
      PACK_FEATURE_QUEUE},
     check_queue_edit,
     run_queue_edit},
    {{SIM_QUEUE_DROP,
      "queue drop",
      "queue drop N|all",
      "Take an entry off the queue",
      {SIM_ARG_POSITIONS},
      SIM_UNDOABLE,
      PACK_FEATURE_QUEUE},
     check_queue_edit,
     run_queue_edit},
    {{SIM_QUEUE_SET,
      "queue set",
      "queue set [ENTRY; ...]",
      "Replace the whole queue",
      {SIM_ARG_REST},
      SIM_UNDOABLE,
      PACK_FEATURE_QUEUE},
     check_queue_set,
     run_queue_set},
    {{SIM_QUEUE,
      "queue",
      "queue THING [COUNT]|COMMAND",
      "Buy, or run a command, on the first tick that allows it",
      {SIM_ARG_REST},
      SIM_UNDOABLE | SIM_TAKES_ID,
      PACK_FEATURE_QUEUE},
     check_queue,
     run_queue},
    {{.name = NULL}, NULL, NULL},
};
