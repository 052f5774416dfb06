/* The page of the itinerary, which opens from the chart. */
#ifndef UI_VIEWS_PORTS_ITINERARY_H
#define UI_VIEWS_PORTS_ITINERARY_H

#include "query/world/itinerary.h"
#include "ui/screen/view.h"

/* Adds a leg to a port, with the ships that come to it now. */
void itinerary_add(const struct view_context *context, int port);

/* Menus: of ports to add, and of the ships and the choices of the leg at `position`. */
void itinerary_menu_of_ports(const struct view_context *context);
void itinerary_menu_of_ships(const struct view_context *context, int position);
void itinerary_menu_of_choices(const struct view_context *context, int position);

#endif
