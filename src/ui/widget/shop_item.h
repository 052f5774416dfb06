/* A thing for sale, as every view that sells shows it: its cells in a table, its details, and the
 * keys that buy, queue and order it. */
#ifndef UI_WIDGET_SHOP_ITEM_H
#define UI_WIDGET_SHOP_ITEM_H

#include "query/shop.h"
#include "ui/screen/view.h"

enum {
    SHOP_ITEM_READY_WIDTH = 8
};

unsigned shop_item_ink(const struct query_row *row);

/* The width of a column of prices for these things, in a table so wide. A mixed price that it
 * cannot hold whole shows the part that is lacking, and a "+". */
int shop_item_price_width(const struct view_context *context, const struct query_things *things,
                          int table_width);
/* Each of these fills a cell. */
void shop_item_price_heading(const struct canvas *cell);
void shop_item_price(const struct view_context *context, const struct canvas *cell,
                     const struct query_row *row);
void shop_item_ready(const struct view_context *context, const struct canvas *cell,
                     const struct query_row *row);

/* Its title, how much of its price is saved, and as much of describe_thing as fits. */
void shop_item_detail(const struct view_context *context, const struct canvas *canvas, int thing);

/* If it is a locked generator or upgrade, says what it needs and returns true. The command's own
 * refusal would give only its id, which the screen never shows. */
bool shop_item_say_locked(const struct view_context *context, int thing);

/* `thing` may be PACK_NONE. */
bool shop_item_act(const struct view_context *context, int thing, enum action action);
void shop_item_hints(const struct view_context *context, int thing, struct view_hints *hints);
/* A menu of the common orders for it, or for the whole mill. */
void shop_item_offer_orders(const struct view_context *context, int thing);

#endif
