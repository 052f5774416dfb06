#include "ui/view/spots.h"

#include "base/mem.h"
#include "ui/view/screen_state.h"

void spots_add(struct screen *screen, const struct canvas *area, struct spot spot)
{
    struct spots *spots = &screen->spots;
    spot.left = area->clip_left;
    spot.top = area->clip_top;
    spot.right = area->clip_right;
    spot.bottom = area->clip_bottom;
    spots->items = mem_grow(spots->items, &spots->capacity, (size_t)spots->count + 1, sizeof spot);
    spots->items[spots->count++] = spot;
}

const struct spot *spots_find(const struct spots *spots, int x, int y)
{
    for (int i = spots->count - 1; i >= 0; i--) {
        const struct spot *spot = &spots->items[i];
        if (x >= spot->left && x < spot->right && y >= spot->top && y < spot->bottom)
            return spot;
    }
    return NULL;
}
