/* The commands that edit the standing orders. */
#include "sim/move.h"
#include "sim/orders/orders.h"

static bool refuse_full(struct error *error)
{
    return error_set(error, ERROR_REFUSED, "the foreman keeps at most %d orders", SIM_ORDERS_MAX);
}

static bool read_order(const struct sim *sim, const char *string, struct sim_order *order,
                       struct error *error)
{
    if (!sim_order_parse(sim->pack, string, order, error))
        return false;
    if (sim->pack->things[order->thing].kind == PACK_LAYER &&
        !sim_has(sim, PACK_FEATURE_AUTO_RESET))
        return error_set(error, ERROR_REFUSED,
                         "automatic resets are locked: they come later in the game");
    return true;
}

bool sim_check_order(const struct sim *sim, struct sim_move *move, struct error *error)
{
    struct sim_order order;
    if (!read_order(sim, move->rest, &order, error))
        return false;
    move->things[0] = order.thing;
    return sim->order_count < SIM_ORDERS_MAX || refuse_full(error);
}

void sim_run_order(struct sim *sim, const struct sim_move *move)
{
    (void)sim_order_parse(sim->pack, move->rest, &sim->orders[sim->order_count++], NULL);
    sim_list_changed(sim);
}

bool sim_check_order_edit(const struct sim *sim, struct sim_move *move, struct error *error)
{
    struct sim_order order;
    if (!sim_list_check(move->numbers[0], sim->order_count, "order", error))
        return false;
    if (move->verb == SIM_ORDER_MOVE)
        return sim_list_check(move->numbers[1], sim->order_count, "order", error);
    return move->verb != SIM_ORDER_EDIT || read_order(sim, move->rest, &order, error);
}

void sim_run_order_edit(struct sim *sim, const struct sim_move *move)
{
    const int64_t position = move->numbers[0];
    if (move->verb == SIM_ORDER_EDIT) {
        (void)sim_order_parse(sim->pack, move->rest, &sim->orders[position], NULL);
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

bool sim_check_orders_set(const struct sim *sim, struct sim_move *move, struct error *error)
{
    int count = 0;
    return read_orders(sim, move, NULL, &count, error);
}

void sim_run_orders_set(struct sim *sim, const struct sim_move *move)
{
    (void)read_orders(sim, move, sim->orders, &sim->order_count, NULL);
    sim_list_changed(sim);
}

void sim_run_orders_save(struct sim *sim, const struct sim_move *move)
{
    struct text body = {0};
    for (int i = 0; i < sim->order_count; i++)
        text_printf(&body, "%s%s%s", i > 0 ? "; " : "", sim->orders[i].on ? "" : "off ",
                    sim->orders[i].text);
    sim_saved_put(sim, move, text_string(&body));
    text_free(&body);
}
