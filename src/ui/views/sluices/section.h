/* Private to the cross-section: where its parts stand, and the things that stand in the water. */
#ifndef UI_VIEWS_SLUICES_SECTION_H
#define UI_VIEWS_SLUICES_SECTION_H

#include "ui/views/sluices/parts.h"
#include "ui/views/sluices/sprites.h"

enum {
    SECTION_HOUSE_WIDTH = 11
};

struct section {
    const struct sluice_editor *editor;
    const struct canvas *canvas;
    const struct sluice_moment *moment;
    struct sluice_shore shore;
    int left[SLUICE_BASINS_MAX]; /* of each basin's water; a pier stands at its right */
    int right[SLUICE_BASINS_MAX];
    int surface_y[SLUICE_BASINS_MAX];
    int solid_y[SLUICE_BASINS_MAX]; /* the first row that is full of water */
    int top_y;                      /* the highest row that water reaches */
    int bed_y;
    int pier_width;
    int house_width; /* 0 if there is no room for the mill, which stands at the first gate */
    int wheel_width; /* 0 if there is no room for wheels */
};

/* machines.c: the gate to the right of a basin, with its wheel and the water that runs through. */
void section_draw_gate(const struct section *section, int basin);

#endif
