/* The standing orders and the queue, as one list with the details of its selected row. */
#ifndef UI_VIEWS_ORDERS_ORDER_LIST_H
#define UI_VIEWS_ORDERS_ORDER_LIST_H

#include "ui/widget/list.h"

/* Starts as {0}. Free its list. */
struct order_list {
    struct list list; /* an order's key is its position */
    int entry_keys[SIM_QUEUE_MAX];
    int entry_count;
};

struct order_list_place {
    bool in_queue;
    int position; /* from 0, or PACK_NONE on the row that adds one */
};

void order_list_draw(struct order_list *order_list, const struct view_context *context,
                     const struct canvas *canvas);
/* The selected row. */
struct order_list_place order_list_place(const struct order_list *order_list,
                                         const struct sim *sim);

/* Brings the keys of the queue's entries up to date, as drawing does. */
void order_list_key_entries(struct order_list *order_list, const struct view_context *context);
/* Where the entry with that key is, or PACK_NONE once it has gone. */
int order_list_entry_position(const struct order_list *order_list, int key);

#endif
