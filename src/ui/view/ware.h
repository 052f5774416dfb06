/* A thing for sale, as every view that sells shows it: its cells in a table, its details, and the
 * keys that buy, queue and order it. */
#ifndef UI_VIEW_WARE_H
#define UI_VIEW_WARE_H

#include "query/shop.h"
#include "ui/view/notes.h"
#include "ui/view/view.h"

enum {
    WARE_READY_WIDTH = 8
};

unsigned ware_ink(const struct query_row *row);

/* The width of a column of prices for these things, in a table so wide. A mixed price that it
 * cannot hold whole shows the part that is lacking, and a "+". */
int ware_price_width(const struct view_context *context, const struct query_things *things,
                     int table_width);
/* Each of these fills a cell. */
void ware_price_heading(const struct canvas *cell);
void ware_price(const struct view_context *context, const struct canvas *cell,
                const struct query_row *row);
void ware_ready(const struct view_context *context, const struct canvas *cell,
                const struct query_row *row);

/* What each standing order buys, or PACK_NONE if it is off. */
struct ware_orders {
    int count;
    int things[SIM_ORDERS_MAX];
};

struct ware_orders ware_orders(const struct view_context *context);
/* The position of the first that would buy a thing, or PACK_NONE. */
int ware_order(const struct ware_orders *orders, const struct pack *pack, int thing);

/* All that is known of it; and that under its title and how much is saved, as far as it fits. */
void ware_notes(const struct view_context *context, const struct query_row *row,
                struct notes *notes);
void ware_detail(const struct view_context *context, const struct canvas *canvas, int thing);

/* If it is a locked generator or upgrade, says what it needs and returns true. The command's own
 * refusal would give only its id, which the screen never shows. */
bool ware_say_locked(const struct view_context *context, int thing);

/* `thing` may be PACK_NONE. */
bool ware_act(const struct view_context *context, int thing, enum action action);
void ware_hints(const struct view_context *context, int thing, struct view_hints *hints);
/* A menu of the common orders for it, or for the whole mill. */
void ware_offer_orders(const struct view_context *context, int thing);

#endif
