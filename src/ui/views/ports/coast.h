/* The land of the large sea chart, at any size, from the pack's scenes `chart-land` and
 * `chart-marks` (docs/pack-reference.md). */
#ifndef UI_VIEWS_PORTS_COAST_H
#define UI_VIEWS_PORTS_COAST_H

#include "pack/pack.h"
#include "ui/term/canvas.h"

bool coast_exists(const struct pack *pack);
/* Fills a blank canvas. It takes a millisecond or so, so keep the result. */
void coast_draw(const struct pack *pack, const struct canvas *canvas);

/* From 0 to `bound` - 1, and always the same for a place. */
int coast_noise(int64_t x, int64_t y, int bound);
/* From 0 to 1, changing gently over about one unit of x or y. Neither may be negative. */
double coast_swell(double x, double y);

#endif
