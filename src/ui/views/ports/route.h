/* The page on which ships are sent to and from one place, or recalled. */
#ifndef UI_VIEWS_PORTS_ROUTE_H
#define UI_VIEWS_PORTS_ROUTE_H

#include "ui/screen/view.h"

/* `place` is a port, or PACK_NONE for home. If the player has no ship, this only says so. */
void route_open(const struct view_context *context, int place);

#endif
