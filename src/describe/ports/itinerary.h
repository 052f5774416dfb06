/* The itinerary in words. Positions count from 0. */
#ifndef DESCRIBE_PORTS_ITINERARY_H
#define DESCRIBE_PORTS_ITINERARY_H

#include "describe/context.h"
#include "predict/voyage/itinerary.h"

/* "Twice Haven, via Ice Fjord < Salt Marsh, with Navy biscuit". */
struct query_line describe_leg_words(const struct sim *sim, const struct sim_leg *leg);
/* "wins in 1h7m", "falls short, at 40%", "does not sail"; or "..." while it is being worked out. */
struct query_line describe_leg_fate(const struct predict_itinerary *forecast, int position,
                                    enum tone *tone);
/* "Running: 3 legs, done in 9h", and the like. `forecast` may be NULL. */
struct query_line describe_itinerary_state(const struct sim *sim,
                                           const struct predict_itinerary *forecast);
/* Adds when a leg sails and how it ends, and the ships, choices and layout that it takes. */
void describe_leg(const struct describe_context *context, const struct predict_itinerary *forecast,
                  int position, struct rows *rows);

#endif
