#include "ui/screen/click_area.h"

#include "base/mem.h"
#include "ui/screen/screen_state.h"

void click_areas_add(struct screen *screen, const struct canvas *area, struct click_area click_area)
{
    struct click_areas *click_areas = &screen->click_areas;
    click_area.left = area->clip_left;
    click_area.top = area->clip_top;
    click_area.right = area->clip_right;
    click_area.bottom = area->clip_bottom;
    click_areas->items = mem_grow(click_areas->items, &click_areas->capacity,
                                  (size_t)click_areas->count + 1, sizeof click_area);
    click_areas->items[click_areas->count++] = click_area;
}

const struct click_area *click_areas_find(const struct click_areas *click_areas, int x, int y)
{
    for (int i = click_areas->count - 1; i >= 0; i--) {
        const struct click_area *click_area = &click_areas->items[i];
        if (x >= click_area->left && x < click_area->right && y >= click_area->top &&
            y < click_area->bottom)
            return click_area;
    }
    return NULL;
}
