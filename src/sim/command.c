#include "sim/command.h"

#include "num/format.h"
#include "sim/mechanic.h"
#include "sim/mill.h"
#include "sim/syntax.h"

const struct sim_verb_info *sim_verb_info(enum sim_verb verb)
{
    return &sim_command_row(verb)->info;
}

void sim_move_start(struct sim_move *move, const struct sim_command_row *row)
{
    move->row = row;
    move->verb = row->info.verb;
    move->rest = "";
    for (int i = 0; i < SIM_ARGS_MAX; i++) {
        move->things[i] = PACK_NONE;
        move->numbers[i] = 1;
    }
}

bool sim_move_is_home_only(const struct pack *pack, const struct sim_move *move)
{
    const struct sim_verb_info *info = &move->row->info;
    if (info->args[0] == SIM_ARG_THING || info->args[0] == SIM_ARG_CHOICE)
        return pack->things[move->things[0]].lasts > 0 ||
               pack->things[move->things[0]].resets != PACK_NONE;
    return (info->flags & SIM_HOME_ONLY) != 0;
}

bool sim_move_check(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct sim_command_row *row = move->row;
    move->cost.count = 0;
    move->counted = true;
    if (row->info.feature != SIM_ALWAYS && !sim_has(sim, row->info.feature))
        return error_set(error, ERROR_REFUSED, "'%s' is locked: it comes later in the game",
                         row->info.name);
    if (move->side == SIM_AWAY && sim_move_is_home_only(sim->pack, move))
        return error_set(error, ERROR_REFUSED, "only the mill at home can do that");
    return row->check == NULL || row->check(sim, move, error);
}

void sim_move_run(struct sim *sim, const struct sim_move *move)
{
    if (move->counted)
        move->row->run(sim, move);
}

static bool check_funds(const struct sim *sim, const struct sim_move *move, struct error *error)
{
    struct sim_reading reading;
    sim_read(&reading, sim, &sim->mills[move->side], sim->tick);
    struct pack_term terms[PACK_PRICE_MAX];
    const struct pack_term *unmet = sim_failing_term(&reading, sim_price_cond(&move->cost, terms));
    if (unmet == NULL || error == NULL)
        return unmet == NULL;
    const struct pack_amount *cost = &move->cost.items[unmet - terms];
    return error_set(error, ERROR_REFUSED, "too dear: that costs %s %s, and there is %s",
                     num_format(cost->amount, NUM_SUFFIX, NUM_UP).text,
                     sim->pack->things[cost->thing].id,
                     num_format(sim_amount(&reading, cost->thing), NUM_SUFFIX, NUM_DOWN).text);
}

bool sim_move_prepare(const struct sim *sim, const char *line, struct sim_move *move,
                      struct error *error)
{
    if (strlen(line) >= SIM_COMMAND_MAX)
        return error_set(error, ERROR_USAGE, "a command has at most %d letters",
                         SIM_COMMAND_MAX - 1);
    if (!sim_move_read(sim_scope(sim), line, move, error))
        return false;
    move->agent = SIM_BY_PLAYER;
    move->side = sim_move_is_home_only(sim->pack, move) ? SIM_HOME : sim->here;
    return sim_move_check(sim, move, error) && check_funds(sim, move, error);
}

void sim_move_apply(struct sim *sim, const struct sim_move *move, struct sim_outcome *outcome)
{
    sim_move_run(sim, move);
    if (outcome == NULL)
        return;
    const bool has_count = (move->row->info.flags & SIM_BUYS) != 0 || move->verb == SIM_QUEUE;
    *outcome = (struct sim_outcome){move->verb,
                                    move->counted,
                                    move->things[0],
                                    has_count ? move->numbers[1] : 0,
                                    {.count = move->cost.count}};
    memcpy(outcome->cost.items, move->cost.items,
           (size_t)move->cost.count * sizeof *move->cost.items);
}

bool sim_command(struct sim *sim, const char *line, struct sim_outcome *outcome,
                 struct error *error)
{
    struct sim_move move;
    if (!sim_move_prepare(sim, line, &move, error))
        return false;
    if (move.verb == SIM_UNDO)
        return error_set(error, ERROR_REFUSED, "there is no ledger here to undo from");
    sim_move_apply(sim, &move, outcome);
    return true;
}

bool sim_command_check(const struct sim *sim, const char *line, struct error *error)
{
    struct sim_move move;
    return sim_move_prepare(sim, line, &move, error);
}

void sim_command_subject(const struct pack *pack, const char *line, int *thing, int64_t *count)
{
    struct sim_move move;
    const bool read = sim_move_read(pack_whole(pack), line, &move, NULL);
    *thing = read ? move.things[0] : PACK_NONE;
    *count = read && move.verb == SIM_BUY && move.numbers[1] != SIM_ALL ? move.numbers[1] : 0;
}

void sim_grant(struct sim *sim, enum sim_side side, const struct sim_price *funds)
{
    struct sim_mill *mill = &sim->mills[side];
    sim_mill_settle(sim, mill);
    for (int i = 0; i < funds->count; i++) {
        struct num *amount = &mill->amount[funds->items[i].thing];
        *amount = num_add(*amount, funds->items[i].amount);
    }
    sim_mill_outdate(mill, SIM_STAGE_FACTORS);
    sim_mill_refresh(sim, mill);
}
