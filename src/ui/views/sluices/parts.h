/* Private to the sluice editor: the parts of its picture. Each draws the draft. */
#ifndef UI_VIEWS_SLUICES_PARTS_H
#define UI_VIEWS_SLUICES_PARTS_H

#include "ui/views/sluices/editor.h"
#include "ui/widget/widget.h"

/* The columns that the levels, the table and the power share. */
struct sluice_grid {
    int left;  /* of the first step shown; labels stand before it */
    int pitch; /* columns to a step */
    int first; /* step shown */
    int count;
};

static inline int sluice_grid_x(const struct sluice_grid *grid, int step)
{
    return grid->left + (step - grid->first) * grid->pitch;
}

/* chart.c. `now` is the step that the tide is in, or -1. */
void sluice_draw_steps(const struct sluice_editor *editor, const struct sluice_grid *grid,
                       const struct canvas *canvas, int now);
void sluice_draw_table(const struct sluice_editor *editor, const struct view_context *context,
                       const struct sluice_grid *grid, const struct canvas *canvas);
void sluice_draw_power(const struct sluice_editor *editor, const struct sluice_grid *grid,
                       const struct canvas *canvas);

/* levels.c */
struct sluice_range {
    double low_ft;
    double high_ft; /* always above `low_ft` */
};

/* What the sea and the ponds keep within. */
struct sluice_range sluice_range(const struct sluice_editor *editor);
/* A body's level between steps: at a whole `phase` it is as the gates find it in that step. */
double sluice_level_ft(const struct sluice_editor *editor, int body, double phase);
unsigned sluice_body_ink(int body);
unsigned sluice_setting_ink(char setting);
void sluice_draw_levels(const struct sluice_editor *editor, const struct sluice_grid *grid,
                        const struct canvas *canvas);

/* pane.c */
void sluice_draw_pane(const struct sluice_editor *editor, const struct view_context *context,
                      const struct canvas *canvas);
/* The pace against par, in one row. */
void sluice_draw_score(const struct sluice_editor *editor, const struct canvas *canvas);

/* shore.c: the order in which a cross-section meets the waters, from left to right. Every gate is
 * in it once, so the sea or a pond may be in it more than once. */
enum {
    SLUICE_BASINS_MAX = 2 * PACK_PLACE_GATES_MAX,
    SLUICE_NO_GATE = -1,
};

struct sluice_shore {
    int count;
    int bodies[SLUICE_BASINS_MAX];
    int gates[SLUICE_BASINS_MAX]; /* to the right of each basin, or SLUICE_NO_GATE */
};

void sluice_shore_plan(const struct water_site *site, struct sluice_shore *shore);

/* section.c */
enum {
    SLUICE_SECTION_ROWS_MIN = 5
};

struct sluice_moment {
    int step;
    int part_pct; /* of the step, that has passed */
    int beat;     /* counts the frames of wheels and water */
    int scrubbed; /* 1 if the step is the cursor's */
};

void sluice_draw_section(const struct sluice_editor *editor, const struct canvas *canvas,
                         const struct sluice_moment *moment);

#endif
