/* The resources at the top of the screen. They are the only numbers that change between full draws.
 */
#ifndef UI_SCREEN_BARS_HEADER_H
#define UI_SCREEN_BARS_HEADER_H

#include "ui/screen/view.h"

enum {
    HEADER_GOODS_MAX = 24
};

/* The place of one resource. Room is kept for its longest number, so that its neighbours do not
 * move. */
struct header_cell {
    int x;
    int y;
    int title_width;
    int amount_width;
    int rate_width; /* 0 if the rate is left out */
};

struct header {
    struct header_cell cells[HEADER_GOODS_MAX];
    int count;
    int left_out; /* how many resources do not fit, if there is room to say so */
    int rows;
    int end_x;  /* of the last row */
    bool skips; /* the next frame */
    int64_t slow_beat;
};

/* Lays the resources out in at most `rows_max` rows. If they do not fit, it leaves out rates first
 * and then resources. */
void header_plan(struct header *header, const struct view_context *context, int width,
                 int rows_max);
void header_draw(struct header *header, const struct view_context *context,
                 const struct canvas *canvas);
/* Repaints the numbers. */
void header_animate(struct header *header, const struct view_context *context,
                    const struct canvas *canvas);

#endif
