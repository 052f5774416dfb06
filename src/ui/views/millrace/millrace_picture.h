/* The millrace as a picture: the water steps down from site to site by the feet of fall that each
 * work takes, turns its wheel, and runs out into the sea. */
#ifndef UI_VIEWS_MILLRACE_MILLRACE_PICTURE_H
#define UI_VIEWS_MILLRACE_MILLRACE_PICTURE_H

#include "query/world/millrace.h"
#include "ui/widget/scene.h"

enum {
    MILLRACE_ROWS_MIN = 5,
    MILLRACE_ROWS_MAX = 28,
    MILLRACE_BEAT_MS = 500, /* slower than other pictures, since so much of it moves */
};

/* The columns of each site on a canvas of this width, and the first column of one. */
int millrace_site_width(int width, int sites);
int millrace_site_x(int width, int sites, int site);

void millrace_draw(const struct view_context *context, const struct canvas *canvas,
                   const struct query_millrace *race, const struct scene_moment *moment);

#endif
