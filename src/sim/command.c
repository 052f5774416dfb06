#include "sim/command.h"

#include "num/format.h"
#include "sim/move.h"

struct verb {
    struct sim_verb_info info;
    enum pack_feature feature; /* that it needs */
    sim_check_fn *check;
    sim_run_fn *run;
};

#define ALWAYS PACK_FEATURES
#define CHOICE true
#define PASSING false
#define QUEUEABLE true
#define AT_ONCE false

/* A name of two words comes before its own first word, as the first match wins. */
static const struct verb verbs[SIM_VERBS] = {
    [SIM_CRANK] = {{"crank", "crank", "Turn the crank once", {SIM_ARG_NONE}, PASSING, QUEUEABLE},
                   ALWAYS,
                   sim_check_crank,
                   sim_run_crank},
    [SIM_BUY] = {{"buy",
                  "buy THING [COUNT|max]",
                  "Buy now: all of COUNT or nothing",
                  {SIM_ARG_THING, SIM_ARG_COUNT},
                  CHOICE,
                  QUEUEABLE},
                 ALWAYS,
                 sim_check_buy,
                 sim_run_buy},
    [SIM_CHOOSE] = {{"choose",
                     "choose CHOICE",
                     "Take a choice, now if it can be and in each later run",
                     {SIM_ARG_CHOICE},
                     CHOICE,
                     QUEUEABLE},
                    ALWAYS,
                    sim_check_choose,
                    sim_run_choose},
    [SIM_QUEUE_MOVE] = {{"queue move",
                         "queue move FROM TO",
                         "Move an entry of the queue",
                         {SIM_ARG_POSITION, SIM_ARG_POSITION},
                         CHOICE,
                         AT_ONCE},
                        PACK_FEATURE_QUEUE,
                        sim_check_queue_edit,
                        sim_run_queue_edit},
    [SIM_QUEUE_DROP] = {{"queue drop",
                         "queue drop N|all",
                         "Take an entry off the queue",
                         {SIM_ARG_POSITIONS},
                         CHOICE,
                         AT_ONCE},
                        PACK_FEATURE_QUEUE,
                        sim_check_queue_edit,
                        sim_run_queue_edit},
    [SIM_QUEUE_SET] = {{"queue set",
                        "queue set [ENTRY; ...]",
                        "Replace the whole queue",
                        {SIM_ARG_REST},
                        CHOICE,
                        AT_ONCE},
                       PACK_FEATURE_QUEUE,
                       sim_check_queue_set,
                       sim_run_queue_set},
    [SIM_QUEUE] = {{"queue",
                    "queue THING [COUNT]|COMMAND",
                    "Buy, or run a command, on the first tick that allows it",
                    {SIM_ARG_REST},
                    CHOICE,
                    AT_ONCE},
                   PACK_FEATURE_QUEUE,
                   sim_check_queue,
                   sim_run_queue},
    [SIM_ORDER_EDIT] = {{"order edit",
                         "order edit N ORDER",
                         "Reword a standing order",
                         {SIM_ARG_POSITION, SIM_ARG_REST},
                         CHOICE,
                         AT_ONCE},
                        PACK_FEATURE_FOREMAN,
                        sim_check_order_edit,
                        sim_run_order_edit},
    [SIM_ORDER_MOVE] = {{"order move",
                         "order move FROM TO",
                         "Move a standing order up or down",
                         {SIM_ARG_POSITION, SIM_ARG_POSITION},
                         CHOICE,
                         AT_ONCE},
                        PACK_FEATURE_FOREMAN,
                        sim_check_order_edit,
                        sim_run_order_edit},
    [SIM_ORDER_ON] = {{"order on",
                       "order on N|all",
                       "Switch a standing order on",
                       {SIM_ARG_POSITIONS},
                       CHOICE,
                       QUEUEABLE},
                      PACK_FEATURE_FOREMAN,
                      sim_check_order_edit,
                      sim_run_order_edit},
    [SIM_ORDER_OFF] = {{"order off",
                        "order off N|all",
                        "Switch a standing order off",
                        {SIM_ARG_POSITIONS},
                        CHOICE,
                        QUEUEABLE},
                       PACK_FEATURE_FOREMAN,
                       sim_check_order_edit,
                       sim_run_order_edit},
    [SIM_ORDER_DROP] = {{"order drop",
                         "order drop N|all",
                         "Remove a standing order",
                         {SIM_ARG_POSITIONS},
                         CHOICE,
                         QUEUEABLE},
                        PACK_FEATURE_FOREMAN,
                        sim_check_order_edit,
                        sim_run_order_edit},
    [SIM_ORDER] = {{"order",
                    "order buy THING|reset LAYER [if CONDITION]",
                    "Give the foreman a standing order",
                    {SIM_ARG_REST},
                    CHOICE,
                    QUEUEABLE},
                   PACK_FEATURE_FOREMAN,
                   sim_check_order,
                   sim_run_order},
    [SIM_ORDERS_SET] = {{"orders set",
                         "orders set [[off] ORDER; ...]",
                         "Replace all the standing orders",
                         {SIM_ARG_REST},
                         CHOICE,
                         AT_ONCE},
                        PACK_FEATURE_FOREMAN,
                        sim_check_orders_set,
                        sim_run_orders_set},
    [SIM_ORDERS_SAVE] = {{"orders save",
                          "orders save NAME",
                          "Keep the standing orders under a name",
                          {SIM_ARG_NAME},
                          CHOICE,
                          AT_ONCE},
                         PACK_FEATURE_FOREMAN,
                         sim_check_save,
                         sim_run_orders_save},
    [SIM_ORDERS_LOAD] = {{"orders load",
                          "orders load NAME",
                          "Replace the standing orders with a saved set",
                          {SIM_ARG_NAME},
                          CHOICE,
                          QUEUEABLE},
                         PACK_FEATURE_FOREMAN,
                         sim_check_orders_set,
                         sim_run_orders_set},
    [SIM_ORDERS_FORGET] = {{"orders forget",
                            "orders forget NAME",
                            "Remove a saved set of orders",
                            {SIM_ARG_NAME},
                            CHOICE,
                            AT_ONCE},
                           PACK_FEATURE_FOREMAN,
                           sim_check_saved,
                           sim_run_forget},
    [SIM_PLACE] = {{"place",
                    "place WORK SITE",
                    "Put a work on a site of the race, counting from the top",
                    {SIM_ARG_WORK, SIM_ARG_POSITION},
                    CHOICE,
                    QUEUEABLE},
                   PACK_FEATURE_RACE,
                   sim_check_layout,
                   sim_run_layout},
    [SIM_LIFT] =
        {{"lift", "lift WORK", "Take a work off the race", {SIM_ARG_WORK}, CHOICE, QUEUEABLE},
         PACK_FEATURE_RACE,
         sim_check_layout,
         sim_run_layout},
    [SIM_LAYOUT_SET] = {{"layout set",
                         "layout set [WORK|- ...]",
                         "Lay out the whole race, from the top",
                         {SIM_ARG_REST},
                         CHOICE,
                         AT_ONCE},
                        PACK_FEATURE_RACE,
                        sim_check_layout,
                        sim_run_layout},
    [SIM_LAYOUT_SAVE] = {{"layout save",
                          "layout save NAME",
                          "Keep the layout under a name; a port's id is used on sailing there",
                          {SIM_ARG_NAME},
                          CHOICE,
                          AT_ONCE},
                         PACK_FEATURE_RACE,
                         sim_check_save,
                         sim_run_layout_save},
    [SIM_LAYOUT_LOAD] = {{"layout load",
                          "layout load NAME",
                          "Lay out the race as it was saved",
                          {SIM_ARG_NAME},
                          CHOICE,
                          QUEUEABLE},
                         PACK_FEATURE_RACE,
                         sim_check_layout,
                         sim_run_layout},
    [SIM_LAYOUT_FORGET] = {{"layout forget",
                            "layout forget NAME",
                            "Remove a saved layout",
                            {SIM_ARG_NAME},
                            CHOICE,
                            AT_ONCE},
                           PACK_FEATURE_RACE,
                           sim_check_saved,
                           sim_run_forget},
    [SIM_RESET] = {{"reset",
                    "reset LAYER",
                    "Give up the run for what it has earned",
                    {SIM_ARG_LAYER},
                    CHOICE,
                    QUEUEABLE},
                   ALWAYS,
                   sim_check_reset,
                   sim_run_reset},
    [SIM_SAIL] = {{"sail",
                   "sail PORT",
                   "Start a second mill at a far port",
                   {SIM_ARG_PORT},
                   CHOICE,
                   QUEUEABLE},
                  ALWAYS,
                  sim_check_sail,
                  sim_run_sail},
    [SIM_GO] = {{"go",
                 "go home|PORT",
                 "Choose the mill that commands go to",
                 {SIM_ARG_PLACE},
                 CHOICE,
                 AT_ONCE},
                ALWAYS,
                sim_check_go,
                sim_run_go},
    [SIM_ABANDON] =
        {{"abandon", "abandon", "Give up the voyage", {SIM_ARG_NONE}, CHOICE, QUEUEABLE},
         ALWAYS,
         sim_check_abandon,
         sim_run_abandon},
    [SIM_ROUTE] = {{"route",
                    "route PORT home|PORT",
                    "Send a ship with one port's exports to another place",
                    {SIM_ARG_PORT, SIM_ARG_PLACE},
                    CHOICE,
                    QUEUEABLE},
                   PACK_FEATURE_ROUTES,
                   sim_check_route,
                   sim_run_route},
    [SIM_UNROUTE] = {{"unroute",
                      "unroute home|PORT",
                      "Recall the ship that comes to a place",
                      {SIM_ARG_PLACE},
                      CHOICE,
                      QUEUEABLE},
                     PACK_FEATURE_ROUTES,
                     sim_check_unroute,
                     sim_run_unroute},
    [SIM_TURN] = {{"turn",
                   "turn NOTCH",
                   "Buy a notch, and take its reset",
                   {SIM_ARG_NOTCH},
                   CHOICE,
                   QUEUEABLE},
                  ALWAYS,
                  sim_check_buy,
                  sim_run_buy},
    [SIM_UNDO] = {{"undo",
                   "undo",
                   "Take back the latest choice, within 60 s",
                   {SIM_ARG_NONE},
                   PASSING,
                   AT_ONCE},
                  PACK_FEATURE_UNDO,
                  sim_check_undo,
                  NULL},
    [SIM_PAUSE] =
        {{"pause", "pause", "Stop the clock, also while closed", {SIM_ARG_NONE}, PASSING, AT_ONCE},
         ALWAYS,
         sim_check_pause,
         sim_run_pause},
    [SIM_RESUME] = {{"resume", "resume", "Start the clock again", {SIM_ARG_NONE}, PASSING, AT_ONCE},
                    ALWAYS,
                    sim_check_pause,
                    sim_run_pause},
};

const struct sim_verb_info *sim_verb_info(enum sim_verb verb)
{
    return &verbs[verb].info;
}

enum sim_verb sim_verb_of(const char *line)
{
    char first[SIM_WORD_MAX];
    if (!sim_word(&line, first))
        return SIM_VERBS;
    for (int verb = 0; verb < SIM_VERBS; verb++) {
        const char *name = verbs[verb].info.name;
        const char *rest = line;
        if (name[0] == text_lower(first[0]) && sim_keyword(&name, first) &&
            (*name == '\0' || sim_keyword(&rest, name + 1)))
            return (enum sim_verb)verb;
    }
    return SIM_VERBS;
}

bool sim_move_is_home_only(const struct pack *pack, const struct sim_move *move)
{
    if (move->verb == SIM_BUY || move->verb == SIM_CHOOSE)
        return pack->things[move->things[0]].lasts > 0 ||
               pack->things[move->things[0]].resets != PACK_NONE;
    return move->verb == SIM_RESET || move->verb == SIM_SAIL || move->verb == SIM_TURN;
}

bool sim_move_check(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct verb *verb = &verbs[move->verb];
    move->cost.count = 0;
    move->counted = true;
    if (verb->feature != ALWAYS && !sim_has(sim, verb->feature))
        return error_set(error, ERROR_REFUSED, "'%s' is locked: it comes later in the game",
                         verb->info.name);
    if (move->side == SIM_AWAY && sim_move_is_home_only(sim->pack, move))
        return error_set(error, ERROR_REFUSED, "only the mill at home can do that");
    return verb->check(sim, move, error);
}

void sim_move_run(struct sim *sim, const struct sim_move *move)
{
    if (move->counted)
        verbs[move->verb].run(sim, move);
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

static bool prepare(const struct sim *sim, const char *line, struct sim_move *move,
                    struct error *error)
{
    if (strlen(line) >= SIM_COMMAND_MAX)
        return error_set(error, ERROR_USAGE, "a command has at most %d letters",
                         SIM_COMMAND_MAX - 1);
    if (!sim_move_read(sim->pack, line, move, error))
        return false;
    move->agent = SIM_BY_PLAYER;
    move->side = sim_move_is_home_only(sim->pack, move) ? SIM_HOME : sim->here;
    return sim_move_check(sim, move, error) && check_funds(sim, move, error);
}

bool sim_command_check(const struct sim *sim, const char *line, struct error *error)
{
    struct sim_move move;
    return prepare(sim, line, &move, error);
}

bool sim_command(struct sim *sim, const char *line, struct sim_outcome *outcome,
                 struct error *error)
{
    struct sim_move move;
    if (!prepare(sim, line, &move, error))
        return false;
    if (move.verb == SIM_UNDO)
        return error_set(error, ERROR_REFUSED, "there is no ledger here to undo from");
    sim_move_run(sim, &move);
    if (outcome != NULL) {
        const bool bought = move.verb == SIM_BUY || move.verb == SIM_TURN || move.verb == SIM_QUEUE;
        *outcome = (struct sim_outcome){move.verb,
                                        move.counted,
                                        move.things[0],
                                        bought ? move.numbers[1] : 0,
                                        {.count = move.cost.count}};
        memcpy(outcome->cost.items, move.cost.items,
               (size_t)move.cost.count * sizeof *move.cost.items);
    }
    return true;
}

void sim_command_subject(const struct pack *pack, const char *line, int *thing, int64_t *count)
{
    struct sim_move move;
    const bool read = sim_move_read(pack, line, &move, NULL);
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
