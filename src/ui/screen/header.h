/* The goods at the top of the screen: the only numbers that change with every frame. */
#ifndef UI_SCREEN_HEADER_H
#define UI_SCREEN_HEADER_H

#include "ui/screen/view.h"

enum {
    HEADER_GOODS_MAX = 24
};

/* The place of one good. Room is kept for its longest number, so that nothing jitters. */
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
    int left_out; /* goods with no room, if there is room to say so */
    int rows;
    int end_x; /* of the last row */
    int64_t slow_beat;
};

/* Lays the goods out in at most `rows_max`, giving up rates and then goods if it must. */
void header_plan(struct header *header, const struct view_context *context, int width,
                 int rows_max);
void header_draw(struct header *header, const struct view_context *context,
                 const struct canvas *canvas);
/* Repaints the numbers. */
void header_animate(struct header *header, const struct view_context *context,
                    const struct canvas *canvas);

#endif
