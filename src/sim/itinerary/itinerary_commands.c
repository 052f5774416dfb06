/* The commands that edit, start and stop the itinerary. */
#include "sim/itinerary/itinerary.h"
#include "sim/list.h"
#include "sim/state.h"
#include "sim/syntax.h"

static bool check_seen(const struct sim *sim, int thing, struct error *error)
{
    return sim_seen(sim, thing) ||
           error_set(error, ERROR_REFUSED, "%s is locked", sim->pack->things[thing].id);
}

static bool check_all_seen(const struct sim *sim, const struct sim_leg_list *list,
                           struct error *error)
{
    for (int i = 0; i < list->count; i++) {
        if (!check_seen(sim, list->things[i], error))
            return false;
    }
    return true;
}

/* A port need only be seen, since an earlier leg may open it or win it. */
static bool read_leg(const struct sim *sim, const char *string, struct sim_leg *leg,
                     struct error *error)
{
    return sim_leg_read(sim_scope(sim), string, leg, error) && check_seen(sim, leg->port, error) &&
           check_all_seen(sim, &leg->via, error) && check_all_seen(sim, &leg->with, error);
}

static bool refuse_full(struct error *error)
{
    return error_set(error, ERROR_REFUSED, "an itinerary has at most %d legs", SIM_LEGS_MAX);
}

static bool check_add(const struct sim *sim, struct sim_move *move, struct error *error)
{
    return read_leg(sim, move->rest, &move->parsed.leg, error) &&
           (sim->itinerary.count < SIM_LEGS_MAX || refuse_full(error));
}

static bool check_edit(const struct sim *sim, struct sim_move *move, struct error *error)
{
    if (!sim_list_check(move->numbers[0], sim->itinerary.count, "leg", error))
        return false;
    if (move->verb == SIM_ITINERARY_MOVE)
        return sim_list_check(move->numbers[1], sim->itinerary.count, "leg", error);
    return move->verb == SIM_ITINERARY_DROP || read_leg(sim, move->rest, &move->parsed.leg, error);
}

static bool read_legs(const struct sim *sim, const char *list, struct sim_leg legs[SIM_LEGS_MAX],
                      int *count, struct error *error)
{
    struct text item = {0};
    bool good = true;
    for (*count = 0; good && sim_item(&list, &item); (*count)++) {
        if (*count == SIM_LEGS_MAX)
            good = refuse_full(error);
        else if (!read_leg(sim, text_string(&item), &legs[*count], error))
            good = error_prefix(error, "leg %d: ", *count + 1);
    }
    text_free(&item);
    return good;
}

static bool check_set(const struct sim *sim, struct sim_move *move, struct error *error)
{
    struct sim_leg legs[SIM_LEGS_MAX];
    int count = 0;
    return read_legs(sim, move->rest, legs, &count, error);
}

static bool check_switch(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const bool starts = move->verb == SIM_ITINERARY_START;
    if (starts == sim->itinerary.running)
        return error_set(error, ERROR_REFUSED, "the itinerary is %s",
                         starts ? "running already" : "not running");
    return !starts || sim->itinerary.count > 0 ||
           error_set(error, ERROR_REFUSED, "the itinerary has no legs: add one first");
}

static void run_edit(struct sim *sim, const struct sim_move *move)
{
    struct sim_itinerary *it = &sim->itinerary;
    const int64_t position = move->numbers[0];
    if (move->verb == SIM_ITINERARY_ADD)
        it->legs[it->count++] = move->parsed.leg;
    else if (move->verb == SIM_ITINERARY_EDIT)
        it->legs[position] = move->parsed.leg;
    else if (move->verb == SIM_ITINERARY_MOVE)
        sim_list_move(it->legs, sizeof *it->legs, (int)position, (int)move->numbers[1]);
    else if (move->verb == SIM_ITINERARY_DROP)
        sim_list_drop(it->legs, sizeof *it->legs, &it->count, position);
    else if (move->verb == SIM_ITINERARY_SET)
        (void)read_legs(sim, move->rest, it->legs, &it->count, NULL);
    else
        it->running = move->verb == SIM_ITINERARY_START;
    it->running = it->running && (it->count > 0 || it->under_way);
    sim->changes++;
    sim_itinerary_serve(sim);
}

const struct sim_command_row sim_itinerary_commands[] = {
    {{SIM_ITINERARY_ADD,
      "itinerary add",
      "itinerary add LEG",
      "Add a voyage: PORT [via PORT...] [with CHOICE...]",
      {SIM_ARG_REST},
      SIM_UNDOABLE,
      PACK_FEATURE_QUEUE},
     check_add,
     run_edit},
    {{SIM_ITINERARY_EDIT,
      "itinerary edit",
      "itinerary edit N LEG",
      "Change a leg of the itinerary",
      {SIM_ARG_POSITION, SIM_ARG_REST},
      SIM_UNDOABLE,
      PACK_FEATURE_QUEUE},
     check_edit,
     run_edit},
    {{SIM_ITINERARY_MOVE,
      "itinerary move",
      "itinerary move FROM TO",
      "Move a leg up or down",
      {SIM_ARG_POSITION, SIM_ARG_POSITION},
      SIM_UNDOABLE,
      PACK_FEATURE_QUEUE},
     check_edit,
     run_edit},
    {{SIM_ITINERARY_DROP,
      "itinerary drop",
      "itinerary drop N|all",
      "Remove a leg",
      {SIM_ARG_POSITIONS},
      SIM_UNDOABLE,
      PACK_FEATURE_QUEUE},
     check_edit,
     run_edit},
    {{SIM_ITINERARY_SET,
      "itinerary set",
      "itinerary set [LEG; ...]",
      "Replace all the legs",
      {SIM_ARG_REST},
      SIM_UNDOABLE,
      PACK_FEATURE_QUEUE},
     check_set,
     run_edit},
    {{SIM_ITINERARY_START,
      "itinerary start",
      "itinerary start",
      "Sail the legs one after another, also while closed",
      {SIM_ARG_NONE},
      SIM_UNDOABLE | SIM_QUEUEABLE | SIM_HOME_ONLY,
      PACK_FEATURE_QUEUE},
     check_switch,
     run_edit},
    {{SIM_ITINERARY_STOP,
      "itinerary stop",
      "itinerary stop",
      "Sail no further leg; a voyage under way goes on",
      {SIM_ARG_NONE},
      SIM_UNDOABLE,
      PACK_FEATURE_QUEUE},
     check_switch,
     run_edit},
    {{.name = NULL}, NULL, NULL},
};
