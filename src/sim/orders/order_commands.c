/* The commands that edit the standing orders. */
#include "sim/list.h"
#include "sim/orders/orders.h"
#include "sim/saved.h"
#include "sim/state.h"
#include "sim/syntax.h"

static bool refuse_full(struct error *error)
{
    return error_set(error, ERROR_REFUSED, "the foreman keeps at most %d orders", SIM_ORDERS_MAX);
}

static bool read_order(const struct sim *sim, const char *string, struct sim_order *order,
                       struct error *error)
{
    if (!sim_order_read(sim_scope(sim), string, order, error))
        return false;
    if (sim->pack->things[order->thing].kind == PACK_LAYER &&
        !sim_has(sim, PACK_FEATURE_AUTO_RESET))
        return error_set(error, ERROR_REFUSED,
                         "automatic resets are locked: they come later in the game");
    return true;
}

static bool check_order(const struct sim *sim, struct sim_move *move, struct error *error)
{
    if (!read_order(sim, move->rest, &move->parsed.order, error))
        return false;
    move->things[0] = move->parsed.order.thing;
    return sim->order_count < SIM_ORDERS_MAX || refuse_full(error);
}

static void run_order(struct sim *sim, const struct sim_move *move)
{
    sim->orders[sim->order_count++] = move->parsed.order;
    sim_list_changed(sim);
}

static bool check_order_edit(const struct sim *sim, struct sim_move *move, struct error *error)
{
    if (!sim_list_check(move->numbers[0], sim->order_count, "order", error))
        return false;
    if (move->verb == SIM_ORDER_MOVE)
        return sim_list_check(move->numbers[1], sim->order_count, "order", error);
    return move->verb != SIM_ORDER_EDIT || read_order(sim, move->rest, &move->parsed.order, error);
}

static void run_order_edit(struct sim *sim, const struct sim_move *move)
{
    const int64_t position = move->numbers[0];
    if (move->verb == SIM_ORDER_EDIT) {
        sim->orders[position] = move->parsed.order;
    } else if (move->verb == SIM_ORDER_MOVE) {
        sim_list_move(sim->orders, sizeof *sim->orders, (int)position, (int)move->numbers[1]);
    } else if (move->verb == SIM_ORDER_DROP) {
        sim_list_drop(sim->orders, sizeof *sim->orders, &sim->order_count, position);
    } else {
        for (int i = 0; i < sim->order_count; i++) {
            if (position == SIM_ALL || position == i)
                sim->orders[i].on = move->verb == SIM_ORDER_ON;
        }
    }
    sim_list_changed(sim);
}

/* With no `orders`, it only checks. */
static bool read_orders(const struct sim *sim, const struct sim_move *move,
                        struct sim_order *orders, int *count, struct error *error)
{
    struct text body = {0};
    struct text item = {0};
    bool good = sim_saved_body(sim, move, &body, error);
    const char *list = text_string(&body);
    for (*count = 0; good && sim_item(&list, &item); (*count)++) {
        struct sim_order order;
        if (*count == SIM_ORDERS_MAX)
            good = refuse_full(error);
        else if (!read_order(sim, text_string(&item), &order, error))
            good = error_prefix(error, "order %d: ", *count + 1);
        else if (orders != NULL)
            orders[*count] = order;
    }
    text_free(&item);
    text_free(&body);
    return good;
}

static bool check_orders_set(const struct sim *sim, struct sim_move *move, struct error *error)
{
    int count = 0;
    return read_orders(sim, move, NULL, &count, error);
}

static void run_orders_set(struct sim *sim, const struct sim_move *move)
{
    (void)read_orders(sim, move, sim->orders, &sim->order_count, NULL);
    sim_list_changed(sim);
}

static void run_orders_save(struct sim *sim, const struct sim_move *move)
{
    struct text body = {0};
    for (int i = 0; i < sim->order_count; i++)
        text_printf(&body, "%s%s%s", i > 0 ? "; " : "", sim->orders[i].on ? "" : "off ",
                    sim->orders[i].text);
    sim_saved_put(sim, move, text_string(&body));
    text_free(&body);
}

const struct sim_command_row sim_order_commands[] = {
    {{SIM_ORDER_EDIT,
      "order edit",
      "order edit N ORDER",
      "Reword a standing order",
      {SIM_ARG_POSITION, SIM_ARG_REST},
      SIM_UNDOABLE,
      PACK_FEATURE_FOREMAN},
     check_order_edit,
     run_order_edit},
    {{SIM_ORDER_MOVE,
      "order move",
      "order move FROM TO",
      "Move a standing order up or down",
      {SIM_ARG_POSITION, SIM_ARG_POSITION},
      SIM_UNDOABLE,
      PACK_FEATURE_FOREMAN},
     check_order_edit,
     run_order_edit},
    {{SIM_ORDER_ON,
      "order on",
      "order on N|all",
      "Switch a standing order on",
      {SIM_ARG_POSITIONS},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_FOREMAN},
     check_order_edit,
     run_order_edit},
    {{SIM_ORDER_OFF,
      "order off",
      "order off N|all",
      "Switch a standing order off",
      {SIM_ARG_POSITIONS},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_FOREMAN},
     check_order_edit,
     run_order_edit},
    {{SIM_ORDER_DROP,
      "order drop",
      "order drop N|all",
      "Remove a standing order",
      {SIM_ARG_POSITIONS},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_FOREMAN},
     check_order_edit,
     run_order_edit},
    {{SIM_ORDER,
      "order",
      "order buy THING|reset LAYER [if CONDITION]",
      "Give the foreman a standing order",
      {SIM_ARG_REST},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_FOREMAN},
     check_order,
     run_order},
    {{SIM_ORDERS_SET,
      "orders set",
      "orders set [[off] ORDER; ...]",
      "Replace all the standing orders",
      {SIM_ARG_REST},
      SIM_UNDOABLE,
      PACK_FEATURE_FOREMAN},
     check_orders_set,
     run_orders_set},
    {{SIM_ORDERS_SAVE,
      "orders save",
      "orders save NAME",
      "Keep the standing orders under a name",
      {SIM_ARG_NAME},
      SIM_UNDOABLE,
      PACK_FEATURE_FOREMAN},
     sim_check_save,
     run_orders_save},
    {{SIM_ORDERS_LOAD,
      "orders load",
      "orders load NAME",
      "Replace the standing orders with a saved set",
      {SIM_ARG_NAME},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_FOREMAN},
     check_orders_set,
     run_orders_set},
    {{SIM_ORDERS_FORGET,
      "orders forget",
      "orders forget NAME",
      "Remove a saved set of orders",
      {SIM_ARG_NAME},
      SIM_UNDOABLE,
      PACK_FEATURE_FOREMAN},
     sim_check_saved,
     sim_run_forget},
    {{.name = NULL}, NULL, NULL},
};
