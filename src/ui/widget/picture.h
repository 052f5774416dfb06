/* The animated picture of a port, a reset, an ending or home, in a part of a view. `draw` places it
 * and `animate` keeps it moving. */
#ifndef UI_WIDGET_PICTURE_H
#define UI_WIDGET_PICTURE_H

#include "ui/widget/scene.h"

/* Starts as {0}, which shows nothing. */
struct picture {
    int thing;
    int x;
    int y;
    int width;
    int height;
    int64_t played_ms; /* how far the timed art of a reset by hand has run */
    bool drawn;
    struct scene_moment moment;
};

/* A thing's scene, or PACK_NONE. A notch uses the scene of its reset. Home, given as PACK_NONE,
 * uses that of the feature that brings the ships. */
int picture_scene_of(const struct pack *pack, int thing);

/* Places the picture at the top of that area, no taller than its scene unless that has layers
 * behind it to fill the rest. Returns the rows taken,
 * which is 0 if there is no scene or too little room to recognise it. */
int picture_place(struct picture *picture, const struct view_context *context, int thing, int x,
                  int y, int width, int height);
void picture_animate(struct picture *picture, const struct view_context *context,
                     const struct canvas *canvas);

/* Opens the card that plays the scene of a reset or a notch, a port won or an ending. */
void event_card_open(const struct view_context *context, int thing);

#endif
