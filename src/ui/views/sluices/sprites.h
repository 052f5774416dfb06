/* Small figures that the drawn views share. */
#ifndef UI_VIEWS_SLUICES_SPRITES_H
#define UI_VIEWS_SLUICES_SPRITES_H

#include "ui/term/canvas.h"

/* The widths of the wheels. */
enum {
    SPRITE_SMALL_WHEEL = 5,
    SPRITE_LARGE_WHEEL = 11,
    SPRITE_GIANT_WHEEL = 17,
};

/* Rows of art, up to a NULL. A space is clear, and a backquote hides what is behind. */
void sprite_draw(const struct canvas *canvas, int x, int y, unsigned ink, const char *const *rows);
/* The same, but only if it is all on the canvas and would touch nothing. */
void sprite_draw_if_clear(const struct canvas *canvas, int x, int y, unsigned ink,
                          const char *const *rows);
bool sprite_is_clear(const struct canvas *canvas, int x, int y, int width);

int sprite_wheel_rows(int width);
/* `frame` is 0 or 1. */
const char *const *sprite_wheel(int width, int frame);

/* Sixteen columns wide, with its hull on row `y`. */
void sprite_draw_ship(const struct canvas *canvas, int x, int y);

/* Clouds and gulls, wherever they fit in the blank cells. They stand still. */
void sprite_draw_weather(const struct canvas *canvas);
/* A tree or a bush that stands on row `y`, if it fits. Any `kind` will do. */
void sprite_draw_tree(const struct canvas *canvas, int x, int y, int kind);

#endif
