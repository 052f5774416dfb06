/* Writes pictures as a terminal recording, in the asciicast v2 format. It knows no terminal. */
#ifndef UI_TERM_CAST_H
#define UI_TERM_CAST_H

#include "app/settings/settings.h"
#include "ui/term/canvas.h"

struct cast {
    enum settings_colours colours;
    struct canvas shown;
    struct canvas_cursor cursor;
    unsigned ink;
    struct text bytes; /* of the frame being made */
};

/* Each adds a line of JSON to `out`. A frame that changes nothing adds none. The last also frees
 * the cast, and leaves the cursor under the picture. */
struct cast cast_begin(int width, int height, enum settings_colours colours, const char *title,
                       struct text *out);
void cast_frame(struct cast *cast, int64_t at_ms, const struct canvas *canvas, struct text *out);
void cast_end(struct cast *cast, int64_t at_ms, struct text *out);

#endif
