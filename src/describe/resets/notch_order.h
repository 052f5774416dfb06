/* A whole order of notches, told before any of it is turned. */
#ifndef DESCRIBE_RESETS_NOTCH_ORDER_H
#define DESCRIBE_RESETS_NOTCH_ORDER_H

#include "describe/context.h"

/* Adds, for each notch in turn, what the mill and the ports would then be like: in full, or
 * `briefly` only the paces and lost endings. Fails at the first that could not be turned. */
bool describe_notch_order(const struct describe_context *context, const struct query_things *order,
                          bool briefly, struct rows *rows, struct error *error);

#endif
