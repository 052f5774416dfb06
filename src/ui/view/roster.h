/* The standing orders and the queue, as one list with the details of its selected row. */
#ifndef UI_VIEW_ROSTER_H
#define UI_VIEW_ROSTER_H

#include "ui/view/list.h"

/* Starts as {0}. Free its list. */
struct roster {
    struct list list; /* an order's key is its position */
    int entry_keys[SIM_QUEUE_MAX];
    int entry_count;
};

struct roster_place {
    bool in_queue;
    int position; /* from 0, or PACK_NONE on the row that adds one */
};

void roster_draw(struct roster *roster, const struct view_context *context,
                 const struct canvas *canvas);
/* The selected row. */
struct roster_place roster_place(const struct roster *roster, const struct sim *sim);

/* Brings the keys of the queue's entries up to date, as drawing does. */
void roster_key_entries(struct roster *roster, const struct view_context *context);
/* Where the entry with that key is, or PACK_NONE once it has gone. */
int roster_entry_position(const struct roster *roster, int key);

#endif
