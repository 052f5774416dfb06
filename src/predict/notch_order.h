/* What turning several notches in a given order would do, whatever they cost. */
#ifndef PREDICT_NOTCH_ORDER_H
#define PREDICT_NOTCH_ORDER_H

#include "query/known.h"

/* A copy of the game with the player at home, which the caller frees with predict_order_free. Any
 * query can read it, but it may have seen more than the player has. */
struct sim *predict_order_begin(const struct sim *sim);
void predict_order_free(struct sim *copy);
/* Turns the next notch on the copy. It fails as `turn` would, but never for the price. */
bool predict_order_turn(struct sim *copy, int notch, struct error *error);

#endif
